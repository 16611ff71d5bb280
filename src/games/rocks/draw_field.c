#include "draw_field.h"

#include "../sides.h"
#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"
#include "outline.h"

/* One colour for all plain rocks, since each change of colour costs as many bytes as three cells.
 */
#define ROCK_COLOUR INK(188, 188, 188)
#define FLAME_COLOUR INK_OR(255, 135, 0, BASIC_RED)

enum { SHIELD_RADIUS = SHIP_RADIUS * 3 / 2, SHOT_RADIUS = 4, TAIL_LENGTH = 20 };

/* From a ship's centre back to its seat's mark, clear of the flame. */
enum { MARK_DISTANCE = SHIP_RADIUS * 2 };

/* The share of a blast's life for which its shock wave shows. */
static const double shock_share = 0.3;

/* Two dots ahead of a ship show its heading more finely than its hull can. */
enum { NEAR_SIGHT = SHIP_RADIUS * 2, FAR_SIGHT = SHIP_RADIUS * 3 };

enum { FLICKER_TICKS = TICKS_PER_SECOND / 12, SHIELD_WARNING_TICKS = TICKS_PER_SECOND / 2 };

typedef struct {
    Canvas *canvas;
    const View *view;
    Style style;
    bool solid, shaded;
    bool has_wisps; /* tails and shock waves; those of several ships cost too many bytes */
    Vec2 pixel;
    int ticks;
} Scene;

/* Where a thing shows: in up to four places, when it lies across the field's edges. */
typedef struct {
    Vec2 at[4];
    int count;
} Images;

/* Lines of blocks are heavy and uneven. But without colour, only the ships may be solid. */
static bool suits_solids(Style style)
{
    return graphics_are_blocks(style.graphics) && style.depth != DEPTH_MONO;
}

bool rocks_are_shaded(const Canvas *canvas)
{
    return suits_solids(canvas_style(canvas)) && canvas_has_effects(canvas);
}

/* Each is at the middle of a square of the grid, so that it moves whole, and does not crawl. */
static Images images_of(const Scene *scene, Vec2 position, double reach, Vec2 grid)
{
    const Vec2 size = scene->view->high;
    const Vec2 at = {(floor(position.x / grid.x) + 0.5) * grid.x,
                     (floor(position.y / grid.y) + 0.5) * grid.y};
    const double xs[] = {at.x, at.x + (at.x < size.x / 2.0 ? size.x : -size.x)};
    const double ys[] = {at.y, at.y + (at.y < size.y / 2.0 ? size.y : -size.y)};
    const int across = at.x < reach || at.x > size.x - reach ? 2 : 1;
    const int down = at.y < reach || at.y > size.y - reach ? 2 : 1;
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
    const Images images = images_of(scene, rock.position, rock.radius, grid);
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
    const Images images = images_of(scene, saucer.position, radius, scene->pixel);
    for (int i = 0; i < images.count; i++) {
        saucer.position = images.at[i];
        const Outline outline = saucer_outline(&saucer);
        draw_body(scene, saucer.position, &outline, SAUCER_COLOUR);
        draw_line(scene->canvas, scene->view, vec_sub(saucer.position, (Vec2){radius, 0}),
                  vec_add(saucer.position, (Vec2){radius, 0}), SAUCER_COLOUR);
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

/* Unlike write_at, this leaves out what is beyond the field. */
static void write_in_field(const Scene *scene, int col, int row, Colour colour, const char *glyph)
{
    const Area cell = {col, row, 1, 1};
    if (area_holds(scene->view->area, cell)) {
        write_text(scene->canvas, cell, ALIGN_LEFT, colour, glyph);
    }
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
            if (letter[0] != ' ') {
                write_in_field(scene, (int)floor(centre.x) + col - COLS / 2,
                               (int)floor(centre.y) + row - ROWS / 2, colour, letter);
            }
        }
    }
}

/* A white tip tells the nose from the wings. */
static void draw_nose(const Scene *scene, const Outline *hull, bool solid)
{
    const double share = 0.35;
    const Vec2 nose = hull->corners[0];
    const Vec2 corners[] = {vec_advance(nose, vec_sub(hull->corners[1], nose), share), nose,
                            vec_advance(nose, vec_sub(hull->corners[3], nose), share)};
    if (solid) {
        draw_triangle(scene->canvas, scene->view, corners, COLOUR_BRIGHT);
    } else {
        draw_polygon(scene->canvas, scene->view, corners, COUNT_OF(corners), COLOUR_BRIGHT);
    }
}

/* Quadrants make a blob of so small a hull. Lines are twice as fine, so it is filled with those,
 * from the nose to each part of the stern. */
