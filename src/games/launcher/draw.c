#include "draw.h"

#include "carom/base/readable.h"
#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"
#include "draw_duel.h"
#include "draw_practice.h"
#include "figures.h"
#include "rules.h"

#define CLOUD BACKDROP(95, 175, 255)
#define TURF BACKDROP(0, 95, 0)
#define FLAG INK(255, 0, 0)

enum { NARROWEST_SIDEBAR = 17 };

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
        draw_trail(picture, &game->past[age], game->past[age].landing.time, trail_colour(age));
    }
    if (game->phase == PHASE_FLYING) {
        draw_trail(picture, &game->shot, fmin(game->flight_ticks * TICK, game->shot.landing.time),
                   COLOUR_BRIGHT);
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
static void draw_aim(const Picture *picture, Seat seat)
{
    const Cannon *cannon = &picture->game->cannons[seat];
    const bool duel = picture->game->mode == MODE_DUEL;
    const double start = duel ? BARREL : SHOT_RADIUS;
    const Vec2 tip = cannon_along_aim(cannon, start + cannon->aim.speed * (duel ? 0.8 : 1.8));
    draw_line(picture->canvas, &picture->view, cannon_along_aim(cannon, start), tip,
              duel ? COLOUR_BRIGHT : COLOUR_ACCENT);
    if (rules_may_aim(picture->game, seat) &&
        (seat == picture->viewer || picture->game->purpose == PURPOSE_PLAY)) {
        write_aim(picture, &picture->game->editors[seat], cannon->aim, tip, cannon->place.y);
    }
}

static void draw_shot(const Picture *picture)
{
    const Launcher *game = picture->game;
    const Vec2 place =
        game->phase == PHASE_AIMING ? game->cannons[0].place : rules_shot_place(game);
    draw_missile(picture, place, SHOT_RADIUS);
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

static void draw_distances(const Picture *picture, Area turf, double scale)
{
    const int interval = turf.cols >= 44 ? 100 : 200;
    const View view = view_filling(turf, picture->view.low, picture->view.high);
    draw_fill(picture->canvas, turf, TURF);
    for (int x = 0; x < FIELD_WIDTH; x += interval) {
        write_at(picture->canvas, &view, (Vec2){x, 0}, COLOUR_TEXT, readable(x * scale, 3).text);
    }
}

static void draw_field(const Picture *picture)
{
    const Launcher *game = picture->game;
    draw_fill(picture->canvas, picture->view.area, SKY);
    if (has_scenery(picture)) {
        draw_clouds(picture);
    }
    draw_trails(picture);
    if (game->mode == MODE_DUEL) {
        draw_duel_ground(picture);
    } else {
        draw_tower(picture, game->cannons[0].place.y);
        draw_target(picture);
    }
    const Seat shown = rules_seat_shown(game, picture->viewer);
    if (game->phase == PHASE_AIMING || rules_may_aim(game, shown)) {
        draw_aim(picture, shown);
    }
    draw_wind(picture);
    if (game->mode == MODE_DUEL) {
        draw_duel_salvo(picture);
    } else {
        draw_shot(picture);
    }
    if (game->mode == MODE_DUEL && game->purpose != PURPOSE_PREVIEW) {
        draw_duel_labels(picture);
    }
}

void launcher_draw(const Launcher *game, const Stage *stage)
{
    const bool preview = game->purpose == PURPOSE_PREVIEW;
    const Practice *practice = game->mode == MODE_PRACTICE ? &game->practice : NULL;
    Area area = stage->area;
    if (!preview) {
        const Area line = area_take_bottom(&area, 1);
        const Area rule = area_take_bottom(&area, 1);
        write_rule(stage->canvas, rule, COLOUR_BRIGHT);
        if (practice) {
            draw_practice_status(practice, stage->canvas, rule, line);
        } else {
            figures_draw_status(game, stage, line);
            figures_draw_turn(game, stage, rule);
        }
    }
    const int sidebar = practice && area.cols >= 2 * PRACTICE_SIDEBAR_COLS ? PRACTICE_SIDEBAR_COLS
                                                                           : NARROWEST_SIDEBAR;

    /* The margin lets a shot at the origin be drawn whole. The sky takes the spare rows. */
    const Vec2 low = {-MARGIN, -SHOT_RADIUS};
    const Vec2 size = {FIELD_WIDTH + 2 * MARGIN, FIELD_HEIGHT + SHOT_RADIUS};
    const double aspect = canvas_style(stage->canvas).cell_aspect;
    const int fitting = round_to_int((area.rows - 1) * aspect * size.x / size.y);
    const int cols = max_int(1, min_int(fitting, area.cols - (preview ? 0 : sidebar)));
    Area field = preview ? area_centred(area, cols, area.rows) : area_take_left(&area, cols);
    const Area turf = area_take_bottom(&field, 1);
    const double metres_per_col = size.x / cols;
    const Vec2 high = {low.x + size.x, cols < fitting ? low.y + field.rows * aspect * metres_per_col
                                                      : FIELD_HEIGHT};
    const Picture picture = {game,           stage->canvas, view_filling(field, low, high),
                             metres_per_col, stage->names,  stage->viewer};
    (practice ? draw_practice_field : draw_field)(&picture);
    draw_distances(&picture, turf, practice ? practice->scale : 1);
    if (!preview && practice) {
        draw_practice_sidebar(practice, stage->canvas, area);
    } else if (!preview) {
        figures_draw_sidebar(game, stage, area);
        figures_draw_verdict(game, stage, field);
    }
}
