/* A client's state, shared by its connection and its drawing. */
#ifndef CAROM_ROOM_STATE_H
#define CAROM_ROOM_STATE_H

#include "carom/base/room_name.h"
#include "carom/room/client.h"
#include "channel.h"

struct RoomClient {
    RoomTicket ticket;
    RoomName room;
    Channel channel;
    Table table;
    int seat;
    Control sent;
    int ticks_since_sent;
    Message lost; /* why there is no connection any more */
};

void room_draw(const void *state, const Stage *stage);

#endif
