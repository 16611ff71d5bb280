/* What happens when nobody types for a long time. The two share their wait. */
#include "side_by_side.h"
#include "support/phase.h"
#include "support/picture.h"

enum { PREVIEW_SECONDS = 20, PLAY_SECONDS = 10 };

/* Longer than a preview's own pauses, such as the one between two shots. */
static const double final_rest = 3;

static void a_preview_comes_to_rest_and_play_goes_on_without_clearing(void **state)
{
    (void)state;
    Pty *menu = play_until(IN_MENU, USUAL_TERMINAL);
    Pty *match = play(USUAL_TERMINAL, "pong --players 0");
    expect(match, !has_received(match, "\033]")); /* as every change to the palette begins */
    pty_forget_output(match);

    pty_run(PLAY_SECONDS);
    expect(menu, keeps_moving(menu, 5));
    expect(menu, pty_wait_for_quiet(menu, final_rest, PREVIEW_SECONDS + PATIENCE));
    pty_send(menu, "\t");
    expect(menu, keeps_moving(menu, 5));

    expect(match, keeps_moving(match, 5));
    expect(match, !has_been_cleared(match) && !has_received(match, "\033]"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(a_preview_comes_to_rest_and_play_goes_on_without_clearing),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
