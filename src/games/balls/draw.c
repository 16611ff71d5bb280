#include "draw.h"

#include "../arrow.h"
#include "carom/canvas/depth.h"
#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"
#include "density.h"
#include "figures.h"
#include "walls.h"

#define SINGLE_SKY_TOP BACKDROP_OR(60, 170, 255, BASIC_BLACK)
#define SINGLE_SKY_BOTTOM BACKDROP(140, 230, 255)
#define SINGLE_BALL INK_OR(255, 80, 0, BASIC_RED)

/* With more balls than this the eye follows the crowd, and no ball is worth fine drawing. */
enum { MOST_FINELY_DRAWN = 256 };

/* On a lower stage the screen's edge and the readings serve as ceiling and floor. */
enum { FLOOR_FROM_ROWS = 16 };

/* An arrow reaches where its ball would be this many seconds later, if nothing met it. */
static const double arrow_seconds = 0.5;

static int floor_rows(Area stage)
{
    return spare(stage.rows >= FLOOR_FROM_ROWS);
}

Area balls_field_area(Area stage, Purpose purpose)
{
    if (purpose == PURPOSE_PREVIEW) {
        return stage;
    }
    Area field = area_inset(balls_beside_readings(stage), 1, floor_rows(stage));
    /* The cell's shape is not known yet, and is often a tenth taller than usual. A field that is
     * too narrow leaves the panel more columns, but one too wide leaves rows empty. */
    area_take_right(&field, field.cols / 9);
    return field;
}

/* Where the other half of a ball astride an edge is, along one axis; 0 if there is none. */
static double other_side(double centre, double radius, double size)
{
    const double hidden = radius * (1 - 1e-6);
    return size * ((centre < hidden) - (centre > size - hidden));
}

/* To the nearest column and half row. A ball then keeps its shape, and in most frames its cells. */
static Vec2 snapped(const View *view, Vec2 point)
{
    const Vec2 steps = {view->cells_per_unit.x, 2 * view->cells_per_unit.y};
    return (Vec2){round(point.x * steps.x) / steps.x, round(point.y * steps.y) / steps.y};
}

/* draw_ball's shaded side is a second moving edge, which nearly doubles the bytes of a crowd. So a
 * crowd has only the highlight. */
static void draw_glossy(Canvas *canvas, const View *view, Vec2 centre, double radius, Colour colour)
{
    const double smallest_glossy = 6.5; /* columns across */
    const Style style = canvas_style(canvas);
    draw_disc(canvas, view, centre, radius, colour);
    if (canvas_has_effects(canvas) && graphics_are_blocks(style.graphics) &&
        2 * radius * view->cells_per_unit.x >= smallest_glossy) {
        draw_disc(canvas, view, vec_advance(centre, (Vec2){-0.26, 0.34}, radius), 0.19 * radius,
                  colour_lit(colour, 2, style.depth));
    }
}

static void draw_with_wraps(const Balls *game, Canvas *canvas, const View *view, size_t index)
{
    const Disc ball = discs_get(game->discs, index);
    const Colour colour = game->mode == MODE_SINGLE ? SINGLE_BALL : ball_colour(game, index);
    const Vec2 shift = {other_side(ball.position.x, ball.radius, discs_width(game->discs)),
                        other_side(ball.position.y, ball.radius, game->field.y)};
    for (int across = 0; across <= (shift.x != 0); across++) {
        for (int up = 0; up <= (shift.y != 0); up++) {
            const Vec2 centre = vec_add(ball.position, (Vec2){shift.x * across, shift.y * up});
            if (discs_count(game->discs) > MOST_FINELY_DRAWN) {
                draw_disc(canvas, view, snapped(view, centre), ball.radius, colour);
            } else if (balls_readout(game) != READOUT_GAS) {
                draw_ball(canvas, view, centre, ball.radius, colour);
            } else {
                draw_glossy(canvas, view, centre, ball.radius, colour);
            }
        }
    }
}

static void draw_all(const Balls *game, Canvas *canvas, const View *view)
{
    for (size_t i = 0; i < discs_count(game->discs); i++) {
        draw_with_wraps(game, canvas, view, i);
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

/* Arrows go under the balls, whose edges they would dent, and numbers on top. */
static void draw_numbered(const Balls *game, Canvas *canvas, const View *view)
{
    const size_t count = discs_count(game->discs);
    for (size_t i = 0; i < count; i++) {
        draw_velocity(canvas, view, discs_get(game->discs, i));
    }
    draw_all(game, canvas, view);
    for (size_t i = 0; i < count; i++) {
        write_at(canvas, view, discs_get(game->discs, i).position, ball_colour(game, i),
                 ball_name(i).text);
    }
}

/* The width over the height of the field with its walls, at the largest that the stage allows. */
static double walled_shape(const Balls *game, const Canvas *canvas, Area stage)
{
    const double cell_aspect = canvas_style(canvas).cell_aspect;
    const int wall_rows = floor_rows(stage);
    const Area inside = area_inset(stage, 1, wall_rows);
    const int rows = max_int(1, view_fitting(canvas, inside, (Vec2){0, 0}, game->field).area.rows);
    const double cols = rows * cell_aspect * game->field.x / game->field.y;
    return (cols + 2) / (cell_aspect * (rows + 2 * wall_rows));
}

void balls_draw(const void *state, const Stage *stage)
{
    const Balls *game = state;
    Canvas *canvas = stage->canvas;
    const bool preview = game->purpose == PURPOSE_PREVIEW;
    Area box = stage->area;
    Area inside = box;
    if (!preview) {
        box = balls_draw_readings(game, canvas, box, walled_shape(game, canvas, box));
        inside = area_inset(box, 1, floor_rows(stage->area));
    }
    if (inside.cols <= 0 || inside.rows <= 0) {
        return;
    }
    const View view = view_fitting(canvas, inside, (Vec2){0, 0}, game->field);
    const size_t count = discs_count(game->discs);
    if (game->mode == MODE_SINGLE) {
        draw_sky(canvas, view.area, SINGLE_SKY_TOP, SINGLE_SKY_BOTTOM);
    }
    if (count > MOST_FINELY_DRAWN && 2 * game->gauges.mean_radius * view.cells_per_unit.x < 1) {
        balls_draw_density(game, canvas, view.area);
    } else if (!preview && balls_readout(game) == READOUT_EACH_BALL) {
        draw_numbered(game, canvas, &view);
    } else {
        draw_all(game, canvas, &view);
    }
    balls_draw_walls(game, canvas, &view, box);
}
