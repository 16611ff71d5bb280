/* What the arcade shows of a room. */
#include "support/cabinet.h"

#include <string.h>

static Room *room_of(const Cabinet *cabinet)
{
    return &arcade_room(cabinet->arcade)->room;
}

static void follow(Cabinet *cabinet)
{
    arcade_set_conditions(cabinet->arcade, (Conditions){0});
}

/* Pong in the smallest window, among four people of whom Ada came at this place. */
static Cabinet *enter_at(int own_place)
{
    static const PlayerName others[] = {{"Bartholomew-Long"}, {"Christabel-Longe"}, {"Di"}, {"Ed"}};
    Cabinet *cabinet = cabinet_open("pong --room den", (CabinetSetup){.rooms_open = true});
    Replica *replica = arcade_room(cabinet->arcade);
    Roster *roster = &replica->room.roster;
    const Identity own = {replica->ticket.token, 0, replica->ticket.name};
    for (int place = 0; place < (int)COUNT_OF(others); place++) {
        const Identity other = {own.token + 1 + (uint64_t)place, 0, others[place]};
        roster_add(roster, place == own_place ? &own : &other)->seat = place < 2 ? place : NO_SEAT;
    }
    roster->phase = ROOM_PLAYING;
    roster->paused_by = NO_SEAT;
    replica->admitted = true;
    room_begin(&replica->room, &replica->ticket.proposal);
    room_move(&replica->room, (Move){.kind = MOVE_RESUME});
    cabinet_resize(cabinet, SMALLEST_COLS, SMALLEST_ROWS);
    follow(cabinet);
    return cabinet;
}

static void roster_always_has_the_viewer(void **state)
{
    (void)state;
    static const char *const lines[] = {"Playing: Ada  Christabel-Longe  +2",
                                        "Playing: Bartholomew-Long  Ada  +2",
                                        "Watching: Ada  Ed  +2", "Watching: Ada  +3"};
    for (int place = 0; place < (int)COUNT_OF(lines); place++) {
        Cabinet *cabinet = enter_at(place);
        assert_shows(cabinet, lines[place]);
        cabinet_close(cabinet);
    }
}

static void long_line_borrows_the_rosters_row_and_none_of_the_court(void **state)
{
    (void)state;
    Cabinet *cabinet = enter_at(2);
    const Page before = cabinet_text(cabinet);
    room_say(room_of(cabinet),
             &(ChatLine){{"Ed"}, "good luck to you all, and may the best paddle win today"});
    follow(cabinet);
    assert_shows(cabinet, "Ed: good luck");
    assert_shows(cabinet, "win today");
    assert_memory_equal(cabinet_text(cabinet).text, before.text,
                        (size_t)(strstr(before.text, "Watching") - before.text));
    cabinet_run(cabinet, 10);
    assert_shows(cabinet, "Watching: Ada");
    cabinet_close(cabinet);
}

static void only_a_players_small_window_is_said_to_pause(void **state)
{
    (void)state;
    for (int place = 1; place <= 2; place++) {
        Cabinet *cabinet = enter_at(place);
        cabinet_resize(cabinet, SMALLEST_COLS, 5);
        assert_int_equal(strstr(cabinet_text(cabinet).text, "Paused") != NULL, place == 1);
        cabinet_close(cabinet);
    }
}

static void help_asks_for_no_pause_once_they_are_spent(void **state)
{
    (void)state;
    for (int taken = PAUSES_PER_MATCH - 1; taken <= PAUSES_PER_MATCH; taken++) {
        Cabinet *cabinet = enter_at(0);
        const Bytes *outbox = &arcade_room(cabinet->arcade)->mailbox.outbox;
        const size_t sent = outbox->length;
        room_of(cabinet)->roster.pauses[0] = taken;
        cabinet_type(cabinet, "??");
        assert_int_equal(outbox->length > sent, taken < PAUSES_PER_MATCH);
        cabinet_close(cabinet);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(roster_always_has_the_viewer),
        cmocka_unit_test(long_line_borrows_the_rosters_row_and_none_of_the_court),
        cmocka_unit_test(only_a_players_small_window_is_said_to_pause),
        cmocka_unit_test(help_asks_for_no_pause_once_they_are_spent),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
