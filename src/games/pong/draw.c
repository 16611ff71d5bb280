#include "draw.h"

#include "../sides.h"
#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"

#include <string.h>

#define MARKINGS INK_OR(68, 68, 68, BASIC_BLUE)

/* As shares of the court's shorter side. */
static const double ring_radius = 0.24;
static const double score_height = 0.13;

/* A lower court has its scores in plain text. Large digits in ASCII are twice as high. */
enum { LEAST_ROWS_FOR_LARGE_SCORES = 14 };

/* The court is stretched over the whole stage, but for a row at each wall. */
typedef struct {
    View field;  /* in the match's units */
    View square; /* the same cells and x, with y unstretched, for what must look round */
} Court;

static Court court_of(const Stage *stage)
{
    const Area area = area_inset(stage->area, 0, spare(stage->area.rows > 2));
    const double height =
        PONG_WIDTH * canvas_style(stage->canvas).cell_aspect * area.rows / max_int(area.cols, 1);
    return (Court){view_filling(area, (Vec2){0, 0}, (Vec2){PONG_WIDTH, PONG_HEIGHT}),
                   view_filling(area, (Vec2){0, 0}, (Vec2){PONG_WIDTH, fmax(height, 1)})};
}

static double shorter_side(const View *square)
{
    return fmin(square->high.x, square->high.y);
}

static Area half_of(Area area, Side side)
{
    return side == SIDE_LEFT ? area_take_left(&area, area.cols / 2)
                             : area_take_right(&area, area.cols - area.cols / 2);
}

/* Each lies against the field, so that the ball turns just as it touches one. */
static void draw_walls(const Stage *stage, Side side)
{
    const View view = view_of_area(half_of(stage->area, side));
    const Colour colour = colour_lit(side_colour((Seat)side), -3, DEPTH_256);
    const double row = 2;
    const double thickness = row / 2;
    draw_box(stage->canvas, &view, (Vec2){0, view.high.y - row},
             (Vec2){view.high.x, view.high.y - row + thickness}, colour);
    draw_box(stage->canvas, &view, (Vec2){0, row - thickness}, (Vec2){view.high.x, row}, colour);
}

static void draw_markings(Canvas *canvas, const View *square)
{
    const Style style = canvas_style(canvas);
    const Area area = square->area;
    const Area net = {area.col + area.cols / 2, area.row, 1, area.rows};
    const Vec2 centre = {(net.col + 0.5 - area.col) / square->cells_per_unit.x, square->high.y / 2};
    const double radius = ring_radius * shorter_side(square);
    if (style.depth == DEPTH_MONO || style.graphics == GRAPHICS_ASCII ||
        style.graphics == GRAPHICS_HALF) {
        /* A line would be as bright as the ball, or as thick. */
        write_ring(canvas, square, centre, radius, 3, MARKINGS);
    } else {
        draw_ring(canvas, square, centre, radius, MARKINGS);
    }
    if (style.depth != DEPTH_MONO) {
        write_rule(canvas, net, MARKINGS);
        return;
    }
    for (Area rest = net; rest.rows > 0;) {
        write_text(canvas, area_take_top(&rest, 1), ALIGN_LEFT, MARKINGS, "·");
    }
}

static bool has_large_scores(const Canvas *canvas, const View *square)
{
    const int scale = canvas_style(canvas).graphics == GRAPHICS_ASCII ? 2 : 1;
    return square->area.rows >= scale * LEAST_ROWS_FOR_LARGE_SCORES;
}

/* Under the side's name. */
static void draw_score(Canvas *canvas, const View *square, Side side, int score, Colour colour)
{
    Area half = half_of(square->area, side);
    if (has_large_scores(canvas, square)) {
        const Vec2 top = {PONG_WIDTH * (side == SIDE_LEFT ? 0.25 : 0.75),
                          square->high.y - 2.5 / square->cells_per_unit.y};
        draw_number(canvas, square, top, score_height * shorter_side(square), score, colour);
    } else {
        area_take_top(&half, 1);
        write_format(canvas, half, ALIGN_CENTRE, colour, "%d", score);
    }
}

