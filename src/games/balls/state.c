#include "state.h"

#include <stdio.h>

/* A random crowd has five balls or more, and would be cluttered by numbers and arrows. */
enum { FEW_AT_RANDOM = 4, FEW_PLACED = 8 };

/* Steps of the golden ratio round the hues keep neighbours in the list far apart. */
static const double hue_step = 0.61803398875;

const char *const edges_names[] = {[EDGES_BOUNCE] = "bounce", [EDGES_WRAP] = "wrap", NULL};
const char *const collisions_names[] = {
    [COLLISIONS_ELASTIC] = "elastic", [COLLISIONS_REVERSE] = "reverse", NULL};

Readout balls_readout(const Balls *game)
{
    if (game->mode == MODE_SINGLE) {
        return READOUT_SPEED;
    }
    const size_t few = game->placed ? FEW_PLACED : FEW_AT_RANDOM;
    return discs_count(game->discs) <= few ? READOUT_EACH_BALL : READOUT_GAS;
}

BallName ball_name(size_t index)
{
    BallName name;
    snprintf(name.text, sizeof name.text, "%zu", index);
    return name;
}

Colour ball_colour(const Balls *game, size_t index)
{
    /* Not blue, which among eight colours is hard to see on black. */
    static const BasicColour of_8[] = {BASIC_RED, BASIC_CYAN, BASIC_YELLOW, BASIC_MAGENTA,
                                       BASIC_GREEN};
    Colour colour = colour_of_hue(game->first_hue + hue_step * (double)index);
    colour.basic = of_8[index % COUNT_OF(of_8)];
    return colour;
}
