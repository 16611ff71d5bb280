#include "trial.h"

#include "app/trace.h"
#include "carom/base/memory.h"
#include "check.h"

#include <stdio.h>
#include <stdlib.h>

static GameSetup setup_of(const Trial *trial, Purpose purpose)
{
    const Command *command = &trial->order.command;
    return terms_setup(&trial->terms, (GameSetup){.purpose = purpose,
                                                  .seed = command->common.of[COMMON_SEED].whole,
                                                  .max_bodies = command->max_bodies});
}

Trial *trial_start(const char *format, ...)
{
    char line[LONGEST_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    Trial *trial = memory_new(1, sizeof *trial);
    order_accept(&trial->order, line);
    trial->terms = command_terms(&trial->order.command);
    const GameSetup setup =
        setup_of(trial, trial->order.command.verb == VERB_TRACE ? PURPOSE_TRACE : PURPOSE_PLAY);
    trial->type = trial->order.command.game;
    trial->game = trial->type->create(&setup);
    trial->keymap = keymap_build(trial->type->bindings, &trial->order.command.rebindings);
    return trial;
}

void trial_restart(Trial *trial, Purpose purpose, Area screen)
{
    GameSetup setup = setup_of(trial, purpose);
    setup.screen = screen;
    trial->type->destroy(trial->game);
    trial->game = trial->type->create(&setup);
}

void trial_end(Trial *trial)
{
    trial->type->destroy(trial->game);
    order_finish(&trial->order);
    free(trial);
}

void trial_press(Trial *trial, Key key, int times)
{
    for (int i = 0; i < times; i++) {
        const Action action =
            keymap_action(&trial->keymap, (KeyEvent){.key = key}, trial_status(trial).now);
        if (is_for_games(action)) {
            trial->type->act(trial->game, trial_status(trial).turn, first_set(action));
        }
    }
}

void trial_step(Trial *trial, Input input)
{
    trial->type->step(trial->game, &input);
}

void trial_run(Trial *trial, double seconds)
{
    for (int tick = 0; tick < seconds_to_ticks(seconds); tick++) {
        trial_step(trial, (Input){0});
    }
}

GameStatus trial_status(const Trial *trial)
{
    return trial->type->status(trial->game, NO_SEAT);
}

static void keep_body(void *context, const Body *body)
{
    Bodies *bodies = context;
    if (bodies->count < BODIES_KEPT) {
        bodies->of[bodies->count] = *body;
        bodies->of[bodies->count].name = NULL;
    }
    bodies->count++;
}

Bodies trial_bodies(const Trial *trial)
{
    Bodies bodies = {0};
    trial->type->bodies(trial->game, 0, (BodySink){keep_body, &bodies});
    return bodies;
}

void trial_draw_on(const Trial *trial, Canvas *canvas, Area area)
{
    Match match = {.terms = trial->terms, .state = trial->game};
    match.terms.seats = max_int(match.terms.seats, seat_count(trial_status(trial).people));
    match_draw(&match,
               (Stage){canvas, area, trial->keymap.labels, match_sole_person(&match), NULL, ""});
}

Canvas *trial_draw(const Trial *trial, int cols, int rows, Area area, Style style)
{
    Canvas *canvas = picture_begin(cols, rows, style);
    trial_draw_on(trial, canvas, area);
    canvas_end(canvas);
    return canvas;
}

Canvas *trial_picture(const Trial *trial, int cols, int rows)
{
    return trial_draw(trial, cols, rows, (Area){0, 0, cols, rows}, BEST_STYLE);
}

Page trial_text(const Trial *trial, int cols, int rows)
{
    Canvas *canvas = trial_picture(trial, cols, rows);
    const Page page = picture_text(canvas);
    canvas_destroy(canvas);
    return page;
}

char *trial_trace(const Trial *trial, double seconds, double every)
{
    const GameSetup setup = setup_of(trial, PURPOSE_TRACE);
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    trace_print(out, trial->type, &setup, (TraceSetup){seconds, every, USUAL_COLUMNS});
    fclose(out);
    return text;
}
