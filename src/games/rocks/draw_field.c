#include "draw_field.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"
#include "outline.h"

/* One colour for all plain rocks, since each change of colour costs as many bytes as three cells.
 */
#define ROCK_COLOUR INK(188, 188, 188)
#define FLAME_COLOUR INK(255, 135, 0)

enum { SHIELD_RADIUS = SHIP_RADIUS * 3 / 2, SHOT_RADIUS = 4 };

/* Two dots ahead of a ship show its heading more finely than its hull can. */
enum { NEAR_SIGHT = SHIP_RADIUS * 2, FAR_SIGHT = SHIP_RADIUS * 3 };

enum { FLICKER_TICKS = TICKS_PER_SECOND / 12, SHIELD_WARNING_TICKS = TICKS_PER_SECOND / 2 };

typedef struct {
    Canvas *canvas;
    const View *view;
    Style style;
    bool solid, shaded;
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

/* Lines of blocks are heavy and uneven. But without colour, only the ships may be solid. */
static bool suits_solids(Style style)
{
    return (style.graphics == GRAPHICS_FINE || style.graphics == GRAPHICS_HALF) &&
           style.depth != DEPTH_MONO;
}

bool rocks_are_shaded(const Canvas *canvas)
{
    return suits_solids(canvas_style(canvas)) && canvas_has_effects(canvas);
}

/* Each is at the middle of a square of the grid, so that it moves whole, and does not crawl. */
static Images images_of(Vec2 position, double reach, Vec2 grid)
{
    const Vec2 at = {(floor(position.x / grid.x) + 0.5) * grid.x,
                     (floor(position.y / grid.y) + 0.5) * grid.y};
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

static void draw_body(const Scene *scene, Vec2 centre, const Outline *outline, Colour colour)
{
    if (scene->solid) {
        draw_solid(scene->canvas, scene->view, centre, outline->corners, outline->count, colour);
    } else {
        draw_polygon(scene->canvas, scene->view, outline->corners, outline->count, colour);
    }
}

/* Whether a thing of this radius has too few cells for any detail. */
static bool is_small(const Scene *scene, double radius)
{
    return radius * scene->view->cells_per_unit.x < 2;
}

/* Lit from the upper left, with one facet to each edge. */
static void draw_facets(const Scene *scene, const Rock *rock, const Outline *outline)
{
    const Colour tones[] = {INK(78, 78, 78), INK(118, 118, 118), INK(158, 158, 158),
                            INK(208, 208, 208)};
    const Vec2 light = {-0.6, 0.8};
    const Vec2 peak =
        vec_advance(rock->position, vec_sub(outline->corners[0], rock->position), 0.25);
    for (int i = 0; i < outline->count; i++) {
        const Vec2 from = outline->corners[i];
        const Vec2 to = outline->corners[(i + 1) % outline->count];
        const double lit = vec_dot(light, vec_with_length((Vec2){to.y - from.y, from.x - to.x}, 1));
        draw_triangle(scene->canvas, scene->view, (Vec2[]){peak, from, to},
                      tones[(lit > -0.6) + (lit > 0.1) + (lit > 0.75)]);
    }
}

/* It turns in steps that move its rim by about a pixel: less would only make it shimmer. Where
 * bytes are scarce it turns in larger ones, and moves by columns and half rows. */
static void draw_rock(const Scene *scene, Rock rock)
{
    const bool lean = scene->style.lean;
    const Vec2 per_unit = scene->view->cells_per_unit;
    const Vec2 grid = lean ? (Vec2){1 / per_unit.x, 0.5 / per_unit.y} : scene->pixel;
    const double step = (lean ? 2.5 : 1) * grid.y / rock.radius;
    const Images images = images_of(rock.position, rock.radius, grid);
    rock.angle = round(rock.angle / step) * step;
    for (int i = 0; i < images.count; i++) {
        rock.position = images.at[i];
        const Outline outline = rock_outline(&rock);
        if (scene->shaded && !is_small(scene, rock.radius)) {
            draw_facets(scene, &rock, &outline);
            continue;
        }
        draw_body(scene, rock.position, &outline, ROCK_COLOUR);
        if (rock.radius < 1.5 * scene->pixel.y) {
            /* In a small area it could fall between the pixels. */
            draw_dot(scene->canvas, scene->view, rock.position, ROCK_COLOUR);
        }
    }
}

static void draw_saucer(const Scene *scene, Saucer saucer)
{
    const double radius = saucer_radius(saucer.kind);
    const Images images = images_of(saucer.position, radius, scene->pixel);
    for (int i = 0; i < images.count; i++) {
        saucer.position = images.at[i];
        const Outline outline = saucer_outline(&saucer);
        draw_body(scene, saucer.position, &outline, COLOUR_ALERT);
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

static Colour dimmed(Colour colour)
{
    return colour_blend(colour, INK(0, 0, 0), 0.35);
}

/* Letters cannot show so small a shape at any angle, so there is a drawing for each eighth of a
 * turn, and the sights give the rest. */
static void write_hull(const Scene *scene, const Ship *ship, Colour colour)
{
    enum { HEADINGS = 8, ROWS = 3, COLS = 5 };
    static const char drawings[ROWS][HEADINGS][COLS + 1] = {
        {"\\__  ", " __.7", "  A  ", "r.__ ", "  __/", "  /| ", "\\_ _/", " |\\  "},
        {" ##=>", "'=#/ ", " /#\\ ", " \\#='", "<=## ", " /#=.", " \\#/ ", ".=#\\ "},
        {"/\"\"  ", "  \\| ", "/\" \"\\", " |/  ", "  \"\"\\", "L'\"\" ", "  V  ", " \"\"'J"},
    };
    const int eighth = round_to_int(ship->heading / (2 * PI) * HEADINGS);
    const Vec2 centre = view_to_screen(scene->view, ship->position);
    for (int row = 0; row < ROWS; row++) {
        for (int col = 0; col < COLS; col++) {
            const char letter[] = {drawings[row][(eighth % HEADINGS + HEADINGS) % HEADINGS][col],
                                   0};
            const Area cell = {(int)floor(centre.x) + col - COLS / 2,
                               (int)floor(centre.y) + row - ROWS / 2, 1, 1};
            if (letter[0] != ' ' && area_holds(scene->view->area, cell)) {
                write_text(scene->canvas, cell, ALIGN_LEFT, colour, letter);
            }
        }
    }
}

static void draw_hull(const Scene *scene, const Ship *ship, Colour colour)
{
    const bool coarse = is_small(scene, SHIP_RADIUS / 2.0);
    if (coarse && scene->style.graphics == GRAPHICS_ASCII && !is_small(scene, SHIP_RADIUS)) {
        write_hull(scene, ship, colour);
        return;
    }
    const Outline hull = ship_outline(ship);
    draw_solid(scene->canvas, scene->view, ship->position, hull.corners, hull.count, colour);
    if (coarse) {
        /* The tip is too thin to show by itself. */
        draw_line(scene->canvas, scene->view, ship->position, ahead_of(ship, 0.8 * SHIP_RADIUS),
                  colour);
    } else if (scene->shaded) {
        /* The first three corners are one wing. */
        draw_triangle(scene->canvas, scene->view, hull.corners,
                      colour_blend(colour, INK(0, 0, 0), 0.2));
    }
}

static void draw_flame(const Scene *scene, const Ship *ship)
{
    const Vec2 nozzle = ahead_of(ship, -0.55 * SHIP_RADIUS);
    const Vec2 tip = ahead_of(ship, (flickers_on(scene) ? -1.5 : -1.15) * SHIP_RADIUS);
    const Vec2 aside = vec_polar(0.25 * SHIP_RADIUS, ship->heading + PI / 2);
    draw_triangle(scene->canvas, scene->view,
                  (Vec2[]){vec_add(nozzle, aside), vec_sub(nozzle, aside), tip}, FLAME_COLOUR);
    draw_line(scene->canvas, scene->view, nozzle, tip, FLAME_COLOUR);
}

static void draw_ship(const Scene *scene, Ship ship, Colour colour, bool sighted)
{
    const Images images = images_of(ship.position, FAR_SIGHT, scene->pixel);
    for (int i = 0; i < images.count; i++) {
        ship.position = images.at[i];
        if (ship.shield_ticks > (flickers_on(scene) ? 0 : SHIELD_WARNING_TICKS)) {
            draw_ring(scene->canvas, scene->view, ship.position, SHIELD_RADIUS, dimmed(colour));
        }
        if (ship.thrusting) {
            draw_flame(scene, &ship);
        }
        if (sighted) {
            draw_dot(scene->canvas, scene->view, ahead_of(&ship, NEAR_SIGHT), dimmed(colour));
            draw_dot(scene->canvas, scene->view, ahead_of(&ship, FAR_SIGHT), dimmed(colour));
        }
        draw_hull(scene, &ship, colour);
    }
}

static void draw_shots(const Scene *scene, const Shot *shots, int count, Colour colour)
{
    for (const Shot *shot = shots; shot < shots + count; shot++) {
        if (shot->ticks_left > 0) {
            draw_disc(scene->canvas, scene->view, shot->position, SHOT_RADIUS, colour);
        }
    }
}

void rocks_draw_field(const Rocks *game, const Stage *stage, const View *view)
{
    Canvas *canvas = stage->canvas;
    const Scene scene = {
        .canvas = canvas,
        .view = view,
        .style = canvas_style(canvas),
        .solid = suits_solids(canvas_style(canvas)),
        .shaded = rocks_are_shaded(canvas),
        .pixel = pixel_in_world(canvas, view),
        .ticks = game->ticks,
    };
    for (int i = 0; i < game->rock_count; i++) {
        draw_rock(&scene, game->rocks[i]);
    }
    particles_draw_wrapped(&game->particles, game->ticks * TICK, canvas, view);
    if (game->saucer.kind != SAUCER_NONE) {
        draw_saucer(&scene, game->saucer);
    }
    draw_shots(&scene, game->saucer.shots, SHOTS_PER_SAUCER, COLOUR_ALERT);
    for (Seat seat = 0; seat < game->seats; seat++) {
        const Ship *ship = &game->ships[seat];
        draw_shots(&scene, ship->shots, SHOTS_PER_SHIP, rocks_seat_colour(seat));
        if (ship->phase == SHIP_FLYING) {
            draw_ship(&scene, *ship, rocks_seat_colour(seat),
                      stage->viewer == NO_SEAT || stage->viewer == seat);
        }
    }
}
