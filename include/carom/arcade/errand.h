/* I/O that the arcade asks for, and does not wait for. */
#ifndef CAROM_ARCADE_ERRAND_H
#define CAROM_ARCADE_ERRAND_H

#include "carom/arcade/scores.h"
#include "carom/room/listing.h"

typedef enum {
    ERRAND_LOAD_SCORES,
    ERRAND_SAVE_SCORE,
    ERRAND_RENAME,
    ERRAND_LIST_ROOMS,
} ErrandKind;

typedef struct {
    ErrandKind kind;
    Result result; /* to save */
    PlayerName name;
    Date course;     /* of a daily result */
    PlayerName wish; /* unless empty, what a guest would be called instead, if it is free */
} Errand;

typedef struct {
    bool failed;
    Message why;
    PlayerName name; /* the guest's from now on; empty if there was no wish, or it was refused */
    Message refusal; /* of the wish */
    int place;       /* that a saved score took, or 0 */
    union {
        Scores scores; /* what could be read, after loading or saving */
        RoomList rooms;
    };
} Outcome;

#endif
