/* The guests who are in an arcade now, and what each is doing. */
#ifndef CAROM_ROOM_ATTENDANCE_H
#define CAROM_ROOM_ATTENDANCE_H

#include "carom/base/room_name.h"
#include "carom/base/text.h"

enum { MAX_GUESTS = 1000 };

typedef enum { DOING_BROWSING, DOING_PLAYING, DOING_WAITING, DOING_WATCHING } Doing;

typedef struct {
    PlayerName name; /* empty until it is known */
    Doing doing;
    PlayerName title; /* of the game; empty while browsing */
    RoomName room;    /* empty outside one */
} Guest;

typedef struct {
    int count;
    Guest guests[MAX_GUESTS]; /* all but the one who asks */
} Attendance;

#endif
