/* The launcher's field. */
#include "launcher.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"

#include <stdio.h>

#define SKY BACKDROP(30, 145, 255)
#define CLOUD BACKDROP(95, 175, 255)
#define GRASS INK(0, 175, 0)
#define TURF BACKDROP(0, 95, 0)
#define EARTH BACKDROP(0, 135, 0)
#define STONE INK(98, 98, 98)
#define IRON INK(0, 0, 0)
#define FLAG INK(255, 0, 0)
#define FLAME INK(255, 95, 0)

enum { NARROWEST_SIDEBAR = 17, MARGIN = SHOT_RADIUS + 2, BARREL = 30 };

typedef struct {
    const Launcher *game;
    Canvas *canvas;
    View view;
    double metres_per_col;
} Picture;

Colour cannon_colour(int seat)
{
    /* tmux and screen turn any warmer yellow red when they reduce colours. */
    return seat == 0 ? INK(255, 255, 0) : INK(255, 0, 95);
}

/* Dots at equal times, so that their spacing shows the speed. */
static void draw_trail(const Picture *picture, const Shot *shot, double until, Colour colour)
{
    enum { MOST_DOTS = 240, COLS_BETWEEN_DOTS = 3 };
    const double speed = vec_length(shot->flight.velocity);
    const double interval =
        fmax(COLS_BETWEEN_DOTS * picture->metres_per_col / speed, shot->landing.time / MOST_DOTS);
    for (int i = 1; i * interval < until; i++) {
        draw_dot(picture->canvas, &picture->view, flight_position(&shot->flight, i * interval),
                 colour);
    }
}

static void draw_trails(const Picture *picture)
{
    const Launcher *game = picture->game;
    const int shown = game->mode == MODE_DUEL ? min_int(game->past_count, SIDES) : game->past_count;
    for (int age = shown - 1; age >= 0; age--) {
        const Colour faded = colour_blend(COLOUR_BRIGHT, SKY, 0.2 + 0.14 * age);
        draw_trail(picture, &game->past[age], game->past[age].landing.time, faded);
    }
    if (game->phase == PHASE_FLYING) {
        draw_trail(picture, &game->shot, game->flight_ticks * TICK, COLOUR_BRIGHT);
    }
}

static bool has_scenery(const Picture *picture)
{
    return canvas_has_effects(picture->canvas) &&
           canvas_style(picture->canvas).graphics <= GRAPHICS_HALF;
}

/* Without colours only the turf is drawn, so that the cannons stand out. */
static void draw_hills(const Picture *picture)
{
    const Style style = canvas_style(picture->canvas);
    const bool mono = style.depth == DEPTH_MONO;
    const double strip = picture->metres_per_col / (style.graphics == GRAPHICS_FINE ? 2 : 1);
    const double turf =
        !has_scenery(picture) ? picture->metres_per_col : fmax(14, 3 * picture->metres_per_col);
    for (int i = 0; picture->view.low.x + i * strip < picture->view.high.x; i++) {
        const double left = picture->view.low.x + i * strip;
        const double height = hills_height(&picture->game->hills, left + strip / 2);
        const Vec2 foot = {left, mono ? height - turf : picture->view.low.y};
        draw_box(picture->canvas, &picture->view, foot, (Vec2){left + strip, height}, GRASS);
        if (canvas_has_effects(picture->canvas)) {
            draw_box(picture->canvas, &picture->view, foot, (Vec2){left + strip, height - turf},
                     EARTH);
        }
    }
}

static void draw_target(const Picture *picture)
{
    const double x = picture->game->target;
    const double unit = fmax(8, picture->metres_per_col);
    const double ground = picture->view.low.y;
    const double side = picture->game->wind < 0 ? -1 : 1;
    const Vec2 top = {x, ground + 6 * unit};
    draw_box(picture->canvas, &picture->view,
             (Vec2){x + fmin(0, side * 3 * unit), top.y - 2 * unit},
             (Vec2){x + fmax(0, side * 3 * unit), top.y}, FLAG);
    draw_line(picture->canvas, &picture->view, (Vec2){x, ground}, top, COLOUR_BRIGHT);
}

static Vec2 along_aim(const Picture *picture, const Cannon *cannon, double distance)
{
    const Flight flight = launcher_flight(picture->game, cannon, cannon->aim);
    return vec_add(cannon->place, vec_with_length(flight.velocity, distance));
}