static void draw_name(const Stage *stage, const View *square, Side side)
{
    const char *name = stage->names[side].text;
    const bool unsaid =
        (Seat)side == stage->viewer && strcmp(name, stage_subject(stage, (Seat)side)) != 0;
    Area half = half_of(square->area, side);
    area_take_top(&half, spare(has_large_scores(stage->canvas, square)));
    write_format(stage->canvas, half, ALIGN_CENTRE, side_colour((Seat)side), "%s %s%s",
                 side_mark(stage->canvas, (Seat)side), name, unsaid ? " (you)" : "");
}

static void draw_court(const PongMatch *match, const Stage *stage, const View *square,
                       bool captioned)
{
    Canvas *canvas = stage->canvas;
    const int scorer = match->phase == PONG_SERVING ? (int)match->receiver : SIDES;
    const int rally = captioned ? match->rally : 0;
    PartInputs inputs = {
        stage->area,
        {match->scores[SIDE_LEFT], match->scores[SIDE_RIGHT], scorer, rally, (int)stage->viewer}};
    for (Side side = SIDE_LEFT; captioned && side <= SIDE_RIGHT; side++) {
        part_depends_on(&inputs, stage->names[side].text);
    }
    if (!canvas_begin_part(canvas, "court", inputs)) {
        return;
    }
    draw_markings(canvas, square);
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        const bool has_scored = (int)side == scorer && match->scores[side] > 0;
        if (square->area.rows < stage->area.rows) {
            draw_walls(stage, side);
        }
        draw_score(canvas, square, side, match->scores[side],
                   has_scored ? COLOUR_BRIGHT : side_colour((Seat)side));
        if (captioned) {
            draw_name(stage, square, side);
        }
    }
    if (rally > 0) {
        write_at(canvas, square, (Vec2){PONG_WIDTH / 2.0, 0}, COLOUR_DIM,
                 message_of("Rally %d", rally).text);
    }
    canvas_end_part(canvas);
}

/* Paddles share the ball's colour, so that a frame needs no change of colour. */
static void draw_paddle(const PongMatch *match, Canvas *canvas, const View *view, Side side)
{
    const Style style = canvas_style(canvas);
    const bool flashing = match->flash_ticks > 0 && side != pong_defender(match) && !style.lean;
    const Vec2 middle = {pong_paddle_x(side), match->paddles[side]};
    const Vec2 half = {PONG_PADDLE_WIDTH / 2.0, PONG_PADDLE_LENGTH / 2.0};
    if (flashing && style.depth == DEPTH_MONO) {
        write_at(canvas, view, vec_advance(middle, (Vec2){-pong_facing(side), 0}, 20),
                 COLOUR_BRIGHT, "*");
    }
    draw_bar(canvas, view, vec_sub(middle, half), vec_add(middle, half),
             flashing ? side_colour((Seat)side) : COLOUR_BRIGHT);
}

/* It is round however the court is stretched, and its travel is scaled to end at the walls. */
static void draw_match_ball(const PongMatch *match, Canvas *canvas, const View *square)
{
    const double radius = PONG_BALL_RADIUS;
    const double share = (match->ball.y - radius) / (PONG_HEIGHT - 2 * radius);
    const Vec2 centre = {match->ball.x, radius + share * (square->high.y - 2 * radius)};
    draw_disc(canvas, square, centre, radius, COLOUR_BRIGHT);
}

void pong_draw_match(const PongMatch *match, const Stage *stage, bool captioned)
{
    const Court court = court_of(stage);
    if (court.field.area.cols <= 0 || court.field.area.rows <= 0) {
        return;
    }
    draw_court(match, stage, &court.square, captioned);
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        draw_paddle(match, stage->canvas, &court.field, side);
    }
    if (match->phase != PONG_WON) {
        draw_match_ball(match, stage->canvas, &court.square);
    }
}

void pong_draw_prompt(const Stage *stage, const char *text)
{
    const View view = court_of(stage).field;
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
