#include "monkey.h"

#include "carom/os/clock.h"

#include <signal.h>
#include <stdio.h>

static int pick(const Monkey *monkey, size_t count)
{
    return random_int(monkey->random, 0, (int)count - 1);
}

static bool one_in(const Monkey *monkey, size_t odds)
{
    return pick(monkey, odds) == 0;
}

/* With releases on, a key is pressed, repeated or released whether or not that makes sense. */
static void strike(const Monkey *monkey, int code, char final)
{
    char bytes[32];
    if (pty_key_flags(monkey->pty) != 0) {
        snprintf(bytes, sizeof bytes, "\033[%d;1:%d%c", code, 1 + pick(monkey, 3), final);
    } else if (final == 'u') {
        snprintf(bytes, sizeof bytes, "%c", code);
    } else {
        snprintf(bytes, sizeof bytes, "\033[%c", final);
    }
    pty_send(monkey->pty, bytes);
}

static void steer(const Monkey *monkey)
{
    const int direction = pick(monkey, 4);
    const bool arrow = one_in(monkey, 2);
    for (int repeats = pick(monkey, 5); repeats >= 0; repeats--) {
        strike(monkey, arrow ? 1 : "wsda"[direction], arrow ? "ABCD"[direction] : 'u');
    }
}

static void press_own_key(const Monkey *monkey)
{
    size_t games = 1;
    while (game_list[games]) {
        games++;
    }
    const Binding *rows = (monkey->game ? monkey->game : game_list[pick(monkey, games)])->bindings;
    size_t count = 1;
    while (rows[count].action != ACTION_NONE) {
        count++;
    }
    const Binding *row = &rows[pick(monkey, count)];
    strike(monkey, row->name ? (int)row->key : ' ', 'u');
}

/* This ends a pause, so that most of the time goes on play. */
static void press_enter(const Monkey *monkey)
{
    strike(monkey, '\r', 'u');
}

static void press_common_key(const Monkey *monkey)
{
    static const char keys[] = "p?gm\t";
    strike(monkey, one_in(monkey, 30) ? 'r' : keys[pick(monkey, sizeof keys - 1)], 'u');
}

static void send_other_input(const Monkey *monkey)
{
    static const char *const inputs[] = {
        LOSE_FOCUS, GAIN_FOCUS, PRESS_CTRL_L, "é世", "\377\300", "\033[15~", "\033[0n", "\177",
    };
    pty_send(monkey->pty, inputs[pick(monkey, COUNT_OF(inputs))]);
    if (!monkey->game && pty_shows(monkey->pty, "Esc back")) {
        pty_send(monkey->pty, "\033[27u");
    }
}

/* Tiny and ordinary windows are as common as huge ones. */
static void resize(const Monkey *monkey)
{
    static const struct {
        int least_cols, most_cols, least_rows, most_rows;
    } ranges[] = {
        {1, 3, 1, 3},      {1, 60, 1, 20},    {40, 60, 12, 20},
        {40, 130, 12, 45}, {40, 130, 12, 45}, {1, MONKEY_MAX_COLS, 1, MONKEY_MAX_ROWS},
    };
    const int i = pick(monkey, COUNT_OF(ranges));
    const int cols = random_int(monkey->random, ranges[i].least_cols, ranges[i].most_cols);
    pty_resize(monkey->pty, cols,
               random_int(monkey->random, ranges[i].least_rows, ranges[i].most_rows));
}

static void change_link(const Monkey *monkey)
{
    static const PtyLink links[] = {
        {.kbit = 0},
        {.kbit = 0},
        {.kbit = 10000, .round_trip = 0.3},
        {.kbit = 1000},
        {.kbit = 56, .round_trip = 0.15},
    };
    pty_set_link(monkey->pty, links[pick(monkey, COUNT_OF(links))]);
}

/* The longer stall is enough to pause a match. */
static void stall(const Monkey *monkey)
{
    pty_set_link(monkey->pty, (PtyLink){.stalled = true});
    pty_run(one_in(monkey, 5) ? 1.5 : 0.1);
    change_link(monkey);
}

/* With no shell above it, carom is not stopped by SIGTSTP, but does all that goes round a stop. */
static void suspend(const Monkey *monkey)
{
    kill(pty_pid(monkey->pty), one_in(monkey, 2) ? SIGTSTP : SIGSTOP);
    pty_run(random_between(monkey->random, 0, 0.1));
    kill(pty_pid(monkey->pty), SIGCONT);
}

static const struct {
    void (*perform)(const Monkey *monkey);
    int per_mille;
} deeds[] = {
    {steer, 450},           {press_own_key, 270}, {press_enter, 150},
    {press_common_key, 50}, {resize, 30},         {send_other_input, 30},
    {change_link, 10},      {suspend, 7},         {stall, 3},
};

static size_t pick_deed(const Monkey *monkey)
{
    int draw = pick(monkey, 1000);
    size_t index = 0;
    while (index + 1 < COUNT_OF(deeds) && draw >= deeds[index].per_mille) {
        draw -= deeds[index++].per_mille;
    }
    return index;
}

/* It begins with each deed in turn, so that even a short run meets the rare ones. */
void monkey_play(const Monkey *monkey, double seconds)
{
    const double end = clock_now() + seconds;
    for (size_t turn = 0; clock_now() < end && pty_is_running(monkey->pty); turn++) {
        deeds[turn < COUNT_OF(deeds) ? turn : pick_deed(monkey)].perform(monkey);
        pty_run(random_between(monkey->random, 0, 0.02));
        pty_forget_output(monkey->pty);
    }
    pty_set_link(monkey->pty, (PtyLink){.stalled = false});
}
