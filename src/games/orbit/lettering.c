#include "lettering.h"

#include "carom/canvas/draw.h"
#include "font.h"

#include <string.h>

enum {
    LETTER_GAP = 1,     /* dots */
    MOST_LETTERS = 120, /* more are no slogan, and would cost thousands of shapes a frame */
};

/* A dot's width over its height. Narrower letters are hard to read. */
static const double narrowest_dot = 0.5;

typedef struct {
    const char *start, *end;
    int width; /* in dots */
} Line;

/* In dots. */
typedef struct {
    int width, height, line_pitch;
} Block;

static bool can_spell(const char *text)
{
    int count = 0;
    while (count < MOST_LETTERS && font_letter(text[count])) {
        count++;
    }
    return text[count] == '\0' && text[strspn(text, " ")] != '\0';
}

static int advance_of(char character)
{
    return (int)strlen(font_letter(character)[0]) + LETTER_GAP;
}

/* Takes as many words as fit, and at least one. The line is empty at the end of the text. */
static Line take_line(const char **text, int most_width)
{
    const char *at = *text + strspn(*text, " ");
    Line line = {at, at, 0};
    for (int width = -LETTER_GAP; *at && (width <= most_width || line.width == 0); at++) {
        width += advance_of(*at);
        const bool ends_word = *at != ' ' && (at[1] == ' ' || at[1] == '\0');
        if (ends_word && (width <= most_width || line.width == 0)) {
            line.end = at + 1;
            line.width = width;
        }
    }
    *text = line.end;
    return line;
}

static bool descends(const char *text)
{
    while (*text && !font_letter(*text)[FONT_ASCENT]) {
        text++;
    }
    return *text != '\0';
}

/* Less a dot's margin on each side. */
static int dots_across(const Lettering *lettering)
{
    return (int)(lettering->area.cols / lettering->dot.x) - 2;
}

static Block block_of(const Lettering *lettering)
{
    const char *text = lettering->text;
    Block block = {.line_pitch = FONT_ASCENT + FONT_DESCENT + spare(descends(text))};
    int top = 0;
    for (Line line; (line = take_line(&text, dots_across(lettering))).width > 0;) {
        block.width = max_int(block.width, line.width);
        block.height = top + FONT_ASCENT + (descends(line.start) ? FONT_DESCENT : 0);
        top += block.line_pitch;
    }
    return block;
}

static bool fits(const Lettering *lettering)
{
    const Block block = block_of(lettering);
    return block.width <= dots_across(lettering) &&
           (block.height + 1) * lettering->dot.y < 2 * lettering->area.rows;
}

/* Dots are whole multiples of this, so that every stroke is as thick as the next. ASCII makes a
 * poor half row. */
static Vec2 grain_of(const Canvas *canvas, const View *view)
{
    return canvas_style(canvas).graphics == GRAPHICS_ASCII ? (Vec2){1, 2}
                                                           : pixel_in_world(canvas, view);
}

Lettering lettering_fit(const Canvas *canvas, Area area, const char *text)
{
    Lettering best = {.text = text, .area = area};
    if (area.cols <= 0 || area.rows <= 0 || !can_spell(text)) {
        return best;
    }
    const View view = view_of_area(area);
    const Vec2 grain = grain_of(canvas, &view);
    /* Letters with dots under half a row high are no easier to read than plain text. */
    for (int high = (int)ceil(1 / grain.y);; high++) {
        Lettering tried = {text, area, {0, high * grain.y}};
        const int least_wide = (int)ceil(narrowest_dot * tried.dot.y / grain.x);
        int wide = (int)(tried.dot.y / grain.x);
        for (; wide >= least_wide; wide--) {
            tried.dot.x = wide * grain.x;
            if (fits(&tried)) {
                break;
            }
        }
        if (wide < least_wide) {
            return best;
        }
        /* Taller letters are not worth thinner strokes. */
        best = tried.dot.x > best.dot.x ? tried : best;
    }
}

/* A box for each run of dots. */
static void draw_letter(Canvas *canvas, const View *view, Vec2 corner, Vec2 dot,
                        const char *const *rows, Colour colour)
{
    for (int y = 0; rows[y]; y++) {
        const double top = corner.y - y * dot.y;
        for (int x = (int)strspn(rows[y], " "); rows[y][x]; x += (int)strspn(rows[y] + x, " ")) {
            const double left = corner.x + x * dot.x;
            x += (int)strspn(rows[y] + x, "#");
            draw_box(canvas, view, (Vec2){left, top - dot.y}, (Vec2){corner.x + x * dot.x, top},
                     colour);
        }
    }
}

static double centred(double span, double length, double grain)
{
    return grain * floor((span - length) / 2 / grain);
}

void lettering_draw(const Lettering *lettering, Canvas *canvas, Colour colour)
{
    const View view = view_of_area(lettering->area);
    const Vec2 dot = lettering->dot;
    const Vec2 grain = grain_of(canvas, &view);
    const Block block = block_of(lettering);
    const char *text = lettering->text;
    Vec2 corner = {0, view.high.y - centred(view.high.y, block.height * dot.y, grain.y)};
    for (Line line; (line = take_line(&text, dots_across(lettering))).width > 0;) {
        corner.x = centred(view.high.x, line.width * dot.x, grain.x);
        for (const char *at = line.start; at < line.end; at++) {
            draw_letter(canvas, &view, corner, dot, font_letter(*at), colour);
            corner.x += advance_of(*at) * dot.x;
        }
        corner.y -= block.line_pitch * dot.y;
    }
}
