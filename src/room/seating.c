#include "seating.h"

#include "carom/base/random.h"

#include <string.h>

/* Seconds in which to read the verdict, before the next in line sits down. */
static const double interval = 5;

/* Seconds of absence in one match, after which a seat is no longer kept: absence is a pause too. */
static const double absence_ration = 3 * SEAT_KEPT_SECONDS;

Seating seating_start(Room room, double now)
{
    Seating seating = {.room = room, .now = now, .ended_at = now};
    Roster *roster = &seating.room.roster;

    /* The roster travels apart from the log, so a replica's may be of the match before. */
    for (int i = 0; i < roster->count; i++) {
        Member *member = &roster->members[i];
        member->presence = PRESENCE_GONE;
        if (!room.match || member->seat >= room.match->terms.seats) {
            member->seat = NO_SEAT;
        }
    }
    if (room.match && roster->phase == ROOM_INTERVAL && !match_status(room.match, NO_SEAT).over) {
        roster->phase = ROOM_GATHERING;
    }
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        seating.attended_at[seat] = now;
    }
    return seating;
}

static bool is_same_person(const Identity *one, const Identity *other)
{
    return one->account == other->account && strcmp(one->name.text, other->name.text) == 0;
}

static Seats people_of(const Room *room)
{
    return match_status(room->match, NO_SEAT).people;
}

static Seats open_seats(const Seating *seating)
{
    Seats open = 0;
    for (Seat seat = 0; seat < seating->room.match->terms.seats; seat++) {
        const Member *holder = roster_holder(&seating->room.roster, seat);
        const double kept_for = fmin(SEAT_KEPT_SECONDS, absence_ration - seating->absences[seat]);
        if (!holder || (holder->presence != PRESENCE_HERE &&
                        seating->now >= seating->attended_at[seat] + kept_for)) {
            open |= SEAT_BIT(seat);
        }
    }
    return open;
}

static void offer_seats(Seating *seating, Seats seats)
{
    Roster *roster = &seating->room.roster;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (has_seat(seats, seat) && roster_next_in_line(roster)) {
            if (roster_holder(roster, seat)) {
                roster_unseat(roster, roster_holder(roster, seat));
            }
            Member *next = roster_edit(roster, roster_next_in_line(roster));
            next->seat = seat;
            if (!is_same_person(&next->identity, &seating->last_seated[seat])) {
                roster->pauses[seat] = 0;
                seating->absences[seat] = 0;
            }
            seating->last_seated[seat] = next->identity;
            seating->attended_at[seat] = seating->now;
        }
    }
}

static void gather(Seating *seating, const Opening *opening)
{
    Roster *roster = &seating->room.roster;
    room_begin(&seating->room, opening);
    roster->phase = ROOM_GATHERING;
    roster->paused_by = NO_SEAT;
    seating->awaited = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        Member *holder = roster_edit(roster, roster_holder(roster, seat));
        roster->pauses[seat] = 0;
        seating->absences[seat] = 0;
        if (holder && (holder->presence == PRESENCE_GONE || seat >= opening->terms.seats)) {
            roster_unseat(roster, holder);
        } else if (holder) {
            holder->wants_restart = false;
        }
    }
    offer_seats(seating, open_seats(seating));
}

static void gather_again(Seating *seating)
{
    const Match *match = seating->room.match;
    Random random = random_seeded(match->setup.seed);
    gather(seating, &(Opening){match->terms, random_bits(&random)});
}

/* The computer takes the open seats. */
static void play_on(Seating *seating)
{
    Room *room = &seating->room;
    const Seats people = people_of(room) & ~open_seats(seating);
    if (people != people_of(room)) {
        room_move(room, (Move){MOVE_PEOPLE, .people = people});
    }
    room->roster.phase = ROOM_PLAYING;
}

/* The best match for someone who has been here before: the same process, or else a seat, unless
 * they have come to watch. */
static const Member *former_self(const Roster *roster, const Identity *identity, bool watch)
{
    const Member *found = roster_find(roster, identity->token);
    if (found) {
        return found;
    }
    for (int i = 0; i < roster->count; i++) {
        const Member *member = &roster->members[i];
        if (member->presence == PRESENCE_GONE && is_same_person(&member->identity, identity) &&
            (!found || found->seat == NO_SEAT) && (!watch || member->seat == NO_SEAT)) {
            found = member;
        }
    }
    return found;
}

