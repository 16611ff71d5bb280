#include "picture.h"

#include "carom/base/maths.h"
#include "check.h"

#include <limits.h>
#include <string.h>
#include <wchar.h>

Canvas *picture_begin(int cols, int rows, Style style)
{
    Canvas *canvas = canvas_create();
    canvas_reset(canvas, cols, rows, style.depth);
    canvas_begin(canvas, style);
    return canvas;
}

Page picture_text(const Canvas *canvas)
{
    const Area area = canvas_area(canvas);
    Page page = {{0}};
    size_t length = 0;
    for (int row = 0; row < area.rows; row++) {
        for (int col = 0; col < area.cols; col++) {
            const Glyph glyph = canvas_cell(canvas, col, row)->glyph;
            for (int i = 0; i < GLYPH_CODES && glyph.code[i]; i++) {
                assert_true(length + MB_LEN_MAX + 1 < sizeof page.text);
                length += wcrtomb(page.text + length, glyph.code[i], &(mbstate_t){0});
            }
        }
        page.text[length++] = '\n';
    }
    return page;
}

bool picture_is_marked(const Canvas *canvas, int col, int row)
{
    const Cell *cell = canvas_cell(canvas, col, row);
    return cell->glyph.code[0] != L' ' ||
           cell->paper != canvas_blank(canvas_style(canvas).depth).paper;
}

Area picture_extent(const Canvas *canvas)
{
    const Area area = canvas_area(canvas);
    int left = area.cols;
    int top = area.rows;
    int right = 0;
    int bottom = 0;
    for (int row = 0; row < area.rows; row++) {
        for (int col = 0; col < area.cols; col++) {
            if (picture_is_marked(canvas, col, row)) {
                left = min_int(left, col);
                top = min_int(top, row);
                right = max_int(right, col + 1);
                bottom = row + 1;
            }
        }
    }
    return right > 0 ? (Area){left, top, right - left, bottom - top} : (Area){0};
}

int picture_count(const Canvas *canvas, Colour colour)
{
    const Area area = canvas_area(canvas);
    const Shade shade = colour_nearest(colour, canvas_style(canvas).depth);
    int count = 0;
    for (int row = 0; row < area.rows; row++) {
        for (int col = 0; col < area.cols; col++) {
            const Cell *cell = canvas_cell(canvas, col, row);
            count += cell->paper == shade || (cell->ink == shade && cell->glyph.code[0] != L' ');
        }
    }
    return count;
}

void assert_same_cells(const Canvas *one, const Canvas *other, Area area)
{
    for (int row = area.row; row < area.row + area.rows; row++) {
        for (int col = area.col; col < area.col + area.cols; col++) {
            const Cell *a = canvas_cell(one, col, row);
            const Cell *b = canvas_cell(other, col, row);
            if (memcmp(a, b, sizeof *a) != 0) {
                fail_msg("column %d, row %d: U+%04X in %d on %d, and U+%04X in %d on %d", col, row,
                         (unsigned)a->glyph.code[0], a->ink, a->paper, (unsigned)b->glyph.code[0],
                         b->ink, b->paper);
            }
        }
    }
}
