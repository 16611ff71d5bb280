/* Shows the keys: the few that matter now in the footer, and all of them in the help. */
#ifndef CAROM_ARCADE_HINTS_H
#define CAROM_ARCADE_HINTS_H

#include "carom/arcade/keymap.h"

typedef enum { PAUSE_NEEDLESS, PAUSE_OFFERED, PAUSE_ON } PauseHint;

typedef enum { REMARK_NONE, REMARK_PAUSED, REMARK_SLOWED, REMARK_LATCHING, REMARK_WAITING } Remark;

typedef enum { ROLE_ALONE, ROLE_SEATED, ROLE_QUEUED, ROLE_WATCHING } Role;

typedef struct {
    const Keymap *keymap;
    Situations now, ever;
    bool versus;
    bool in_game;
    bool opening; /* the first seconds of play, when the footer draws the eye to the keys */
    Role role;    /* in a room */
    bool chat;
    PauseHint pause;
    Remark remark;
    const char *unranked_by; /* an option's name, or NULL */
    int game_serial;         /* differs whenever the keymap or `unranked_by` does */
} Hints;

void hints_draw_footer(const Hints *hints, Canvas *canvas, Area line);

/* In the footer's place. A narrow one gets what follows the colon. */
void hints_draw_advice(Canvas *canvas, Area line, const char *advice);

/* Where the keys need it, it covers the whole screen, footer and all. */
void hints_draw_help(const Hints *hints, Canvas *canvas, Area area, const char *title,
                     const char *about);

#endif
