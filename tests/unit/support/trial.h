/* One game, started from a command line and played by its default keys. */
#ifndef CAROM_TESTS_TRIAL_H
#define CAROM_TESTS_TRIAL_H

#include "order.h"
#include "picture.h"

enum { BODIES_KEPT = 64 };

typedef struct {
    Order order;
    Terms terms;
    const GameType *type;
    void *game;
    Keymap keymap;
} Trial;

/* The first few bodies, without their names. */
typedef struct {
    Body of[BODIES_KEPT];
    size_t count; /* of all of them */
} Bodies;

Trial *trial_start(const char *format, ...) PRINTF_LIKE(1);

/* Starts the same command again, for another purpose or on a screen of some shape. */
void trial_restart(Trial *trial, Purpose purpose, Area screen);

void trial_end(Trial *trial);

void trial_press(Trial *trial, Key key, int times);
void trial_step(Trial *trial, Input input);
void trial_run(Trial *trial, double seconds);

GameStatus trial_status(const Trial *trial);
Bodies trial_bodies(const Trial *trial);

void trial_draw_on(const Trial *trial, Canvas *canvas, Area area);

/* A new canvas of this size, with the game drawn in an area of it. */
Canvas *trial_draw(const Trial *trial, int cols, int rows, Area area, Style style);

/* The same, filling the canvas, in the best style. */
Canvas *trial_picture(const Trial *trial, int cols, int rows);
Page trial_text(const Trial *trial, int cols, int rows);

/* What `carom trace` prints for the command; released with free. */
char *trial_trace(const Trial *trial, double seconds, double every);

#endif
