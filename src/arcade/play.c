#include "play.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"

#include <stdio.h>

GameStatus play_status(const Play *play)
{
    return play->game.type->status(play->game.state, NO_SEAT);
}

void play_start(Play *play, Running game, GameSetup setup, const Rebindings *rebindings)
{
    play->game = game;
    play->setup = setup;
    play->keymap = keymap_build(game.type->bindings, rebindings);
    play->phase = PLAY_RUNNING;
    play->held.versus = seat_count(play_status(play).people) > 1 && !play_status(play).takes_turns;
    held_clear(&play->held);
}

void play_finish(Play *play)
{
    running_end(&play->game);
}

bool play_is_paused(const Play *play)
{
    return play->phase == PLAY_PAUSED || play->phase == PLAY_STEPPING || play_status(play).paused;
}

bool play_is_running(const Play *play)
{
    return play->game.state && !play_is_paused(play);
}

bool play_needs_ticks(const Play *play)
{
    const GameStatus status = play_status(play);
    return !play_is_paused(play) && (play->phase == PLAY_COUNTDOWN || status.moving ||
                                     (status.steered && held_is_active(&play->held)));
}

void play_pause(Play *play, Break cause)
{
    const GameStatus status = play_status(play);
    held_clear(&play->held);
    const bool only_for_stakes = cause == BREAK_FOCUS_LOST || cause == BREAK_LINK_STALLED;
    if (status.over || play_is_paused(play) || (only_for_stakes && !status.at_stake)) {
        return;
    }
    if (!status.remote) {
        play->phase = PLAY_PAUSED;
        play->cause = cause;
    } else if (cause != BREAK_FOCUS_LOST) {
        play->game.type->act(play->game.state, play_status(play).turn, ACTION_PAUSE);
    }
}

void play_resume(Play *play)
{
    const GameStatus status = play_status(play);
    if (status.remote) {
        play->game.type->act(play->game.state, play_status(play).turn, ACTION_RESUME);
    } else if (play_is_paused(play)) {
        play->phase = status.at_stake ? PLAY_COUNTDOWN : PLAY_RUNNING;
        play->countdown_ticks = COUNTDOWN_TICKS;
    }
}

void play_act(Play *play, Action action, Stroke stroke)
{
    const GameStatus status = play_status(play);
    const bool running = !play_is_paused(play);
    play->held.releases_off = !status.at_stake;
    held_key(&play->held, running && status.steered ? action : ACTION_NONE, stroke);

    const Manner manner = keymap_manner(&play->keymap, action, status.now);
    const bool for_game =
        is_steering(action) || action == ACTION_SELECT || action >= ACTION_OWN_FIRST;
    if (!for_game || stroke == STROKE_RELEASE || (stroke == STROKE_REPEAT && manner == ONCE)) {
        return;
    }
    if (manner == STEPPING) {
        play->phase = PLAY_STEPPING;
    }
    if (running || (play->phase == PLAY_STEPPING && action != ACTION_SELECT)) {
        play->game.type->act(play->game.state, play_status(play).turn,
                             play->held.versus ? action : first_set(action));
    }
}

void play_tick(Play *play, double lag)
{
    Input input = held_tick(&play->held);
    if (play->phase == PLAY_COUNTDOWN && --play->countdown_ticks <= 0) {
        play->phase = PLAY_RUNNING;
    } else if (play->phase == PLAY_RUNNING) {
        for (int seat = 0; seat < SIDES; seat++) {
            input.seats[seat].lag = lag;
        }
        play->game.type->step(play->game.state, &input);
    }
}

static void draw_pause(const Play *play, Canvas *canvas, Area area)
{
    const char *cause = "";
    if (play->cause == BREAK_FOCUS_LOST) {
        cause = "The window lost focus. ";
    } else if (play->cause == BREAK_LINK_STALLED) {
        cause = "The link stalled. ";
    }
    char detail[80];
    snprintf(detail, sizeof detail, "%sPress %s to go on.", cause,
             play->keymap.labels[ACTION_PAUSE].text);
    write_card(canvas, area, "Paused", detail);
}

void play_draw(const Play *play, Canvas *canvas, Area area)
{
    running_draw(&play->game, play->setup.seats, (Stage){canvas, area, play->keymap.labels});
    if (play->phase == PLAY_PAUSED) {
        draw_pause(play, canvas, area);
    } else if (play->phase == PLAY_COUNTDOWN) {
        draw_countdown(canvas, area, count_showing(play->countdown_ticks));
    }
}
