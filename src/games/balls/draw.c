/* The balls' field. */
#include "balls.h"

#include "carom/base/memory.h"
#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"

#include <stdlib.h>

#define SINGLE_FIELD BACKDROP(100, 200, 255)
#define SINGLE_BALL INK(255, 80, 0)

enum { SIDEBAR_FROM_COLS = 64, SIDEBAR_FROM_ROWS = 14, DENSITY_LEVELS = 6 };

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

static bool shows_shades(Style style)
{
    return style.depth >= DEPTH_256 && style.graphics <= GRAPHICS_HALF;
}

static void draw_density_bin(Canvas *canvas, const View *screen, Vec2 low, int height, int level)
{
    static const char *const marks[DENSITY_LEVELS] = {".", ":", "+", "*", "#", "@"};
    const Colour heat[DENSITY_LEVELS] = {INK(0, 0, 95),    INK(0, 0, 175),     INK(0, 95, 215),
                                         INK(0, 175, 255), INK(135, 215, 255), INK(255, 255, 255)};
    if (shows_shades(canvas_style(canvas))) {
        draw_box(canvas, screen, low, vec_add(low, (Vec2){1, height}), heat[level]);
    } else {
        write_at(canvas, screen, vec_add(low, (Vec2){0.5, 1}), heat[max_int(level, 3)],
                 marks[level]);
    }
}

/* Shades each patch by how much of it balls cover: in colour where that shows, else by marks. */
static void draw_density(const Balls *game, Canvas *canvas, const View *view)
{
    const Style style = canvas_style(canvas);
    const int height = shows_shades(style) && !style.lean ? 1 : 2;
    const int cols = view->area.cols;
    const int rows = view->area.rows * 2 / height;
    const Vec2 bins_per_unit = {cols / game->field.x, rows / game->field.y};
    double *covered = memory_new((size_t)cols * (size_t)rows, sizeof *covered);
    for (size_t i = 0; i < discs_count(game->discs); i++) {
        const Disc ball = discs_get(game->discs, i);
        const int col = clamp_int((int)(ball.position.x * bins_per_unit.x), 0, cols - 1);
        const int row = clamp_int((int)(ball.position.y * bins_per_unit.y), 0, rows - 1);
        covered[row * cols + col] += PI * ball.radius * ball.radius;
    }
    const View screen = view_of_area(view->area);
    for (int bin = 0; bin < cols * rows; bin++) {
        const double share = covered[bin] * bins_per_unit.x * bins_per_unit.y;
        const int row = bin / cols;
        if (share > 0) {
            const int level = (int)fmin(share * 7.5, DENSITY_LEVELS - 1);
            draw_density_bin(canvas, &screen, (Vec2){bin % cols, row * height}, height, level);
        }
    }
    free(covered);
}

void balls_draw(const void *state, const Stage *stage)
{
    enum { FEW = 256 };
    const Balls *game = state;
    Canvas *canvas = stage->canvas;
    Area rest = stage->area;
    Area room = balls_field_area(rest, game->purpose);
    if (game->mode == MODE_SINGLE && game->purpose != PURPOSE_PREVIEW) {
        room = (Area){rest.col, rest.row, rest.cols, rest.rows - 1};
    }
    const View view = view_fitting(room, (Vec2){0, 0}, game->field);
    const size_t count = discs_count(game->discs);
    if (game->mode == MODE_SINGLE) {
        draw_fill(canvas, view.area, SINGLE_FIELD);
    }
    if (game->mode == MODE_CROWD || canvas_style(canvas).depth == DEPTH_MONO) {
        write_frame(canvas, view.area, room, COLOUR_RULE);
    }
    if (room.cols < rest.cols) {
        balls_draw_sidebar(game, canvas, area_take_right(&rest, rest.cols - room.cols));
    } else if (room.rows < rest.rows) {
        balls_draw_status(game, canvas, area_take_bottom(&rest, 1));
    }
    if (count > FEW && 2 * game->gauges.mean_radius * view.cells_per_unit.x < 1) {
        draw_density(game, canvas, &view);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        draw_ball(game, canvas, &view, i);
    }
}
