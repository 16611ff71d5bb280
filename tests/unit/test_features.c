/* What follows from evidence that a test on a pty cannot readily give. */
#include "carom/base/maths.h"
#include "support/check.h"
#include "term/features.h"

#include <stdio.h>

static const WindowSize bitmap_window = {.cols = 80, .rows = 24, .width = 484, .height = 316};
static const WindowSize scalable_window = {.cols = 80, .rows = 24, .width = 724, .height = 460};

static Style style_for(const char *name, bool knows_octants, WindowSize window)
{
    Evidence evidence = {
        .own = {.name = "xterm-256color", .state = TERMINFO_USABLE, .colours = 256},
        .glyphs = GLYPHS_NARROW,
        .knows_octants = knows_octants,
    };
    snprintf(evidence.name.text, sizeof evidence.name.text, "%s", name);
    return features_of(&evidence, window).style;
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
        const Style with = style_for(terminals[i].name, true, scalable_window);
        const Style without = style_for(terminals[i].name, false, scalable_window);
        assert_int_equal(with.graphics, terminals[i].best);
        assert_int_equal(without.graphics, GRAPHICS_FINE);
        assert_true(without.lacks_octants && !with.lacks_octants);
    }
}

static void only_the_scalable_fonts_of_xterm_fit_ill(void **state)
{
    (void)state;
    assert_true(style_for("XTerm(379)", false, scalable_window).ill_fitting);
    assert_false(style_for("XTerm(379)", false, bitmap_window).ill_fitting);
    assert_false(style_for("kitty(0.26.5)", false, scalable_window).ill_fitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(octants_need_both_the_terminal_and_the_c_library),
        cmocka_unit_test(only_the_scalable_fonts_of_xterm_fit_ill),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
