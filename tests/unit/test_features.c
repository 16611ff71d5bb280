/* What follows from evidence that the C library of the machine under test may never give. */
#include "carom/base/maths.h"
#include "support/check.h"
#include "term/features.h"

#include <stdio.h>

static Style style_for(const char *name, bool knows_octants)
{
    Evidence evidence = {
        .own = {.name = "xterm-256color", .state = TERMINFO_USABLE, .colours = 256},
        .glyphs = GLYPHS_NARROW,
        .knows_octants = knows_octants,
    };
    snprintf(evidence.name.text, sizeof evidence.name.text, "%s", name);
    return features_of(&evidence, (WindowSize){.cols = 80, .rows = 24}).style;
}

static void octants_need_both_the_terminal_and_the_c_library(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        Graphics best;
    } terminals[] = {
        {"kitty(0.41.1)", GRAPHICS_OCTANTS},
        {"kitty(1.0.0)", GRAPHICS_OCTANTS},
        {"kitty(0.26.5)", GRAPHICS_FINE},
        {"kitty(", GRAPHICS_FINE},
        {"VTE(7800)", GRAPHICS_OCTANTS},
        {"VTE(7600)", GRAPHICS_FINE},
        {"foot(1.20.2)", GRAPHICS_OCTANTS},
        {"foot(1.9.0)", GRAPHICS_FINE},
        {"ghostty 1.1.3", GRAPHICS_OCTANTS},
        {"WezTerm 20240203-110809-5046fc22", GRAPHICS_FINE},
        {"XTerm(398)", GRAPHICS_FINE},
        {"tmux 3.6a", GRAPHICS_FINE},
        {"", GRAPHICS_FINE},
    };
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        const Style with = style_for(terminals[i].name, true);
        const Style without = style_for(terminals[i].name, false);
        assert_int_equal(with.graphics, terminals[i].best);
        assert_int_equal(without.graphics, GRAPHICS_FINE);
        assert_true(without.lacks_octants && !with.lacks_octants);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(octants_need_both_the_terminal_and_the_c_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
