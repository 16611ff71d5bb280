#include "sequence.h"

#include "carom/base/maths.h"
#include "carom/base/text.h"

#include <stdlib.h>
#include <string.h>

/* The kitty keyboard protocol's parameters: key:shifted:place ; modifiers:stroke */
enum { PARAMETERS = 3, PARTS = 3, LAST_CHARACTER = 0x10ffff };
enum { MODIFIER_SHIFT = 1, MODIFIER_CTRL = 4, MODIFIER_CAPS_LOCK = 64, MODIFIER_NUM_LOCK = 128 };
enum { FUNCTION_KEYS_FIRST = 0xe000, FUNCTION_KEYS_LAST = 0xf8ff, KEYPAD_FIRST = 57399 };
enum { TILDE_PAGE_UP = 5, TILDE_PAGE_DOWN = 6 }; /* as in CSI 5 ~ */

typedef struct {
    int32_t at[PARAMETERS][PARTS];
} Numbers;

static bool parse_numbers(const char *body, Numbers *numbers)
{
    *numbers = (Numbers){0};
    size_t parameter = 0;
    size_t part = 0;
    for (; *body; body++) {
        if (*body == ';' || *body == ':') {
            parameter += *body == ';';
            part = *body == ';' ? 0 : part + 1;
        } else if (*body == '$' && body[1] == '\0') {
            break; /* DECRPM's intermediate byte */
        } else if (*body < '0' || *body > '9') {
            return false;
        } else if (parameter < PARAMETERS && part < PARTS) {
            int32_t *number = &numbers->at[parameter][part];
            *number = *number * 10 + (*body - '0');
            if (*number > LAST_CHARACTER) {
                return false;
            }
        }
    }
    return true;
}

KeyEvent key_of_character(int32_t character)
{
    if (character < ' ' || character == KEYCODE_BACKSPACE || character > LAST_CHARACTER) {
        return (KeyEvent){.key = key_of_control(character)};
    }
    return (KeyEvent){.key = key_of_letter(character), .typed = character};
}

static Key keypad_key(int32_t code)
{
    static const Key keys[] = {'0',
                               '1',
                               '2',
                               '3',
                               '4',
                               '5',
                               '6',
                               '7',
                               '8',
                               '9',
                               '.',
                               '/',
                               '*',
                               '-',
                               '+',
                               KEYCODE_ENTER,
                               '=',
                               ',',
                               KEYCODE_LEFT,
                               KEYCODE_RIGHT,
                               KEYCODE_UP,
                               KEYCODE_DOWN,
                               KEYCODE_PAGE_UP,
                               KEYCODE_PAGE_DOWN};
    const size_t index = (size_t)(code - KEYPAD_FIRST);
    return index < COUNT_OF(keys) ? keys[index] : KEYCODE_NONE;
}

static int modifiers_of(const Numbers *numbers)
{
    return max_int(0, numbers->at[1][0] - 1) & ~(MODIFIER_CAPS_LOCK | MODIFIER_NUM_LOCK);
}

static KeyEvent kitty_key(const Numbers *numbers)
{
    const int modifiers = modifiers_of(numbers);
    const int32_t shifted = numbers->at[0][1];
    const int32_t place = numbers->at[0][2];
    int32_t code = numbers->at[0][0];
    if (code >= FUNCTION_KEYS_FIRST && code <= FUNCTION_KEYS_LAST) {
        return key_of_character(keypad_key(code));
    }
    /* A release lets go of the key itself, whatever has been pressed beside it since. */
    if ((modifiers & ~MODIFIER_SHIFT) && numbers->at[1][1] != 1 + STROKE_RELEASE) {
        code = code < 0x80 ? code : place;
        const bool control = (modifiers & MODIFIER_CTRL) && code >= '@' && code <= 'z';
        return (KeyEvent){.key = control ? key_of_control(code & 0x1f) : KEYCODE_NONE};
    }
    KeyEvent event = key_of_character((modifiers & MODIFIER_SHIFT) && shifted ? shifted : code);
    event.place = place;
    return event;
}

