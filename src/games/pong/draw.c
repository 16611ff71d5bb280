#include "draw.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"

#include <string.h>

#define MARKINGS INK(78, 78, 78)

enum { CIRCLE_RADIUS = 150, SCORE_HEIGHT = 75, SCORE_DROP = 30 };

static View court_view(const Stage *stage)
{
    return view_fitting(stage->canvas, stage->area, (Vec2){0, 0}, (Vec2){PONG_WIDTH, PONG_HEIGHT});
}

static double middle_of_half(int side)
{
    return PONG_WIDTH * (side == SIDE_LEFT ? 0.25 : 0.75);
}

/* The net stops short of the top row, which is the rally counter's. */
static void draw_markings(Canvas *canvas, const View *view)
{
    const Vec2 centre = {PONG_WIDTH / 2.0, PONG_HEIGHT / 2.0};
    const Style style = canvas_style(canvas);
    const double row = 1 / view->cells_per_unit.y;
    const double half_width = 0.5 / view->cells_per_unit.x;
    if (style.depth >= DEPTH_256 && style.graphics != GRAPHICS_ASCII) {
        draw_ring(canvas, view, centre, CIRCLE_RADIUS, MARKINGS);
        draw_box(canvas, view, (Vec2){centre.x - half_width, row},
                 (Vec2){centre.x + half_width, PONG_HEIGHT - row}, MARKINGS);
        return;
    }
    /* With no grey to set them apart from the ball, they are as thin as they can be. */
    write_ring(canvas, view, centre, CIRCLE_RADIUS, 2, MARKINGS);
    write_rule(canvas, area_centred(view->area, 1, view->area.rows - 2), MARKINGS);
}

static void draw_court(const PongMatch *match, const Stage *stage, const View *view, bool captioned)
{
    Canvas *canvas = stage->canvas;
    const int scorer = match->phase == PONG_SERVING ? (int)match->receiver : SIDES;
    const int rally = captioned ? match->rally : 0;
    const PartInputs inputs = {
        stage->area, {match->scores[SIDE_LEFT], match->scores[SIDE_RIGHT], scorer, rally}};
    if (!canvas_begin_part(canvas, "court", inputs)) {
        return;
    }
    write_frame(canvas, view->area, stage->area, MARKINGS);
    draw_markings(canvas, view);
    for (int side = 0; side < SIDES; side++) {
        draw_number(canvas, view, (Vec2){middle_of_half(side), PONG_HEIGHT - SCORE_DROP},
                    SCORE_HEIGHT, match->scores[side],
                    side == scorer ? COLOUR_ACCENT : COLOUR_BRIGHT);
    }
    if (rally > 0) {
        write_format(canvas, view->area, ALIGN_CENTRE, COLOUR_DIM, "Rally %d", rally);
    }
    canvas_end_part(canvas);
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

static void draw_name(const Stage *stage, const View *view, Side side)
{
    const char *name = stage->names[side].text;
    const bool unsaid =
        (Seat)side == stage->viewer && strcmp(name, stage_subject(stage, (Seat)side)) != 0;
    write_at(stage->canvas, view, (Vec2){middle_of_half((int)side), 0}, COLOUR_DIM,
             unsaid ? message_of("%s (you)", name).text : name);
}

void pong_draw_match(const PongMatch *match, const Stage *stage, bool captioned)
{
    Canvas *canvas = stage->canvas;
    const View view = court_view(stage);
    draw_court(match, stage, &view, captioned);
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        if (captioned) {
            draw_name(stage, &view, side);
        }
        draw_paddle(match, canvas, &view, side);
    }
    if (match->phase != PONG_WON) {
        draw_disc(canvas, &view, match->ball, PONG_BALL_RADIUS, COLOUR_BRIGHT);
    }
}

void pong_draw_prompt(const Stage *stage, const char *text)
{
    const View view = court_view(stage);
    write_label(stage->canvas, &view, (Vec2){PONG_WIDTH / 2.0, PONG_HEIGHT / 7.0}, COLOUR_ACCENT,
                text);
}

void pong_draw_verdict(const PongMatch *match, const Stage *stage)
{
    const Side winner = match->receiver;
    const Message headline = message_of("%s won, %d to %d", stage_subject(stage, (Seat)winner),
                                        match->scores[winner], match->scores[!winner]);
    const Message detail = message_of("Longest rally %d. %s", match->longest_rally, stage->sequel);
    write_card(stage->canvas, stage->area, headline.text, detail.text);
}
