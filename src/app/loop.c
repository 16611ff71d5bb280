#include "loop.h"

#include "carom/os/clock.h"
#include "carom/os/signals.h"
#include "idle.h"
#include "throttle.h"

/* After a longer hitch than this, game time is dropped, not made up. */
static const double longest_catch_up = 0.25;

/* How long ticks, or a burst of keys, may keep other keys waiting. */
static const double longest_work = 0.03;

/* Keys count for the ticks of the frame in which they are read. */
static const double key_backdating = 2 * TICK;

static const double longest_wait_while_moving = 0.05;

static const double behind_notice = 0.5;

/* A rest is long enough to be worth its wake-up, and short enough for a room's heartbeats. */
static const double shortest_rest = 0.005;
static const double longest_rest = 0.05;

typedef struct {
    LoopSetup setup;
    double now;
    double next_tick;
    bool ticking;
    double behind_until;

    bool changed; /* the picture may differ from the one sent */
    bool urgent;  /* because of something that the player did */
    unsigned bells, redraws;

    Throttle throttle;
    Idle idle;
    int idle_warning;

    uint64_t keys_in_burst; /* a bit for each key of this read, by its remainder */
    double stalled_at;      /* when the present stall was noticed, or INFINITY */
} Loop;

/* Once a burst has used up its time, each key in it counts only once more. */
static bool is_surplus(Loop *loop, KeyEvent event)
{
    const double allowance =
        fmin(2 * longest_work, throttle_key_allowance(&loop->throttle, loop->now));
    if (event.stroke == STROKE_RELEASE || clock_now() < loop->now + allowance) {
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
        idle_note_key(&loop->idle, loop->now);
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
    const bool may_tick = loop->now >= throttle_next_tick(&loop->throttle);
    const double allowance =
        fmin(longest_work, throttle_tick_allowance(&loop->throttle, loop->now));
    while ((loop->ticking = arcade_needs(arcade).ticks) && may_tick && loop->next_tick <= until) {
        arcade_tick(arcade);
        throttle_note_tick(&loop->throttle, loop->now);
        loop->changed = true;
        loop->next_tick += TICK;
        if (loop->next_tick <= until && clock_now() > loop->now + allowance) {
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
        if (loop->idle.last_key_at > loop->stalled_at) {
            terminal_stop_waiting(loop->setup.terminal);
        } else {
            arcade_break(loop->setup.arcade, BREAK_LINK_STALLED);
            loop->stalled_at = fmin(loop->stalled_at, loop->now);
            loop->changed = loop->urgent = true;
        }
    }
}

/* Returns false if the guest's time is up. */
static bool watch_idleness(Loop *loop)
{
    idle_set_waiting(&loop->idle, arcade_needs(loop->setup.arcade).waiting, loop->now);
    const int warning = idle_warning(&loop->idle, loop->now);
    loop->changed |= warning != loop->idle_warning;
    loop->idle_warning = warning;
    return loop->now < loop->idle.deadline;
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
                                                  .idle_warning = loop->idle_warning,
                                              });
}

static double next_frame(const Loop *loop)
{
    return fmax(terminal_next_frame(loop->setup.terminal, loop->now, loop->urgent),
                throttle_next_frame(&loop->throttle));
}

/* Without a cap, the system calls are saved. */
static double cpu_used(const Loop *loop)
{
    return isfinite(loop->setup.cpu_share) ? clock_cpu() : 0;
}

static bool draw(Loop *loop)
{
    Terminal *terminal = loop->setup.terminal;
    const Needs needs = arcade_needs(loop->setup.arcade);
    throttle_charge(&loop->throttle, cpu_used(loop), loop->now);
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
    const bool alive = terminal_end_frame(terminal, extras, loop->now);
    throttle_charge_frame(&loop->throttle, cpu_used(loop), loop->now);
    return alive;
}

/* Sleeps off the CPU time that is owed. Input waits meanwhile, or a flood would allow no rest. */
static void rest(Loop *loop)
{
    throttle_charge(&loop->throttle, cpu_used(loop), loop->now);
    const double until = throttle_next_work(&loop->throttle);
    for (double now = loop->now; now < until && !signals_are_fatal();) {
        signals_sleep_through_resizes(clamp(until - now, shortest_rest, longest_rest));
        now = clock_now();
        arcade_io_send(loop->setup.io, now);
    }
    /* The end of a frame may have waited too, and with it the query: that is no stalled link. */
    if (until > loop->now + longest_rest) {
        terminal_stop_waiting(loop->setup.terminal);
    }
}

static void wait_for_work(Loop *loop)
{
    rest(loop);
    const ArcadeIo *io = loop->setup.io;
    double deadline = fmin(idle_next_change(&loop->idle, loop->now), arcade_io_deadline(io));
    if (loop->changed || loop->ticking) {
        const double next_tick = fmax(loop->next_tick, throttle_next_tick(&loop->throttle));
        deadline = fmin(deadline, fmax(next_frame(loop), loop->changed ? 0 : next_tick));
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
        loop->changed |= arcade_io_receive(setup->io, loop->now);
        if (!watch_idleness(loop)) {
            return ENDED_BY_IDLENESS;
        }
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
    Loop loop = {
        .setup = *setup,
        .throttle = throttle_at(setup->cpu_share),
        .idle = idle_start(setup->idle_limit, clock_now()),
        .stalled_at = INFINITY,
    };
    return terminal_take(setup->terminal) ? run(&loop) : ENDED_BY_SIGNAL;
}
