#include "textbox.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"

#include <limits.h>
#include <string.h>

TextBox textbox_start(const char *suggestion, int columns)
{
    TextBox box = {.columns = columns, .replaces = true};
    text_copy_printable(box.text, sizeof box.text, suggestion, columns);
    return box;
}

static void erase_last(char *text)
{
    const char *rest = text;
    size_t last = 0;
    for (Glyph glyph; text_next(&rest, &glyph) && *rest;) {
        last = (size_t)(rest - text);
    }
    text[last] = '\0';
}

void textbox_key(TextBox *box, KeyEvent event)
{
    char typed[MB_LEN_MAX + 1] = "";
    mbstate_t state = {0};
    if (event.key == KEYCODE_CTRL_U) {
        box->text[0] = '\0';
    } else if (event.key == KEYCODE_BACKSPACE) {
        erase_last(box->text);
        box->replaces = false;
    } else if (event.typed && wcrtomb(typed, (wchar_t)event.typed, &state) <= MB_LEN_MAX &&
               !text_fault(typed)) {
        char longer[sizeof box->text + sizeof typed] = "";
        text_append(longer, sizeof longer, "%s%s", box->replaces ? "" : box->text, typed);
        text_copy_printable(box->text, sizeof box->text, longer, box->columns);
        box->replaces = false;
    }
}

void textbox_draw(const TextBox *box, Canvas *canvas, Area area, const char *title, const char *ask)
{
    enum { COLS = 36, ROWS = 5 };
    if (area.rows > 3 * (ROWS + 2)) {
        area = area_take_bottom(&area, area.rows / 2 - 2); /* clear of a game's verdict */
    }
    Area inside = write_panel(canvas, area, COLS, ROWS);
    write_text(canvas, area_take_top(&inside, 1), ALIGN_CENTRE, COLOUR_ACCENT, title);
    write_text(canvas, area_take_top(&inside, 2), ALIGN_CENTRE, COLOUR_TEXT, ask);
    Area line = area_centred(area_take_top(&inside, 1), box->columns + 1, 1);
    write_rule(canvas, area_centred(area_take_top(&inside, 1), line.cols, 1), COLOUR_DIM);
    write_on(canvas, &line, box->replaces ? COLOUR_DIM : COLOUR_BRIGHT, box->text);
    write_on(canvas, &line, COLOUR_ACCENT, "_");
}

void textbox_draw_line(const TextBox *box, Canvas *canvas, Area line, const char *label)
{
    draw_fill(canvas, line, COLOUR_PANEL);
    write_on(canvas, &line, COLOUR_ACCENT, label);
    const char *end = box->text;
    for (Glyph skipped; text_width(end) >= line.cols && text_next(&end, &skipped);) {
    }
    write_on(canvas, &line, COLOUR_BRIGHT, end);
    write_on(canvas, &line, COLOUR_ACCENT, "_");
}
