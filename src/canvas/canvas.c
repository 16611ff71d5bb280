#include "carom/canvas/canvas.h"

#include "canvas_private.h"
#include "carom/base/maths.h"
#include "carom/base/memory.h"
#include "damage.h"
#include "fit.h"
#include "raster.h"

#include <stdlib.h>
#include <string.h>

struct Canvas {
    int cols, rows;
    Style style;
    Cell *cells;
    ShapeList shapes, previous;
    Damage damage;
    CellPlace *changes;
    size_t change_count;

    /* The shapes that touch each damaged row, row after row, and where each row's run ends. */
    uint32_t *by_row;
    size_t by_row_capacity;
    size_t *row_ends;

    /* Scratch space for one row. */
    int *row_cols;
    Paint *row_paints;
};

Canvas *canvas_create(void)
{
    Canvas *canvas = memory_new(1, sizeof *canvas);
    shape_list_init(&canvas->shapes);
    shape_list_init(&canvas->previous);
    return canvas;
}

void canvas_destroy(Canvas *canvas)
{
    damage_finish(&canvas->damage);
    free(canvas->cells);
    free(canvas->shapes.items);
    free(canvas->previous.items);
    free(canvas->changes);
    free(canvas->by_row);
    free(canvas->row_ends);
    free(canvas->row_cols);
    free(canvas->row_paints);
    free(canvas);
}

void canvas_reset(Canvas *canvas, int cols, int rows, ColourDepth depth)
{
    const size_t count = (size_t)cols * (size_t)rows;
    canvas->cols = cols;
    canvas->rows = rows;
    canvas->cells = memory_resize(canvas->cells, count, sizeof(Cell));
    canvas->changes = memory_resize(canvas->changes, count, sizeof(CellPlace));
    canvas->row_ends = memory_resize(canvas->row_ends, (size_t)rows, sizeof(size_t));
    canvas->row_cols = memory_resize(canvas->row_cols, (size_t)cols, sizeof(int));
    canvas->row_paints = memory_resize(canvas->row_paints, (size_t)cols, sizeof(Paint));
    shape_list_clear(&canvas->shapes);
    canvas->change_count = 0;
    damage_finish(&canvas->damage);
    damage_init(&canvas->damage, cols, rows);
    const Cell blank = canvas_blank(depth);
    for (size_t i = 0; i < count; i++) {
        canvas->cells[i] = blank;
    }
}

void canvas_begin(Canvas *canvas, Style style)
{
    const ShapeList spare = canvas->previous;
    canvas->previous = canvas->shapes;
    canvas->shapes = spare;
    shape_list_clear(&canvas->shapes);
    if (style.graphics == GRAPHICS_OCTANTS && (style.lean || style.lacks_octants)) {
        style.graphics = GRAPHICS_FINE;
    }
    const Style old = canvas->style;
    const bool refit = style.graphics != old.graphics || style.depth != old.depth ||
                       style.lean != old.lean || style.unicode != old.unicode ||
                       style.ill_fitting != old.ill_fitting || style.cell_aspect != old.cell_aspect;
    if (refit && canvas->previous.count > 0) {
        damage_everything(&canvas->damage);
        shape_list_clear(&canvas->previous);
    }
    canvas->style = style;
}

void canvas_add(Canvas *canvas, Shape shape, Area cells, Area clip)
{
    const int left = max_int(0, max_int(cells.col, clip.col));
    const int top = max_int(0, max_int(cells.row, clip.row));
    const int right = min_int(canvas->cols, min_int(cells.col + cells.cols, clip.col + clip.cols));
    const int bottom = min_int(canvas->rows, min_int(cells.row + cells.rows, clip.row + clip.rows));
    if (left >= right || top >= bottom ||
        (shape_is_wide_glyph(&shape) && right - left < cells.cols)) {
        return;
    }
    shape.left = (int16_t)left;
    shape.top = (int16_t)top;
    shape.right = (int16_t)right;
    shape.bottom = (int16_t)bottom;
    shape_list_add(&canvas->shapes, &shape, 1);
}

bool canvas_begin_part(Canvas *canvas, const char *name, PartInputs inputs)
{
    return !shape_list_open_part(&canvas->shapes, &canvas->previous, name, inputs);
}

void canvas_end_part(Canvas *canvas)
{
    shape_list_close_part(&canvas->shapes);
}

