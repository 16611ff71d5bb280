#include "draw.h"

#include "../sides.h"
#include "draw_duel.h"
#include "draw_practice.h"
#include "figures.h"
#include "landscape.h"
#include "rules.h"

/* The games may cut the field's sky down to this many metres, to fill a wide screen. */
enum { LOWEST_SKY = 320 };

/* Its points are fixed in time, so that what has been drawn of it does not change. */
static void draw_path(const Picture *picture, const Shot *shot, double until, Colour colour)
{
    enum { SEGMENTS = 32 };
    Vec2 points[SEGMENTS + 1];
    int count = 0;
    for (double time = -1; time < until && count <= SEGMENTS; count++) {
        time = fmin(until, shot->landing.time * count / SEGMENTS);
        points[count] = flight_position(&shot->flight, time);
    }
    draw_curve(picture->canvas, &picture->view, points, count, colour);
}

/* In a duel a trail has the colour of the cannon that it starts from. */
static Colour colour_of_shot(const Launcher *game, const Shot *shot)
{
    for (Seat seat = 0; game->mode == MODE_DUEL && seat < game->seats; seat++) {
        if (game->cannons[seat].place.x == shot->flight.start.x) {
            return side_colour(seat);
        }
    }
    return COLOUR_BRIGHT;
}

static void draw_trails(const Picture *picture)
{
    const Launcher *game = picture->game;
    const int shown =
        game->mode == MODE_DUEL ? min_int(game->past_count, game->seats) : game->past_count;
    for (int age = shown - 1; age >= 0; age--) {
        const Shot *shot = &game->past[age];
        draw_path(picture, shot, shot->landing.time, trail_colour(colour_of_shot(game, shot), age));
    }
    if (game->phase == PHASE_FLYING) {
        draw_path(picture, &game->shot, fmin(game->flight_ticks * TICK, game->shot.landing.time),
                  colour_of_shot(game, &game->shot));
    }
}

/* A pennant, which flies with the wind. Its pole is text, which no scenery can break up. */
static void draw_flag(const Picture *picture)
{
    const double x = picture->game->targets.flag;
    const double unit = fmax(7, picture->cell.x);
    const double side = picture->game->forces.wind < 0 ? -1 : 1;
    const int rows = round_to_int(6 * unit / picture->cell.y);
    const double top = rows * picture->cell.y - SHOT_RADIUS;
    const double hoist = middle_of_column(picture, x) + side * picture->cell.x / 2;
    draw_triangle(picture->canvas, &picture->view,
                  (Vec2[]){{hoist, top},
                           {hoist + side * 4 * unit, top - 1.5 * unit},
                           {hoist, top - 3 * unit}},
                  COLOUR_ACCENT);
    for (int row = 0; row < rows; row++) {
        write_at(picture->canvas, &picture->view, (Vec2){x, top - (row + 0.5) * picture->cell.y},
                 COLOUR_BRIGHT, "│");
    }
}

/* Its length shows the speed. It gives way to the trail of the cannon's own shot. */
static void draw_aim(const Picture *picture, Seat seat)
{
    const Launcher *game = picture->game;
    const Cannon *cannon = &game->cannons[seat];
    const Vec2 muzzle = muzzle_of(picture, cannon);
    const Vec2 tip =
        cannon_along_aim(cannon, vec_distance(cannon->place, muzzle) +
                                     cannon->aim.speed * (game->mode == MODE_DUEL ? 0.8 : 1.4));
    if (game->phase != PHASE_FLYING || game->turn != seat) {
        draw_line(picture->canvas, &picture->view, muzzle, tip, COLOUR_BRIGHT);
    }
    if (rules_may_aim(game, seat) && (seat == picture->viewer || game->purpose == PURPOSE_PLAY)) {
        write_aim(picture, &game->editors[seat], cannon, tip);
    }
}

static void draw_targets(const Picture *picture)
{
    const Launcher *game = picture->game;
    draw_tower(picture, game->cannons[0].place.y);
    draw_cannon(picture, &game->cannons[0], SHOT_RADIUS, 0);
    draw_flag(picture);
    if (game->phase == PHASE_FLYING) {
        draw_missile(picture, rules_shot_place(game), SHOT_RADIUS / 2.0);
    } else if (game->phase == PHASE_LANDED) {
        draw_missile(picture, game->shot.landing.place, SHOT_RADIUS / 2.0);
        draw_blast(picture, game->shot.landing.place, 3 * SHOT_RADIUS,
                   2.0 * game->phase_ticks / BLAST_TICKS, FLAME);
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
    area_take_top(&sky, spare(sky.rows > 10 || game->mode == MODE_DUEL));
    write_text(picture->canvas, sky, ALIGN_CENTRE, COLOUR_BRIGHT, text);
}

static void draw_game_field(const Picture *picture)
{
    const Launcher *game = picture->game;
    draw_trails(picture);
    draw_land(picture);
    const Seat shown = rules_seat_shown(game, picture->viewer);
    if (game->phase == PHASE_AIMING || rules_may_aim(game, shown)) {
        draw_aim(picture, shown);
    }
    if (game->purpose != PURPOSE_PREVIEW) {
        draw_wind(picture);
    }
    (game->mode == MODE_DUEL ? draw_duel : draw_targets)(picture);
}

/* The whole width of the field is in view, in true proportion; sky or land takes what is over. */
static Picture picture_of(const Launcher *game, const Stage *stage, Area area)
{
    const bool duel = game->mode == MODE_DUEL;
    const double margin_cols = duel ? 0 : fmax(2.5, area.cols / 25.0); /* for a cannon at 0 */
    const int plain_rows = duel ? 0 : 1 + area.rows / 18;
    const double aspect = canvas_style(stage->canvas).cell_aspect;
    const double height = game->mode == MODE_PRACTICE ? FIELD_HEIGHT + SHOT_RADIUS : LOWEST_SKY;
    const double col = fmax(FIELD_WIDTH / fmax(1, area.cols - 1.5 * margin_cols),
                            height / (aspect * max_int(1, area.rows - plain_rows)));
    const Vec2 cell = {col, col * aspect};
    const Vec2 size = {area.cols * cell.x, area.rows * cell.y};
    const Vec2 low = duel ? (Vec2){(FIELD_WIDTH - size.x) / 2, 0}
                          : (Vec2){-margin_cols * cell.x, -SHOT_RADIUS - plain_rows * cell.y};
    return (Picture){game, stage->canvas, view_filling(area, low, vec_add(low, size)),
                     cell, stage->names,  stage->viewer};
}

void launcher_draw(const Launcher *game, const Stage *stage)
{
    const bool preview = game->purpose == PURPOSE_PREVIEW;
    const Practice *practice = game->mode == MODE_PRACTICE ? &game->practice : NULL;
    Area field = stage->area;
    if (!preview) {
        field = practice ? draw_practice_figures(practice, stage) : figures_draw(game, stage);
    }
    if (field.cols <= 0 || field.rows <= 0) {
        return;
    }
    const Picture picture = picture_of(game, stage, field);
    const double scale = practice ? practice->scale : 1;
    draw_distance(&picture, scale);
    (practice ? draw_practice_field : draw_game_field)(&picture);
    if (!preview) {
        draw_ruler(&picture, scale);
    }
    if (!preview && !practice) {
        figures_draw_turn(game, stage, field);
        figures_draw_verdict(game, stage, field);
    }
}
