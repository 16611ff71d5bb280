/* The launcher's field. */
#include "launcher.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"

#include <stdio.h>

#define SKY BACKDROP(30, 145, 255)
#define GRASS INK(0, 175, 0)
#define TURF BACKDROP(0, 95, 0)
#define EARTH INK(0, 115, 0)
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
} Scene;

Colour cannon_colour(int seat)
{
    return seat == 0 ? INK(255, 215, 0) : INK(255, 0, 95);
}

/* Dots at equal times, so that their spacing shows the speed. */
static void draw_trail(const Scene *scene, const Shot *shot, double until, Colour colour)
{
    enum { MOST_DOTS = 240, COLS_BETWEEN_DOTS = 3 };
    const double speed = vec_length(shot->flight.velocity);
    const double interval =
        fmax(COLS_BETWEEN_DOTS * scene->metres_per_col / speed, shot->landing.time / MOST_DOTS);
    for (int i = 1; i * interval < until; i++) {
        draw_dot(scene->canvas, &scene->view, flight_position(&shot->flight, i * interval), colour);
    }
}

static void draw_trails(const Scene *scene)
{
    const Launcher *game = scene->game;
    const int shown = game->mode == MODE_DUEL ? min_int(game->past_count, SEATS) : game->past_count;
    for (int age = shown - 1; age >= 0; age--) {
        const Colour faded = colour_blend(COLOUR_BRIGHT, SKY, 0.2 + 0.14 * age);
        draw_trail(scene, &game->past[age], game->past[age].landing.time, faded);
    }
    if (game->phase == PHASE_FLYING) {
        draw_trail(scene, &game->shot, game->flight_ticks * TICK, COLOUR_BRIGHT);
    }
}

static void draw_hills(const Scene *scene)
{
    const double strip =
        scene->metres_per_col / (canvas_style(scene->canvas).graphics == GRAPHICS_HALF ? 1 : 2);
    const bool blocks = canvas_style(scene->canvas).graphics <= GRAPHICS_HALF;
    for (int i = 0; scene->view.low.x + i * strip < scene->view.high.x; i++) {
        const double left = scene->view.low.x + i * strip;
        const double height = hills_height(&scene->game->hills, left + strip / 2);
        const Vec2 foot = {left, scene->view.low.y};
        draw_box(scene->canvas, &scene->view, foot, (Vec2){left + strip, height}, GRASS);
        if (blocks && canvas_has_effects(scene->canvas)) {
            const double depth = fmax(14, 3 * scene->metres_per_col);
            draw_box(scene->canvas, &scene->view, foot, (Vec2){left + strip, height - depth},
                     EARTH);
        }
    }
}

static void draw_target(const Scene *scene)
{
    const double x = scene->game->target;
    const double unit = fmax(8, scene->metres_per_col);
    const double ground = scene->view.low.y;
    const double side = scene->game->wind < 0 ? -1 : 1;
    const Vec2 top = {x, ground + 6 * unit};
    draw_box(scene->canvas, &scene->view, (Vec2){x + fmin(0, side * 3 * unit), top.y - 2 * unit},
             (Vec2){x + fmax(0, side * 3 * unit), top.y}, FLAG);
    draw_line(scene->canvas, &scene->view, (Vec2){x, ground}, top, COLOUR_BRIGHT);
}

static Vec2 along_aim(const Scene *scene, const Cannon *cannon, double distance)
{
    const Flight flight = launcher_flight(scene->game, cannon, cannon->aim);
    return vec_add(cannon->place, vec_with_length(flight.velocity, distance));
}

static void draw_cannons(const Scene *scene)
{
    const Launcher *game = scene->game;
    for (int seat = 0; seat < SEATS; seat++) {
        const Cannon *cannon = &game->cannons[seat];
        if (seat != game->victim) {
            draw_line(scene->canvas, &scene->view, cannon->place, along_aim(scene, cannon, BARREL),
                      IRON);
        }
        draw_disc(scene->canvas, &scene->view, cannon->place, CANNON_RADIUS,
                  seat == game->victim ? IRON : cannon_colour(seat));
    }
}

/* Its length shows the speed. */
static void draw_aim(const Scene *scene)
{
    const Cannon *cannon = &scene->game->cannons[scene->game->turn];
    const bool duel = scene->game->mode == MODE_DUEL;
    const double start = duel ? BARREL : SHOT_RADIUS;
    const double length = cannon->aim.speed * (duel ? 0.8 : 1.8);
    draw_line(scene->canvas, &scene->view, along_aim(scene, cannon, start),
              along_aim(scene, cannon, start + length), duel ? COLOUR_BRIGHT : COLOUR_ACCENT);
}

