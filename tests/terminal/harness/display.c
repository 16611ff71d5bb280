#include "display.h"

#include "control.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MODE_WRAP = 7, MODE_CURSOR = 25, MODE_SYNCHRONIZED = 2026, ALL_KEY_FLAGS = 31 };

static int ring(void *context)
{
    Display *display = context;
    display->bells++;
    return 1;
}

static void reply(const char *bytes, size_t length, void *context)
{
    Display *display = context;
    bytes_add(&display->replies, bytes, length);
}

static void terminate(Bytes *bytes)
{
    *bytes_reserve(bytes, 1) = '\0';
}

void display_init(Display *display, const PtySetup *setup)
{
    static const VTermScreenCallbacks callbacks = {.bell = ring};
    *display = (Display){
        .vterm = vterm_new(setup->rows, setup->cols),
        .cols = setup->cols,
        .rows = setup->rows,
        .make = setup->make,
        .kept_key_flags =
            setup->make ? setup->make->key_flags : ALL_KEY_FLAGS * setup->key_releases,
        .has_synchronized_output = setup->make ? setup->make->synchronized : setup->synchronized,
        .modes = {[MODE_WRAP] = true, [MODE_CURSOR] = true},
    };
    vterm_set_utf8(display->vterm, 1);
    vterm_output_set_callback(display->vterm, reply, display);
    display->screen = vterm_obtain_screen(display->vterm);
    vterm_screen_set_callbacks(display->screen, &callbacks, display);
    vterm_screen_enable_altscreen(display->screen, 1);
    vterm_screen_reset(display->screen, 1);
    terminate(&display->output);
}

void display_finish(Display *display)
{
    vterm_free(display->vterm);
    free(display->output.data);
    free(display->replies.data);
    free(display->text.data);
}

void display_resize(Display *display, int cols, int rows)
{
    display->cols = cols;
    display->rows = rows;
    display->text.length = 0;
    vterm_set_size(display->vterm, rows, cols);
}

static void obey_keyboard(Display *display, const Control *control)
{
    const int number = control->numbers[0];
    int *depth = &display->key_flag_depth;
    if (control->kind == CONTROL_QUERY_KEY_FLAGS) {
        char answer[32];
        snprintf(answer, sizeof answer, "\033[?%du", display->key_flags[*depth]);
        bytes_add_text(&display->replies, answer);
    } else if (control->kind == CONTROL_POP_KEY_FLAGS) {
        const int count = number > 0 ? number : 1;
        *depth = count < *depth ? *depth - count : 0;
    } else {
        *depth += control->kind == CONTROL_PUSH_KEY_FLAGS && *depth + 1 < DISPLAY_KEY_FLAG_STACK;
        display->key_flags[*depth] = number & display->kept_key_flags;
    }
}

static void note_modes(Display *display, const Control *control)
{
    for (int i = 0; i < control->count; i++) {
        if (control->numbers[i] < DISPLAY_MODES) {
            display->modes[control->numbers[i]] = control->kind == CONTROL_SET_MODES;
        }
    }
}

/* libvterm takes the empty colour space in 38:2::R:G:B for the red, so that is left out. */
static void emulate(Display *display, const char *bytes, size_t length)
{
    size_t done = 0;
    for (size_t i = 1; i < length && bytes[0] == '\033' && bytes[1] == '['; i++) {
        if (bytes[i - 1] == ':' && bytes[i] == ':') {
            vterm_input_write(display->vterm, bytes + done, i - done);
            done = i + 1;
        }
    }
    vterm_input_write(display->vterm, bytes + done, length - done);
}

/* Returns false if libvterm's own answer will do. */
static bool answer_as_make(Display *display, const char *query, size_t length)
{
    const PtyMake *make = display->make;
    char pixels[32];
    snprintf(pixels, sizeof pixels, "\033[4;%d;%dt", make->cell_height * display->rows,
             make->cell_width * display->cols);
    const char *const answers[][2] = {
        {"\033[c", make->attributes},
        {"\033[>c", make->model},
        {"\033[>q", make->name},
        {"\033P$qm", make->rendition},
        {"\033[14t", make->tells_pixels ? pixels : NULL},
    };
    for (size_t i = 0; i < sizeof answers / sizeof answers[0]; i++) {
        if (strncmp(query, answers[i][0], length) == 0) {
            bytes_add_text(&display->replies, answers[i][1] ? answers[i][1] : "");
            return true;
        }
    }
    if (strncmp(query, "\033[6n", length) == 0 && make->cursor && !display->has_reported_cursor) {
        display->has_reported_cursor = true;
        bytes_add_text(&display->replies, make->cursor);
        return true;
    }
    return false;
}

/* Versions of libvterm differ on these, so a terminal of no make leaves them unanswered. */
static bool asks_name_or_rendition(const char *query, size_t length)
{
    return strncmp(query, "\033[>q", length) == 0 || strncmp(query, "\033P$qm", length) == 0;
}