/* A barrel and a dome on a hull. */
static void draw_cannon(const Picture *picture, int seat)
{
    const Cannon *cannon = &picture->game->cannons[seat];
    const bool wrecked = seat == picture->game->victim;
    const Colour colour = wrecked ? IRON : cannon_colour(seat);
    for (int shift = -1; shift <= 1 && !wrecked; shift++) {
        const Vec2 aside = {shift * 1.5, 0};
        draw_line(picture->canvas, &picture->view, vec_add(cannon->place, aside),
                  vec_add(along_aim(picture, cannon, BARREL), aside), IRON);
    }
    draw_disc(picture->canvas, &picture->view, vec_add(cannon->place, (Vec2){0, 2}),
              CANNON_RADIUS - 3, colour);
    draw_box(picture->canvas, &picture->view, vec_sub(cannon->place, (Vec2){CANNON_RADIUS + 4, 8}),
             vec_add(cannon->place, (Vec2){CANNON_RADIUS + 4, 2}), colour);
    if (canvas_style(picture->canvas).depth == DEPTH_MONO) {
        const Vec2 under = vec_sub(cannon->place, (Vec2){0, 14 + 2 * picture->metres_per_col});
        write_at(picture->canvas, &picture->view, under, colour, cannon_name(picture->game, seat));
    }
}

/* They stand still, which costs no bytes, and each new wind brings new ones. */
static void draw_clouds(const Picture *picture)
{
    enum { CLOUDS = 3, PUFFS = 4 };
    static const double puff_sizes[PUFFS] = {0.55, 1, 0.8, 0.5};
    Random random = random_seeded((uint64_t)(fabs(picture->game->wind) * 1e6));
    for (int cloud = 0; cloud < CLOUDS; cloud++) {
        const double size = random_between(&random, 20, 30);
        const double left = (cloud + random_between(&random, 0.15, 0.55)) * FIELD_WIDTH / CLOUDS;
        const double base = random_between(&random, 290, 360);
        for (int puff = 0; puff < PUFFS; puff++) {
            const double radius = size * puff_sizes[puff];
            draw_disc(picture->canvas, &picture->view, (Vec2){left + puff * size, base + radius},
                      radius, CLOUD);
        }
        draw_box(picture->canvas, &picture->view, (Vec2){left, base},
                 (Vec2){left + (PUFFS - 1) * size, base + size / 2}, CLOUD);
    }
}

/* Its length shows the speed. */
static void draw_aim(const Picture *picture)
{
    const Cannon *cannon = &picture->game->cannons[picture->game->turn];
    const bool duel = picture->game->mode == MODE_DUEL;
    const double start = duel ? BARREL : SHOT_RADIUS;
    const double length = cannon->aim.speed * (duel ? 0.8 : 1.8);
    draw_line(picture->canvas, &picture->view, along_aim(picture, cannon, start),
              along_aim(picture, cannon, start + length), duel ? COLOUR_BRIGHT : COLOUR_ACCENT);
}

static void draw_shot(const Picture *picture)
{
    const Launcher *game = picture->game;
    const bool duel = game->mode == MODE_DUEL;
    const bool loaded = game->phase == PHASE_AIMING;
    if (duel && game->phase != PHASE_FLYING) {
        return;
    }
    const Vec2 place = loaded ? game->cannons[0].place : launcher_shot_place(game);
    draw_disc(picture->canvas, &picture->view, place, duel ? SHOT_RADIUS / 2.0 : SHOT_RADIUS, IRON);
    if (place.y > picture->view.high.y) {
        write_at(picture->canvas, &picture->view, place, IRON, "▲");
    }
}

static void draw_blast(const Picture *picture)
{
    enum { FRAGMENTS = 14 };
    const Launcher *game = picture->game;
    const Vec2 centre = game->shot.landing.place;
    const double age = (double)game->landed_ticks / BLAST_TICKS;
    if (age >= 1 || centre.x <= 0 || centre.x >= FIELD_WIDTH) {
        return;
    }
    const double size = (game->victim == NOBODY ? 1.2 : 2) * BLAST_RADIUS;
    const double radius = size * sin(PI * sqrt(age));
    draw_disc(picture->canvas, &picture->view, centre, radius, FLAME);
    draw_disc(picture->canvas, &picture->view, centre, radius * (1 - age) * 0.8, COLOUR_ACCENT);
    for (int i = 0; i < FRAGMENTS && !canvas_style(picture->canvas).lean; i++) {
        const Flight fragment = {
            .start = centre,
            .velocity = vec_polar(size * (4 + i * 7 % 4), PI * (i + 2) / (FRAGMENTS + 3)),
            .acceleration = {0, -size * 9},
        };
        draw_dot(picture->canvas, &picture->view, flight_position(&fragment, age),
                 i % 2 ? FLAME : COLOUR_ACCENT);
    }
}