static void draw_shot(const Scene *scene)
{
    const Launcher *game = scene->game;
    const bool duel = game->mode == MODE_DUEL;
    const bool loaded = game->phase == PHASE_AIMING;
    if (duel && game->phase != PHASE_FLYING) {
        return;
    }
    const Vec2 place = loaded ? game->cannons[0].place : launcher_shot_place(game);
    draw_disc(scene->canvas, &scene->view, place, duel ? SHOT_RADIUS / 2.0 : SHOT_RADIUS, IRON);
    if (place.y > scene->view.high.y) {
        write_at(scene->canvas, &scene->view, place, IRON, "▲");
    }
}

static void draw_blast(const Scene *scene)
{
    enum { FRAGMENTS = 14 };
    const Launcher *game = scene->game;
    const Vec2 centre = game->shot.landing.place;
    const double age = (double)game->landed_ticks / BLAST_TICKS;
    if (age >= 1 || centre.x <= 0 || centre.x >= FIELD_WIDTH) {
        return;
    }
    const double size = (game->victim == NOBODY ? 1.2 : 2) * BLAST_RADIUS;
    const double radius = size * sin(PI * sqrt(age));
    draw_disc(scene->canvas, &scene->view, centre, radius, FLAME);
    draw_disc(scene->canvas, &scene->view, centre, radius * (1 - age) * 0.8, COLOUR_ACCENT);
    for (int i = 0; i < FRAGMENTS && !canvas_style(scene->canvas).lean; i++) {
        const Flight fragment = {
            .start = centre,
            .velocity = vec_polar(size * (4 + i * 7 % 4), PI * (i + 2) / (FRAGMENTS + 3)),
            .acceleration = {0, -size * 9},
        };
        draw_dot(scene->canvas, &scene->view, flight_position(&fragment, age),
                 i % 2 ? FLAME : COLOUR_ACCENT);
    }
}

static void draw_wind(const Scene *scene)
{
    enum { LONGEST_ARROW = 8 };
    const Launcher *game = scene->game;
    const double share = fabs(game->wind) / game->gravity / 0.16;
    char text[64] = "";
    text_append(text, sizeof text, "Wind %s", game->wind < 0 ? "◄" : "");
    for (int i = 0; i < round_to_int(share * LONGEST_ARROW); i++) {
        text_append(text, sizeof text, "─");
    }
    text_append(text, sizeof text, "%s %.1f", game->wind < 0 ? "" : "►", fabs(game->wind));
    Area sky = scene->view.area;
    area_take_top(&sky, sky.rows > 10);
    write_text(scene->canvas, sky, ALIGN_CENTRE, COLOUR_BRIGHT, text);
}

static void draw_distances(const Scene *scene, Area turf)
{
    const int interval = turf.cols >= 44 ? 100 : 200;
    const View view = view_filling(turf, scene->view.low, scene->view.high);
    draw_fill(scene->canvas, turf, TURF);
    for (int x = 0; x < FIELD_WIDTH; x += interval) {
        char label[16];
        snprintf(label, sizeof label, "%d", x);
        write_at(scene->canvas, &view, (Vec2){x, 0}, COLOUR_TEXT, label);
    }
}

static void draw_field(const Scene *scene)
{
    const Launcher *game = scene->game;
    draw_fill(scene->canvas, scene->view.area, SKY);
    draw_trails(scene);
    if (game->mode == MODE_DUEL) {
        draw_hills(scene);
        draw_cannons(scene);
    } else if (game->cannons[0].place.y > 0) {
        draw_box(scene->canvas, &scene->view, scene->view.low,
                 (Vec2){MARGIN, game->cannons[0].place.y - SHOT_RADIUS}, STONE);
    }
    if (game->mode == MODE_TARGETS) {
        draw_target(scene);
    }
    if (game->phase == PHASE_AIMING) {
        draw_aim(scene);
    }
    if (game->mode != MODE_PRACTICE) {
        draw_wind(scene);
    }
    draw_shot(scene);
    if (game->mode == MODE_DUEL && game->phase == PHASE_LANDED) {
        draw_blast(scene);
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
    const int fitting = round_to_int((area.rows - 1) * 2 * size.x / size.y);
    const int cols = max_int(1, min_int(fitting, area.cols - (preview ? 0 : NARROWEST_SIDEBAR)));
    Area field = preview ? area_centred(area, cols, area.rows) : area_take_left(&area, cols);
    const Area turf = area_take_bottom(&field, 1);
    const double metres_per_col = size.x / cols;
    const Vec2 high = {low.x + size.x,
                       cols < fitting ? low.y + field.rows * 2 * metres_per_col : FIELD_HEIGHT};
    const Scene scene = {game, stage->canvas, view_filling(field, low, high), metres_per_col};
    draw_field(&scene);
    draw_distances(&scene, turf);
    if (!preview) {
        launcher_draw_sidebar(game, stage->canvas, area);
        launcher_draw_verdict(game, stage->canvas, field);
    }
}
