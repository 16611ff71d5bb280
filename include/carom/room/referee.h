/* Puts a room's moves in order, and tells each visitor what it has yet to hear. It does no I/O. */
#ifndef CAROM_ROOM_REFEREE_H
#define CAROM_ROOM_REFEREE_H

#include "carom/room/room.h"

/* Beside the members, a few who have yet to say what they want. */
enum { MAX_VISITORS = MAX_MEMBERS + 16 };

typedef struct Referee Referee;

/* One connection. */
typedef struct Visitor Visitor;

/* Takes the room over: a zeroed one, or the copy that outlived another referee. */
Referee *referee_create(Room room, double now);
void referee_destroy(Referee *referee);

const Room *referee_room(const Referee *referee);

/* There must be fewer than MAX_VISITORS. */
Visitor *referee_admit(Referee *referee, uint32_t account, double now);

/* For when the connection has closed, or the visitor is done. */
void referee_dismiss(Referee *referee, Visitor *visitor);

/* Reads the inboxes, runs the ticks that are due, and fills the outboxes that are empty. */
void referee_run(Referee *referee, double now);

/* When to run it again, even if nothing comes. */
double referee_deadline(const Referee *referee);

/* Once all its visitors have gone, the room is of use only until this time. That has passed
 * already, unless someone has a seat or wins to come back to. */
double referee_kept_until(const Referee *referee);

/* An inbox need hold no more than LONGEST_TO_REFEREE. */
Mailbox *visitor_mailbox(Visitor *visitor);

/* It is to be sent its outbox, if it will take it, and dismissed. */
bool visitor_is_done(const Visitor *visitor);

#endif
