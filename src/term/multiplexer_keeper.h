/* The keeper is a process that runs the relay, so that no frame waits for that, and so that the
 * multiplexer's settings are put back even if carom is killed. */
#ifndef CAROM_TERM_MULTIPLEXER_KEEPER_H
#define CAROM_TERM_MULTIPLEXER_KEEPER_H

#include "multiplexer_relay.h"

/* Starts it, and asks who sees the picture. Returns false if there is no relay. */
bool keeper_start(void);

/* What to send for the relay to carry. It is safe in a signal handler. */
const char *keeper_query(RelayedQuery query);

/* Asks again who sees the picture. */
void keeper_ask(void);

/* Takes its answer, if one has come. */
bool keeper_answer(Audience *audience);

/* Has it put everything back, and waits a moment for that. Unless the link is `drained`, replies
 * are dropped for a while yet. It is safe in a signal handler, with or without a keeper. */
void keeper_dismiss(bool drained);

#endif
