#include "carom/base/key.h"

#include "carom/base/maths.h"
#include "carom/base/text.h"

#include <stdio.h>
#include <string.h>
#include <wctype.h>

static const struct {
    Key key;
    const char *name, *label;
} named_keys[] = {
    {' ', "space", "Space"},
    {KEYCODE_ENTER, "enter", "Enter"},
    {KEYCODE_TAB, "tab", "Tab"},
    {KEYCODE_BACKSPACE, "backspace", "Bksp"},
    {KEYCODE_ESCAPE, "esc", "Esc"},
    {KEYCODE_ESCAPE, "escape", "Esc"},
    {KEYCODE_UP, "up", "↑"},
    {KEYCODE_DOWN, "down", "↓"},
    {KEYCODE_RIGHT, "right", "→"},
    {KEYCODE_LEFT, "left", "←"},
    {KEYCODE_PAGE_UP, "pageup", "PgUp"},
    {KEYCODE_PAGE_UP, "pgup", "PgUp"},
    {KEYCODE_PAGE_DOWN, "pagedown", "PgDn"},
    {KEYCODE_PAGE_DOWN, "pgdn", "PgDn"},
    {KEYCODE_SHIFT_UP, "shift-up", "Shift-↑"},
    {KEYCODE_SHIFT_DOWN, "shift-down", "Shift-↓"},
    {KEYCODE_SHIFT_RIGHT, "shift-right", "Shift-→"},
    {KEYCODE_SHIFT_LEFT, "shift-left", "Shift-←"},
};

Key key_of_control(int32_t control)
{
    if (control == '\n' || control == '\b') {
        return control == '\n' ? KEYCODE_ENTER : KEYCODE_BACKSPACE;
    }
    return control;
}

Key key_of_letter(int32_t character)
{
    return character < 0x80 ? (Key)ascii_lower((char)character) : (Key)towlower((wint_t)character);
}

Key key_parse(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(named_keys); i++) {
        const char *rest = text_after_prefix(name, named_keys[i].name);
        if (rest && !*rest) {
            return named_keys[i].key;
        }
    }
    const char *controlled = text_after_prefix(name, "ctrl-");
    if (controlled && strlen(controlled) == 1) {
        const char letter = ascii_lower(*controlled);
        return letter >= 'a' && letter <= 'z' ? key_of_control(letter - 'a' + 1) : KEYCODE_NONE;
    }
    Glyph glyph;
    if (text_fault(name) || !text_next(&name, &glyph) || *name || glyph.code[1]) {
        return KEYCODE_NONE;
    }
    return key_of_letter(glyph.code[0]);
}

KeyLabel key_label(Key key)
{
    KeyLabel label = {{0}};
    for (size_t i = 0; i < COUNT_OF(named_keys); i++) {
        if (key == named_keys[i].key) {
            MESSAGE_ADD(label, "%s", named_keys[i].label);
            return label;
        }
    }
    if (key < ' ') {
        MESSAGE_ADD(label, "Ctrl-%c", key + 'A' - 1);
    } else {
        mbstate_t state = {0};
        wcrtomb(label.text, (wchar_t)key, &state);
    }
    return label;
}
