#include "ssh_cases.h"

#include "carom/base/maths.h"
#include "ssh_reading.h"

/* A wall never misses, so there is no rest before a serve to be taken for a freeze. */
static const SshScene pong = {"Pong", "pong --players 0 --level wall", 80, 24};
static const SshScene balls = {"balls", "balls", 80, 24};
static const SshScene large_balls = {"balls at 120x40", "balls", 120, 40};
static const SshScene huge_balls = {"balls at 200x55", "balls", 200, 55};
static const SshScene peer = {"ninvaders", NULL, 80, 24};

#define NEVER_FROZEN .longest_gap_ms = FREEZE_MS
#define KEEPS_UP .backlog_beyond_update_ms = FREEZE_MS

const SshBatch ssh_batches[] = {
    {{
        {&pong, {10000, 0.1, 0}, {NEVER_FROZEN}},
        {&pong, {10000, 0.1, 0.05}, {NEVER_FROZEN}},
        {&pong, {10000, 0.1, 0.1}, {NEVER_FROZEN}},
        {&pong, {10000, 0.1, 0.15}, {NEVER_FROZEN}},
        {&pong, {10000, 0.1, 0.2}, {NEVER_FROZEN}},
    }},
    {{
        {&balls, {10000, 0.1, 0.05}, {NEVER_FROZEN}},
        {&balls, {10000, 0.1, 0.1}, {NEVER_FROZEN}},
        {&balls, {10000, 0.1, 0.2}, {NEVER_FROZEN}},
    }},
    {{
        {&pong, {56, 0.15}, {.updates_per_second = 45, .backlog_ms = 50}},
        {&pong, {56, 0.15}, {.updates_per_second = 40, .backlog_ms = 50}, CLIENT_NO_PINGS},
        {&pong, {28.8, 0.15}},
        {&pong, {28.8, 0.15}, {.backlog_beyond_update_ms = 50}, CLIENT_NO_PINGS},
        {&pong, {9.6, 0.15}},
        {&pong, {9.6, 0.15}, {.updates_per_second = 4, .backlog_ms = 300}, CLIENT_NO_PINGS},
    }},
    {{
        {&balls, {256, 0.15}},
        {&balls, {256, 0.15}, .client = CLIENT_COMPRESSING},
        {&balls, {56, 0.15}},
        {&balls, {56, 0.15}, .client = CLIENT_COMPRESSING},
        {&peer, {56, 0.15}},
        {&peer, {9.6, 0.15}},
    }},
    {{
        {&balls, {256, 0.15}, {KEEPS_UP}, .multiplexer = INSIDE_TMUX},
        {&balls, {56, 0.15}, {KEEPS_UP}, .multiplexer = INSIDE_TMUX},
        {&pong, {56, 0.15}, {KEEPS_UP}, .multiplexer = INSIDE_TMUX},
        {&balls, {256, 0.15}, {KEEPS_UP}, .multiplexer = INSIDE_SCREEN},
        {&balls, {56, 0.15}, {KEEPS_UP}, .multiplexer = INSIDE_SCREEN},
        {&pong, {56, 0.15}, {KEEPS_UP}, .multiplexer = INSIDE_SCREEN},
    }},
    {{
        {&huge_balls, {1000, 0.1, 0.1}, {NEVER_FROZEN, .backlog_ms = 150, .link_percent = 70}},
        {&large_balls, {200, 0.1}, {.catch_up_seconds = 2}, .earlier_kbit = 5000},
    }},
};

const size_t ssh_batch_count = COUNT_OF(ssh_batches);
