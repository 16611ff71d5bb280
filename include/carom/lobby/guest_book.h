/* A file in which each guest of an arcade holds a place, and says what they are doing.
 *
 * A place is an fcntl lock, so it belongs to the process that signed and ends with it. A forked
 * child may read the book, and neither keeps the place nor frees it. The process itself must not
 * open the file a second time, since closing any descriptor of it would drop the lock. */
#ifndef CAROM_LOBBY_GUEST_BOOK_H
#define CAROM_LOBBY_GUEST_BOOK_H

#include "carom/room/attendance.h"

typedef struct GuestBook GuestBook;

/* Takes a place without waiting, or returns NULL. The file's directory must exist. */
GuestBook *guest_book_sign(const char *path, int max_guests, Message *why);

/* Takes NULL too. */
void guest_book_close(GuestBook *book);

/* Touches the file only if something has changed. */
void guest_book_write(GuestBook *book, const Guest *self);

/* Never waits, so it leaves out a guest whose record is being written. */
void guest_book_read(const GuestBook *book, Attendance *others);

#endif
