/* The fields and balls that a game starts with. */
#ifndef CAROM_GAMES_BALLS_SCENE_H
#define CAROM_GAMES_BALLS_SCENE_H

#include "carom/base/option.h"
#include "carom/physics/discs.h"

typedef struct {
    Vec2 field;
    Discs *discs;
} Scene;

Scene scene_single(DiscRules rules);

/* `aspect` is the width over the height wanted; the field is never narrower than its default.
 * A `count` of 0 asks for a handful, and a `radius` of 0 for mixed sizes. */
Scene scene_random(DiscRules rules, size_t count, double radius, double aspect, Random *random);

/* From --ball values that have passed both checks below. */
Scene scene_listed(DiscRules rules, const OptionValue *balls);

const char *scene_check_ball(const char *text);
bool scene_check_apart(const OptionValue *balls, Message *why);

/* Adds up to `count` random balls, and returns how many found space. */
size_t scene_add(Scene scene, size_t count, double radius, Random *random);

/* A copy at time 0, with the whole field open and each ball going its own way at this speed. */
Scene scene_stirred(Scene scene, DiscRules rules, double speed, Random *random);

#endif
