#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"
#include "carom/games/pong.h"

#include <stdio.h>

#define MARKINGS INK(78, 78, 78)

enum { CIRCLE_RADIUS = 150, SCORE_HEIGHT = 75, SCORE_DROP = 30 };

static void draw_markings(Canvas *canvas, const View *view)
{
    const Vec2 centre = {PONG_WIDTH / 2.0, PONG_HEIGHT / 2.0};
    const double half_width = fmax(1.5, 0.5 / view->cells_per_unit.x * (view->area.cols % 2 == 0));
    draw_ring(canvas, view, centre, CIRCLE_RADIUS, MARKINGS);
    if (canvas_style(canvas).depth >= DEPTH_256 &&
        canvas_style(canvas).graphics != GRAPHICS_ASCII) {
        draw_box(canvas, view, (Vec2){centre.x - half_width, 0},
                 (Vec2){centre.x + half_width, PONG_HEIGHT}, MARKINGS);
        return;
    }
    /* With no grey to set it apart from the ball, the line is as thin as it can be. */
    for (int row = 0; row < view->area.rows; row++) {
        write_at(canvas, view, (Vec2){centre.x, (row + 0.5) / view->cells_per_unit.y}, MARKINGS,
                 "│");
    }
}

static void draw_side(const PongMatch *match, Canvas *canvas, const View *view, Side side,
                      const char *name)
{
    const double quarter = PONG_WIDTH * (side == SIDE_LEFT ? 0.25 : 0.75);
    const bool scored = match->phase == PONG_SERVING && match->receiver == side;
    draw_number(canvas, view, (Vec2){quarter, PONG_HEIGHT - SCORE_DROP}, SCORE_HEIGHT,
                match->scores[side], scored ? COLOUR_ACCENT : COLOUR_BRIGHT);
    write_at(canvas, view, (Vec2){quarter, 0}, COLOUR_DIM, name);
}

static void draw_paddle(const PongMatch *match, Canvas *canvas, const View *view, Side side)
{
    const bool flashing = match->flash_ticks > 0 && side != pong_defender(match);
    const Vec2 middle = {pong_paddle_x(side), match->paddles[side]};
    const Vec2 half = {PONG_PADDLE_WIDTH / 2.0, PONG_PADDLE_LENGTH / 2.0};
    const Style style = canvas_style(canvas);
    if (flashing && style.depth == DEPTH_MONO && !style.lean) {
        write_at(canvas, view, vec_advance(middle, (Vec2){-pong_facing(side), 0}, 20),
                 COLOUR_BRIGHT, "*");
    }
    draw_bar(canvas, view, vec_sub(middle, half), vec_add(middle, half),
             flashing && !style.lean ? COLOUR_ACCENT : COLOUR_BRIGHT);
}

View pong_match_draw(const PongMatch *match, const Stage *stage, const char *const names[SEATS])
{
    Canvas *canvas = stage->canvas;
    const View view = view_fitting(stage->area, (Vec2){0, 0}, (Vec2){PONG_WIDTH, PONG_HEIGHT});
    write_frame(canvas, view.area, stage->area, MARKINGS);
    draw_markings(canvas, &view);
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        draw_side(match, canvas, &view, side, names[side]);
    }
    if (match->rally > 0 && names[0][0]) {
        char rally[24];
        snprintf(rally, sizeof rally, " Rally %d ", match->rally);
        write_at(canvas, &view, (Vec2){PONG_WIDTH / 2.0, PONG_HEIGHT}, COLOUR_DIM, rally);
    }
    draw_paddle(match, canvas, &view, SIDE_LEFT);
    draw_paddle(match, canvas, &view, SIDE_RIGHT);
    if (match->phase != PONG_WON) {
        draw_disc(canvas, &view, match->ball, PONG_BALL_RADIUS, COLOUR_BRIGHT);
    }
    return view;
}

void pong_draw_verdict(const PongMatch *match, const Stage *stage, const char *const names[SEATS],
                       const char *next)
{
    const Side winner = match->receiver;
    Message headline;
    Message detail;
    snprintf(headline.text, sizeof headline.text, "%s won, %d to %d", names[winner],
             match->scores[winner], match->scores[!winner]);
    snprintf(detail.text, sizeof detail.text, "Longest rally %d. %s", match->longest_rally, next);
    write_card(stage->canvas, stage->area, headline.text, detail.text);
}
