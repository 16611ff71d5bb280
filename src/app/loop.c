#include "loop.h"

#include "carom/os/clock.h"
#include "carom/os/signals.h"

/* After a longer hitch than this, game time is dropped, not made up. */
static const double longest_catch_up = 0.25;

/* How long ticks, or a burst of keys, may keep other keys waiting. */
static const double longest_work = 0.03;

/* Keys count for the ticks of the frame in which they are read. */
static const double key_backdating = 2 * TICK;

static const double longest_wait_while_moving = 0.05;

static const double behind_notice = 0.5;

typedef struct {
    LoopSetup setup;
    double now;
    double next_tick;
    bool ticking;
    double behind_until;

    bool changed; /* the picture may differ from the one sent */
    bool urgent;  /* because of something that the player did */
    unsigned bells, redraws;

    double last_key_at;
    uint64_t keys_in_burst; /* a bit for each key of this read, by its remainder */
    double stalled_at;      /* when the present stall was noticed, or INFINITY */
} Loop;

/* Once a burst has used up its time, each key in it counts only once more. */
static bool is_surplus(Loop *loop, KeyEvent event)
{
    if (event.stroke == STROKE_RELEASE || clock_now() < loop->now + 2 * longest_work) {
        return false;
    }
    const uint64_t bit = UINT64_C(1) << event.key % 64;
    const bool seen = loop->keys_in_burst & bit;
    loop->keys_in_burst |= bit;
    return seen;
}

static void take_event(void *context, TerminalEvent event)
{
    Loop *loop = context;
    Arcade *arcade = loop->setup.arcade;
    if (signals_are_fatal() || arcade_needs(arcade).finished) {
        return;
    }
    loop->changed = loop->urgent = true;
    switch (event.kind) {
    case EVENT_KEY:
        if (!is_surplus(loop, event.key)) {
            arcade_key(arcade, event.key);
        }
        loop->last_key_at = loop->now;
        break;
    case EVENT_PASTE:
        arcade_paste(arcade, event.key.typed);
        break;
    case EVENT_FOCUS_GAINED:
        arcade_regain_focus(arcade);
        break;
    case EVENT_FOCUS_LOST:
        arcade_break(arcade, BREAK_FOCUS_LOST);
        break;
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

static void follow_size(Loop *loop)
{
    const ScreenSize size = terminal_status(loop->setup.terminal, loop->now).size;
    arcade_resize(loop->setup.arcade, size.cols, size.rows);
    loop->urgent = true;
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
            arcade_io_send(loop->setup.io, clock_now());
            signals_suspend();
        }
        if (!terminal_take(loop->setup.terminal)) {
            return false;
        }
        loop->ticking = false;
    }
    if (signals.suspend || signals.continued || signals.resized) {
        terminal_invalidate(loop->setup.terminal);
        follow_size(loop);
    }
    return true;
}

/* A stall pauses a match. A player who resumes it has seen that, so only the replies are lost. */
static void watch_link(Loop *loop, bool stalled)
{
    if (!stalled) {
        loop->stalled_at = INFINITY;
    } else if (arcade_needs(loop->setup.arcade).at_stake ||
               arcade_needs(loop->setup.arcade).awaited) {
        if (loop->last_key_at > loop->stalled_at) {
            terminal_stop_waiting(loop->setup.terminal);
        } else {
            arcade_break(loop->setup.arcade, BREAK_LINK_STALLED);
            loop->stalled_at = fmin(loop->stalled_at, loop->now);
            loop->changed = loop->urgent = true;
        }
    }
}

static void follow_terminal(Loop *loop)
{
    const TerminalStatus status = terminal_status(loop->setup.terminal, loop->now);
    loop->changed |= status.needs_frame;
    watch_link(loop, status.stalled);
    arcade_set_conditions(loop->setup.arcade, (Conditions){
                                                  .lag = status.round_trip,
                                                  .limiting_rate = status.limiting_rate,
                                                  .key_releases = status.key_releases,
                                                  .graphics = status.graphics,
                                                  .stalled = status.stalled,
                                                  .behind = loop->now < loop->behind_until,
                                              });
}

static double next_frame(const Loop *loop)
{
    return terminal_next_frame(loop->setup.terminal, loop->now, loop->urgent);
}

static bool draw(Loop *loop)
{
    Terminal *terminal = loop->setup.terminal;
    const Needs needs = arcade_needs(loop->setup.arcade);
    if (needs.redraws != loop->redraws) {
        terminal_invalidate(terminal);
        follow_size(loop);
    }
    arcade_draw(loop->setup.arcade,
                terminal_begin_frame(terminal, needs.graphics, needs.graphics_chosen));
    const FrameExtras extras = {
        .key_releases = needs.key_releases,
        .focus_reports = needs.focus_reports,
        .bell = needs.bells != loop->bells,
    };
    loop->bells = needs.bells;
    loop->redraws = needs.redraws;
    loop->changed = loop->urgent = false;
    return terminal_end_frame(terminal, extras, loop->now);
}

static void wait_for_work(const Loop *loop)
{
    const ArcadeIo *io = loop->setup.io;
    double deadline = fmin(loop->last_key_at + loop->setup.idle_limit, arcade_io_deadline(io));
    if (loop->changed || loop->ticking) {
        deadline = fmin(deadline, fmax(next_frame(loop), loop->changed ? 0 : loop->next_tick));
    }
    if (loop->ticking) {
        deadline = fmin(deadline, loop->now + longest_wait_while_moving);
    }
    terminal_wait(loop->setup.terminal, deadline, loop->ticking,
                  loop->ticking ? -1 : arcade_io_descriptor(io));
}

static Ending run(Loop *loop)
{
    const LoopSetup *setup = &loop->setup;
    for (follow_size(loop);; wait_for_work(loop)) {
        if (!handle_signals(loop)) {
            return ENDED_BY_SIGNAL;
        }
        loop->now = clock_now();
        loop->keys_in_burst = 0;
        run_ticks(loop, loop->now - key_backdating);
        if (!terminal_serve(setup->terminal, loop->now, (EventSink){take_event, loop})) {
            return ENDED_BY_HANG_UP;
        }
        if (signals_are_fatal()) {
            return ENDED_BY_SIGNAL;
        }
        if (loop->now >= loop->last_key_at + setup->idle_limit) {
            return ENDED_BY_IDLENESS;
        }
        loop->changed |= arcade_io_receive(setup->io, loop->now);
        follow_terminal(loop);
        if (arcade_needs(setup->arcade).finished) {
            return ENDED_BY_PLAYER;
        }
        run_ticks(loop, loop->now);
        if (loop->changed && loop->now >= next_frame(loop) && !draw(loop)) {
            return ENDED_BY_HANG_UP;
        }
        arcade_io_send(setup->io, loop->now);
    }
}

Ending loop_run(const LoopSetup *setup)
{
    Loop loop = {.setup = *setup, .last_key_at = clock_now(), .stalled_at = INFINITY};
    return terminal_take(setup->terminal) ? run(&loop) : ENDED_BY_SIGNAL;
}
