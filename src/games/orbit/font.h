/* A proportional bitmap font for printable ASCII. */
#ifndef CAROM_GAMES_ORBIT_FONT_H
#define CAROM_GAMES_ORBIT_FONT_H

/* In dots above and below the baseline. */
enum { FONT_ASCENT = 6, FONT_DESCENT = 2 };

/* Rows of '#' and ' ', all of one length, that reach at least to the baseline and end with NULL.
 * NULL for a character that the font lacks. */
const char *const *font_letter(char character);

#endif
