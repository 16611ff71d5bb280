#include "draw.h"

#include "carom/canvas/write.h"
#include "draw_field.h"

/* A smaller area gives all of its rows to the field. */
enum { LEAST_ROWS_FOR_TALLY = 6 };

/* More lives than this are shown as a number. */
enum { MOST_LIFE_MARKS = 5 };

enum { WAVE_COLS = 8, WAVE_NOTICE_TICKS = TICKS_PER_SECOND * 3 / 2 };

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

static void draw_tally(const Rocks *game, const Stage *stage, Area line)
{
    write_format(stage->canvas, area_take_right(&line, WAVE_COLS), ALIGN_RIGHT, COLOUR_DIM,
                 "Wave %d", game->wave);
    const int share = line.cols / game->seats;
    for (Seat seat = 0; seat < game->seats; seat++) {
        draw_seat_tally(game, stage, area_take_left(&line, share), seat);
    }
}

static void draw_surround(const Rocks *game, const Stage *stage, Area field, Area within)
{
    write_frame(stage->canvas, field, within, COLOUR_RULE);
    if (within.row > stage->area.row) {
        draw_tally(game, stage, (Area){field.col, field.row - 1, field.cols, 1});
    }
}

static void draw_verdict(const Rocks *game, const Stage *stage)
{
    Seat best = 0;
    bool tied = false;
    for (Seat seat = 1; seat < game->seats; seat++) {
        const int lead = game->ships[seat].points - game->ships[best].points;
        tied = lead == 0 || (tied && lead < 0);
        best = lead > 0 ? seat : best;
    }
    const int points = game->ships[best].points;
    const Message headline =
        game->seats == 1 ? message_of("Game over: %d points", points)
        : tied           ? message_of("A draw at %d points", points)
                         : message_of("%s won with %d points", stage_subject(stage, best), points);
    write_card(stage->canvas, stage->area, headline.text,
               message_of("Reached wave %d. %s", game->wave, stage->sequel).text);
}

static void draw_notices(const Rocks *game, const Stage *stage, const View *view)
{
    const Vec2 place = {FIELD_WIDTH / 2.0, FIELD_HEIGHT / 4.0};
    if (game->phase == ROCKS_OVER) {
        draw_verdict(game, stage);
    } else if (game->phase == ROCKS_READY) {
        write_label(stage->canvas, view, place, COLOUR_ACCENT, "Turn, thrust or fire to start");
    } else if (game->wave > 1 && game->ticks - game->wave_began < WAVE_NOTICE_TICKS) {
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
    draw_surround(game, stage, view.area, within);
    rocks_draw_field(game, stage, &view);
    if (captioned) {
        draw_notices(game, stage, &view);
    }
}
