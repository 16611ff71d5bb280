#include "carom/canvas/write.h"

#include "box.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* The symbols that carom itself uses, and what stands for each in ASCII. */
static const wchar_t symbols[] = L"─│┌┐└┘←→↑↓▲▼◄►·°♦";
static const wchar_t stand_ins[] = L"-|++++<>^v^v<>. *";

static Glyph showable(Glyph glyph, Style style)
{
    const bool restricted = style.graphics == GRAPHICS_ASCII || style.wide_ambiguous;
    if (!restricted || (glyph.code[0] < 0x80 && !glyph.code[1])) {
        return glyph;
    }
    const wchar_t *symbol = wcschr(symbols, glyph.code[0]);
    if (symbol) {
        return (Glyph){{stand_ins[symbol - symbols]}, 1};
    }
    /* The C library does not say which narrow glyphs are ambiguous, so all are taken to be. */
    const bool safe = style.unicode && (!style.wide_ambiguous || glyph.width == 2);
    return safe ? glyph : (Glyph){{glyph.code[0] < 0x80 ? glyph.code[0] : L'?'}, 1};
}

static void put_glyph(Canvas *canvas, Area clip, int col, int row, Glyph glyph, Colour colour)
{
    const Shape shape = {
        .kind = SHAPE_GLYPH, .colour = colour, .glyph = showable(glyph, canvas_style(canvas))};
    canvas_add(canvas, shape, (Area){col, row, shape.glyph.width, 1}, clip);
}

/* A run of text that fits on one line. */
typedef struct {
    const char *start, *end;
    int width;
} Line;

static Line fitting_part(const char *text, int cols)
{
    Line line = {text, text, 0};
    for (Glyph glyph; text_next(&text, &glyph) && line.width + glyph.width <= cols;) {
        line.end = text;
        line.width += glyph.width;
    }
    return line;
}

static int put_line(Canvas *canvas, Area area, Align align, Colour colour, Line line)
{
    const int spare = area.cols - line.width;
    int col = area.col + (align == ALIGN_CENTRE ? spare / 2 : spare * (align == ALIGN_RIGHT));
    for (Glyph glyph; line.start < line.end && text_next(&line.start, &glyph);) {
        put_glyph(canvas, area, col, area.row, glyph, colour);
        col += glyph.width;
    }
    return line.width;
}

int write_text(Canvas *canvas, Area area, Align align, Colour colour, const char *text)
{
    return put_line(canvas, area, align, colour, fitting_part(text, area.cols));
}

int write_format(Canvas *canvas, Area area, Align align, Colour colour, const char *format, ...)
{
    Message line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    return write_text(canvas, area, align, colour, line.text);
}

void write_on(Canvas *canvas, Area *line, Colour colour, const char *text)
{
    area_take_left(line, write_text(canvas, *line, ALIGN_LEFT, colour, text));
}

static Area place_at(const View *view, Vec2 point, int width)
{
    const Area area = view->area;
    const double left = view_to_screen(view, point).x - width / 2.0;
    const int col = round_to_int(clamp(left, area.col, area.col + area.cols - width));
    return (Area){col, view_cell(view, point).row, width, min_int(area.rows, 1)};
}

void write_at(Canvas *canvas, const View *view, Vec2 point, Colour colour, const char *text)
{
    const Line line = fitting_part(text, view->area.cols);
    put_line(canvas, place_at(view, point, line.width), ALIGN_LEFT, colour, line);
}

void write_label(Canvas *canvas, const View *view, Vec2 point, Colour colour, const char *text)
{
    box_fill(canvas, place_at(view, point, fitting_part(text, view->area.cols).width), COLOUR_PAGE);
    write_at(canvas, view, point, colour, text);
}

/* Takes the next line off the text. It is empty only at the end, or if not one glyph fits. */
static Line next_line(const char **text, int cols)
{
    const char *rest = *text + strspn(*text, " ");
    Line taken = {rest, rest, 0};
    Line words = taken;
    for (Glyph glyph; text_next(&rest, &glyph) && taken.width + glyph.width <= cols;) {
        taken.end = rest;
        taken.width += glyph.width;
        if (glyph.code[0] != L' ' && (*rest == ' ' || *rest == '\0')) {
            words = taken;
        }
    }
    const Line line = words.width > 0 ? words : taken;
    *text = line.end;
    return line;
}

