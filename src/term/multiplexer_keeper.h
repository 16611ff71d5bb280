/* The keeper is a process that deals with tmux, so that no frame waits for that, and so that
 * tmux's settings are put back even if carom is killed. */
#ifndef CAROM_TERM_MULTIPLEXER_KEEPER_H
#define CAROM_TERM_MULTIPLEXER_KEEPER_H

#include "multiplexer_tmux.h"

/* Starts it, and asks who sees the pane. Returns false outside tmux. */
bool keeper_start(void);

/* Asks again who sees the pane. */
void keeper_ask(void);

/* Takes its answer, if one has come. */
bool keeper_answer(Audience *audience);

/* Has it put everything back, and waits a moment for that. Unless the link is `drained`, tmux goes
 * on dropping replies for a while. It is safe in a signal handler, with or without a keeper. */
void keeper_dismiss(bool drained);

#endif
