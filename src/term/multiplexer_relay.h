/* A relay makes a multiplexer carry queries from carom to the player's terminal, and their replies
 * back to carom alone. */
#ifndef CAROM_TERM_MULTIPLEXER_RELAY_H
#define CAROM_TERM_MULTIPLEXER_RELAY_H

#include "carom/base/text.h"

#include <stdbool.h>

/* On the terminal, each is a CPR at a place that names it, so that the reply is like no key and no
 * other program's. */
typedef enum { RELAYED_STATUS, RELAYED_ATTRIBUTES, RELAYED_FAREWELL, RELAYED_QUERIES } RelayedQuery;

/* What carom gets is a CPR for the farewell, and otherwise a DSR with one of these numbers. */
typedef enum {
    DELIVERED_STATUS = 91,
    DELIVERED_ATTRIBUTES = 92,
    DELIVERED_IN_THE_WAY = 93, /* it came after the prefix key, or from one of several clients */
} Delivered;

/* Who sees the picture. */
typedef enum {
    AUDIENCE_OTHER, /* a local client, or several, or one that cannot safely be asked */
    AUDIENCE_NONE,
    AUDIENCE_NEW, /* a remote client, which can be asked from now on */
    AUDIENCE_SAME,
} Audience;

/* The functions run the multiplexer's command and wait for it, so only the keeper calls them. */
typedef struct {
    Message queries[RELAYED_QUERIES];
    Audience (*audience)(void); /* starts relaying as soon as there is someone to ask */
    void (*stop)(void);         /* puts everything back, except that replies are still dropped */
    void (*forget)(void);       /* puts back the rest */
} Relay;

/* These read the environment, run nothing, and return false if they have nothing to offer. */
bool relay_for_tmux(Relay *relay);
bool relay_for_screen(Relay *relay);

/* What follows the CSI when the reply is delivered. */
Message relay_delivery(RelayedQuery query, bool in_the_way);

/* Runs a command, and returns whether it succeeded. The answer is the
 * first line that it prints. */
bool relay_run(const char *const *argv, Message *answer);

#endif
