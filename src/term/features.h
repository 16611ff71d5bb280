/* What the terminal can do: from its replies first, and from TERM and the locale second, since
 * those are often wrong over SSH. No other file knows a terminal by name. */
#ifndef CAROM_TERM_FEATURES_H
#define CAROM_TERM_FEATURES_H

#include "carom/base/bytes.h"
#include "carom/canvas/canvas.h"
#include "reply.h"
#include "terminfo.h"
#include "tty.h"

typedef struct {
    Style style;       /* the best that it can show */
    const char *entry; /* the terminfo entry for curses to use; NULL if no game can be shown */
    bool key_releases;
    bool synchronized_output;
} Features;

typedef enum {
    GLYPHS_UNTRIED,
    GLYPHS_NARROW,
    GLYPHS_WIDE, /* those of ambiguous width take two columns */
    GLYPHS_NOT_UTF8,
} GlyphTrial;

/* What the player has asked for, whatever the terminal says. */
typedef struct {
    bool always_colour, never_colour;
    bool plain_keyboard;
} Overrides;

/* All that features are worked out from. */
typedef struct {
    Terminfo own;
    Terminfo erasing, painting; /* 256-colour stand-ins, with bce and without */
    Overrides overrides;
    bool locale_is_utf8;
    bool ascii_stated;     /* by LC_ALL */
    bool colorterm_direct; /* COLORTERM promises 24-bit colour */
    bool knows_octants;    /* the C library does; curses drops a glyph that has no width */
    bool over_ssh;
    bool in_screen; /* by STY */

    Reply model, name;
    bool has_model;
    GlyphTrial glyphs;
    bool echoes_direct_colour;
    bool synchronized_output;
    int key_flags;
    double replied_aspect; /* of a cell, or 0 */
} Evidence;

/* Reads the environment and terminfo. Call it before curses starts. */
Evidence evidence_gather(Overrides overrides);

/* Adds the queries whose replies complete the evidence, and then what erases their traces. */
void evidence_ask(const Evidence *evidence, Bytes *output);

/* Adds the one query whose answer may change with the window. */
void evidence_ask_again(const Evidence *evidence, Bytes *output);

/* Whether the queries include a CPR. */
bool evidence_asks_cursor(const Evidence *evidence);

void evidence_add(Evidence *evidence, const Reply *reply, WindowSize window);

Features features_of(const Evidence *evidence, WindowSize window);

#endif
