/* One player's time at a terminal, from the checks before it to the last word after. */
#ifndef CAROM_APP_SESSION_H
#define CAROM_APP_SESSION_H

#include "command.h"

/* What a host allows. Outside a kiosk, the player is their own. */
typedef struct {
    bool guest;
    const char *wish; /* the name that the guest's own command gives, or NULL */
    const char *lobby;
    int max_guests;
    bool no_chat;
    ScreenSize largest;
    double max_fps;
    double cpu_share; /* of one core, or INFINITY */
    double max_rate;  /* in bit/s, or INFINITY */
    double idle_limit;
} HostPolicy;

/* A number that differs from one run, and one process, to the next. */
uint64_t session_nonce(void);

/* Returns false, and says why, if it ended badly. A fatal signal ends the process instead. */
bool session_play(const Command *command, const HostPolicy *policy, uint64_t seed, Message *why);

#endif