static void hatch_hull(const Scene *scene, const Outline *hull, Colour colour)
{
    enum { LINES_PER_WING = 3 };
    const Vec2 nose = hull->corners[0];
    const Vec2 notch = hull->corners[2];
    draw_line(scene->canvas, scene->view, nose, notch, colour);
    for (int wing = 1; wing <= 3; wing += 2) {
        for (int i = 1; i <= LINES_PER_WING; i++) {
            const Vec2 stern =
                vec_advance(notch, vec_sub(hull->corners[wing], notch), (double)i / LINES_PER_WING);
            draw_line(scene->canvas, scene->view, nose, stern, colour);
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
    if (coarse && scene->style.graphics == GRAPHICS_FINE) {
        hatch_hull(scene, &hull, colour);
        draw_nose(scene, &hull, false);
        return;
    }
    draw_solid(scene->canvas, scene->view, ship->position, hull.corners, hull.count, colour);
    if (coarse) {
        /* The tip is too thin to show by itself. */
        draw_line(scene->canvas, scene->view, ship->position, ahead_of(ship, 0.8 * SHIP_RADIUS),
                  colour);
    } else if (scene->shaded) {
        /* The first three corners are one wing. */
        draw_triangle(scene->canvas, scene->view, hull.corners,
                      colour_lit(colour, -1, scene->style.depth));
    }
    draw_nose(scene, &hull, true);
}

static void draw_flame(const Scene *scene, const Ship *ship)
{
    const Vec2 nozzle = ahead_of(ship, -0.7 * SHIP_RADIUS);
    const Vec2 tip = ahead_of(ship, (flickers_on(scene) ? -1.5 : -1.15) * SHIP_RADIUS);
    const Vec2 aside = vec_polar(0.2 * SHIP_RADIUS, ship->heading + PI / 2);
    const Vec2 corners[] = {vec_add(nozzle, aside), tip, vec_sub(nozzle, aside)};
    if (is_small(scene, SHIP_RADIUS / 2.0)) {
        draw_curve(scene->canvas, scene->view, corners, COUNT_OF(corners), FLAME_COLOUR);
    } else {
        draw_triangle(scene->canvas, scene->view, corners, FLAME_COLOUR);
    }
}

/* Half blocks make it as large as the nose, so there it is faint. */
static void draw_sight(const Scene *scene, Vec2 place, Colour colour)
{
    draw_line(scene->canvas, scene->view, place, place,
              scene->style.graphics == GRAPHICS_HALF ? colour_lit(colour, -3, scene->style.depth)
                                                     : colour);
}

static void write_mark(const Scene *scene, Vec2 place, Seat seat)
{
    const Vec2 at = view_to_screen(scene->view, place);
    write_in_field(scene, (int)floor(at.x), (int)floor(at.y), side_colour(seat),
                   side_mark(scene->canvas, seat));
}

static void draw_ship(const Scene *scene, Ship ship, Seat seat, bool sighted, bool marked)
{
    const Colour colour = side_colour(seat);
    const Images images = images_of(scene, ship.position, FAR_SIGHT, scene->pixel);
    for (int i = 0; i < images.count; i++) {
        ship.position = images.at[i];
        if (ship.shield_ticks > (flickers_on(scene) ? 0 : SHIELD_WARNING_TICKS)) {
            draw_ring(scene->canvas, scene->view, ship.position, SHIELD_RADIUS, dimmed(colour));
        }
        if (ship.thrusting) {
            draw_flame(scene, &ship);
        }
        if (sighted) {
            draw_sight(scene, ahead_of(&ship, NEAR_SIGHT), colour);
            draw_sight(scene, ahead_of(&ship, FAR_SIGHT), colour);
        }
        if (marked) {
            write_mark(scene, ahead_of(&ship, -MARK_DISTANCE), seat);
        }
        draw_hull(scene, &ship, colour);
    }
}

/* It starts a cell behind the shot, whose glyph would take its colour for a background. */
static void draw_tail(const Scene *scene, const Shot *shot, Colour colour)
{
    const Vec2 back = vec_with_length(shot->velocity, -1);
    const Vec2 per_unit = scene->view->cells_per_unit;
    const double gap = 1 / fmax(fabs(back.x) * per_unit.x, fabs(back.y) * per_unit.y);
    draw_line(scene->canvas, scene->view, vec_advance(shot->position, back, gap),
              vec_advance(shot->position, back, gap + TAIL_LENGTH), colour);
}

static void draw_shots(const Scene *scene, const Shot *shots, int count, Colour colour)
{
    for (const Shot *shot = shots; shot < shots + count; shot++) {
        if (shot->ticks_left == 0) {
            continue;
        }
        if (is_small(scene, SHIP_RADIUS)) {
            draw_dot(scene->canvas, scene->view, shot->position, colour);
            continue;
        }
        if (scene->has_wisps && vec_length(shot->velocity) > 0) {
            draw_tail(scene, shot, colour);
        }
        draw_disc(scene->canvas, scene->view, shot->position, SHOT_RADIUS, colour);
    }
}

/* Each blast begins with a ring that runs ahead of its debris. */
static void draw_blasts(const Scene *scene, const Particles *particles)
{
    const double now = scene->ticks * TICK;
    for (int i = 0; scene->has_wisps && i < MAX_BURSTS; i++) {
        const Burst *burst = &particles->bursts[i];
        const double age = now - burst->born;
        if (age > 0 && age < shock_share * burst->lifetime) {
            draw_ring(scene->canvas, scene->view, vec_advance(burst->origin, burst->drift, age),
                      2 * burst->speed * age, burst->colour);
        }
    }
    particles_draw_wrapped(particles, now, scene->canvas, scene->view);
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
        .has_wisps = game->seats == 1 && canvas_has_effects(canvas) &&
                     graphics_have_eighths(canvas_style(canvas).graphics),
        .pixel = pixel_in_world(canvas, view),
        .ticks = game->ticks,
    };
    for (int i = 0; i < game->rock_count; i++) {
        draw_rock(&scene, game->rocks[i]);
    }
    draw_blasts(&scene, &game->particles);
    if (game->saucer.kind != SAUCER_NONE) {
        draw_saucer(&scene, game->saucer);
    }
    draw_shots(&scene, game->saucer.shots, SHOTS_PER_SAUCER, SAUCER_COLOUR);
    for (Seat seat = 0; seat < game->seats; seat++) {
        const Ship *ship = &game->ships[seat];
        draw_shots(&scene, ship->shots, SHOTS_PER_SHIP, side_colour(seat));
        if (ship->phase == SHIP_FLYING) {
            draw_ship(&scene, *ship, seat, stage->viewer == NO_SEAT || stage->viewer == seat,
                      game->seats > 1);
        }
    }
}
