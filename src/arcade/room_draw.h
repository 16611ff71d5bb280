/* A match in a room, with who is there and what they say. */
#ifndef CAROM_ARCADE_ROOM_DRAW_H
#define CAROM_ARCADE_ROOM_DRAW_H

#include "carom/arcade/arcade.h"

typedef struct {
    const Replica *replica;
    const ArcadeSetup *setup;
    const KeyLabel *keys;
    bool chat_hidden;
} RoomView;

void room_draw(const RoomView *view, Canvas *canvas, Area area);

#endif
