/* The names of guests whom no key vouches for. */
#ifndef CAROM_BASE_GUEST_NAME_H
#define CAROM_BASE_GUEST_NAME_H

#include "carom/base/text.h"

#include <stdint.h>

/* As in IRC, it goes in front of a name that has not been checked. */
enum { UNVERIFIED_MARK = '~' };

/* The name that the text gives, without any marks in front. It may come out empty. */
PlayerName name_unmarked(const char *text);

PlayerName name_marked(const char *text);

/* Such as brave-otter-42, without the mark. */
PlayerName name_generated(uint64_t seed);

#endif
