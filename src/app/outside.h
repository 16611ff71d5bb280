/* The arcade's services: the score file and the rooms. */
#ifndef CAROM_APP_OUTSIDE_H
#define CAROM_APP_OUTSIDE_H

#include "carom/arcade/services.h"
#include "carom/room/client.h"

typedef struct {
    RoomTicket ticket;  /* for whichever room is joined */
    RoomClient *client; /* while in one */
} Outside;

Services outside_services(Outside *outside);

#endif
