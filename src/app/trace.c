#include "trace.h"

#include "carom/base/readable.h"

#include <float.h>
#include <string.h>

/* Forgives the rounding in a sample's time, as when 3 x 0.1 is asked to be 0.3. */
static const double slack = 1e-9;

typedef enum {
    COLUMN_T,
    COLUMN_BODY,
    COLUMN_X,
    COLUMN_Y,
    COLUMN_VX,
    COLUMN_VY,
    COLUMN_R,
    COLUMN_M,
    COLUMN_PX,
    COLUMN_PY,
    COLUMN_KE,
    COLUMN_COUNT,
} Column;

static const char *const column_names[COLUMN_COUNT] = {"t", "body", "x",  "y",  "vx", "vy",
                                                       "r", "m",    "px", "py", "ke"};

typedef struct {
    Column items[COLUMN_COUNT];
    int count;
} Columns;

typedef struct {
    FILE *out;
    Columns columns;
    const GameType *type;
    void *game;
    long ticks;
    double time;
    Readable typed_time;
    bool only_exits;
    bool ended;
} Trace;

/* Returns false at a name that is unknown, or is there twice. */
static bool parse_columns(const char *text, Columns *columns)
{
    bool listed[COLUMN_COUNT] = {false};
    columns->count = 0;
    do {
        const size_t length = strcspn(text, ",");
        const Message word = message_of("%.*s", (int)length, text);
        Column column = 0;
        while (column < COLUMN_COUNT && !word_matches(word.text, column_names[column])) {
            column++;
        }
        if (column == COLUMN_COUNT || listed[column]) {
            return false;
        }
        listed[column] = true;
        columns->items[columns->count++] = column;
        text += length;
    } while (*text++ == ',');
    return true;
}

const char *trace_columns_fault(const char *text)
{
    return parse_columns(text, &(Columns){.count = 0})
               ? NULL
               : "expected some of " USUAL_COLUMNS ",m,px,py,ke, each once, with commas between";
}

static char separator_after(const Trace *trace, int index)
{
    return index + 1 < trace->columns.count ? ',' : '\n';
}

static void print_row(const Trace *trace, const Body *body)
{
    const double mass = body->mass > 0 ? body->mass : 1;
    const Vec2 velocity = body->velocity;
    const double numbers[COLUMN_COUNT] = {
        [COLUMN_T] = body->gone_at,
        [COLUMN_X] = body->position.x,
        [COLUMN_Y] = body->position.y,
        [COLUMN_VX] = velocity.x,
        [COLUMN_VY] = velocity.y,
        [COLUMN_R] = body->radius,
        [COLUMN_M] = mass,
        [COLUMN_PX] = mass * velocity.x,
        [COLUMN_PY] = mass * velocity.y,
        [COLUMN_KE] = mass * vec_dot(velocity, velocity) / 2,
    };
    for (int i = 0; i < trace->columns.count; i++) {
        const Column column = trace->columns.items[i];
        if (column == COLUMN_BODY) {
            fputs(body->name, trace->out);
        } else if (column == COLUMN_T && !body->gone) {
            fputs(trace->typed_time.text, trace->out);
        } else {
            /* A mass that was typed comes back as typed. Adding zero turns -0 into 0. */
            const int digits = column == COLUMN_T || column == COLUMN_M ? DBL_DIG : DBL_DECIMAL_DIG;
            fprintf(trace->out, "%.*g", digits, numbers[column] + 0.0);
        }
        fputc(separator_after(trace, i), trace->out);
    }
}

static void print_body(void *context, const Body *body)
{
    Trace *trace = context;
    trace->ended |= body->gone;
    if (body->gone || !trace->only_exits) {
        print_row(trace, body);
    }
}

static void sample(Trace *trace, double time)
{
    for (; (double)(trace->ticks + 1) <= time * TICKS_PER_SECOND + slack; trace->ticks++) {
        trace->type->step(trace->game, &(Input){0});
    }
    const double ahead = time - (double)trace->ticks / TICKS_PER_SECOND;
    trace->time = time;
    trace->typed_time = readable(time, DBL_DIG);
    trace->type->bodies(trace->game, ahead > slack * TICK ? ahead : 0,
                        (BodySink){print_body, trace});
}

bool trace_print(FILE *out, const GameType *type, const GameSetup *setup, TraceSetup wanted)
{
    const double seconds = wanted.seconds;
    const double every = wanted.every;
    Trace trace = {.out = out, .type = type, .game = type->create(setup)};
    const int64_t samples = (int64_t)(seconds / every + slack);
    parse_columns(wanted.columns, &trace.columns);
    for (int i = 0; i < trace.columns.count; i++) {
        fprintf(out, "%s%c", column_names[trace.columns.items[i]], separator_after(&trace, i));
    }
    for (int64_t i = 0; i <= samples && !trace.ended && !ferror(out); i++) {
        sample(&trace, (double)i * every);
    }
    if (!trace.ended && !ferror(out) && trace.time < seconds - slack) {
        trace.only_exits = true;
        sample(&trace, seconds);
    }
    type->destroy(trace.game);
    return trace.ended;
}
