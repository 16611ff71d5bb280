/* Makes tmux carry queries from carom's pane to the player's terminal, and their replies back.
 * Every function here runs tmux and waits for it, so only the keeper calls them. */
#ifndef CAROM_TERM_MULTIPLEXER_TMUX_H
#define CAROM_TERM_MULTIPLEXER_TMUX_H

#include <stdbool.h>

/* A query is a CPR at a place on the terminal that names it, so that its reply is like no key and
 * no other program's. tmux positions the cursor afresh after any passthrough. */
#define TMUX_ASK(column) "\033Ptmux;\033\033[2;" #column "H\033\033[6n\033\\"
#define TMUX_ASK_STATUS TMUX_ASK(2)
#define TMUX_ASK_ATTRIBUTES TMUX_ASK(3)
#define TMUX_ASK_CURSOR TMUX_ASK(4)

/* The last of those is answered with a CPR, and the others with DSRs of these numbers. */
typedef enum {
    RELAYED_STATUS = 91,
    RELAYED_ATTRIBUTES = 92,
    RELAYED_IN_THE_WAY = 93, /* it came after the prefix key, or from one of several clients */
} Relayed;

/* Who sees the pane. */
typedef enum {
    AUDIENCE_OTHER, /* a local client, or several, or one that cannot safely be asked */
    AUDIENCE_NONE,
    AUDIENCE_NEW, /* one remote client, which can be asked from now on */
    AUDIENCE_SAME,
} Audience;

enum { TMUX_WORD_SIZE = 24 };

typedef struct {
    char pane[TMUX_WORD_SIZE], session[TMUX_WORD_SIZE];
    char tty[64];
    char client[TMUX_WORD_SIZE]; /* the process that was last found to be the audience */
    bool relaying;
    char found_passthrough[TMUX_WORD_SIZE], found_paste_time[TMUX_WORD_SIZE]; /* or empty */
} Tmux;

/* Reads the environment, and runs nothing. Returns false outside tmux. */
bool tmux_find(Tmux *tmux);

/* Starts relaying as soon as there is a client to ask. */
Audience tmux_audience(Tmux *tmux);

/* Puts back all settings but one: tmux still knows the replies, and now drops them. */
void tmux_stop_relaying(const Tmux *tmux);

void tmux_forget_replies(void);

#endif
