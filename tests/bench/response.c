#include "response.h"

#include "carom/base/random.h"
#include "carom/os/clock.h"
#include "probe.h"
#include "report.h"

#include <math.h>
#include <string.h>

enum { SAMPLES = 21 };

static const double patience = 5;
static const char *const up_and_down[] = {"\033[A", "\033[B"};

static Response summarize(double samples[SAMPLES])
{
    return (Response){percentile(samples, SAMPLES, 0.5), percentile(samples, SAMPLES, 1)};
}

static double ms_until(PtyCondition *holds, void *context, double start)
{
    return pty_wait(holds, context, patience) ? 1e3 * (clock_now() - start) : INFINITY;
}

static bool shows_anything(void *pty)
{
    const char *text = pty_text(pty);
    return text[strspn(text, " \n")] != '\0';
}

Response time_first_picture(const char *const *argv)
{
    double samples[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        Pty *pty = pty_open((PtySetup){.argv = argv, .mute = true});
        samples[i] = ms_until(shows_anything, pty, pty_started(pty));
        pty_close(pty);
    }
    return summarize(samples);
}

/* Some columns of a screen, and a digest of how they looked. */
typedef struct {
    Pty *pty;
    int first_col, cols;
    uint64_t digest;
} Strip;

static Strip strip_now(Pty *pty, int first_col, int cols)
{
    Strip strip = {pty, first_col, cols, 0};
    for (int row = 0; row < pty_rows(pty); row++) {
        for (int col = first_col; col < first_col + cols; col++) {
            const PtyCell cell = pty_cell(pty, col, row);
            strip.digest = (strip.digest * 31 + cell.code) * 31 + cell.reverse;
            strip.digest = strip.digest * 31 + (uint32_t)cell.background;
        }
    }
    return strip;
}

static bool has_changed(void *context)
{
    const Strip *strip = context;
    return strip_now(strip->pty, strip->first_col, strip->cols).digest != strip->digest;
}

/* The random part keeps the keys from falling into step with the frames. */
static void rest(Random *random, double seconds)
{
    pty_run(seconds + random_between(random, 0, 0.05));
}

static Response time_arrows(Pty *pty, int first_col, int cols, double settling)
{
    Random random = random_seeded(1);
    double samples[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        rest(&random, settling);
        Strip strip = strip_now(pty, first_col, cols);
        const double start = clock_now();
        pty_send(pty, up_and_down[i % 2]);
        samples[i] = ms_until(has_changed, &strip, start);
    }
    pty_close(pty);
    return summarize(samples);
}

/* Before the serve, the paddle is all that a key moves. */
static int find_paddle(Pty *pty)
{
    enum { COLS = 80 };
    Strip columns[COLS];
    for (int col = 0; col < COLS; col++) {
        columns[col] = strip_now(pty, col, 1);
    }
    pty_send(pty, up_and_down[1]);
    pty_wait_for_quiet(pty, 0.3, patience);
    int col = COLS - 1;
    while (col > 0 && !has_changed(&columns[col])) {
        col--;
    }
    return col;
}

/* The ball crosses the paddle's column too, but too seldom to move the median. */
Response time_paddle_in_rally(void)
{
    const double glide = 0.55; /* a tap has come to rest by then */
    Pty *pty = pty_open((PtySetup){.argv = PTY_LIST(CAROM_PROGRAM, "pong", "--to", "99")});
    require_text(pty, "? help");
    const int col = find_paddle(pty);
    pty_send(pty, " ");
    return time_arrows(pty, col, 1, glide);
}

Response time_still_screen(void)
{
    Pty *pty = pty_open((PtySetup){.argv = PTY_LIST(CAROM_PROGRAM, "launcher")});
    require_text(pty, "? help");
    return time_arrows(pty, 0, pty_cols(pty), 0.05);
}

/* Every cell changes anyway, so the key is one that puts words on the screen. */
Response time_crowded_screen(void)
{
    Pty *pty = pty_open((PtySetup){.argv = PTY_LIST(CAROM_PROGRAM, "balls", "--count", "100000")});
    require_text(pty, "? help");
    Random random = random_seeded(1);
    double samples[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        rest(&random, 0.05);
        const double start = clock_now();
        pty_send(pty, "m");
        require_text(pty, i % 2 == 0 ? "Sound on" : "Sound off");
        samples[i] = 1e3 * (clock_now() - start);
    }
    pty_close(pty);
    return summarize(samples);
}
