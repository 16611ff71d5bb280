/* Any split of a stream gives the same events, they are all in range, and nothing wedges it. */
#include "carom/base/memory.h"
#include "carom/base/random.h"
#include "fuzz.h"
#include "term/decoder.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    TerminalEvent *events;
    size_t count, capacity;
    size_t replies;
    Colour background;
} Log;

static void record(void *context, TerminalEvent event)
{
    Log *log = context;
    REQUIRE(log->count < log->capacity);
    REQUIRE(event.kind <= EVENT_FOCUS_LOST);
    if (event.kind == EVENT_KEY) {
        REQUIRE(event.key.key > KEYCODE_NONE && event.key.key <= KEYCODE_PAGE_DOWN);
        REQUIRE(event.key.typed == 0 || (event.key.typed >= ' ' && event.key.typed < KEYCODE_UP));
        REQUIRE(event.key.stroke <= STROKE_RELEASE);
    }
    log->events[log->count++] = event;
}

static void count_reply(void *context, const Reply *reply)
{
    Log *log = context;
    REQUIRE(memchr(reply->text, '\0', sizeof reply->text) != NULL);
    log->replies++;
}

static void keep_background(void *context, Colour background)
{
    Log *log = context;
    log->background = background;
}

/* No byte makes more than one event. The pieces come 50 ms apart in all. */
static Log decode(const char *bytes, size_t size, int longest_piece)
{
    Log log = {.events = memory_new(size + 1, sizeof(TerminalEvent)), .capacity = size + 1};
    const DecoderSink sink = {record, count_reply, &log, keep_background};
    Random random = random_seeded(size);
    Decoder decoder = {0};
    for (size_t at = 0; at < size;) {
        const size_t piece = (size_t)random_int(&random, 1, longest_piece);
        const double now = 0.05 * (double)at / (double)size;
        decoder_feed(&decoder, bytes + at, piece < size - at ? piece : size - at, now, sink);
        decoder_expire(&decoder, now, sink);
        at += piece;
    }

    decoder_expire(&decoder, 2, sink);
    REQUIRE(isinf(decoder_deadline(&decoder)));
    const size_t before = log.count;
    decoder_feed(&decoder, "q", 1, 20, sink);
    REQUIRE(log.count == before + 1 && log.events[before].key.key == 'q');
    return log;
}

static bool is_same(TerminalEvent one, TerminalEvent other)
{
    return one.kind == other.kind && one.key.key == other.key.key &&
           one.key.place == other.key.place && one.key.typed == other.key.typed &&
           one.key.stroke == other.key.stroke && one.key.shifted == other.key.shifted;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Log whole = decode((const char *)data, size, 1 << 30);
    for (int longest_piece = 1; longest_piece <= 9; longest_piece += 8) {
        const Log split = decode((const char *)data, size, longest_piece);
        REQUIRE(split.count == whole.count && split.replies == whole.replies);
        REQUIRE(split.background.red == whole.background.red &&
                split.background.green == whole.background.green &&
                split.background.blue == whole.background.blue);
        for (size_t i = 0; i < whole.count; i++) {
            REQUIRE(is_same(split.events[i], whole.events[i]));
        }
        free(split.events);
    }
    free(whole.events);
    return 0;
}
