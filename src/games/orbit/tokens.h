/* How each thing in the chase looks, on the field and in the legend. Each has its own mark, so
 * that none is told by colour alone. */
#ifndef CAROM_GAMES_ORBIT_TOKENS_H
#define CAROM_GAMES_ORBIT_TOKENS_H

#include "hunter.h"

enum { BADGE_COLS = 3 };

typedef enum {
    FORM_SPARKLE,
    FORM_DIAMOND,
    FORM_RING,
    FORM_ORB,
    FORM_SQUARE,
    FORM_BEACON, /* a ball in a halo, which only the viewer's runner has */
} Form;

typedef struct {
    Form form;
    Colour colour;
    char mark;
    const char *brackets; /* the two characters that flank the mark on a badge */
} Token;

#define SPARK_TOKEN ((Token){FORM_SPARKLE, COLOUR_ACCENT, '*', "  "})
#define PICKUP_TOKEN ((Token){FORM_DIAMOND, COLOUR_COOL, '$', "<>"})
#define SCARED_TOKEN ((Token){FORM_RING, COLOUR_COOL, '~', "()"})
#define ASLEEP_TOKEN ((Token){FORM_RING, COLOUR_DIM, 'z', "  "})
#define OWN_TOKEN ((Token){FORM_BEACON, COLOUR_BRIGHT, '@', "[]"})

Token hunter_token(Tactic tactic);
Token rival_token(Seat seat);

/* The token as one line of text, at the left of the area. */
void token_draw_badge(Token token, Canvas *canvas, Area area);

/* As a shape with its mark on it, or as its badge where the field is too small for that. */
void token_draw(Token token, Canvas *canvas, const View *view, Vec2 place);

/* Of the ring round the viewer's runner; 0 where the field is too small for one. */
double token_halo_radius(const View *view);

#endif
