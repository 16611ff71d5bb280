#include "saver_loop.h"

#include "carom/base/bucket.h"
#include "carom/os/clock.h"
#include "carom/os/signals.h"

/* Of one core. All work is charged, and the next frame waits until it has been paid for. */
static const double cpu_cap = 0.03;

/* Set aside under a multiplexer for the keeper, whose CPU time cannot be read while it runs. */
static const double keeper_share = 0.0075;

/* Frames wait for the bucket to be this full. What is above absorbs a change of scene. */
static const double frame_mark = 0.1;

/* Seconds of CPU time that a frame's ticks may take. A heavier game runs in slow motion. */
static const double tick_allowance = 0.002;

/* Seconds, as between frames at the lowest --fps. After a longer gap, game time is dropped. */
static const double longest_catch_up = 1;

typedef struct {
    SaverLoopSetup setup;
    double next_tick;
    Bucket cpu;
    bool dismissed;
} SaverLoop;

static void take_event(void *context, TerminalEvent event)
{
    SaverLoop *loop = context;
    loop->dismissed |= event.kind == EVENT_PASTE ||
                       (event.kind == EVENT_KEY && event.key.stroke != STROKE_RELEASE);
}

static void run_ticks(SaverLoop *loop, double now)
{
    const double deadline = clock_now() + tick_allowance;
    loop->next_tick = fmax(loop->next_tick, now - longest_catch_up);
    while (loop->next_tick <= now) {
        saver_tick(loop->setup.saver);
        loop->next_tick = (clock_now() < deadline ? loop->next_tick : now) + TICK;
    }
}

static bool draw(SaverLoop *loop, double now)
{
    const SaverLoopSetup *setup = &loop->setup;
    const TerminalStatus status = terminal_status(setup->terminal, now);
    const Graphics graphics = setup->graphics_chosen ? setup->graphics : status.graphics;
    saver_resize(setup->saver, status.size.cols, status.size.rows);
    run_ticks(loop, now);
    saver_draw(setup->saver,
               terminal_begin_frame(setup->terminal, graphics, setup->graphics_chosen));
    return terminal_end_frame(setup->terminal, (FrameExtras){0}, now);
}

static double next_frame(const SaverLoop *loop, double now)
{
    return fmax(terminal_next_frame(loop->setup.terminal, now, false),
                bucket_reaches(&loop->cpu, frame_mark));
}

/* Returns false if carom is to die of one. */
static bool handle_signals(Terminal *terminal)
{
    const Signals signals = signals_take();
    if (signals.fatal) {
        return false;
    }
    if (signals.suspend) {
        signals_suspend();
    }
    if (signals.resized) {
        terminal_invalidate(terminal);
    }
    return !(signals.suspend || signals.continued) || terminal_take(terminal);
}

Ending saver_loop_run(const SaverLoopSetup *setup)
{
    Terminal *terminal = setup->terminal;
    if (!terminal_take(terminal)) {
        return ENDED_BY_SIGNAL;
    }
    const bool multiplexed = terminal_status(terminal, clock_now()).multiplexed;
    SaverLoop loop = {
        .setup = *setup,
        .next_tick = clock_now(),
        .cpu = bucket_capped_at(multiplexed ? cpu_cap - keeper_share : cpu_cap),
    };
    loop.cpu.metered = clock_cpu();
    while (handle_signals(terminal)) {
        const double now = clock_now();
        if (!terminal_serve(terminal, now, (EventSink){take_event, &loop})) {
            return ENDED_BY_HANG_UP;
        }
        if (loop.dismissed) {
            return ENDED_BY_PLAYER;
        }
        if (now >= next_frame(&loop, now)) {
            if (!draw(&loop, now)) {
                return ENDED_BY_HANG_UP;
            }
            bucket_meter(&loop.cpu, clock_cpu(), now);
        }
        terminal_wait(terminal, next_frame(&loop, now), false, -1);
    }
    return ENDED_BY_SIGNAL;
}
