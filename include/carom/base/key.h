/* Keys, whichever way a terminal reports them. */
#ifndef CAROM_BASE_KEY_H
#define CAROM_BASE_KEY_H

#include <stdbool.h>
#include <stdint.h>

/* A lower-case Unicode character, a control character, or one of the keys below. */
typedef int32_t Key;

enum {
    KEYCODE_NONE = 0,
    KEYCODE_CTRL_C = 0x03,
    KEYCODE_TAB = 0x09,
    KEYCODE_CTRL_L = 0x0c,
    KEYCODE_ENTER = 0x0d,
    KEYCODE_CTRL_U = 0x15,
    KEYCODE_CTRL_Z = 0x1a,
    KEYCODE_ESCAPE = 0x1b,
    KEYCODE_CTRL_BACKSLASH = 0x1c,
    KEYCODE_BACKSPACE = 0x7f,
    KEYCODE_UP = 0x110000, /* past the end of Unicode */
    KEYCODE_DOWN,
    KEYCODE_RIGHT,
    KEYCODE_LEFT,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_SHIFT_UP, /* these four are for bindings; an event has the arrow, and `shifted` */
    KEYCODE_SHIFT_DOWN,
    KEYCODE_SHIFT_RIGHT,
    KEYCODE_SHIFT_LEFT,
};

typedef enum { STROKE_PRESS, STROKE_REPEAT, STROKE_RELEASE } Stroke;

typedef struct {
    Key key;
    Key place;     /* the key in the same place on a US keyboard, where the terminal tells */
    int32_t typed; /* the character that a text box gets, or 0 */
    Stroke stroke;
    bool shifted; /* only ever an arrow: a capital letter may be the work of Caps Lock */
} KeyEvent;

typedef struct {
    char text[16];
} KeyLabel;

/* From an arrow to the same arrow with Shift. */
enum { SHIFTED_ARROW_OFFSET = KEYCODE_SHIFT_UP - KEYCODE_UP };

/* Terminals disagree on the bytes for Enter and Backspace; this settles on one for each. */
Key key_of_control(int32_t control);

/* The key that types a printable character. Shift and Caps Lock make no difference to a letter,
 * and I is the i key in every locale. */
Key key_of_letter(int32_t character);

/* Reads a character or a name such as `space` or `ctrl-a`; KEYCODE_NONE if it is neither. */
Key key_parse(const char *name);

/* The key as the screen shows it. */
KeyLabel key_label(Key key);

#endif
