#include "loop.h"

#include "carom/os/clock.h"
#include "carom/term/signals.h"

/* After a longer hitch than this, game time is dropped, not made up. */
static const double longest_catch_up = 0.25;

/* How long ticks, or a burst of one key, may keep other keys waiting. */
static const double longest_work = 0.03;

/* Keys count for the ticks of the frame in which they are read. */
static const double key_backdating = 2 * TICK;

/* Up to one frame is slept straight through; a longer wait listens for keys. */
static const double longest_deaf_sleep = 0.017;
static const double longest_wait_while_moving = 0.05;

static const double behind_notice = 0.5;

typedef struct {
    LoopSetup setup;
    Canvas *canvas;
    double now;
    double next_tick;
    bool ticking;
    double behind_until;

    bool changed; /* the picture may differ from the one sent */
    bool urgent;  /* because of something that the player did */
    bool needs_clear;
    unsigned bells, redraws;

    double last_key_at;
    Key last_key;
    double stalled_at; /* when the present stall was noticed, or INFINITY */
} Loop;

TtySize loop_screen_size(TtySize largest)
{
    const TtySize size = tty_size();
    return (TtySize){min_int(size.cols, largest.cols), min_int(size.rows, largest.rows)};
}

static void take_event(void *context, TerminalEvent event)
{
    Loop *loop = context;
    Arcade *arcade = loop->setup.arcade;
    loop->changed = loop->urgent = true;
    if (event.kind == EVENT_FOCUS_LOST) {
        arcade_break(arcade, BREAK_FOCUS_LOST);
    } else if (event.kind == EVENT_FOCUS_GAINED) {
        arcade_regain_focus(arcade);
    } else if (event.kind == EVENT_KEY && !arcade_needs(arcade).finished) {
        const bool backlog = event.key.key == loop->last_key &&
                             event.key.stroke != STROKE_RELEASE &&
                             clock_now() > loop->now + 2 * longest_work;
        if (!backlog) {
            arcade_key(arcade, event.key);
        }
        loop->last_key = event.key.key;
        loop->last_key_at = loop->now;
    }
}

static void run_ticks(Loop *loop, double until)
{
    Arcade *arcade = loop->setup.arcade;
    if (!loop->ticking) {
        loop->next_tick = loop->now;
    }
    loop->next_tick = fmax(loop->next_tick, loop->now - longest_catch_up);
    while ((loop->ticking = arcade_needs(arcade).ticks) && loop->next_tick <= until) {
        arcade_tick(arcade);
        loop->changed = true;
        loop->next_tick += TICK;
        if (loop->next_tick <= until && clock_now() > loop->now + longest_work) {
            loop->next_tick = loop->now;
            loop->behind_until = loop->now + behind_notice;
            break;
        }
    }
}

static void start_picture_afresh(Loop *loop)
{
    const TtySize size = loop_screen_size(loop->setup.largest);
    arcade_resize(loop->setup.arcade, size.cols, size.rows);
    loop->needs_clear = loop->changed = loop->urgent = true;
}

/* Returns false if carom is to die of one. */
static bool handle_signals(Loop *loop)
{
    const Signals signals = signals_take();
    if (signals.fatal) {
        return false;
    }
    if (signals.suspend || signals.continued) {
        arcade_break(loop->setup.arcade, BREAK_SUSPENDED);
        if (signals.suspend) {
            signals_suspend();
        }
        if (!terminal_take(loop->setup.terminal)) {
            return false;
        }
        loop->ticking = false;
    }
    if (signals.suspend || signals.continued || signals.resized) {
        start_picture_afresh(loop);
    }
    return true;
}

/* A stall pauses a match. A player who resumes it has seen that, so only the replies are lost. */
static void watch_link(Loop *loop)
{
    Pacer *pacer = &loop->setup.terminal->pacer;
    if (!pacer_is_stalled(pacer, loop->now)) {
        loop->stalled_at = INFINITY;
    } else if (arcade_needs(loop->setup.arcade).at_stake) {
        if (loop->last_key_at > loop->stalled_at) {
            pacer_stop_waiting(pacer, loop->now);
        } else {
            arcade_break(loop->setup.arcade, BREAK_LINK_STALLED);
            loop->stalled_at = fmin(loop->stalled_at, loop->now);
            loop->changed = loop->urgent = true;
        }
    }
}

