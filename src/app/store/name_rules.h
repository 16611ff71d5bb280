/* Which names are the same, and which nobody may own. */
#ifndef CAROM_APP_STORE_NAME_RULES_H
#define CAROM_APP_STORE_NAME_RULES_H

#include "carom/base/text.h"

/* A name less its letter case, spaces and invisible characters. */
typedef struct {
    wchar_t codes[PLAYER_NAME_SIZE];
} FoldedName;

FoldedName name_fold(const PlayerName *name);

/* The same, less any marks of an unverified guest in front. */
FoldedName name_fold_unmarked(const PlayerName *name);

bool name_matches(const FoldedName *folded, const PlayerName *name);

/* Refuses what could pass for an unverified guest, a namesake in a room, or the program itself. */
bool name_check_claimable(const PlayerName *name, Message *why);

#endif
