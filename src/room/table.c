#include "carom/room/table.h"

#include <string.h>

/* A client repeats a held axis, so one that falls silent has stopped, and lets go. */
enum { SILENCE_TICKS = TICKS_PER_SECOND / 2 };

Table table_start(uint64_t seed, int points_to_win)
{
    return (Table){.match = pong_match_start(seed, points_to_win)};
}

static void enter(Table *table, TablePhase phase)
{
    const bool full = table->seats[SIDE_LEFT].taken && table->seats[SIDE_RIGHT].taken;
    table->phase = full ? phase : TABLE_WAITING;
    table->countdown_ticks = table->phase == TABLE_COUNTDOWN ? COUNTDOWN_TICKS : 0;
    if (table->phase == TABLE_PLAYING) {
        pong_match_serve(&table->match);
    }
}

static void clear_restart_wishes(Table *table)
{
    table->seats[SIDE_LEFT].wants_restart = false;
    table->seats[SIDE_RIGHT].wants_restart = false;
}

static void restart(Table *table)
{
    pong_match_restart(&table->match);
    clear_restart_wishes(table);
    enter(table, TABLE_COUNTDOWN);
}

void table_propose(Table *table, int points_to_win)
{
    const bool empty = !table->seats[SIDE_LEFT].taken && !table->seats[SIDE_RIGHT].taken;
    const bool between_matches =
        table->match.phase == PONG_STOPPED || table->match.phase == PONG_WON;
    if (empty && between_matches && points_to_win > 0) {
        table->match.points_to_win = points_to_win;
    }
}

int table_arrive(Table *table, const PlayerName *name)
{
    const Chair *left = &table->seats[SIDE_LEFT];
    const Chair *right = &table->seats[SIDE_RIGHT];
    if (left->taken && right->taken) {
        table->watchers++;
        return SEAT_WATCHER;
    }
    const bool was_right =
        strcmp(right->name.text, name->text) == 0 && strcmp(left->name.text, name->text) != 0;
    const Side side = left->taken || (was_right && !right->taken) ? SIDE_RIGHT : SIDE_LEFT;
    table->seats[side] = (Chair){.taken = true, .name = *name};
    if (table->match.phase == PONG_WON) {
        restart(table);
    }
    enter(table, TABLE_COUNTDOWN);
    return (int)side;
}

void table_leave(Table *table, int seat)
{
    if (seat == SEAT_WATCHER) {
        table->watchers--;
        return;
    }
    table->seats[seat].taken = false;
    table->seats[seat].control = (Control){0};
    clear_restart_wishes(table);
    enter(table, TABLE_WAITING);
}

void table_steer(Table *table, Side side, Control control)
{
    table->seats[side].control = control;
    table->seats[side].silent_ticks = 0;
}

bool table_is_live(const Table *table)
{
    return table->phase == TABLE_COUNTDOWN ||
           (table->phase == TABLE_PLAYING && table->match.phase != PONG_WON);
}

void table_request(Table *table, Side side, Request request)
{
    if (request == REQUEST_PAUSE && table_is_live(table)) {
        table->paused_by = side;
        enter(table, TABLE_PAUSED);
    } else if (request == REQUEST_RESUME && table->phase == TABLE_PAUSED) {
        enter(table, TABLE_COUNTDOWN);
    } else if (request == REQUEST_RESTART && table->phase != TABLE_WAITING) {
        table->seats[side].wants_restart = true;
        if (table->seats[!side].wants_restart) {
            restart(table);
        }
    }
}

bool table_needs_ticks(const Table *table)
{
    return table_is_live(table) || table->seats[SIDE_LEFT].control.stick.y != 0 ||
           table->seats[SIDE_RIGHT].control.stick.y != 0;
}

void table_tick(Table *table)
{
    Input input;
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        Chair *seat = &table->seats[side];
        seat->silent_ticks = min_int(seat->silent_ticks + 1, SILENCE_TICKS);
        if (seat->silent_ticks == SILENCE_TICKS) {
            seat->control.stick.y = 0;
        }
        input.seats[side] = seat->control;
    }
    if (table->phase == TABLE_PLAYING || table->match.phase == PONG_STOPPED) {
        pong_match_tick(&table->match, &input);
    }
    if (table->phase == TABLE_COUNTDOWN && --table->countdown_ticks <= 0) {
        enter(table, TABLE_PLAYING);
    }
}
