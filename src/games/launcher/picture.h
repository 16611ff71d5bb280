/* What the parts of the launcher's picture share. */
#ifndef CAROM_GAMES_LAUNCHER_PICTURE_H
#define CAROM_GAMES_LAUNCHER_PICTURE_H

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"
#include "state.h"

#define IRON INK(0, 0, 0)

enum { BARREL = 30 }; /* metres */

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

#endif
