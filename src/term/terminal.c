#include "carom/term/terminal.h"

#include "carom/base/bucket.h"
#include "carom/base/maths.h"
#include "carom/base/memory.h"
#include "carom/os/clock.h"
#include "carom/os/signals.h"
#include "decoder.h"
#include "features.h"
#include "multiplexer.h"
#include "pacer.h"
#include "screen.h"
#include "tty.h"

#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define ASK_BACKGROUND "\033]11;?\033\\"

/* A frame that fits in one packet arrives whole, and cannot tear. */
enum { PACKET_BYTES = 1400 };

/* Under a cap on the rate, output waits until the bucket is this full. Only a frame that is larger
 * than that goes in pieces. */
static const double sending_mark = 0.6;

/* Seconds. The greeting times the empty link, so it must not share a packet with the first picture.
 * A local terminal answers within this, and its first picture is then the right one. */
static const double greeting_lead = 0.005;

static const double longest_deaf_sleep = 0.017;

struct Terminal {
    TerminalSetup setup;
    WindowSize window;
    Evidence evidence;
    Features features;
    bool greeting; /* its replies are still to come */
    bool awaits_cursor_report;

    Decoder decoder;
    bool readable;
    bool still; /* the last frame changed nothing, so a key is the only news to come */

    Canvas *canvas;
    Screen *screen;
    bool needs_clear, needs_frame;
    Pacer pacer;
    Bucket bandwidth; /* in bytes, with the packets' overhead */
    Multiplexer multiplexer;
    Bytes frame;                   /* being put together */
    Bytes output;                  /* what the tty has not yet taken */
    TerminalModes modes;           /* once the output has gone */
    TerminalModes modes_in_output; /* those that may be on until then */
};

Terminal *terminal_create(TerminalSetup setup, Message *why)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        refuse(why, "standard %s is not a terminal: run it in one, or log in with ssh -t",
               isatty(STDIN_FILENO) ? "output" : "input");
        return NULL;
    }
    const Overrides overrides = {
        .always_colour = setup.colour == COLOUR_ALWAYS,
        .never_colour = setup.colour == COLOUR_NEVER,
        .plain_keyboard = setup.plain_keyboard,
    };
    Terminal found = {.setup = setup, .window = tty_size(), .evidence = evidence_gather(overrides)};
    found.features = features_of(&found.evidence, found.window);
    if (!found.features.entry) {
        refuse(why,
               "TERM='%.40s' cannot show a game: set TERM=xterm-256color, or log in with ssh -t",
               found.evidence.own.name);
        return NULL;
    }
    found.screen = screen_create(why);
    if (!found.screen) {
        return NULL;
    }
    if (setup.keeps_background) {
        screen_keep_background(found.screen, NULL);
    }
    found.bandwidth = bucket_capped_at(setup.max_rate / CHAR_BIT);
    found.canvas = canvas_create();
    signals_catch(setup.may_suspend, tty_restore);
    Terminal *terminal = memory_new(1, sizeof *terminal);
    *terminal = found;
    return terminal;
}

void terminal_destroy(Terminal *terminal)
{
    tty_restore();
    screen_destroy(terminal->screen);
    canvas_destroy(terminal->canvas);
    free(terminal->frame.data);
    free(terminal->output.data);
    free(terminal);
}

static void plan_restore(const Terminal *terminal, double now)
{
    tty_plan_restore((RestorePlan){
        .modes = terminal->modes | terminal->modes_in_output,
        .awaits_cursor_report = terminal->awaits_cursor_report,
        .relayed = terminal->multiplexer.relayed,
        .patience = pacer_farewell_patience(&terminal->pacer, now),
    });
}

/* Leaving in mid-write may find a mode either way, and resetting one that is off is harmless. */
static void switch_modes(Terminal *terminal, TerminalModes modes)
{
    tty_switch_modes(terminal->modes, modes, &terminal->output);
    terminal->modes_in_output |= terminal->modes | modes;
    terminal->modes = modes;
}

/* Writes what the cap allows and the tty takes. Returns false if the terminal has gone. */
static bool send_output(Terminal *terminal, double now)
{
    Bytes *output = &terminal->output;
    const double packets =
        floor(bucket_above(&terminal->bandwidth, 0, now) / (PACKET_BYTES + PACKET_OVERHEAD));
    const size_t allowed = (size_t)clamp(packets * PACKET_BYTES, 0, (double)output->length);
    const long written = allowed > 0 ? tty_write(output->data, allowed) : 0;
    if (written > 0) {
        const double overhead = ceil((double)written / PACKET_BYTES) * PACKET_OVERHEAD;
        bucket_spend(&terminal->bandwidth, (double)written + overhead, now);
        bytes_drop(output, (size_t)written);
    }
    return written >= 0;
}