static void tell_conditions(const Loop *loop)
{
    const Terminal *terminal = loop->setup.terminal;
    arcade_set_conditions(loop->setup.arcade, (Conditions){
                                                  .lag = pacer_round_trip(&terminal->pacer),
                                                  .key_releases = terminal->has_key_releases,
                                                  .behind = loop->now < loop->behind_until,
                                              });
}

static double next_frame(const Loop *loop)
{
    return pacer_next_frame(&loop->setup.terminal->pacer, loop->now, loop->urgent);
}

static bool draw(Loop *loop)
{
    Terminal *terminal = loop->setup.terminal;
    const Needs needs = arcade_needs(loop->setup.arcade);
    if (loop->needs_clear || needs.redraws != loop->redraws) {
        const TtySize size = loop_screen_size(loop->setup.largest);
        terminal_clear(terminal, loop->canvas, size.cols, size.rows);
    }
    Style style = screen_style(terminal->screen);
    style.graphics = needs.graphics;
    style.ill_fitting = terminal->is_xterm;
    style.lean = loop->setup.adapts_graphics && !needs.graphics_chosen && terminal->pacer.thin;
    canvas_begin(loop->canvas, style);
    arcade_draw(loop->setup.arcade, loop->canvas);
    canvas_end(loop->canvas);

    const FrameExtras extras = {
        .key_releases = needs.key_releases,
        .focus_reports = needs.focus_reports,
        .bell = needs.bells != loop->bells,
    };
    loop->bells = needs.bells;
    loop->redraws = needs.redraws;
    loop->changed = loop->urgent = loop->needs_clear = false;
    return terminal_show(terminal, loop->canvas, extras, loop->now);
}

/* Returns whether the terminal has something to read. */
static bool wait_for_work(const Loop *loop)
{
    const Terminal *terminal = loop->setup.terminal;
    const RoomClient *room = loop->setup.outside->client;
    double deadline =
        fmin(decoder_deadline(&terminal->decoder), loop->last_key_at + loop->setup.idle_limit);
    if (loop->changed || loop->ticking) {
        deadline = fmin(deadline, fmax(next_frame(loop), loop->changed ? 0 : loop->next_tick));
    }
    if (loop->ticking) {
        deadline = fmin(deadline, loop->now + longest_wait_while_moving);
    }
    double wait = deadline - clock_now();
    if (loop->ticking && wait <= longest_deaf_sleep &&
        !pacer_awaits_reply(&terminal->pacer, loop->now)) {
        clock_sleep(wait);
        wait = 0;
    }
    return tty_wait(wait, room && !loop->ticking ? room_descriptor(room) : -1);
}

static Ending run(Loop *loop)
{
    const LoopSetup *setup = &loop->setup;
    start_picture_afresh(loop);
    for (bool readable = tty_wait(0, -1);; readable = wait_for_work(loop)) {
        if (!handle_signals(loop)) {
            return ENDED_BY_SIGNAL;
        }
        loop->now = clock_now();
        run_ticks(loop, loop->now - key_backdating);
        if (!terminal_read(setup->terminal, readable, loop->now, (EventSink){take_event, loop})) {
            return ENDED_BY_HANG_UP;
        }
        if (arcade_needs(setup->arcade).finished) {
            return ENDED_BY_PLAYER;
        }
        if (loop->now >= loop->last_key_at + setup->idle_limit) {
            return ENDED_BY_IDLENESS;
        }
        loop->changed |= setup->outside->client && room_receive(setup->outside->client);
        watch_link(loop);
        tell_conditions(loop);
        run_ticks(loop, loop->now);
        if (loop->changed && loop->now >= next_frame(loop) && !draw(loop)) {
            return ENDED_BY_HANG_UP;
        }
    }
}

Ending loop_run(const LoopSetup *setup)
{
    Loop loop = {
        .setup = *setup,
        .canvas = canvas_create(),
        .last_key_at = clock_now(),
        .stalled_at = INFINITY,
    };
    const Ending ending = terminal_take(setup->terminal) ? run(&loop) : ENDED_BY_SIGNAL;
    canvas_destroy(loop.canvas);
    return ending;
}
