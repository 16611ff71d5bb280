/* The names that guests own, by the fingerprints of their keys. Letter case, spaces and invisible
 * characters do not tell names apart. A file that cannot be read makes all of these fail. */
#ifndef CAROM_APP_STORE_NAMES_H
#define CAROM_APP_STORE_NAMES_H

#include "../guest_key.h"

/* The name comes out empty if the key has none. */
bool names_find(const Fingerprint *key, PlayerName *name, Message *why);

/* Gives the key that name for good. If the key has one already, it succeeds and sets `name` to that
 * one. It may wait a few seconds for other claims. */
bool names_claim(const Fingerprint *key, PlayerName *name, Message *why);

/* Whether an unverified guest may use the name, which is given without the mark. */
bool names_allow(const PlayerName *name, Message *why);

/* Removes the name and all its scores, and fails if there are neither. With the mark in front, it
 * is an unverified guest's name. `report` gets one line either way. */
bool names_forget(const char *name, Message *report);

#endif