static void draw_wind(const Picture *picture)
{
    enum { LONGEST_ARROW = 8 };
    const Launcher *game = picture->game;
    const double share = fabs(game->wind) / game->gravity / STRONGEST_WIND;
    char text[64] = "";
    text_append(text, sizeof text, "Wind %s", game->wind < 0 ? "◄" : "");
    for (int i = 0; i < round_to_int(share * LONGEST_ARROW); i++) {
        text_append(text, sizeof text, "─");
    }
    text_append(text, sizeof text, "%s %.1f", game->wind < 0 ? "" : "►", fabs(game->wind));
    Area sky = picture->view.area;
    area_take_top(&sky, spare(sky.rows > 10));
    write_text(picture->canvas, sky, ALIGN_CENTRE, COLOUR_BRIGHT, text);
}

static void draw_distances(const Picture *picture, Area turf)
{
    const int interval = turf.cols >= 44 ? 100 : 200;
    const View view = view_filling(turf, picture->view.low, picture->view.high);
    draw_fill(picture->canvas, turf, TURF);
    for (int x = 0; x < FIELD_WIDTH; x += interval) {
        char label[16];
        snprintf(label, sizeof label, "%d", x);
        write_at(picture->canvas, &view, (Vec2){x, 0}, COLOUR_TEXT, label);
    }
}

static void draw_field(const Picture *picture)
{
    const Launcher *game = picture->game;
    draw_fill(picture->canvas, picture->view.area, SKY);
    if (game->mode != MODE_PRACTICE && has_scenery(picture)) {
        draw_clouds(picture);
    }
    draw_trails(picture);
    if (game->mode == MODE_DUEL) {
        draw_hills(picture);
        draw_cannon(picture, 0);
        draw_cannon(picture, 1);
    } else if (game->cannons[0].place.y > 0) {
        draw_box(picture->canvas, &picture->view, picture->view.low,
                 (Vec2){MARGIN, game->cannons[0].place.y - SHOT_RADIUS}, STONE);
    }
    if (game->mode == MODE_TARGETS) {
        draw_target(picture);
    }
    if (game->phase == PHASE_AIMING) {
        draw_aim(picture);
    }
    if (game->mode != MODE_PRACTICE) {
        draw_wind(picture);
    }
    draw_shot(picture);
    if (game->mode == MODE_DUEL && game->phase == PHASE_LANDED) {
        draw_blast(picture);
    }
}

void launcher_draw(const void *state, const Stage *stage)
{
    const Launcher *game = state;
    const bool preview = game->purpose == PURPOSE_PREVIEW;
    Area area = stage->area;
    if (!preview) {
        launcher_draw_status(game, stage->canvas, area_take_bottom(&area, 1));
        write_rule(stage->canvas, area_take_bottom(&area, 1), COLOUR_BRIGHT);
    }

    /* The margin lets a shot at the origin be drawn whole. The sky is as tall as there is room. */
    const Vec2 low = {-MARGIN, -SHOT_RADIUS};
    const Vec2 size = {FIELD_WIDTH + 2 * MARGIN, FIELD_HEIGHT + SHOT_RADIUS};
    const double aspect = canvas_style(stage->canvas).cell_aspect;
    const int fitting = round_to_int((area.rows - 1) * aspect * size.x / size.y);
    const int cols = max_int(1, min_int(fitting, area.cols - (preview ? 0 : NARROWEST_SIDEBAR)));
    Area field = preview ? area_centred(area, cols, area.rows) : area_take_left(&area, cols);
    const Area turf = area_take_bottom(&field, 1);
    const double metres_per_col = size.x / cols;
    const Vec2 high = {low.x + size.x, cols < fitting ? low.y + field.rows * aspect * metres_per_col
                                                      : FIELD_HEIGHT};
    const Picture picture = {game, stage->canvas, view_filling(field, low, high), metres_per_col};
    draw_field(&picture);
    draw_distances(&picture, turf);
    if (!preview) {
        launcher_draw_sidebar(game, stage->canvas, area);
        launcher_draw_verdict(game, stage->canvas, field);
    }
}