static void obey(Display *display, const Control *control, const char *bytes)
{
    switch (control->kind) {
    case CONTROL_QUERY_KEY_FLAGS:
    case CONTROL_PUSH_KEY_FLAGS:
    case CONTROL_POP_KEY_FLAGS:
    case CONTROL_SET_KEY_FLAGS:
        if (display->kept_key_flags) {
            obey_keyboard(display, control);
        }
        return;
    case CONTROL_QUERY:
        if (display->make ? answer_as_make(display, bytes, control->length)
                          : asks_name_or_rendition(bytes, control->length)) {
            return;
        }
        break;
    case CONTROL_QUERY_MODE:
        if (display->has_synchronized_output && control->numbers[0] == MODE_SYNCHRONIZED) {
            bytes_add_text(&display->replies, "\033[?2026;2$y");
            return;
        }
        break;
    case CONTROL_SET_MODES:
    case CONTROL_RESET_MODES:
        note_modes(display, control);
        break;
    default:
        break;
    }
    emulate(display, bytes, control->length);
}

/* Less a last character whose end is still to come: libvterm garbles one that it gets in parts. */
static size_t whole_characters(const Bytes *bytes)
{
    for (size_t have = 1; have <= 3 && have <= bytes->length; have++) {
        const unsigned char byte = (unsigned char)bytes->data[bytes->length - have];
        if ((byte & 0xc0) != 0x80) {
            const size_t needed = 1U + (byte >= 0xc0) + (byte >= 0xe0) + (byte >= 0xf0);
            return have < needed ? bytes->length - have : bytes->length;
        }
    }
    return bytes->length;
}

void display_show(Display *display, const char *bytes, size_t length)
{
    Bytes *output = &display->output;
    bytes_add(output, bytes, length);
    terminate(output);
    display->text.length = 0;
    const size_t whole = whole_characters(output);
    while (display->emulated < whole) {
        const char *next = output->data + display->emulated;
        const Control control = control_scan(next, whole - display->emulated);
        if (control.kind == CONTROL_UNFINISHED) {
            break;
        }
        obey(display, &control, next);
        display->emulated += control.length;
    }
}

void display_forget_output(Display *display)
{
    Bytes *output = &display->output;
    output->length -= display->emulated;
    memmove(output->data, output->data + display->emulated, output->length + 1);
    display->emulated = 0;
}

static int32_t colour_of(const VTermColor *colour)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(colour) || VTERM_COLOR_IS_DEFAULT_BG(colour)) {
        return PTY_DEFAULT_COLOUR;
    }
    if (VTERM_COLOR_IS_INDEXED(colour)) {
        return colour->indexed.idx;
    }
    return PTY_RGB | colour->rgb.red << 16 | colour->rgb.green << 8 | colour->rgb.blue;
}

PtyCell display_cell(const Display *display, int col, int row)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(display->screen, (VTermPos){.row = row, .col = col}, &cell);
    const uint32_t code = cell.chars[0] ? cell.chars[0] : ' ';
    return (PtyCell){
        .code = code == UINT32_MAX ? 0 : code,
        .foreground = colour_of(&cell.fg),
        .background = colour_of(&cell.bg),
        .reverse = cell.attrs.reverse,
        .bold = cell.attrs.bold,
        .underline = cell.attrs.underline != 0,
    };
}

bool display_pen_is_plain(const Display *display)
{
    const VTermState *state = vterm_obtain_state(display->vterm);
    VTermValue foreground;
    VTermValue background;
    VTermValue reverse;
    vterm_state_get_penattr(state, VTERM_ATTR_FOREGROUND, &foreground);
    vterm_state_get_penattr(state, VTERM_ATTR_BACKGROUND, &background);
    vterm_state_get_penattr(state, VTERM_ATTR_REVERSE, &reverse);
    return colour_of(&foreground.color) == PTY_DEFAULT_COLOUR &&
           colour_of(&background.color) == PTY_DEFAULT_COLOUR && !reverse.boolean;
}

const char *display_text(Display *display)
{
    enum { LONGEST_UTF8 = 6 };
    Bytes *text = &display->text;
    if (text->length == 0) {
        const size_t room = (size_t)display->cols * VTERM_MAX_CHARS_PER_CELL * LONGEST_UTF8;
        for (int row = 0; row < display->rows; row++) {
            const VTermRect line = {.start_row = row, .end_row = row + 1, .end_col = display->cols};
            char *start = bytes_reserve(text, room);
            size_t length = vterm_screen_get_text(display->screen, start, room, line);
            while (length > 0 && start[length - 1] == ' ') {
                length--;
            }
            text->length += length;
            bytes_add_text(text, "\n");
        }
        terminate(text);
    }
    return text->data;
}
