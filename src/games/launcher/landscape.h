/* The evening landscape that every scene of the launcher is set in. */
#ifndef CAROM_GAMES_LAUNCHER_LANDSCAPE_H
#define CAROM_GAMES_LAUNCHER_LANDSCAPE_H

#include "picture.h"

/* The middle of the sky, for what fades into it. */
#define DUSK BACKDROP_OR(70, 50, 120, BASIC_BLACK)

/* The sky and what is far off. `scale` is the metres in each unit of the view. */
void draw_distance(const Picture *picture, double scale);

/* The duel's hills, or else a plain. Where a shot cannot land, it is in shadow. */
void draw_land(const Picture *picture);

/* Distances, along the bottom row. */
void draw_ruler(const Picture *picture, double scale);

#endif