/* FNV-1a, with the terminator, so that it matters where one text ends and the next begins. */
void part_depends_on(PartInputs *inputs, const char *text)
{
    inputs->texts ^= UINT64_C(0xcbf29ce484222325);
    do {
        inputs->texts = (inputs->texts ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
    } while (*text++);
}

/* A counting sort, which keeps each row's shapes in drawing order. */
static void sort_shapes_by_row(Canvas *canvas)
{
    const ShapeList *shapes = &canvas->shapes;
    size_t *next = canvas->row_ends;
    memset(next, 0, (size_t)canvas->rows * sizeof *next);
    for (size_t i = 0; i < shapes->count; i++) {
        for (int row = shapes->items[i].top; row < shapes->items[i].bottom; row++) {
            next[row] += damage_in_row(&canvas->damage, row);
        }
    }
    size_t total = 0;
    for (int row = 0; row < canvas->rows; row++) {
        total += next[row];
        next[row] = total - next[row];
    }
    if (total > canvas->by_row_capacity) {
        canvas->by_row_capacity = total * 2;
        canvas->by_row = memory_resize(canvas->by_row, total * 2, sizeof *canvas->by_row);
    }
    for (size_t i = 0; i < shapes->count; i++) {
        for (int row = shapes->items[i].top; row < shapes->items[i].bottom; row++) {
            if (damage_in_row(&canvas->damage, row)) {
                canvas->by_row[next[row]++] = (uint32_t)i;
            }
        }
    }
}

static void store_cell(Canvas *canvas, int col, int row, Cell cell)
{
    Cell *stored = &canvas->cells[row * canvas->cols + col];
    if (memcmp(stored, &cell, sizeof cell) != 0) {
        *stored = cell;
        canvas->changes[canvas->change_count++] = (CellPlace){(uint16_t)col, (uint16_t)row};
    }
}

/* Stores a wide glyph over two cells, or nothing of it if one half is covered. */
static void store_row(Canvas *canvas, int row, int count)
{
    Paint *paints = canvas->row_paints;
    for (int i = 0; i < count; i++) {
        const Shape *glyph = paints[i].glyph;
        if (glyph && shape_is_wide_glyph(glyph) &&
            (i + 1 == count || paints[i + 1].glyph != glyph)) {
            paints[i].glyph = NULL;
        }
        const Cell cell = fit_cell(&paints[i], canvas->style);
        store_cell(canvas, canvas->row_cols[i], row, cell);
        if (cell.glyph.width == 2) {
            store_cell(canvas, canvas->row_cols[++i], row,
                       (Cell){.ink = cell.ink, .paper = cell.paper});
        }
    }
}

static void repaint_row(Canvas *canvas, int row)
{
    const Shape *shapes = canvas->shapes.items;
    const size_t first = row > 0 ? canvas->row_ends[row - 1] : 0;
    const size_t end = canvas->row_ends[row];
    for (size_t i = first; i < end; i++) {
        if (shape_is_wide_glyph(&shapes[canvas->by_row[i]])) {
            damage_whole_glyph(&canvas->damage, &shapes[canvas->by_row[i]]);
        }
    }
    const int count = damage_take_row(&canvas->damage, row, canvas->row_cols);
    const Shade page = colour_nearest(COLOUR_PAGE, canvas->style.depth);
    for (int i = 0; i < count; i++) {
        paint_start(&canvas->row_paints[i], page);
    }
    for (size_t i = first; i < end; i++) {
        raster_row(&shapes[canvas->by_row[i]], row, canvas->row_cols, canvas->row_paints, count,
                   canvas->style);
    }
    store_row(canvas, row, count);
}

void canvas_end(Canvas *canvas)
{
    damage_differences(&canvas->damage, &canvas->previous, &canvas->shapes);
    sort_shapes_by_row(canvas);
    canvas->change_count = 0;
    for (int row = 0; row < canvas->rows; row++) {
        if (damage_in_row(&canvas->damage, row)) {
            repaint_row(canvas, row);
        }
    }
}

const CellPlace *canvas_changes(const Canvas *canvas, size_t *count)
{
    *count = canvas->change_count;
    return canvas->changes;
}

Cell canvas_blank(ColourDepth depth)
{
    return fit_blank(colour_nearest(COLOUR_PAGE, depth), depth);
}

const Cell *canvas_cell(const Canvas *canvas, int col, int row)
{
    return &canvas->cells[row * canvas->cols + col];
}

Area canvas_area(const Canvas *canvas)
{
    return (Area){0, 0, canvas->cols, canvas->rows};
}

Style canvas_style(const Canvas *canvas)
{
    return canvas->style;
}

bool canvas_has_effects(const Canvas *canvas)
{
    return canvas->style.depth >= DEPTH_256 && !canvas->style.lean;
}
