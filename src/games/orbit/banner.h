/* Two orbs that circle the banner. */
#ifndef CAROM_GAMES_ORBIT_BANNER_H
#define CAROM_GAMES_ORBIT_BANNER_H

#include "field.h"

#define ACTION_GLYPHS OWN_ACTION(0)

typedef struct {
    const char *text, *glyph;
    bool as_glyphs;
    bool captioned;
    int speed; /* in steps of a hundredth of a lap a second; negative is clockwise */
    int radius;
    int progress; /* the green orb's way round, in whole steps, so that laps never drift */
} Banner;

Banner banner_start(const char *text, const char *glyph, bool as_glyphs, bool captioned);
void banner_act(Banner *banner, Action action);
void banner_tick(Banner *banner);
void banner_bodies(const Banner *banner, double ahead, BodySink sink);
void banner_draw(const Banner *banner, const Stage *stage);

#endif
