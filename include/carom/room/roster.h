/* Who is in a room, who has which seat, and who has won how often. */
#ifndef CAROM_ROOM_ROSTER_H
#define CAROM_ROOM_ROSTER_H

#include "carom/games/game.h"

enum { MAX_WATCHERS = 100, MAX_MEMBERS = MAX_SEATS + MAX_WATCHERS };
enum { PAUSES_PER_MATCH = 3, SEAT_KEPT_SECONDS = 30 };

typedef enum {
    PRESENCE_HERE,
    PRESENCE_SILENT, /* connected, but stopped, or with a terminal that shows nothing */
    PRESENCE_GONE,   /* listed only for a seat or for wins */
} Presence;

typedef struct {
    uint64_t token; /* tells one carom process from another */
    uint32_t account;
    PlayerName name;
} Identity;

typedef struct {
    Identity identity;
    int namesake; /* from 1, among those with the same name */
    Presence presence;
    Seat seat;
    bool queues; /* for a seat, when without one */
    bool wants_restart;
    int wins;
} Member;

typedef enum { ROOM_GATHERING, ROOM_PLAYING, ROOM_INTERVAL } RoomPhase;

typedef struct {
    RoomPhase phase;
    Seat paused_by;
    int pauses[MAX_SEATS]; /* taken in this match */
    Seats open;            /* nobody's, or kept for long enough */
    int count;
    Member members[MAX_MEMBERS]; /* in the order of the queue */
} Roster;

/* These return NULL if there is nobody. */
const Member *roster_find(const Roster *roster, uint64_t token);
const Member *roster_holder(const Roster *roster, Seat seat);
const Member *roster_next_in_line(const Roster *roster);

/* The seats whose players are here. */
Seats roster_attended(const Roster *roster);

int roster_watchers(const Roster *roster);

/* The name, numbered if another member had it first. */
PlayerName member_label(const Member *member);

static inline bool member_is_watching(const Member *member)
{
    return member->seat == NO_SEAT && member->presence != PRESENCE_GONE;
}

/* The same member, to be changed. NULL stays NULL. */
Member *roster_edit(Roster *roster, const Member *member);

/* Joins the end of the queue, in place of someone who has gone if need be. NULL if it is full. */
Member *roster_add(Roster *roster, const Identity *identity);

/* It moves other members. */
void roster_unseat(Roster *roster, const Member *member);

#endif
