#include "shot.h"

#include "space.h"

bool shot_fire(Rocks *game, Shot *shots, int places, Vec2 position, Vec2 velocity)
{
    for (Shot *shot = shots; shot < shots + places; shot++) {
        if (shot->ticks_left == 0) {
            *shot = (Shot){.number = game->shots_made++,
                           .ticks_left = SHOT_TICKS,
                           .position = position,
                           .velocity = velocity};
            return true;
        }
    }
    return false;
}

void shot_tick_all(Shot *shots, int places)
{
    for (Shot *shot = shots; shot < shots + places; shot++) {
        if (shot->ticks_left > 0) {
            shot->ticks_left--;
            shot->position = space_advance(shot->position, shot->velocity, TICK);
        }
    }
}
