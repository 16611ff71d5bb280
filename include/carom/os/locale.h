/* The locale in which carom handles text. */
#ifndef CAROM_OS_LOCALE_H
#define CAROM_OS_LOCALE_H

/* Makes LC_CTYPE a UTF-8 one, whatever the user's is: ssh forwards the name of the player's
 * locale, which the server often has not installed. */
void locale_use_utf8(void);

#endif
