/* What the launcher's three scenes share: the view, cannons, shots and blasts. */
#ifndef CAROM_GAMES_LAUNCHER_PICTURE_H
#define CAROM_GAMES_LAUNCHER_PICTURE_H

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"
#include "state.h"

#define IRON INK_OR(128, 128, 128, BASIC_WHITE)

typedef struct {
    const Launcher *game;
    Canvas *canvas;
    View view;
    Vec2 cell; /* its size in metres */
    const PlayerName *names;
    Seat viewer;
} Picture;

static inline bool has_solid_colour(const Picture *picture)
{
    return graphics_are_blocks(canvas_style(picture->canvas).graphics);
}

/* For a shape that must line up with a glyph. */
double middle_of_column(const Picture *picture, double x);

/* Where a cannon's barrel ends. */
Vec2 muzzle_of(const Picture *picture, const Cannon *cannon);

/* It stands `clearance` below its place. That of NO_SEAT is a wreck. */
void draw_cannon(const Picture *picture, const Cannon *cannon, double clearance, Seat seat);

/* What holds up a cannon that is launching from a height. */
void draw_tower(const Picture *picture, double height);

/* Above the view it shows as an arrow. */
void draw_missile(const Picture *picture, Vec2 place, double radius);

/* A fireball, at an age from 0 to 1. */
void draw_blast(const Picture *picture, Vec2 place, double radius, double age, Colour colour);

/* For the trail of a shot that has had `age` others after it. */
Colour trail_colour(Colour fresh, int age);

/* One step is finer than a cell, so the figures stand at the tip of the line of aim. */
void write_aim(const Picture *picture, const AimEditor *editor, const Cannon *cannon, Vec2 tip);

#endif
