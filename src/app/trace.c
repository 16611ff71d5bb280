#include "trace.h"

/* Forgives the rounding in a sample's time, as when 3 x 0.1 is asked to be 0.3. */
static const double slack = 1e-9;

typedef struct {
    FILE *out;
    const GameType *type;
    void *game;
    long ticks;
    double time;
    bool only_exits;
    bool ended;
} Trace;

/* Adding zero turns -0 into 0. */
static void print_body(void *context, const Body *body)
{
    Trace *trace = context;
    trace->ended |= body->gone;
    if (body->gone || !trace->only_exits) {
        fprintf(trace->out, "%.15g,%s,%.17g,%.17g,%.17g,%.17g,%.17g\n",
                (body->gone ? body->gone_at : trace->time) + 0.0, body->name,
                body->position.x + 0.0, body->position.y + 0.0, body->velocity.x + 0.0,
                body->velocity.y + 0.0, body->radius);
    }
}

static void sample(Trace *trace, double time)
{
    for (; (double)(trace->ticks + 1) <= time * TICKS_PER_SECOND + slack; trace->ticks++) {
        trace->type->step(trace->game, &(Input){0});
    }
    const double ahead = time - (double)trace->ticks / TICKS_PER_SECOND;
    trace->time = time;
    trace->type->bodies(trace->game, ahead > slack * TICK ? ahead : 0,
                        (BodySink){print_body, trace});
}

void trace_print(FILE *out, const GameType *type, const GameSetup *setup, double seconds,
                 double every)
{
    Trace trace = {.out = out, .type = type, .game = type->create(setup)};
    const int64_t samples = (int64_t)(seconds / every + slack);
    fputs("t,body,x,y,vx,vy,r\n", out);
    for (int64_t i = 0; i <= samples && !trace.ended && !ferror(out); i++) {
        sample(&trace, (double)i * every);
    }
    if (!trace.ended && !ferror(out) && trace.time < seconds - slack) {
        trace.only_exits = true;
        sample(&trace, seconds);
    }
    type->destroy(trace.game);
}
