/* The text of the file of names. */
#ifndef CAROM_APP_STORE_NAMES_TEXT_H
#define CAROM_APP_STORE_NAMES_TEXT_H

#include "../guest_key.h"

#include <stdio.h>

enum { MAX_CLAIMS = 10000 };

typedef struct {
    Fingerprint key;
    PlayerName name;
} Claim;

/* Starts zeroed; `items` is released with free. */
typedef struct {
    Claim *items; /* oldest first */
    int count;
} Claims;

/* False if there are MAX_CLAIMS already. */
bool claims_add(Claims *claims, const Claim *claim);

/* These add to `claims`. One bad line fails the whole text, since to skip it would free a name. */
bool names_text_parse(Claims *claims, const char *bytes, size_t length, Message *why);
bool names_text_read(Claims *claims, int fd, Message *why);

void names_text_write(FILE *out, const Claims *claims);

#endif
