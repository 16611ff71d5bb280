#include "layout.h"

/* Beyond this a ship visibly changes shape as it turns. */
static const double most_stretch = 1.35;

View layout_view(const Canvas *canvas, Area area)
{
    const double aspect = canvas_style(canvas).cell_aspect;
    const Vec2 size = area.rows * aspect > area.cols ? (Vec2){FIELD_HEIGHT, FIELD_WIDTH}
                                                     : (Vec2){FIELD_WIDTH, FIELD_HEIGHT};
    const double cols_per_row = aspect * size.x / size.y;
    const int cols = min_int(area.cols, (int)ceil(area.rows * cols_per_row * most_stretch));
    const int rows = min_int(area.rows, (int)ceil(area.cols / cols_per_row * most_stretch));
    return view_filling(area_centred(area, cols, rows), (Vec2){0, 0}, size);
}

bool layout_is_on_end(const View *view)
{
    return view->high.y > view->high.x;
}

static void turn(Vec2 *position, Vec2 *velocity)
{
    *position = (Vec2){FIELD_HEIGHT - position->y, position->x};
    *velocity = (Vec2){-velocity->y, velocity->x};
}

static void turn_shots(Shot *shots, int places)
{
    for (Shot *shot = shots; shot < shots + places; shot++) {
        turn(&shot->position, &shot->velocity);
    }
}

Rocks layout_on_end(const Rocks *game)
{
    Rocks turned = *game;
    for (Ship *ship = turned.ships; ship < turned.ships + turned.seats; ship++) {
        turn(&ship->position, &ship->velocity);
        ship->heading += PI / 2;
        turn_shots(ship->shots, SHOTS_PER_SHIP);
    }
    for (Rock *rock = turned.rocks; rock < turned.rocks + turned.rock_count; rock++) {
        turn(&rock->position, &rock->velocity);
        rock->angle += PI / 2;
    }
    turn(&turned.saucer.position, &turned.saucer.velocity);
    turn_shots(turned.saucer.shots, SHOTS_PER_SAUCER);
    for (int i = 0; i < MAX_BURSTS; i++) {
        turn(&turned.particles.bursts[i].origin, &turned.particles.bursts[i].drift);
    }
    return turned;
}
