/* Characters whose width terminals disagree on. One of them in a cell would shift its row. */
#ifndef CAROM_BASE_DISPUTED_H
#define CAROM_BASE_DISPUTED_H

#include <wchar.h>

/* The character itself if its width is agreed; otherwise a stand-in that is no wider, or 0 if it
 * is best left out. */
wchar_t disputed_stand_in(wchar_t code);

/* The Hangul syllable that a conjoining jamo makes of the code before it, or 0 if it makes none. */
wchar_t hangul_compose(wchar_t before, wchar_t jamo);

#endif