/* Nobody is here, and nobody has a match to come back to. */
static bool is_vacant(const Seating *seating, const Member *returning)
{
    const Room *room = &seating->room;
    if (!room->match) {
        return true;
    }
    for (int i = 0; i < room->roster.count; i++) {
        const Member *member = &room->roster.members[i];
        const bool kept = member->seat != NO_SEAT && !has_seat(open_seats(seating), member->seat);
        if (member->presence != PRESENCE_GONE || kept) {
            return false;
        }
    }
    return !returning || returning->seat == NO_SEAT;
}

bool seating_arrive(Seating *seating, const Identity *identity, const Ticket *ticket, Message *why)
{
    Roster *roster = &seating->room.roster;
    const Member *former = former_self(roster, identity, ticket->watch);
    if (former &&
        (former->presence != PRESENCE_GONE || former->identity.account != identity->account)) {
        return refuse(why, "has this terminal in it already");
    }
    if (is_vacant(seating, former)) {
        if (ticket->watch) {
            return refuse(why, "is empty, so there is nothing to watch");
        }
        gather(seating, &ticket->proposal);
    }
    const Terms *terms = &seating->room.match->terms;
    const Terms *wanted = &ticket->proposal.terms;
    if (!ticket->any_game && (terms->game != wanted->game || terms->mode != wanted->mode)) {
        return refuse(why, "is playing %s, not %s: enter it with carom %s, or pick another name",
                      terms_title(terms).text, terms_title(wanted).text, terms->game->name);
    }
    Member *member = roster_edit(roster, former_self(roster, identity, ticket->watch));
    if (!member) {
        member = roster_add(roster, identity);
        if (member) {
            member->queues = !ticket->watch;
        }
        return member || refuse(why, "is full");
    }
    const bool was_away = member->identity.token != identity->token;
    member->identity = *identity;
    member->presence = PRESENCE_HERE;
    if (was_away && member->seat == NO_SEAT) {
        member->queues = !ticket->watch;
        roster_unseat(roster, member);
    }
    return true;
}

void seating_depart(Seating *seating, const Member *member, bool on_purpose)
{
    Roster *roster = &seating->room.roster;
    roster_edit(roster, member)->presence = PRESENCE_GONE;
    if (on_purpose || member->seat == NO_SEAT || roster->phase != ROOM_PLAYING) {
        roster_unseat(roster, member);
    }
}

void seating_claim(Seating *seating, Member *member)
{
    Roster *roster = &seating->room.roster;
    for (Seat seat = 0; seat < MAX_SEATS && member->seat == NO_SEAT && member->queues; seat++) {
        Member *holder = roster_edit(roster, roster_holder(roster, seat));
        if (holder && holder->presence == PRESENCE_SILENT &&
            is_same_person(&holder->identity, &member->identity)) {
            const Member claimant = *member;
            member->seat = seat;
            member->wins += holder->wins;
            member->namesake = holder->namesake;
            holder->seat = NO_SEAT;
            holder->wins = 0;
            holder->namesake = claimant.namesake;
        }
    }
}

void seating_request(Seating *seating, Member *member, Request request)
{
    const RoomPhase phase = seating->room.roster.phase;
    if (request == REQUEST_QUEUE || request == REQUEST_WATCH) {
        member->queues = request == REQUEST_QUEUE;
        if (member->seat == NO_SEAT) {
            roster_unseat(&seating->room.roster, member);
        }
    } else if (member->seat != NO_SEAT && request == REQUEST_START && phase != ROOM_INTERVAL) {
        play_on(seating);
    } else if (member->seat != NO_SEAT && request == REQUEST_RESTART && phase != ROOM_GATHERING) {
        member->wants_restart = true;
    }
}

void seating_move(Seating *seating, const Member *member, Move move)
{
    Room *room = &seating->room;
    Roster *roster = &room->roster;
    move.seat = member->seat;
    if (move.seat == NO_SEAT || roster->phase != ROOM_PLAYING) {
        return;
    }
    if (move.kind == MOVE_RESUME) {
        roster->paused_by = NO_SEAT;
    } else if (move.kind == MOVE_PAUSE && roster->paused_by == NO_SEAT &&
               roster->pauses[move.seat] < PAUSES_PER_MATCH) {
        roster->paused_by = move.seat;
        roster->pauses[move.seat]++;
    } else if (move.kind == MOVE_ACT && room->match->phase != MATCH_PAUSED) {
        room_move(room, move);
    }
}

static Seat winner_of(const Match *match)
{
    const GameStatus status = match_status(match, NO_SEAT);
    return lead_of(status.scores, match->terms.seats).seat;
}