static bool flush(Terminal *terminal, double now)
{
    plan_restore(terminal, now);
    const bool alive = send_output(terminal, now);
    if (terminal->output.length == 0) {
        terminal->modes_in_output = 0;
        plan_restore(terminal, now);
    }
    return alive;
}

static void update_features(Terminal *terminal)
{
    const Features old = terminal->features;
    const Features new = terminal->features = features_of(&terminal->evidence, terminal->window);
    /* Glyphs of another width than curses thought have left the screen in disorder. */
    terminal->needs_clear |= new.entry != old.entry || new.style.depth != old.style.depth ||
                             new.style.wide_ambiguous != old.style.wide_ambiguous ||
                             (old.style.unicode && !new.style.unicode);
    terminal->needs_frame = true;
}

void terminal_invalidate(Terminal *terminal)
{
    terminal->window = tty_size();
    terminal->needs_clear = true;
    update_features(terminal);
}

/* Ends the output with the queries that start the pacer, and sends it ahead of any picture. */
static void greet(Terminal *terminal)
{
    const double now = clock_now();
    multiplexer_ask(&terminal->multiplexer, QUERY_BOTH, now, &terminal->output);
    pacer_init(&terminal->pacer, multiplexer_pacing(&terminal->multiplexer, terminal->setup.fps),
               now, terminal->output.length);
    flush(terminal, now);
    terminal->readable = tty_wait(greeting_lead, false, -1);
}

bool terminal_take(Terminal *terminal)
{
    const TerminalSetup *setup = &terminal->setup;
    const SignalKeys keys = setup->may_suspend ? SIGNAL_KEYS_ALL : SIGNAL_KEYS_INTERRUPT;
    if (!tty_take(setup->any_key ? SIGNAL_KEYS_NONE : keys)) {
        return false;
    }
    terminal_invalidate(terminal);
    terminal->decoder = (Decoder){.any_key = setup->any_key};
    terminal->output.length = 0;
    terminal->modes = terminal->modes_in_output = 0;
    switch_modes(terminal, MODE_FULL_SCREEN);
    bytes_add_text(&terminal->output, setup->keeps_background ? ASK_BACKGROUND : "");
    evidence_ask(&terminal->evidence, &terminal->output);
    terminal->greeting = true;
    terminal->awaits_cursor_report = evidence_asks_cursor(&terminal->evidence);
    terminal->multiplexer = multiplexer_start(clock_now());
    greet(terminal);
    return true;
}

static ScreenSize used_size(const Terminal *terminal)
{
    const int cols = min_int(terminal->window.cols, terminal->setup.largest.cols);
    const int rows = min_int(terminal->window.rows, terminal->setup.largest.rows);
    return (ScreenSize){cols, min_int(rows, screen_most_rows(terminal->screen, cols))};
}

/* A slow emulator can limit the picture too. su and sudo hide the variable, but not the delay. */
static bool is_remote(const Terminal *terminal)
{
    const double longest_local_delay = 0.04;
    return terminal->evidence.over_ssh || link_delay(&terminal->pacer.link) > longest_local_delay;
}

TerminalStatus terminal_status(const Terminal *terminal, double now)
{
    return (TerminalStatus){
        .size = used_size(terminal),
        .graphics = terminal->features.style.graphics,
        .key_releases = terminal->features.key_releases,
        .multiplexed = terminal->multiplexer.present,
        .needs_frame = terminal->needs_frame,
        .round_trip = pacer_round_trip(&terminal->pacer),
        .limiting_rate = is_remote(terminal) ? pacer_limiting_rate(&terminal->pacer, now) : 0,
        .stalled = pacer_is_stalled(&terminal->pacer, now),
    };
}

void terminal_stop_waiting(Terminal *terminal)
{
    pacer_stop_waiting(&terminal->pacer);
}

void terminal_wait(Terminal *terminal, double deadline, bool moving, int other)
{
    const double now = clock_now();
    const bool sending = terminal->output.length > 0;
    const double sends_at = bucket_reaches(&terminal->bandwidth, sending_mark);
    const bool held_back = sending && sends_at > now;
    double wait = fmin(deadline, decoder_deadline(&terminal->decoder)) - now;
    wait = held_back ? fmin(wait, sends_at - now) : wait;
    if (moving && !terminal->still && !sending && wait <= longest_deaf_sleep &&
        !pacer_awaits_reply(&terminal->pacer, now)) {
        clock_sleep(wait);
        wait = 0;
    }
    terminal->readable = tty_wait(wait, sending && !held_back, other);
}

typedef struct {
    Terminal *terminal;
    double now;
    EventSink player;
} Reading;

