#include "field.h"

#include "carom/canvas/write.h"

#include <limits.h>
#include <string.h>

Field field_start(const char *suggestion, int columns)
{
    Field field = {.columns = columns, .replaces = true};
    text_copy_printable(field.text, sizeof field.text, suggestion, columns);
    return field;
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

void field_key(Field *field, KeyEvent event)
{
    char typed[MB_LEN_MAX + 1] = "";
    mbstate_t state = {0};
    if (event.key == KEYCODE_CTRL_U) {
        field->text[0] = '\0';
    } else if (event.key == KEYCODE_BACKSPACE) {
        erase_last(field->text);
        field->replaces = false;
    } else if (event.typed && wcrtomb(typed, (wchar_t)event.typed, &state) <= MB_LEN_MAX &&
               !text_fault(typed)) {
        char longer[sizeof field->text + sizeof typed] = "";
        text_append(longer, sizeof longer, "%s%s", field->replaces ? "" : field->text, typed);
        text_copy_printable(field->text, sizeof field->text, longer, field->columns);
        field->replaces = false;
    }
}

void field_draw(const Field *field, Canvas *canvas, Area area, const char *title, const char *ask)
{
    enum { COLS = 36, ROWS = 5 };
    if (area.rows > 3 * (ROWS + 2)) {
        area = area_take_bottom(&area, area.rows / 2 - 2); /* clear of a game's verdict */
    }
    Area inside = write_panel(canvas, area, COLS, ROWS);
    write_text(canvas, area_take_top(&inside, 1), ALIGN_CENTRE, COLOUR_ACCENT, title);
    write_text(canvas, area_take_top(&inside, 2), ALIGN_CENTRE, COLOUR_TEXT, ask);
    Area line = area_centred(area_take_top(&inside, 1), field->columns + 1, 1);
    write_rule(canvas, area_centred(area_take_top(&inside, 1), line.cols, 1), COLOUR_DIM);
    write_on(canvas, &line, field->replaces ? COLOUR_DIM : COLOUR_BRIGHT, field->text);
    write_on(canvas, &line, COLOUR_ACCENT, "_");
}
