/* A cannon, the keys that work it, and the flight of its shot. */
#ifndef CAROM_GAMES_LAUNCHER_CANNON_H
#define CAROM_GAMES_LAUNCHER_CANNON_H

#include "carom/base/action.h"
#include "carom/base/random.h"
#include "carom/physics/flight.h"
#include "weapons.h"

enum { MIN_ANGLE = 0, UPRIGHT = 90, BACKWARDS = 180 }; /* degrees */
enum { MIN_SPEED = 10, MAX_SPEED = 100 };              /* metres a second */
enum { SHOT_RADIUS = 10, CANNON_RADIUS = 12 };         /* metres */
enum { SHOTS_KEPT = 5, FAST_PACE = 4 };

#define ACTION_FIRE OWN_ACTION(0)
#define ACTION_FAST OWN_ACTION(1)
#define ACTION_WEAPON OWN_ACTION(2)

#define STRONGEST_WIND 0.15 /* of gravity */

typedef struct {
    double angle; /* up from the way that the cannon faces */
    double speed;
} Aim;

typedef struct {
    Vec2 place;
    double facing; /* 1 to the right, -1 to the left */
    Aim aim;
    double max_angle;
    Arsenal arsenal;
} Cannon;

/* Accelerations, in metres a second squared. */
typedef struct {
    double gravity;
    double wind; /* to the right */
} Forces;

void forces_change_wind(Forces *forces, Random *random);

/* Shifts the wind a little, so that no aim stays right for ever. */
void forces_veer_wind(Forces *forces, Random *random);

/* The point at this distance along the line of its barrel. */
Vec2 cannon_along_aim(const Cannon *cannon, double distance);

Flight cannon_flight(const Cannon *cannon, Aim aim, Forces forces);

#endif