static void end_match(Seating *seating)
{
    Room *room = &seating->room;
    const Seat seat = winner_of(room->match);
    Member *winner = roster_edit(&room->roster, roster_holder(&room->roster, seat));
    if (winner && has_seat(people_of(room), seat)) {
        winner->wins++;
    }
    for (int i = 0; i < room->roster.count; i++) {
        room->roster.members[i].wants_restart = false;
    }
    room->roster.phase = ROOM_INTERVAL;
    seating->ended_at = seating->now;
}

/* The losers go to the back of the queue, the worst last, and any seat left is theirs again. */
static void unseat_losers(Seating *seating)
{
    Room *room = &seating->room;
    const GameStatus status = match_status(room->match, NO_SEAT);
    const Seat winner = winner_of(room->match);
    for (;;) {
        const Member *best = NULL;
        for (Seat seat = 0; seat < MAX_SEATS; seat++) {
            const Member *loser = seat != winner ? roster_holder(&room->roster, seat) : NULL;
            if (loser && (!best || status.scores[seat] > status.scores[best->seat])) {
                best = loser;
            }
        }
        if (!best) {
            return;
        }
        roster_unseat(&room->roster, best);
    }
}

static bool all_want_restart(const Seating *seating)
{
    int wishes = 0;
    for (Seat seat = 0; seat < seating->room.match->terms.seats; seat++) {
        if (!has_seat(open_seats(seating), seat)) {
            if (!roster_holder(&seating->room.roster, seat)->wants_restart) {
                return false;
            }
            wishes++;
        }
    }
    return wishes > 0;
}

static bool is_overlong(const Room *room)
{
    return room->match->ticks >= LONGEST_MATCH || room->log.length >= LONGEST_LOG;
}

static void begin_next_if_due(Seating *seating)
{
    Room *room = &seating->room;
    const bool changing_over =
        room->roster.phase == ROOM_INTERVAL && roster_next_in_line(&room->roster);
    if (is_overlong(room)) {
        room_say(room, &(ChatLine){.text = "The match ran too long, and was called off."});
        gather_again(seating);
    } else if (changing_over ? seating->now >= seating->ended_at + interval
                             : all_want_restart(seating)) {
        /* Those who played without the computer wait for a full house again. */
        const bool had_computer = people_of(room) != FIRST_SEATS(room->match->terms.seats);
        if (changing_over) {
            unseat_losers(seating);
        }
        gather_again(seating);
        if (had_computer) {
            play_on(seating);
        }
    }
}

static void run_or_wait(Seating *seating)
{
    Room *room = &seating->room;
    const Seats people = people_of(room) | roster_attended(&room->roster);
    if (people != people_of(room)) {
        room_move(room, (Move){MOVE_PEOPLE, .people = people});
    }
    seating->awaited = room_awaited(room);
    const bool waits = seating->awaited || room->roster.paused_by != NO_SEAT;
    if (waits != (room->match->phase == MATCH_PAUSED)) {
        room_move(room, (Move){.kind = waits ? MOVE_PAUSE : MOVE_RESUME});
    }
}

static void note_attendance(Seating *seating)
{
    const Seats attended = roster_attended(&seating->room.roster);
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (has_seat(attended & seating->awaited, seat)) {
            seating->absences[seat] += seating->now - seating->attended_at[seat];
        }
        if (has_seat(attended, seat)) {
            seating->attended_at[seat] = seating->now;
        }
    }
}

void seating_settle(Seating *seating)
{
    Room *room = &seating->room;
    Roster *roster = &room->roster;
    if (!room->match) {
        return;
    }
    const Seats all = FIRST_SEATS(room->match->terms.seats);
    note_attendance(seating);
    if (roster->phase == ROOM_PLAYING && match_status(room->match, NO_SEAT).over) {
        end_match(seating);
    }
    if (roster->phase != ROOM_GATHERING && open_seats(seating) == all &&
        roster_next_in_line(roster)) {
        gather_again(seating); /* newcomers have no use for a match that all its players left */
    }
    begin_next_if_due(seating);
    if (roster->phase != ROOM_INTERVAL) {
        offer_seats(seating, open_seats(seating) & people_of(room));
    }
    if (roster->phase == ROOM_GATHERING && roster_attended(roster) == all) {
        play_on(seating);
    }
    if (roster->phase == ROOM_PLAYING) {
        run_or_wait(seating);
    }
    roster->open = open_seats(seating);
}
