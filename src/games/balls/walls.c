#include "walls.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"

#define WALL_COLOUR INK_OR(95, 95, 135, BASIC_WHITE)
#define PISTON_COLOUR INK_OR(188, 188, 188, BASIC_CYAN)
#define ROD_COLOUR INK_OR(118, 118, 118, BASIC_CYAN)

/* The field's view, taking in as many more cells on each side. */
static View widened(const View *field, int cols, int rows)
{
    const Vec2 margin = {cols / field->cells_per_unit.x, rows / field->cells_per_unit.y};
    return view_filling(area_inset(field->area, -cols, -rows), vec_sub(field->low, margin),
                        vec_add(field->high, margin));
}

/* The right wall is the piston's head, and its rod shows as it goes in. */
static void draw_piston(const Balls *game, Canvas *canvas, const View *view, Vec2 thickness)
{
    /* Letters make a poor half column. */
    const bool ascii = canvas_style(canvas).graphics == GRAPHICS_ASCII;
    const double width = discs_width(game->discs);
    const double face = ascii ? round(width / thickness.x) * thickness.x : width;
    const double back = face + thickness.x;
    if (width < game->field.x) {
        const double middle = game->field.y / 2;
        const double rod = fmax(thickness.y, game->field.y / 40);
        draw_box(canvas, view, (Vec2){face, 0}, (Vec2){view->high.x, game->field.y}, COLOUR_PAGE);
        draw_box(canvas, view, (Vec2){back, middle - rod}, (Vec2){view->high.x, middle + rod},
                 ROD_COLOUR);
    }
    draw_box(canvas, view, (Vec2){face, 0}, (Vec2){back, game->field.y}, PISTON_COLOUR);
}

void balls_draw_walls(const Balls *game, Canvas *canvas, const View *field, Area within)
{
    /* One wall without its opposite would look like a mistake. */
    const int cols = spare(area_holds(within, area_inset(field->area, -1, 0)));
    const int rows = spare(area_holds(within, area_inset(field->area, 0, -1)));
    const View view = widened(field, cols, rows);
    const Vec2 thickness = {1 / view.cells_per_unit.x, 0.5 / view.cells_per_unit.y};
    const Vec2 size = game->field;
    const bool wraps = game->rules.edges == EDGES_WRAP;
    if (wraps) {
        write_frame(canvas, field->area, view.area, COLOUR_RULE);
    } else if (cols > 0) {
        draw_box(canvas, &view, (Vec2){view.low.x, 0}, (Vec2){0, size.y}, WALL_COLOUR);
    }
    if (rows > 0 && (!wraps || game->rules.gravity > 0)) {
        Area frame = view.area;
        draw_fill(canvas, area_take_top(&frame, 1), COLOUR_PAGE);
        draw_fill(canvas, area_take_bottom(&frame, 1), COLOUR_PAGE);
        draw_box(canvas, &view, (Vec2){view.low.x, -thickness.y}, (Vec2){view.high.x, 0},
                 WALL_COLOUR);
        draw_box(canvas, &view, (Vec2){view.low.x, size.y},
                 (Vec2){view.high.x, size.y + thickness.y}, WALL_COLOUR);
    }
    if (!wraps && (cols > 0 || discs_width(game->discs) < size.x)) {
        draw_piston(game, canvas, &view, thickness);
    }
    if (discs_width(game->discs) != game->piston_goal) {
        write_at(canvas, field, (Vec2){game->piston_goal, size.y}, COLOUR_ACCENT, "v");
    }
}
