/* Whatever is typed at the launcher's numbers, each stays within its limits and can be shown. */
#include "carom/base/action.h"
#include "carom/base/maths.h"
#include "fuzz.h"
#include "games/launcher/aim.h"

#include <string.h>

/* A sample reads as it would be typed. */
static Action action_of(uint8_t byte)
{
    static const char keys[] = "wsad\nUD.-<";
    static const Action actions[] = {ACTION_UP,     ACTION_DOWN,     ACTION_LEFT,      ACTION_RIGHT,
                                     ACTION_SELECT, ACTION_PLUS_TEN, ACTION_MINUS_TEN, ACTION_POINT,
                                     ACTION_MINUS,  ACTION_ERASE};
    const char *key = memchr(keys, byte, COUNT_OF(actions));
    if (key) {
        return actions[key - keys];
    }
    return byte >= '0' && byte <= '9' ? (Action)(ACTION_DIGIT_0 + byte - '0') : ACTION_NONE;
}

static void type_at(const uint8_t *data, size_t size, bool decimal)
{
    double values[] = {45, 50, 0, 9.8};
    const Dials dials = {
        .of = {{&values[AIM_ANGLE], decimal ? -90 : 0, 90, 10},
               {&values[AIM_SPEED], 10, 100, 10},
               {&values[AIM_HEIGHT], 0, 1e6, 10},
               {&values[AIM_GRAVITY], 0.01, 30, 1}},
        .count = decimal ? COUNT_OF(values) : AIM_SPEED + 1,
        .decimal = decimal,
    };
    AimEditor editor = {0};
    for (size_t i = 0; i < size; i++) {
        const Action action = action_of(data[i]);
        aim_editor_turn(&editor, &dials, action);
        for (int ticks = action == ACTION_NONE ? data[i] : 1; ticks > 0; ticks--) {
            aim_editor_tick(&editor);
        }
        REQUIRE((int)editor.marked < dials.count && memchr(editor.typed, 0, sizeof editor.typed));
        for (int number = 0; number < dials.count; number++) {
            REQUIRE(values[number] >= dials.of[number].least);
            REQUIRE(values[number] <= dials.of[number].most);
        }
    }
    const Message figure = aim_editor_figure(&editor, editor.marked, values[editor.marked], "m");
    REQUIRE(figure.text[0] && !text_fault(figure.text));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    type_at(data, size, false);
    type_at(data, size, true);
    return 0;
}
