/* Starts, follows and ends matches, here or in a room. */
#ifndef CAROM_ARCADE_FLOW_H
#define CAROM_ARCADE_FLOW_H

#include "state.h"

void flow_start(Arcade *arcade, Terms terms, bool restarted);

/* On the course of the present day, for a mode that has one. */
void flow_start_daily(Arcade *arcade, Terms terms, bool restarted);

/* Begins what the command named, the first time that it is called. */
void flow_open(Arcade *arcade);

typedef enum { ENTRANCE_THIS_GAME, ENTRANCE_ANY_GAME, ENTRANCE_TO_WATCH } Entrance;

/* The terms count only in a vacant room. */
void flow_enter_room(Arcade *arcade, const char *name, const Terms *terms, Entrance entrance);

/* A match of the player's own goes on. */
void flow_leave_room(Arcade *arcade);

/* Picks up what a key, a tick or a packet has brought about. */
void flow_follow(Arcade *arcade);

/* Ends the game in play, by quitting, going back or restarting. */
void flow_end(Arcade *arcade, Action how);

/* Saves the record that waits, under what has been typed so far. */
void flow_name_record(Arcade *arcade);

/* Leaves the game in play, and saves its result without asking anything. */
void flow_close(Arcade *arcade);

#endif
