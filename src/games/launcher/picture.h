/* What the parts of the launcher's picture share. */
#ifndef CAROM_GAMES_LAUNCHER_PICTURE_H
#define CAROM_GAMES_LAUNCHER_PICTURE_H

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"
#include "state.h"

#define IRON INK(0, 0, 0)
#define SKY BACKDROP(30, 145, 255)
#define STONE INK(98, 98, 98)

enum { BARREL = 30, MARGIN = SHOT_RADIUS + 2 }; /* metres */

typedef struct {
    const Launcher *game;
    Canvas *canvas;
    View view;
    double metres_per_col;
    const PlayerName *names;
    Seat viewer;
} Picture;

static inline bool has_scenery(const Picture *picture)
{
    return canvas_has_effects(picture->canvas) &&
           canvas_style(picture->canvas).graphics <= GRAPHICS_HALF;
}

/* Above the field it shows as an arrow. */
static inline void draw_missile(const Picture *picture, Vec2 place, double radius)
{
    draw_disc(picture->canvas, &picture->view, place, radius, IRON);
    if (place.y > picture->view.high.y) {
        write_at(picture->canvas, &picture->view, place, IRON, "▲");
    }
}

static inline Colour trail_colour(int age)
{
    return colour_blend(COLOUR_BRIGHT, SKY, 0.2 + 0.14 * age);
}

static inline void draw_tower(const Picture *picture, double height)
{
    if (height > 0) {
        draw_box(picture->canvas, &picture->view, picture->view.low,
                 (Vec2){MARGIN, height - SHOT_RADIUS}, STONE);
    }
}

/* One step is finer than a cell, so the figures stand at the tip of the line of aim. */
static inline void write_aim(const Picture *picture, const AimEditor *editor, Aim aim, Vec2 tip,
                             double cannon_height)
{
    const Vec2 above = {tip.x, fmax(tip.y, cannon_height + BARREL) +
                                   1 / fabs(picture->view.cells_per_unit.y)};
    write_at(picture->canvas, &picture->view, above, COLOUR_BRIGHT,
             message_of("%s %s", aim_editor_figure(editor, AIM_ANGLE, aim.angle, "°").text,
                        aim_editor_figure(editor, AIM_SPEED, aim.speed, "").text)
                 .text);
}

#endif