bool csi_event(const char *body, char final, TerminalEvent *event)
{
    Numbers numbers;
    *event = (TerminalEvent){.kind = EVENT_KEY};
    if (!parse_numbers(body, &numbers)) {
        return false;
    }
    if (final == 'I' || final == 'O') {
        event->kind = final == 'I' ? EVENT_FOCUS_GAINED : EVENT_FOCUS_LOST;
        return *body == '\0';
    }
    const int32_t code = numbers.at[0][0];
    const bool rxvt_shifted = final >= 'a' && final <= 'd' && *body == '\0';
    if (rxvt_shifted) {
        event->key.key = KEYCODE_UP + (final - 'a');
    } else if (final == '~' && (code == TILDE_PAGE_UP || code == TILDE_PAGE_DOWN)) {
        event->key.key = code == TILDE_PAGE_UP ? KEYCODE_PAGE_UP : KEYCODE_PAGE_DOWN;
    } else if (final >= 'A' && final <= 'D') {
        event->key.key = KEYCODE_UP + (final - 'A');
    } else if (final == 'u') {
        event->key = kitty_key(&numbers);
    }
    const bool is_arrow = event->key.key >= KEYCODE_UP && event->key.key <= KEYCODE_LEFT;
    event->key.shifted = is_arrow && (rxvt_shifted || (modifiers_of(&numbers) & MODIFIER_SHIFT));
    event->key.stroke = (Stroke)clamp_int(numbers.at[1][1] - 1, STROKE_PRESS, STROKE_RELEASE);
    return event->key.key != KEYCODE_NONE;
}

/* Another program may have left the keypad in application mode, which adds 64 to each key. */
bool ss3_event(const char *body, char final, TerminalEvent *event)
{
    if (final == 'M' || final == 'X' || (final >= 'j' && final <= 'y')) {
        *event = (TerminalEvent){EVENT_KEY, key_of_character(final == 'X' ? '=' : final - '@')};
        return true;
    }
    return final <= 'D' && csi_event(body, final, event);
}

bool csi_reply(const char *body, char final, Reply *reply)
{
    static const struct {
        const char *prefix;
        char final;
        ReplyKind kind;
    } forms[] = {
        {"", 'n', REPLY_STATUS}, {"?", 'c', REPLY_ATTRIBUTES}, {">", 'c', REPLY_MODEL},
        {"", 'R', REPLY_CURSOR}, {"4;", 't', REPLY_PIXELS},    {"?", 'u', REPLY_KEY_FLAGS},
        {"?", 'y', REPLY_MODE},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const size_t length = strlen(forms[i].prefix);
        Numbers numbers;
        if (final == forms[i].final && strncmp(body, forms[i].prefix, length) == 0 &&
            parse_numbers(body + length, &numbers)) {
            *reply = (Reply){forms[i].kind, {numbers.at[0][0], numbers.at[1][0]}};
            return true;
        }
    }
    return false;
}

bool dcs_reply(const char *body, Reply *reply)
{
    const bool is_name = strncmp(body, ">|", 2) == 0;
    if (!is_name && strncmp(body, "1$r", 3) != 0) {
        return false;
    }
    *reply = (Reply){.kind = is_name ? REPLY_NAME : REPLY_RENDITION};
    MESSAGE_ADD(*reply, "%s", body + (is_name ? 2 : 3));
    return true;
}

/* As in "11;rgb:ffff/8080/0000". A channel has one to four digits, and an alpha may follow. */
bool osc_background(const char *body, Colour *background)
{
    if (strncmp(body, "11;rgb:", 7) != 0 && strncmp(body, "11;rgba:", 8) != 0) {
        return false;
    }
    uint8_t channels[3];
    const char *at = strchr(body, ':');
    for (size_t i = 0; i < COUNT_OF(channels); i++) {
        const size_t digits = *at ? strspn(at + 1, "0123456789abcdefABCDEF") : 0;
        if (digits < 1 || digits > 4) {
            return false;
        }
        channels[i] = (uint8_t)(strtoul(at + 1, NULL, 16) * 255 / ((1UL << 4 * digits) - 1));
        at += 1 + digits;
    }
    *background = BACKDROP(channels[0], channels[1], channels[2]);
    return true;
}

bool csi_is_press(const char *body, char final)
{
    Numbers numbers;
    return strchr("~^@[EFGHLPQSZu", final) && parse_numbers(body, &numbers) &&
           numbers.at[1][1] != 1 + STROKE_RELEASE;
}
