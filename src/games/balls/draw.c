#include "draw.h"

#include "../arrow.h"
#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"
#include "density.h"
#include "figures.h"
#include "table.h"

#define SINGLE_FIELD BACKDROP(100, 200, 255)
#define SINGLE_BALL INK(255, 80, 0)

enum { SIDEBAR_FROM_COLS = 64, SIDEBAR_FROM_ROWS = 14 };

/* An arrow reaches where its ball would be this many seconds later, if nothing met it. */
static const double arrow_seconds = 0.5;

static bool has_sidebar(Area stage)
{
    return stage.cols >= SIDEBAR_FROM_COLS && stage.rows >= SIDEBAR_FROM_ROWS;
}

static Area take_sidebar(Area *stage)
{
    return area_take_right(stage, clamp_int(stage->cols / 6, 22, 40));
}

Area balls_field_area(Area stage, Purpose purpose)
{
    if (purpose == PURPOSE_PREVIEW) {
        return stage;
    }
    if (has_sidebar(stage)) {
        take_sidebar(&stage);
    } else {
        area_take_bottom(&stage, 2);
    }
    return stage;
}

/* Where the other half of a ball astride an edge is, along one axis; 0 if there is none. */
static double other_side(double centre, double radius, double size)
{
    const double hidden = radius * (1 - 1e-6);
    return size * ((centre < hidden) - (centre > size - hidden));
}

static void draw_ball(const Balls *game, Canvas *canvas, const View *view, size_t index)
{
    const Disc ball = discs_get(game->discs, index);
    const Colour colour = game->mode == MODE_SINGLE ? SINGLE_BALL : ball_colour(game, index);
    const Vec2 shift = {other_side(ball.position.x, ball.radius, discs_width(game->discs)),
                        other_side(ball.position.y, ball.radius, game->field.y)};
    for (int across = 0; across <= (shift.x != 0); across++) {
        for (int up = 0; up <= (shift.y != 0); up++) {
            const Vec2 centre = vec_add(ball.position, (Vec2){shift.x * across, shift.y * up});
            draw_disc(canvas, view, centre, ball.radius, colour);
        }
    }
}

/* From the rim, so that the ball does not hide a short one. */
static void draw_velocity(Canvas *canvas, const View *view, Disc ball)
{
    const double length =
        fmin(vec_length(ball.velocity) * arrow_seconds, view->high.x + view->high.y);
    const double angle = atan2(ball.velocity.y, ball.velocity.x);
    const Vec2 tail = vec_add(ball.position, vec_polar(ball.radius, angle));
    draw_arrow(canvas, view, tail, vec_polar(length, angle), COLOUR_TEXT);
}

static void draw_marks(const Balls *game, Canvas *canvas, const View *view)
{
    const size_t count = discs_count(game->discs);
    for (size_t i = 0; i < count; i++) {
        draw_velocity(canvas, view, discs_get(game->discs, i));
    }
    for (size_t i = 0; i < count; i++) {
        write_label(canvas, view, discs_get(game->discs, i).position, ball_colour(game, i),
                    ball_name(i).text);
    }
}

static void draw_piston(const Balls *game, Canvas *canvas, const View *view)
{
    const double width = discs_width(game->discs);
    if (width < game->field.x) {
        draw_box(canvas, view, (Vec2){width, 0}, game->field, COLOUR_RULE);
    }
    if (width != game->piston_goal) {
        write_at(canvas, view, (Vec2){game->piston_goal, game->field.y}, COLOUR_ACCENT, "v");
    }
}

/* Returns the area that they leave for the field. */
static Area draw_readings(const Balls *game, Canvas *canvas, Area area)
{
    if (game->mode == MODE_CROWD && has_sidebar(area)) {
        balls_draw_sidebar(game, canvas, take_sidebar(&area));
    } else {
        balls_draw_status(game, canvas, area_take_bottom(&area, balls_status_rows(game)));
    }
    if (balls_readout(game) == READOUT_EACH_BALL) {
        const int rows = min_int(balls_table_rows(game), area.rows / 2 + 1);
        balls_draw_table(game, canvas, area_take_bottom(&area, rows));
    }
    return area;
}

void balls_draw(const void *state, const Stage *stage)
{
    enum { ALWAYS_DRAWN = 256 };
    const Balls *game = state;
    Canvas *canvas = stage->canvas;
    const bool preview = game->purpose == PURPOSE_PREVIEW;
    const Area field_area = preview ? stage->area : draw_readings(game, canvas, stage->area);
    const View view = view_fitting(canvas, field_area, (Vec2){0, 0}, game->field);
    const size_t count = discs_count(game->discs);
    if (game->mode == MODE_SINGLE) {
        draw_fill(canvas, view.area, SINGLE_FIELD);
    }
    if (game->mode == MODE_CROWD || canvas_style(canvas).depth == DEPTH_MONO) {
        write_frame(canvas, view.area, field_area, COLOUR_RULE);
    }
    if (count > ALWAYS_DRAWN && 2 * game->gauges.mean_radius * view.cells_per_unit.x < 1) {
        balls_draw_density(game, canvas, view.area);
    } else {
        for (size_t i = 0; i < count; i++) {
            draw_ball(game, canvas, &view, i);
        }
    }
    draw_piston(game, canvas, &view);
    if (!preview && balls_readout(game) == READOUT_EACH_BALL) {
        draw_marks(game, canvas, &view);
    }
}
