#include "play.h"

const Match *play_match(const Play *play)
{
    return play->room ? play->room->room.match : play->own;
}

Seat play_viewer(const Play *play)
{
    return play->room ? replica_seat(play->room) : play->person;
}

static void submit(Play *play, Move move)
{
    if (play->room) {
        replica_move(play->room, move);
    } else {
        match_apply(play->own, move);
    }
}

GameStatus play_status(const Play *play)
{
    return match_status(play_match(play), play_viewer(play));
}

void play_begin(Play *play, const Rebindings *rebindings)
{
    play->person = match_sole_person(play_match(play));
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        play->names[seat] = match_seat_name(play_match(play), seat);
    }
    const GameStatus status = play_status(play);
    play->keymap = keymap_build(play_match(play)->terms.game->bindings, rebindings);
    play->stepping = false;
    play->held.versus = play->own && seat_count(status.people) > 1 && !status.takes_turns;
    play->held.button = ACTION_NONE;
    for (const Binding *row = play->keymap.rows; row->action != ACTION_NONE; row++) {
        play->held.button = row->manner == HOLDING ? row->action : play->held.button;
    }
    held_clear(&play->held);
}

bool play_is_paused(const Play *play)
{
    return play_match(play)->phase == MATCH_PAUSED;
}

bool play_needs_ticks(const Play *play)
{
    return match_needs_ticks(play_match(play)) ||
           (!play_is_paused(play) && held_is_active(&play->held) && play_status(play).steered);
}

void play_pause(Play *play, Break cause)
{
    const GameStatus status = play_status(play);
    held_clear(&play->held);
    const bool only_for_stakes = cause == BREAK_FOCUS_LOST || cause == BREAK_LINK_STALLED;
    if (!status.over && !play_is_paused(play) && (status.at_stake || !only_for_stakes)) {
        play->cause = cause;
        submit(play, (Move){.kind = MOVE_PAUSE});
    }
}

void play_resume(Play *play)
{
    play->stepping = false;
    submit(play, (Move){.kind = MOVE_RESUME});
}

/* Whose keys a set is. Where several people share them, they are those of whoever's turn it is. */
static Seat seat_of_set(const Play *play, int set)
{
    const Seat viewer = play_viewer(play);
    if (play->held.versus) {
        return set;
    }
    return viewer != NO_SEAT ? viewer : max_int(0, play_status(play).turn);
}

void play_act(Play *play, Action action, Stroke stroke)
{
    const GameStatus status = play_status(play);
    const bool running = !play_is_paused(play);
    play->held.releases_off = !status.at_stake;
    held_key(&play->held, running && status.steered ? action : ACTION_NONE, stroke);

    const Manner manner = keymap_manner(&play->keymap, action, status.now);
    /* Without releases a repeat looks like a press, but the button already stands for it. */
    const bool repeated =
        stroke == STROKE_REPEAT || (manner == HOLDING && repeat_is_running(&play->held.repeat));
    if (!is_for_games(action) || stroke == STROKE_RELEASE ||
        (repeated && manner != REPEATING && manner != STEPPING)) {
        return;
    }
    if (manner == STEPPING) {
        play->stepping = true;
        submit(play, (Move){.kind = MOVE_PAUSE});
    }
    if (running || (play->stepping && action != ACTION_SELECT)) {
        const Seat seat = seat_of_set(play, action != first_set(action));
        submit(play, (Move){MOVE_ACT, seat, .action = first_set(action)});
    }
}

void play_tick(Play *play, double lag)
{
    /* A finer figure would make a move of each change in the estimate. */
    const double lag_step = 0.01;
    Input input = held_tick(&play->held);
    if (play_status(play).steered) {
        for (int set = 0; set < (play->held.versus ? KEY_SETS : 1); set++) {
            input.seats[set].lag = round(lag / lag_step) * lag_step;
            submit(play, (Move){MOVE_CONTROL, seat_of_set(play, set), .control = input.seats[set]});
        }
    }
    if (play->own) {
        match_tick(play->own);
    }
}
