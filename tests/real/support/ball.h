/* Measures a ball in pixels. */
#ifndef REAL_BALL_H
#define REAL_BALL_H

#include "xserver.h"

typedef struct {
    double width, height; /* of the ellipse with the same second moments */
    double area;
} BallSize;

/* Takes the largest connected patch of vivid colour for the ball. Moments average out the steps
 * in its outline, which would put a bounding box out by more than 3%. */
BallSize ball_measure(Pixels pixels);

#endif