void write_wrapped(Canvas *canvas, Area area, Align align, Colour colour, const char *text)
{
    while (area.rows > 0 && *text) {
        put_line(canvas, area_take_top(&area, 1), align, colour, next_line(&text, area.cols));
    }
}

int wrapped_rows(const char *text, int cols)
{
    int rows = 0;
    while (next_line(&text, cols).width > 0) {
        rows++;
    }
    return rows;
}

static void fill_with(Canvas *canvas, Area cells, Area clip, wchar_t code, Colour colour)
{
    const Glyph glyph = showable((Glyph){{code}, 1}, canvas_style(canvas));
    canvas_add(canvas, (Shape){.kind = SHAPE_GLYPH, .colour = colour, .glyph = glyph}, cells, clip);
}

void write_rule(Canvas *canvas, Area area, Colour colour)
{
    fill_with(canvas, area, area, area.cols >= area.rows ? L'─' : L'│', colour);
}

void write_ring(Canvas *canvas, const View *view, Vec2 centre, double radius, int spacing,
                Colour colour)
{
    const int dots =
        4 * max_int(3, round_to_int(PI / 2 * radius * view->cells_per_unit.x / spacing));
    for (int i = 0; i < dots; i++) {
        write_at(canvas, view, vec_add(centre, vec_polar(radius, 2 * PI * (i + 0.5) / dots)),
                 colour, "·");
    }
}

void write_frame(Canvas *canvas, Area inner, Area within, Colour colour)
{
    static const wchar_t corners[2][2] = {{L'┌', L'┐'}, {L'└', L'┘'}};
    const int cols[2] = {inner.col - 1, inner.col + inner.cols};
    const int rows[2] = {inner.row - 1, inner.row + inner.rows};
    /* One side without its opposite would look like a mistake. */
    if (cols[0] < within.col || cols[1] >= within.col + within.cols) {
        within = (Area){inner.col, within.row, inner.cols, within.rows};
    }
    if (rows[0] < within.row || rows[1] >= within.row + within.rows) {
        within = (Area){within.col, inner.row, within.cols, inner.rows};
    }
    for (int side = 0; side < 2; side++) {
        fill_with(canvas, (Area){inner.col, rows[side], inner.cols, 1}, within, L'─', colour);
        fill_with(canvas, (Area){cols[side], inner.row, 1, inner.rows}, within, L'│', colour);
        fill_with(canvas, (Area){cols[0], rows[side], 1, 1}, within, corners[side][0], colour);
        fill_with(canvas, (Area){cols[1], rows[side], 1, 1}, within, corners[side][1], colour);
    }
}

enum { PANEL_MARGIN = 2 }; /* the frame and a space */

Area write_panel(Canvas *canvas, Area within, int cols, int rows)
{
    const Area panel = area_centred(within, cols + 2 * PANEL_MARGIN, rows + 2);
    box_fill(canvas, panel, COLOUR_PANEL);
    write_frame(canvas, area_inset(panel, 1, 1), panel, COLOUR_DIM);
    return area_inset(panel, PANEL_MARGIN, 1);
}

void write_card(Canvas *canvas, Area within, const char *headline, const char *detail)
{
    enum { WIDEST = 48, PADDING = 4 };
    const int wanted = max_int(text_width(headline), text_width(detail)) + PADDING;
    const int cols = min_int(min_int(wanted, WIDEST), within.cols - 2 * PANEL_MARGIN);
    Area inside = write_panel(canvas, within, cols, 1 + wrapped_rows(detail, cols));
    write_text(canvas, area_take_top(&inside, 1), ALIGN_CENTRE, COLOUR_ACCENT, headline);
    write_wrapped(canvas, inside, ALIGN_CENTRE, COLOUR_TEXT, detail);
}
