/* The balls' field. */
#include "balls.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"

#define SINGLE_FIELD BACKDROP(100, 200, 255)
#define SINGLE_BALL INK(255, 80, 0)

enum { SIDEBAR_FROM_COLS = 64, SIDEBAR_FROM_ROWS = 14 };

/* Steps of the golden ratio round the hues keep neighbours in the list far apart. */
static const double hue_step = 0.61803398875;

Area balls_field_area(Area stage, Purpose purpose)
{
    if (purpose == PURPOSE_PREVIEW) {
        return stage;
    }
    if (stage.cols >= SIDEBAR_FROM_COLS && stage.rows >= SIDEBAR_FROM_ROWS) {
        area_take_right(&stage, clamp_int(stage.cols / 6, 22, 40));
    } else {
        area_take_bottom(&stage, 1);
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
    const Colour colour = game->mode == MODE_SINGLE
                              ? SINGLE_BALL
                              : colour_of_hue(game->first_hue + hue_step * (double)index);
    const Vec2 shift = {other_side(ball.position.x, ball.radius, game->field.x),
                        other_side(ball.position.y, ball.radius, game->field.y)};
    for (int across = 0; across <= (shift.x != 0); across++) {
        for (int up = 0; up <= (shift.y != 0); up++) {
            const Vec2 centre = vec_add(ball.position, (Vec2){shift.x * across, shift.y * up});
            draw_disc(canvas, view, centre, ball.radius, colour);
        }
    }
}

void balls_draw(const void *state, const Stage *stage)
{
    enum { FEW = 256 };
    const Balls *game = state;
    Canvas *canvas = stage->canvas;
    Area rest = stage->area;
    Area field_area = balls_field_area(rest, game->purpose);
    if (game->mode == MODE_SINGLE && game->purpose != PURPOSE_PREVIEW) {
        field_area = (Area){rest.col, rest.row, rest.cols, rest.rows - 1};
    }
    const View view = view_fitting(canvas, field_area, (Vec2){0, 0}, game->field);
    const size_t count = discs_count(game->discs);
    if (game->mode == MODE_SINGLE) {
        draw_fill(canvas, view.area, SINGLE_FIELD);
    }
    if (game->mode == MODE_CROWD || canvas_style(canvas).depth == DEPTH_MONO) {
        write_frame(canvas, view.area, field_area, COLOUR_RULE);
    }
    if (field_area.cols < rest.cols) {
        balls_draw_sidebar(game, canvas, area_take_right(&rest, rest.cols - field_area.cols));
    } else if (field_area.rows < rest.rows) {
        balls_draw_status(game, canvas, area_take_bottom(&rest, 1));
    }
    if (count > FEW && 2 * game->gauges.mean_radius * view.cells_per_unit.x < 1) {
        balls_draw_density(game, canvas, view.area);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        draw_ball(game, canvas, &view, i);
    }
}
