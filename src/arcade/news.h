/* What the arcade has to tell the player. */
#ifndef CAROM_ARCADE_NEWS_H
#define CAROM_ARCADE_NEWS_H

#include "carom/base/text.h"

typedef struct {
    Message banner; /* across the top, until a key or for a few seconds of play */
    int ticks;
    Message unseen;  /* of a record, until a key shows that the player has stayed for it */
    Message failure; /* why carom is to end badly, if it is */
} News;

void news_announce(News *news, const char *format, ...) PRINTF_LIKE(2);

#endif
