/* The common keyboard layouts that have no Latin letters. */
#ifndef CAROM_ARCADE_LAYOUT_H
#define CAROM_ARCADE_LAYOUT_H

#include "carom/base/key.h"

/* The key in the same place on a US keyboard, or KEYCODE_NONE if no known layout has this one. */
Key layout_us_key(Key key);

#endif