/* With key releases on, the tty no longer sees these keys as signals. */
static int signal_of(const Terminal *terminal, KeyEvent event)
{
    if (event.stroke != STROKE_PRESS || terminal->setup.any_key) {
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
    const int signal = signal_of(reading->terminal, event.key);
    if (signal) {
        signals_send_as_tty(signal);
    } else {
        reading->player.take(reading->player.context, event);
    }
}

/* Outside the greeting, what looks like a reply is a key or another program's. */
static void take_reply(void *context, const Reply *reply)
{
    const Reading *reading = context;
    Terminal *terminal = reading->terminal;
    const bool paces = reply->kind == REPLY_STATUS || reply->kind == REPLY_ATTRIBUTES;
    if (terminal->greeting || reply->kind == REPLY_PIXELS) {
        evidence_add(&terminal->evidence, reply, terminal->window);
        terminal->awaits_cursor_report &= !paces && reply->kind != REPLY_CURSOR;
        terminal->greeting &= !paces;
        if (!terminal->greeting) {
            update_features(terminal);
        }
    }
    multiplexer_replied(&terminal->multiplexer, &terminal->pacer, reply, reading->now);
    plan_restore(terminal, reading->now);
}

static void take_background(void *context, Colour background)
{
    Terminal *terminal = ((const Reading *)context)->terminal;
    if (terminal->setup.keeps_background) {
        screen_keep_background(terminal->screen, &background);
        terminal->needs_clear = terminal->needs_frame = true;
    }
}

bool terminal_serve(Terminal *terminal, double now, EventSink sink)
{
    Reading reading = {terminal, now, sink};
    const DecoderSink own = {take_event, take_reply, &reading, take_background};
    char bytes[4096];
    const long count = terminal->readable ? tty_read(bytes, sizeof bytes) : 0;
    terminal->readable = false;
    if (count > 0) {
        decoder_infer_paste(&terminal->decoder, bytes, (size_t)count, now);
        decoder_feed(&terminal->decoder, bytes, (size_t)count, now, own);
    } else {
        decoder_expire(&terminal->decoder, now, own);
    }
    if (multiplexer_follow(&terminal->multiplexer, &terminal->pacer, now)) {
        greet(terminal);
    }
    return count >= 0 && (terminal->output.length == 0 || flush(terminal, now));
}

double terminal_next_frame(const Terminal *terminal, double now, bool urgent)
{
    if (terminal->output.length > 0) {
        return INFINITY;
    }
    const double deferred_until = multiplexer_defers_until(&terminal->multiplexer, now);
    return fmax(deferred_until > now ? deferred_until
                                     : pacer_next_frame(&terminal->pacer, now, urgent),
                bucket_reaches(&terminal->bandwidth, sending_mark));
}

static void clear(Terminal *terminal)
{
    const Features *features = &terminal->features;
    const ScreenSize size = used_size(terminal);
    /* Where only part of the terminal is used, a blank margin keeps curses from erasing past it. */
    screen_reset(terminal->screen, features->entry, features->style.depth,
                 size.cols + (terminal->window.cols > size.cols),
                 size.rows + (terminal->window.rows > size.rows), &terminal->frame);
    canvas_reset(terminal->canvas, size.cols, size.rows, features->style.depth);
    evidence_ask_again(&terminal->evidence, &terminal->frame);
}

Canvas *terminal_begin_frame(Terminal *terminal, Graphics graphics, bool chosen)
{
    Style style = terminal->features.style;
    style.graphics = graphics;
    style.lean = !chosen && terminal->pacer.thin;
    if (terminal->pacer.thin && style.depth == DEPTH_DIRECT) {
        style.depth = DEPTH_256; /* the same page, in shorter sequences */
    }
    if (terminal->needs_clear ||
        (style.wide_ambiguous && graphics != canvas_style(terminal->canvas).graphics)) {
        clear(terminal);
    }
    terminal->needs_clear = terminal->needs_frame = false;
    canvas_begin(terminal->canvas, style);
    return terminal->canvas;
}

bool terminal_end_frame(Terminal *terminal, FrameExtras extras, double now)
{
    const Features *features = &terminal->features;
    Bytes *frame = &terminal->frame;
    Bytes *output = &terminal->output;
    canvas_end(terminal->canvas);
    if (features->style.ill_fitting && !terminal->pacer.thin) {
        screen_wipe_smudges(terminal->canvas);
    }
    screen_update(terminal->screen, terminal->canvas, frame);

    if (features->synchronized_output && frame->length >= PACKET_BYTES) {
        switch_modes(terminal, terminal->modes | MODE_SYNCHRONIZED);
    }
    terminal->still = frame->length == 0;
    bytes_add(output, frame->data, frame->length);
    frame->length = 0;
    switch_modes(terminal,
                 MODE_FULL_SCREEN |
                     (extras.key_releases && features->key_releases ? MODE_KEY_RELEASES : 0) |
                     (extras.focus_reports ? MODE_FOCUS_REPORTS : 0));
    bytes_add_text(output, extras.bell ? "\a" : "");

    const Query query = pacer_frame(&terminal->pacer, now, clock_now(), output->length);
    multiplexer_ask(&terminal->multiplexer, query, now, output);
    return flush(terminal, now);
}
