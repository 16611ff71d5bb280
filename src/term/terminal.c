#include "carom/term/terminal.h"

#include "carom/os/clock.h"
#include "carom/term/signals.h"
#include "carom/term/tty.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ASK_STATUS "\033[5n"
#define ASK_ATTRIBUTES "\033[c"
#define ASK_KEY_RELEASES "\033[?u"
#define ASK_SYNCHRONIZED "\033[?2026$p"

/* A frame that fits in one packet arrives whole, and cannot tear. */
enum { TEARS_FROM_BYTES = 1400 };

/* The greeting times the empty link, so it must not share a packet with the first picture. */
static const double greeting_lead = 0.005;

bool terminal_init(Terminal *terminal, TerminalSetup setup, Message *why)
{
    *terminal = (Terminal){.setup = setup};
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return refuse(why, "standard %s is not a terminal: run it in one, or log in with ssh -t",
                      isatty(STDIN_FILENO) ? "output" : "input");
    }
    signals_catch(setup.may_suspend);
    terminal->screen = screen_create(setup.colour, setup.unicode, why);
    return terminal->screen != NULL;
}

void terminal_finish(Terminal *terminal)
{
    tty_restore();
    screen_destroy(terminal->screen);
    free(terminal->output.data);
}

static void note_debts(const Terminal *terminal, bool key_releases, double now)
{
    tty_owe((TtyDebts){
        .key_releases = key_releases,
        .synchronized = terminal->has_synchronized_output,
        .patience = pacer_farewell_patience(&terminal->pacer, now),
    });
}

bool terminal_take(Terminal *terminal)
{
    Bytes *output = &terminal->output;
    tty_restore(); /* after SIGSTOP it was never given back */
    if (!tty_take(screen_leave_sequence(terminal->screen), terminal->setup.may_suspend)) {
        return false;
    }
    output->length = 0;
    bytes_add_text(output, screen_enter_sequence(terminal->screen));
    bytes_add_text(output, terminal->setup.plain_keyboard ? "" : ASK_KEY_RELEASES);
    bytes_add_text(output, ASK_SYNCHRONIZED ASK_STATUS ASK_ATTRIBUTES);

    const double now = clock_now();
    terminal->modes = (FrameExtras){0};
    pacer_init(&terminal->pacer, terminal->setup.fps, now, output->length);
    note_debts(terminal, false, now);
    tty_write(output->data, output->length);
    output->length = 0;
    tty_wait(greeting_lead, -1);
    return true;
}

void terminal_clear(Terminal *terminal, Canvas *canvas, int cols, int rows)
{
    terminal->output.length = 0;
    /* Where only part of the terminal is used, a blank margin keeps curses from erasing past it. */
    const TtySize whole = tty_size();
    screen_reset(terminal->screen, cols + (whole.cols > cols), rows + (whole.rows > rows),
                 &terminal->output);
    canvas_reset(canvas, cols, rows, screen_style(terminal->screen).depth);
}

typedef struct {
    Terminal *terminal;
    double now;
    EventSink player;
} Reading;

/* With key releases on, the tty no longer sees these keys as signals. */
static int signal_of(const Terminal *terminal, KeyEvent event)
{
    if (event.stroke != STROKE_PRESS) {
        return 0;
    }
    if (event.key == KEYCODE_CTRL_C) {
        return SIGINT;
    }
    if (terminal->setup.may_suspend && event.key == KEYCODE_CTRL_Z) {
        return SIGTSTP;
    }
    return terminal->setup.may_suspend && event.key == KEYCODE_CTRL_BACKSLASH ? SIGQUIT : 0;
}

static void take_event(void *context, TerminalEvent event)
{
    const Reading *reading = context;
    Terminal *terminal = reading->terminal;
    if (event.kind == EVENT_XTERM_ATTRIBUTES_REPLY) {
        terminal->is_xterm = true;
        event.kind = EVENT_ATTRIBUTES_REPLY;
    }
    if (event.kind == EVENT_STATUS_REPLY || event.kind == EVENT_ATTRIBUTES_REPLY) {
        pacer_replied(&terminal->pacer,
                      event.kind == EVENT_STATUS_REPLY ? QUERY_STATUS : QUERY_ATTRIBUTES,
                      reading->now);
        note_debts(terminal, terminal->modes.key_releases, reading->now);
    } else if (event.kind == EVENT_HAS_SYNCHRONIZED_OUTPUT) {
        terminal->has_synchronized_output = true;
    } else if (event.kind == EVENT_KEY && signal_of(terminal, event.key)) {
        signals_send_as_tty(signal_of(terminal, event.key));
    } else {
        terminal->has_key_releases |=
            event.kind == EVENT_HAS_KEY_RELEASES && !terminal->setup.plain_keyboard;
        reading->player.take(reading->player.context, event);
    }
}

bool terminal_read(Terminal *terminal, bool readable, double now, EventSink sink)
{
    Reading reading = {terminal, now, sink};
    const EventSink own = {take_event, &reading};
    char bytes[4096];
    const long count = readable ? tty_read(bytes, sizeof bytes) : 0;
    if (count > 0) {
        decoder_feed(&terminal->decoder, bytes, (size_t)count, now, own);
    } else {
        decoder_expire(&terminal->decoder, now, own);
    }
    return count >= 0;
}

static void synchronize(Bytes *output)
{
    static const char begin[] = "\033[?2026h";
    const size_t shift = sizeof begin - 1;
    bytes_reserve(output, shift);
    memmove(output->data + shift, output->data, output->length);
    memcpy(output->data, begin, shift);
    output->length += shift;
    bytes_add_text(output, "\033[?2026l");
}

static void add_extras(Terminal *terminal, FrameExtras extras)
{
    Bytes *output = &terminal->output;
    if (extras.key_releases != terminal->modes.key_releases) {
        bytes_add_text(output, extras.key_releases ? "\033[>15u" : "\033[<u");
    }
    if (extras.focus_reports != terminal->modes.focus_reports) {
        bytes_add_text(output, extras.focus_reports ? "\033[?1004h" : "\033[?1004l");
    }
    if (extras.bell) {
        bytes_add_text(output, "\a");
    }
}

bool terminal_show(Terminal *terminal, const Canvas *canvas, FrameExtras extras, double now)
{
    Bytes *output = &terminal->output;
    if (terminal->is_xterm && !terminal->pacer.thin) {
        screen_wipe_smudges(canvas);
    }
    screen_update(terminal->screen, canvas, output);
    if (terminal->has_synchronized_output && output->length >= TEARS_FROM_BYTES) {
        synchronize(output);
    }
    extras.key_releases &= terminal->has_key_releases;
    add_extras(terminal, extras);
    const Query query = pacer_frame(&terminal->pacer, now, clock_now(), output->length);
    bytes_add_text(output, query & QUERY_STATUS ? ASK_STATUS : "");
    bytes_add_text(output, query & QUERY_ATTRIBUTES ? ASK_ATTRIBUTES : "");

    /* A crash in mid-write may find the mode either way, and popping once too often is harmless. */
    note_debts(terminal, extras.key_releases || terminal->modes.key_releases, now);
    const bool written = tty_write(output->data, output->length);
    if (written) {
        note_debts(terminal, extras.key_releases, now);
    }
    terminal->modes = extras;
    output->length = 0;
    return written;
}
