/* The rooms of a lobby. */
#ifndef CAROM_ROOM_LISTING_H
#define CAROM_ROOM_LISTING_H

#include "carom/base/room_name.h"
#include "carom/room/protocol.h"

enum { MAX_ROOMS = 256 };

typedef struct {
    RoomName name;
    Summary summary;
} Listing;

typedef struct {
    Listing rooms[MAX_ROOMS];
    int count;
} RoomList;

#endif
