/* What a room may be called. Letter case and outer spaces do not count. */
#ifndef CAROM_BASE_ROOM_NAME_H
#define CAROM_BASE_ROOM_NAME_H

enum { ROOM_NAME_LENGTH = 24 };

typedef struct {
    char text[ROOM_NAME_LENGTH + 1];
} RoomName;

/* Returns what is allowed if the text cannot name a room. */
const char *room_name_fault(const char *text);

/* The name that the text starts with, in lower case. */
RoomName room_name(const char *text);

#endif
