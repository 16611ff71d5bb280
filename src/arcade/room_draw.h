/* A match in a room, with who is there and what they say. */
#ifndef CAROM_ARCADE_ROOM_DRAW_H
#define CAROM_ARCADE_ROOM_DRAW_H

#include "carom/arcade/arcade.h"

typedef struct {
    const Replica *replica;
    const ArcadeSetup *setup;
    const KeyLabel *keys;
    bool chat_hidden;
    bool chat_spills; /* over the roster, while a long line is being read */
} RoomView;

/* Whether the latest line of chat is too long for the chat's rows in this area. */
bool room_chat_overflows(const Room *room, Area area);

void room_draw(const RoomView *view, Canvas *canvas, Area area);

#endif
