#include "carom/room/roster.h"

#include <string.h>

const Member *roster_find(const Roster *roster, uint64_t token)
{
    for (int i = 0; i < roster->count; i++) {
        if (roster->members[i].identity.token == token) {
            return &roster->members[i];
        }
    }
    return NULL;
}

const Member *roster_holder(const Roster *roster, Seat seat)
{
    for (int i = 0; i < roster->count && seat != NO_SEAT; i++) {
        if (roster->members[i].seat == seat) {
            return &roster->members[i];
        }
    }
    return NULL;
}

const Member *roster_next_in_line(const Roster *roster)
{
    for (int i = 0; i < roster->count; i++) {
        const Member *member = &roster->members[i];
        if (member->seat == NO_SEAT && member->queues && member->presence == PRESENCE_HERE) {
            return member;
        }
    }
    return NULL;
}

Seats roster_attended(const Roster *roster)
{
    Seats seats = 0;
    for (int i = 0; i < roster->count; i++) {
        const Member *member = &roster->members[i];
        if (member->seat != NO_SEAT && member->presence == PRESENCE_HERE) {
            seats |= SEAT_BIT(member->seat);
        }
    }
    return seats;
}

int roster_watchers(const Roster *roster)
{
    int count = 0;
    for (int i = 0; i < roster->count; i++) {
        count += member_is_watching(&roster->members[i]);
    }
    return count;
}

PlayerName member_label(const Member *member)
{
    PlayerName label = member->identity.name;
    if (member->namesake > 1) {
        MESSAGE_ADD(label, "#%d", member->namesake);
    }
    return label;
}

Member *roster_edit(Roster *roster, const Member *member)
{
    return member ? &roster->members[member - roster->members] : NULL;
}

static void remove_member(Roster *roster, const Member *member)
{
    const Member *end = &roster->members[roster->count--];
    memmove(roster_edit(roster, member), member + 1, (size_t)(end - member - 1) * sizeof *member);
}

void roster_unseat(Roster *roster, const Member *member)
{
    Member standing = *member;
    standing.seat = NO_SEAT;
    standing.wants_restart = false;
    remove_member(roster, member);
    if (standing.presence != PRESENCE_GONE || standing.wins > 0) {
        roster->members[roster->count++] = standing;
    }
}

static int first_free_namesake(const Roster *roster, const PlayerName *name)
{
    bool taken[MAX_MEMBERS + 1] = {false};
    for (int i = 0; i < roster->count; i++) {
        const Member *member = &roster->members[i];
        taken[member->namesake] |= strcmp(member->identity.name.text, name->text) == 0;
    }
    int number = 1;
    while (number < MAX_MEMBERS && taken[number]) {
        number++;
    }
    return number;
}

Member *roster_add(Roster *roster, const Identity *identity)
{
    for (int i = 0; i < roster->count && roster->count == MAX_MEMBERS; i++) {
        const Member *member = &roster->members[i];
        if (member->presence == PRESENCE_GONE && member->seat == NO_SEAT) {
            remove_member(roster, member);
        }
    }
    if (roster->count == MAX_MEMBERS || roster_watchers(roster) >= MAX_WATCHERS) {
        return NULL;
    }
    const Member member = {
        .identity = *identity,
        .namesake = first_free_namesake(roster, &identity->name),
        .seat = NO_SEAT,
        .queues = true,
    };
    roster->members[roster->count] = member;
    return &roster->members[roster->count++];
}
