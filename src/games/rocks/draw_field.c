#include "draw_field.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"
#include "outline.h"

/* One colour for all rocks, since each change of colour costs as many bytes as three cells. */
#define ROCK_COLOUR COLOUR_TEXT
#define FLAME_COLOUR INK(255, 135, 0)

enum { SHIELD_RADIUS = SHIP_RADIUS * 3 / 2, SIGHT_DISTANCE = SHIP_RADIUS * 2 };
enum { FLICKER_TICKS = TICKS_PER_SECOND / 12, SHIELD_WARNING_TICKS = TICKS_PER_SECOND / 2 };

typedef struct {
    Canvas *canvas;
    const View *view;
    Style style;
    Vec2 pixel;
    int ticks;
} Scene;

/* Where a thing shows: in up to four places, when it lies across the field's edges. */
typedef struct {
    Vec2 at[4];
    int count;
} Images;

Colour rocks_seat_colour(Seat seat)
{
    const Colour colours[MAX_SEATS] = {COLOUR_COOL, COLOUR_ACCENT, INK(95, 255, 95),
                                       INK(255, 95, 255)};
    return colours[seat];
}

/* Each is at the middle of a pixel, so that an outline moves whole, and does not crawl. */
static Images images_of(const Scene *scene, Vec2 position, double reach)
{
    const Vec2 pixel = scene->pixel;
    const Vec2 at = {(floor(position.x / pixel.x) + 0.5) * pixel.x,
                     (floor(position.y / pixel.y) + 0.5) * pixel.y};
    const double xs[] = {at.x, at.x + (at.x < FIELD_WIDTH / 2.0 ? FIELD_WIDTH : -FIELD_WIDTH)};
    const double ys[] = {at.y, at.y + (at.y < FIELD_HEIGHT / 2.0 ? FIELD_HEIGHT : -FIELD_HEIGHT)};
    const int across = at.x < reach || at.x > FIELD_WIDTH - reach ? 2 : 1;
    const int down = at.y < reach || at.y > FIELD_HEIGHT - reach ? 2 : 1;
    Images images = {.count = across * down};
    for (int i = 0; i < images.count; i++) {
        images.at[i] = (Vec2){xs[i % across], ys[i / across]};
    }
    return images;
}

static void draw_outline(const Scene *scene, const Outline *outline, Colour colour)
{
    draw_polygon(scene->canvas, scene->view, outline->corners, outline->count, colour);
}

/* It turns in steps that move its rim by about a pixel: less would only make it shimmer. */
static void draw_rock(const Scene *scene, Rock rock)
{
    const double step = scene->pixel.y / rock.radius;
    const Images images = images_of(scene, rock.position, rock.radius);
    rock.angle = round(rock.angle / step) * step;
    for (int i = 0; i < images.count; i++) {
        rock.position = images.at[i];
        const Outline outline = rock_outline(&rock);
        draw_outline(scene, &outline, ROCK_COLOUR);
    }
}

static void draw_saucer(const Scene *scene, Saucer saucer)
{
    const double radius = saucer_radius(saucer.kind);
    const Images images = images_of(scene, saucer.position, radius);
    for (int i = 0; i < images.count; i++) {
        saucer.position = images.at[i];
        const Outline outline = saucer_outline(&saucer);
        draw_outline(scene, &outline, COLOUR_ALERT);
        draw_line(scene->canvas, scene->view, vec_sub(saucer.position, (Vec2){radius, 0}),
                  vec_add(saucer.position, (Vec2){radius, 0}), COLOUR_ALERT);
    }
}

static Vec2 ahead_of(const Ship *ship, double distance)
{
    return vec_add(ship->position, vec_polar(distance, ship->heading));
}

static bool flickers_on(const Scene *scene)
{
    return scene->style.lean || scene->ticks / FLICKER_TICKS % 2 == 0;
}

static void draw_ship_image(const Scene *scene, const Ship *ship, Colour colour)
{
    Canvas *canvas = scene->canvas;
    const View *view = scene->view;
    if (ship->shield_ticks > (flickers_on(scene) ? 0 : SHIELD_WARNING_TICKS)) {
        draw_ring(canvas, view, ship->position, SHIELD_RADIUS,
                  colour_blend(colour, INK(0, 0, 0), 0.45));
    }
    if (ship->thrusting) {
        draw_line(canvas, view, ahead_of(ship, -0.6 * SHIP_RADIUS),
                  ahead_of(ship, (flickers_on(scene) ? -1.4 : -1.1) * SHIP_RADIUS), FLAME_COLOUR);
    }
    const Outline outline = ship_outline(ship);
    draw_solid(canvas, view, ship->position, outline.corners, outline.count, colour);
    draw_line(canvas, view, ship->position, outline.corners[0], colour);
    draw_dot(canvas, view, ahead_of(ship, SIGHT_DISTANCE), colour);
}

static void draw_ship(const Scene *scene, Ship ship, Colour colour)
{
    const Images images = images_of(scene, ship.position, SIGHT_DISTANCE);
    for (int i = 0; i < images.count; i++) {
        ship.position = images.at[i];
        draw_ship_image(scene, &ship, colour);
    }
}

static void draw_shots(const Scene *scene, const Shot *shots, int count, Colour colour)
{
    for (const Shot *shot = shots; shot < shots + count; shot++) {
        if (shot->ticks_left > 0) {
            draw_disc(scene->canvas, scene->view, shot->position, 3, colour);
        }
    }
}

void rocks_draw_field(const Rocks *game, const Stage *stage, const View *view)
{
    Canvas *canvas = stage->canvas;
    const Scene scene = {canvas, view, canvas_style(canvas), pixel_in_world(canvas, view),
                         game->ticks};
    particles_draw(&game->particles, game->ticks * TICK, canvas, view);
    for (int i = 0; i < game->rock_count; i++) {
        draw_rock(&scene, game->rocks[i]);
    }
    if (game->saucer.kind != SAUCER_NONE) {
        draw_saucer(&scene, game->saucer);
    }
    draw_shots(&scene, game->saucer.shots, SHOTS_PER_SAUCER, COLOUR_ALERT);
    for (Seat seat = 0; seat < game->seats; seat++) {
        const Ship *ship = &game->ships[seat];
        draw_shots(&scene, ship->shots, SHOTS_PER_SHIP, rocks_seat_colour(seat));
        if (ship->phase == SHIP_FLYING) {
            draw_ship(&scene, *ship, rocks_seat_colour(seat));
        }
    }
}
