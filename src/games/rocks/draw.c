#include "draw.h"

#include "../sides.h"
#include "carom/canvas/write.h"
#include "draw_field.h"
#include "layout.h"
#include "outline.h"
#include "rock.h"

/* A smaller area gives all of its rows to the field. */
enum { LEAST_ROWS_FOR_TALLY = 6 };

/* More lives than this are shown as a number. */
enum { MOST_LIFE_MARKS = 5 };

enum { WAVE_COLS = sizeof "Wave 99", NOTICE_TICKS = TICKS_PER_SECOND * 2 };

/* Clear of the shield. */
enum { TAG_DROP = SHIP_RADIUS * 2 };

enum { CELLS_PER_STAR = 70, MOST_STARS = 80 };
#define STAR_COLOUR INK(78, 78, 78)

static Message lives_text(int lives, const char *mark)
{
    if (lives > MOST_LIFE_MARKS) {
        return message_of("%s%d", mark, lives);
    }
    Message text = {0};
    for (int i = 0; i < lives; i++) {
        MESSAGE_ADD(text, "%s", mark);
    }
    return text;
}

/* The name gives way to the figures. Among several, lives are in the mark that the ship tows. */
static void draw_seat_tally(const Rocks *game, const Stage *stage, Area line, Seat seat)
{
    const Ship *ship = &game->ships[seat];
    const Colour colour = ship->phase == SHIP_OUT ? COLOUR_DIM : side_colour(seat);
    const Message points = message_of("%d ", ship->points);
    const Message lives =
        lives_text(ship->lives, game->seats > 1 ? side_mark(stage->canvas, seat) : "▲");
    if (game->seats > 1) {
        Area name = line;
        name.cols -= text_width(points.text) + text_width(lives.text) + 2;
        area_take_left(&line, 1 + write_text(stage->canvas, name, ALIGN_LEFT, colour,
                                             stage_subject(stage, seat)));
    }
    write_on(stage->canvas, &line, COLOUR_BRIGHT, points.text);
    write_on(stage->canvas, &line, colour, lives.text);
}

static PartInputs tally_inputs(const Rocks *game, const Stage *stage, Area line)
{
    _Static_assert(1 + 3 * MAX_SEATS <= PART_INPUTS, "there is room for every seat's figures");
    PartInputs inputs = {line, {game->wave}};
    int *number = &inputs.numbers[1];
    for (Seat seat = 0; seat < game->seats; seat++) {
        *number++ = game->ships[seat].points;
        *number++ = game->ships[seat].lives;
        *number++ = game->ships[seat].phase == SHIP_OUT;
        part_depends_on(&inputs, game->seats > 1 ? stage_subject(stage, seat) : "");
    }
    return inputs;
}

static void draw_tally(const Rocks *game, const Stage *stage, Area line)
{
    if (!canvas_begin_part(stage->canvas, "tally", tally_inputs(game, stage, line))) {
        return;
    }
    line = area_inset(line, 1, 0);
    write_format(stage->canvas, area_take_right(&line, WAVE_COLS), ALIGN_RIGHT, COLOUR_DIM,
                 "Wave %d", game->wave);
    const int share = line.cols / game->seats;
    for (Seat seat = 0; seat < game->seats; seat++) {
        draw_seat_tally(game, stage, area_take_left(&line, share), seat);
    }
    canvas_end_part(stage->canvas);
}

/* The ticks since a wave was cleared, or 0 outside the pause before the next. */
static int ticks_between_waves(const Rocks *game)
{
    const int ticks = game->ticks - game->cleared_at;
    return game->rock_count == 0 && ticks < WAVE_PAUSE_TICKS ? ticks : 0;
}

/* They are the same in every game, and too faint to be taken for shots. Between waves they stream
 * past, by one or two whole laps, so that they end where they began. */
