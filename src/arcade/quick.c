#include "flow.h"

#include <string.h>

/* Long enough to read, and with the countdown still under five seconds for the one who came. */
enum { OFFER_TICKS = 2 * TICKS_PER_SECOND };

/* The attendance is read once a second, so by then it shows what a miss found out. */
enum { STALE_TICKS = TICKS_PER_SECOND * 3 / 2 };

#define QUICK_PREFIX "quick-"

static bool is_quick(const RoomName *room)
{
    return text_after_prefix(room->text, QUICK_PREFIX) != NULL;
}

static bool is_shunned(const Quick *quick, const RoomName *room)
{
    for (int i = 0; i < SHUNNED_ROOMS; i++) {
        if (strcmp(quick->shunned[i].text, room->text) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_occupied(const Attendance *others, const RoomName *room)
{
    for (int i = 0; i < others->count; i++) {
        if (strcmp(others->guests[i].room.text, room->text) == 0) {
            return true;
        }
    }
    return false;
}

/* Whoever is in the later room moves, so two who wait apart meet and never swap. Rooms that
 * people have named come first, because their players do not move. */
static bool comes_before(const RoomName *one, const RoomName *other)
{
    return is_quick(one) != is_quick(other) ? is_quick(other) : strcmp(one->text, other->text) < 0;
}

/* Someone who waits in an earlier quick room never moves, so it cannot be shunned for good. */
static bool is_worth_joining(const Quick *quick, const RoomName *room)
{
    return !is_shunned(quick, room) || (is_quick(room) && quick->stale_ticks == 0);
}

/* NULL if nobody waits. */
static const RoomName *first_waiting_room(const Arcade *arcade)
{
    const Attendance *others = arcade->setup.others;
    const RoomName *first = NULL;
    for (int i = 0; i < others->count; i++) {
        const Guest *guest = &others->guests[i];
        if (guest->doing == DOING_WAITING && is_worth_joining(&arcade->quick, &guest->room) &&
            (!first || comes_before(&guest->room, first))) {
            first = &guest->room;
        }
    }
    return first;
}

/* Two who press the key at once pick the same one. */
static RoomName first_free_room(const Arcade *arcade)
{
    for (int number = 1 + max_int(0, arcade->quick.misses - SHUNNED_ROOMS);; number++) {
        const RoomName room = room_name(message_of(QUICK_PREFIX "%d", number).text);
        if (!is_occupied(arcade->setup.others, &room) && !is_shunned(&arcade->quick, &room)) {
            return room;
        }
    }
}

static void look_elsewhere(Arcade *arcade)
{
    Quick *quick = &arcade->quick;
    quick->shunned[quick->misses++ % SHUNNED_ROOMS] = arcade->room->name;
    quick->stale_ticks = STALE_TICKS;
    flow_leave_room(arcade);
}

static void play_the_computer(Arcade *arcade)
{
    arcade->quick.offer_ticks = 0;
    if (!arcade->play.own) {
        arcade->overlay = OVERLAY_NONE;
        flow_start(arcade, arcade->quick.terms, false);
    }
}

void quick_start(Arcade *arcade, Terms terms)
{
    arcade->quick = (Quick){.on = true, .terms = terms};
    quick_follow(arcade);
}

static void follow_lonely_room(Arcade *arcade)
{
    const Replica *replica = arcade->room;
    const RoomName *waiting = first_waiting_room(arcade);
    if (arcade->play.room || arcade->quick.offer_ticks > 0) {
        news_announce(&arcade->news, "Your opponent has left.");
    } else if (!arcade->play.own) {
        news_announce(&arcade->news, "Waiting for an opponent: meanwhile, play the computer.");
    }
    play_the_computer(arcade);
    if (replica->room.roster.phase != ROOM_GATHERING || !is_quick(&replica->name) ||
        replica->room.match->terms.seats > 2) {
        look_elsewhere(arcade);
    } else if (waiting && comes_before(waiting, &replica->name)) {
        flow_leave_room(arcade);
    }
}

bool quick_follow(Arcade *arcade)
{
    const Replica *replica = arcade->room;
    if (!replica) {
        const RoomName *waiting = first_waiting_room(arcade);
        flow_enter_room(arcade, (waiting ? *waiting : first_free_room(arcade)).text,
                        &arcade->quick.terms, ENTRANCE_ANY_GAME);
        return false;
    }
    if (arcade->left_room || !replica->room.match || !replica_self(replica)) {
        return false;
    }
    if (replica_seat(replica) == NO_SEAT && !arcade->play.room) {
        look_elsewhere(arcade);
        return false;
    }
    /* The rest of a line to the room would be taken for keys, and q quits. */
    if (arcade_lacks_opponent(arcade) && arcade->overlay != OVERLAY_CHAT_LINE) {
        follow_lonely_room(arcade);
        return false;
    }
    if (arcade->play.own && arcade->quick.offer_ticks == 0) {
        arcade->quick.offer_ticks = OFFER_TICKS;
        arcade->news.ticks = 0; /* news of the wait must not outlast it */
        arcade->needs.bells++;
    }
    return !arcade->play.own;
}

void quick_answer(Arcade *arcade, bool accepted)
{
    arcade->quick.offer_ticks = 0;
    arcade->quick.on = accepted;
    if (accepted) {
        arcade->overlay = OVERLAY_NONE;
        flow_close(arcade);
    } else {
        flow_leave_room(arcade);
    }
    flow_follow(arcade);
}

void quick_tick(Arcade *arcade)
{
    arcade->quick.stale_ticks = max_int(0, arcade->quick.stale_ticks - 1);
    if (arcade->quick.offer_ticks > 0 && --arcade->quick.offer_ticks == 0) {
        quick_answer(arcade, true);
    }
}

Message quick_offer(const Arcade *arcade)
{
    const int ticks = arcade->quick.offer_ticks;
    const Room *room = &arcade->room->room;
    const KeyLabel *keys = arcade->play.keymap.labels;
    return message_of("%s is here for %s, in %d s. %s plays now, %s declines.",
                      room_seat_name(room, replica_seat(arcade->room) == 0).text,
                      terms_title(&room->match->terms).text,
                      (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND, keys[ACTION_SELECT].text,
                      keys[ACTION_BACK].text);
}
