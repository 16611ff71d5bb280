#include "draw.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"
#include "duel.h"
#include "figures.h"
#include "rules.h"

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
    const PlayerName *names;
} Picture;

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
    const int shown =
        game->mode == MODE_DUEL ? min_int(game->past_count, game->seats) : game->past_count;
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
        const double height = hills_height(&picture->game->duel.hills, left + strip / 2);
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
    const double x = picture->game->targets.flag;
    const double unit = fmax(8, picture->metres_per_col);
    const double ground = picture->view.low.y;
    const double side = picture->game->forces.wind < 0 ? -1 : 1;
    const Vec2 top = {x, ground + 6 * unit};
    draw_box(picture->canvas, &picture->view,
             (Vec2){x + fmin(0, side * 3 * unit), top.y - 2 * unit},
             (Vec2){x + fmax(0, side * 3 * unit), top.y}, FLAG);
    draw_line(picture->canvas, &picture->view, (Vec2){x, ground}, top, COLOUR_BRIGHT);
}

static Vec2 along_aim(const Picture *picture, const Cannon *cannon, double distance)
{
    const Flight flight = cannon_flight(cannon, cannon->aim, picture->game->forces);
    return vec_add(cannon->place, vec_with_length(flight.velocity, distance));
}

/* A barrel and a dome on a hull. */
static void draw_cannon(const Picture *picture, Seat seat)
{
    const Cannon *cannon = &picture->game->cannons[seat];
    const bool wrecked = !has_seat(picture->game->duel.standing, seat);
    const Colour colour = wrecked ? IRON : figures_seat_colour(seat);
    for (int shift = -1; shift <= 1 && !wrecked; shift++) {
        const Vec2 aside = {shift * 1.5, 0};
        draw_line(picture->canvas, &picture->view, vec_add(cannon->place, aside),
                  vec_add(along_aim(picture, cannon, BARREL), aside), IRON);
    }
    draw_disc(picture->canvas, &picture->view, vec_add(cannon->place, (Vec2){0, 2}),
              CANNON_RADIUS - 3, colour);
    draw_box(picture->canvas, &picture->view, vec_sub(cannon->place, (Vec2){CANNON_RADIUS + 4, 8}),
             vec_add(cannon->place, (Vec2){CANNON_RADIUS + 4, 2}), colour);
}

/* Each standing cannon's name or, if the names could overlap, its number in the sidebar. */
static void label_cannons(const Picture *picture)
{
    const Launcher *game = picture->game;
    bool names_fit = true;
    for (Seat seat = 0; seat < game->seats; seat++) {
        const int width = text_width(picture->names[seat].text);
        names_fit = names_fit && width < picture->view.area.cols / (game->seats + 1);
    }
    for (Seat seat = 0; seat < game->seats; seat++) {
        const Vec2 under =
            vec_sub(game->cannons[seat].place, (Vec2){0, 14 + 2 * picture->metres_per_col});
        if (has_seat(game->duel.standing, seat)) {
            write_label(picture->canvas, &picture->view, under, figures_seat_colour(seat),
                        names_fit ? picture->names[seat].text : message_of("%d", seat + 1).text);
        }
    }
}

static void draw_cannons(const Picture *picture)
{
    for (Seat seat = 0; seat < picture->game->seats; seat++) {
        draw_cannon(picture, seat);
    }
}

/* They stand still, which costs no bytes, and each new wind brings new ones. */
static void draw_clouds(const Picture *picture)
{
    enum { CLOUDS = 3, PUFFS = 4 };
    static const double puff_sizes[PUFFS] = {0.55, 1, 0.8, 0.5};
    Random random = random_seeded((uint64_t)(fabs(picture->game->forces.wind) * 1e6));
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
    const Vec2 place = loaded ? game->cannons[0].place : rules_shot_place(game);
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
    const double age = (double)game->phase_ticks / BLAST_TICKS;
    if (age >= 1 || centre.x <= 0 || centre.x >= FIELD_WIDTH) {
        return;
    }
    const double size = (game->duel.destroyed ? 2 : 1.2) * BLAST_RADIUS;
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
    const double share = fabs(game->forces.wind) / game->forces.gravity / STRONGEST_WIND;
    char text[64] = "";
    text_append(text, sizeof text, "Wind %s", game->forces.wind < 0 ? "◄" : "");
    for (int i = 0; i < round_to_int(share * LONGEST_ARROW); i++) {
        text_append(text, sizeof text, "─");
    }
    text_append(text, sizeof text, "%s %.1f", game->forces.wind < 0 ? "" : "►",
                fabs(game->forces.wind));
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
        draw_cannons(picture);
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
    if (game->mode == MODE_DUEL && game->purpose != PURPOSE_PREVIEW) {
        label_cannons(picture);
    }
    draw_shot(picture);
    if (game->mode == MODE_DUEL && game->phase == PHASE_LANDED) {
        draw_blast(picture);
    }
}

void launcher_draw(const Launcher *game, const Stage *stage)
{
    const bool preview = game->purpose == PURPOSE_PREVIEW;
    Area area = stage->area;
    if (!preview) {
        figures_draw_status(game, stage->canvas, area_take_bottom(&area, 1));
        const Area rule = area_take_bottom(&area, 1);
        write_rule(stage->canvas, rule, COLOUR_BRIGHT);
        figures_draw_turn(game, stage, rule);
    }

    /* The margin lets a shot at the origin be drawn whole. The sky takes the spare rows. */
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
    const Picture picture = {game, stage->canvas, view_filling(field, low, high), metres_per_col,
                             stage->names};
    draw_field(&picture);
    draw_distances(&picture, turf);
    if (!preview) {
        figures_draw_sidebar(game, stage, area);
        figures_draw_verdict(game, stage, field);
    }
}