static void draw_stars(Canvas *canvas, const View *view, int ticks_travelled)
{
    Random random = random_seeded(1);
    const int count = min_int(view->area.cols * view->area.rows / CELLS_PER_STAR, MOST_STARS);
    for (int i = 0; i < count; i++) {
        const double laps = (1.0 + i % 2) * ticks_travelled / WAVE_PAUSE_TICKS;
        const double across = random_between(&random, 0, 1) - laps;
        const Vec2 place = {(across - floor(across)) * view->high.x,
                            random_between(&random, 0, view->high.y)};
        write_at(canvas, view, place, STAR_COLOUR, "·");
    }
}

/* Where the field has margins, this shows the edges at which things wrap. */
static void draw_sky(Canvas *canvas, const View *view, Area within, int ticks_travelled)
{
    if (!canvas_begin_part(canvas, "sky", (PartInputs){within, {ticks_travelled}})) {
        return;
    }
    write_frame(canvas, view->area, within, COLOUR_RULE);
    if (rocks_are_shaded(canvas)) {
        draw_stars(canvas, view, ticks_travelled);
    }
    canvas_end_part(canvas);
}

static void draw_verdict(const Rocks *game, const Stage *stage)
{
    int points[MAX_SEATS] = {0};
    for (Seat seat = 0; seat < game->seats; seat++) {
        points[seat] = game->ships[seat].points;
    }
    const Lead lead = lead_of(points, game->seats);
    Message headline = message_of("A draw at %d points", lead.score);
    if (game->seats == 1) {
        headline = message_of("Game over: %d points", lead.score);
    } else if (lead.seat != NO_SEAT) {
        headline = message_of("%s won with %d points", stage_subject(stage, lead.seat), lead.score);
    }
    write_card(stage->canvas, stage->area, headline.text,
               message_of("Reached wave %d. %s", game->wave, stage->sequel).text);
}

/* A ship that has just appeared says whose it is: only the viewer's, if they have one. */
static void draw_name_tags(const Rocks *game, const Stage *stage, const View *view)
{
    for (Seat seat = 0; game->seats > 1 && seat < game->seats; seat++) {
        const Ship *ship = &game->ships[seat];
        const bool is_new = ship->shield_ticks > 0 || game->ticks - game->wave_began < NOTICE_TICKS;
        if (ship->phase == SHIP_FLYING && is_new &&
            (stage->viewer == NO_SEAT || stage->viewer == seat)) {
            write_at(stage->canvas, view, vec_sub(ship->position, (Vec2){0, TAG_DROP}),
                     side_colour(seat), stage_subject(stage, seat));
        }
    }
}

static void draw_notices(const Rocks *game, const Stage *stage, const View *view)
{
    const Vec2 place = {view->high.x / 2, view->high.y / 4};
    if (game->phase == ROCKS_OVER) {
        draw_verdict(game, stage);
    } else if (game->phase == ROCKS_READY) {
        write_label(stage->canvas, view, place, COLOUR_ACCENT, "Turn, thrust or fire to start");
    } else if (game->wave > 1 && game->ticks - game->wave_began < NOTICE_TICKS) {
        write_at(stage->canvas, view, place, COLOUR_ACCENT, message_of("Wave %d", game->wave).text);
    }
}

void rocks_draw(const Rocks *game, const Stage *stage)
{
    const bool captioned = game->purpose != PURPOSE_PREVIEW;
    Area within = stage->area;
    area_take_top(&within, spare(captioned && within.rows >= LEAST_ROWS_FOR_TALLY));
    if (within.cols <= 0 || within.rows <= 0) {
        return;
    }
    const View view = layout_view(stage->canvas, within);
    draw_sky(stage->canvas, &view, within, ticks_between_waves(game));
    if (within.row > stage->area.row) {
        const int row = max_int(stage->area.row, view.area.row - 2);
        draw_tally(game, stage, (Area){view.area.col, row, view.area.cols, 1});
    }
    Rocks turned;
    if (layout_is_on_end(&view)) {
        turned = layout_on_end(game);
        game = &turned;
    }
    rocks_draw_field(game, stage, &view);
    if (captioned) {
        draw_name_tags(game, stage, &view);
        draw_notices(game, stage, &view);
    }
}
