/* A room's match and who is at it. It is pure: the referee brings it arrivals and ticks. */
#ifndef CAROM_ROOM_TABLE_H
#define CAROM_ROOM_TABLE_H

#include "carom/games/pong.h"

enum {
    SEAT_WATCHER = SIDES,
    MAX_WATCHERS = 100,

};

typedef enum { TABLE_WAITING, TABLE_COUNTDOWN, TABLE_PLAYING, TABLE_PAUSED } TablePhase;
typedef enum { REQUEST_PAUSE, REQUEST_RESUME, REQUEST_RESTART } Request;

typedef struct {
    bool taken;
    bool wants_restart;
    PlayerName name; /* kept when its player leaves */
    Control control;
    int silent_ticks;
} Chair;

typedef struct {
    TablePhase phase;
    PongMatch match;
    Chair seats[SIDES];
    int watchers;
    int countdown_ticks;
    Side paused_by;
} Table;

Table table_start(uint64_t seed, int points_to_win);

/* Sets the points that win, if nobody is seated and no match is waiting to be finished. */
void table_propose(Table *table, int points_to_win);

/* Returns a side, or SEAT_WATCHER. */
int table_arrive(Table *table, const PlayerName *name);
void table_leave(Table *table, int seat);

void table_steer(Table *table, Side side, Control control);
void table_request(Table *table, Side side, Request request);
void table_tick(Table *table);

/* Whether the match is under way, or about to be. */
bool table_is_live(const Table *table);
bool table_needs_ticks(const Table *table);

#endif
