#include "draw.h"

#include "carom/canvas/write.h"
#include "draw_field.h"
#include "outline.h"

/* A smaller area gives all of its rows to the field. */
enum { LEAST_ROWS_FOR_TALLY = 6 };

/* More lives than this are shown as a number. */
enum { MOST_LIFE_MARKS = 5 };

enum { WAVE_COLS = sizeof "Wave 99", NOTICE_TICKS = TICKS_PER_SECOND * 2 };

/* Clear of the shield. */
enum { TAG_DROP = SHIP_RADIUS * 2 };

enum { CELLS_PER_STAR = 70 };
#define STAR_COLOUR INK(88, 88, 88)

static Message lives_text(int lives)
{
    if (lives > MOST_LIFE_MARKS) {
        return message_of("▲%d", lives);
    }
    return message_of("%.*s", max_int(lives, 0) * (int)(sizeof "▲" - 1), "▲▲▲▲▲");
}

/* The name gives way to the figures. */
static void draw_seat_tally(const Rocks *game, const Stage *stage, Area line, Seat seat)
{
    const Ship *ship = &game->ships[seat];
    const Colour colour = ship->phase == SHIP_OUT ? COLOUR_DIM : rocks_seat_colour(seat);
    const Message points = message_of("%d ", ship->points);
    const Message lives = lives_text(ship->lives);
    if (game->seats > 1) {
        Area name = line;
        name.cols -= text_width(points.text) + text_width(lives.text) + 2;
        area_take_left(&line, 1 + write_text(stage->canvas, name, ALIGN_LEFT, colour,
                                             stage_subject(stage, seat)));
    }
    write_on(stage->canvas, &line, COLOUR_BRIGHT, points.text);
    write_on(stage->canvas, &line, colour, lives.text);
}

/* A part, unless it has names: they can change, and are too long to be its inputs. */
static void draw_tally(const Rocks *game, const Stage *stage, Area line)
{
    const Ship *first = &game->ships[0];
    const PartInputs inputs = {line,
                               {game->wave, first->points, first->lives, first->phase == SHIP_OUT}};
    const bool is_part = game->seats == 1;
    if (is_part && !canvas_begin_part(stage->canvas, "tally", inputs)) {
        return;
    }
    line = area_inset(line, 1, 0);
    write_format(stage->canvas, area_take_right(&line, WAVE_COLS), ALIGN_RIGHT, COLOUR_DIM,
                 "Wave %d", game->wave);
    const int share = line.cols / game->seats;
    for (Seat seat = 0; seat < game->seats; seat++) {
        draw_seat_tally(game, stage, area_take_left(&line, share), seat);
    }
    if (is_part) {
        canvas_end_part(stage->canvas);
    }
}

/* They are the same in every game, and too faint to be taken for anything that moves. */
static void draw_stars(Canvas *canvas, const View *view)
{
    Random random = random_seeded(1);
    for (int i = 0; i < view->area.cols * view->area.rows / CELLS_PER_STAR; i++) {
        const double x = random_between(&random, 0, FIELD_WIDTH);
        write_at(canvas, view, (Vec2){x, random_between(&random, 0, FIELD_HEIGHT)}, STAR_COLOUR,
                 "·");
    }
}

/* Where the field has margins, this shows the edges at which things wrap. */
static void draw_sky(Canvas *canvas, const View *view, Area within)
{
    if (!canvas_begin_part(canvas, "sky", (PartInputs){.area = within})) {
        return;
    }
    write_frame(canvas, view->area, within, COLOUR_RULE);
    if (rocks_are_shaded(canvas)) {
        draw_stars(canvas, view);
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
                     rocks_seat_colour(seat), stage_subject(stage, seat));
        }
    }
}

static void draw_notices(const Rocks *game, const Stage *stage, const View *view)
{
    const Vec2 place = {FIELD_WIDTH / 2.0, FIELD_HEIGHT / 4.0};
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
    const View view =
        view_fitting(stage->canvas, within, (Vec2){0, 0}, (Vec2){FIELD_WIDTH, FIELD_HEIGHT});
    draw_sky(stage->canvas, &view, within);
    if (within.row > stage->area.row) {
        const int row = max_int(stage->area.row, view.area.row - 2);
        draw_tally(game, stage, (Area){view.area.col, row, view.area.cols, 1});
    }
    rocks_draw_field(game, stage, &view);
    if (captioned) {
        draw_name_tags(game, stage, &view);
        draw_notices(game, stage, &view);
    }
}
