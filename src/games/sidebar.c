#include "sidebar.h"

#include "carom/canvas/draw.h"

#include <stdarg.h>
#include <stdio.h>

enum { SPACIOUS_ROWS = 16, WIDEST = 36 };

Sidebar sidebar_open(Canvas *canvas, Area area, const char *title)
{
    draw_fill(canvas, area, COLOUR_PANEL);
    const Area inside = area_inset(area, area.cols > 24 ? 2 : 1, spare(area.rows >= SPACIOUS_ROWS));
    Sidebar bar = {canvas, area_centred(inside, WIDEST, inside.rows)};
    write_text(canvas, sidebar_line(&bar), ALIGN_LEFT, COLOUR_ACCENT, title);
    sidebar_gap(&bar);
    return bar;
}

Area sidebar_line(Sidebar *bar)
{
    return area_take_top(&bar->rest, 1);
}

void sidebar_gap(Sidebar *bar)
{
    area_take_top(&bar->rest, spare(bar->rest.row + bar->rest.rows >= SPACIOUS_ROWS));
}

void sidebar_figure(Sidebar *bar, const char *label, const char *format, ...)
{
    char value[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    Area line = sidebar_line(bar);
    area_take_right(&line, write_text(bar->canvas, line, ALIGN_RIGHT, COLOUR_BRIGHT, value) + 1);
    write_text(bar->canvas, line, ALIGN_LEFT, COLOUR_DIM, label);
}

void sidebar_number(Sidebar *bar, int number, Colour colour)
{
    enum { DIGIT_ROWS = 5, DIGITS_COLS = 30, ROWS_WANTED = 24 };
    if (bar->rest.cols >= DIGITS_COLS && bar->rest.rows >= ROWS_WANTED) {
        const View view = view_of_area(area_take_top(&bar->rest, DIGIT_ROWS + 2));
        draw_number(bar->canvas, &view, (Vec2){view.high.x / 2, view.high.y}, 2 * DIGIT_ROWS,
                    number, colour);
    }
}

void sidebar_note(Sidebar *bar, const char *text)
{
    const int rows = wrapped_rows(text, bar->rest.cols);
    if (rows < bar->rest.rows) {
        write_wrapped(bar->canvas, area_take_bottom(&bar->rest, rows), ALIGN_LEFT, COLOUR_DIM,
                      text);
    }
}
