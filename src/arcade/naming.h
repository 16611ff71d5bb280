/* Asks a guest for a name, and follows the answer from the host's file of names. */
#ifndef CAROM_ARCADE_NAMING_H
#define CAROM_ARCADE_NAMING_H

#include "state.h"

/* Opens the text box, as OVERLAY_NAME or OVERLAY_RECORD_NAME. */
void naming_ask(Arcade *arcade, Overlay overlay);

/* What has been typed; empty if that is no new name. */
PlayerName naming_wish(const Arcade *arcade);

/* Enter or Esc, in OVERLAY_NAME. */
void naming_close(Arcade *arcade, bool accepted);

void naming_errand_done(Arcade *arcade, const Errand *errand, const Outcome *outcome);

/* What the text box says under its title. */
const char *naming_prompt(const Arcade *arcade);

#endif
