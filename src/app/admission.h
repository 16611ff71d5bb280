/* A guest's place in a kiosk, and the name that they may use there. */
#ifndef CAROM_APP_ADMISSION_H
#define CAROM_APP_ADMISSION_H

#include "carom/arcade/arcade.h"
#include "carom/lobby/guest_book.h"
#include "guest_key.h"

typedef struct {
    GuestBook *book; /* NULL where the host gives carom nowhere to write */
    Attendance *others;
    Fingerprint key; /* empty without one */
    PlayerKind kind;
    PlayerName name;
    Message notice; /* for the first screen; may be empty */
} Admission;

/* `wish` is the guest's --name, or NULL. Refuses if the arcade is full or that name is taken, and
 * is to be closed even then. */
bool admission_open(Admission *admission, int max_guests, const char *wish, uint64_t seed,
                    Message *why);
void admission_close(Admission *admission);

/* Claims the name for the guest's key, or marks it as unverified. It may wait for the file. */
bool admission_grant(const Admission *admission, const char *wish, PlayerName *granted,
                     Message *why);

#endif
