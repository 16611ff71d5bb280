#include "density.h"

#include "carom/base/memory.h"
#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"

#include <stdlib.h>

enum { LEVELS = 6, MOST_PATCHES = 12000 };

/* The top level starts at this share of a patch covered. */
static const double densest = 0.67;

static bool shows_shades(Style style)
{
    return style.depth >= DEPTH_256 && style.graphics <= GRAPHICS_HALF;
}

/* In columns and half rows. More patches than this would show only noise, at a great cost. */
static Vec2 patch_size(Style style, Area area)
{
    Vec2 size = {1, shows_shades(style) && !style.lean ? 1 : 2};
    while (area.cols * area.rows * 2 > MOST_PATCHES * size.x * size.y) {
        size.x *= 2;
        size.y = size.x;
    }
    return size;
}

static void draw_patch(Canvas *canvas, const View *screen, Vec2 low, Vec2 size, int level)
{
    static const char *const glyphs[LEVELS] = {".", ":", "+", "*", "#", "@"};
    const Colour shades[LEVELS] = {INK(0, 0, 95),    INK(0, 0, 175),     INK(0, 95, 215),
                                   INK(0, 175, 255), INK(135, 215, 255), INK(255, 255, 255)};
    if (shows_shades(canvas_style(canvas))) {
        draw_box(canvas, screen, low, vec_add(low, size), shades[level]);
    } else {
        write_at(canvas, screen, vec_advance(low, size, 0.5), COLOUR_COOL, glyphs[level]);
    }
}

void balls_draw_density(const Balls *game, Canvas *canvas, Area area)
{
    const View screen = view_of_area(area);
    const Vec2 size = patch_size(canvas_style(canvas), area);
    const int cols = (int)ceil(screen.high.x / size.x);
    const int rows = (int)ceil(screen.high.y / size.y);
    const Vec2 per_unit = {cols / game->field.x, rows / game->field.y};
    double *covered = memory_new((size_t)cols * (size_t)rows, sizeof *covered);
    for (size_t i = 0; i < discs_count(game->discs); i++) {
        const Disc ball = discs_get(game->discs, i);
        const int col = clamp_int((int)(ball.position.x * per_unit.x), 0, cols - 1);
        const int row = clamp_int((int)(ball.position.y * per_unit.y), 0, rows - 1);
        covered[row * cols + col] += PI * ball.radius * ball.radius * per_unit.x * per_unit.y;
    }
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            const double share = covered[row * cols + col];
            if (share > 0) {
                draw_patch(canvas, &screen, (Vec2){col * size.x, row * size.y}, size,
                           (int)(fmin(share / densest, 1) * (LEVELS - 1)));
            }
        }
    }
    free(covered);
}
