/* Starts, follows and ends matches, here or in a room. */
#ifndef CAROM_ARCADE_FLOW_H
#define CAROM_ARCADE_FLOW_H

#include "state.h"

void flow_start(Arcade *arcade, Terms terms, bool restarted);

/* On the course of the present day, for a mode that has one. */
void flow_start_daily(Arcade *arcade, Terms terms, bool restarted);

/* The terms count only in a vacant room, but unless `any_game` another game is refused. */
void flow_enter_room(Arcade *arcade, const char *name, const Terms *terms, bool any_game);

/* Picks up what a key, a tick or a packet has brought about. */
void flow_follow(Arcade *arcade);

/* Ends the game in play, by quitting, going back or restarting. */
void flow_end(Arcade *arcade, Action how);

/* Saves the record that waits, under what has been typed so far. */
void flow_name_record(Arcade *arcade);

/* Leaves the game in play, and saves its result without asking anything. */
void flow_close(Arcade *arcade);

#endif
