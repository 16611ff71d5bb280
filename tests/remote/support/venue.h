/* A test's own home and lobby, the players who come to it, and what they should see. */
#ifndef REMOTE_VENUE_H
#define REMOTE_VENUE_H

#include "pty_harness.h"
#include "referees.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

enum { PATIENCE = 30 }; /* seconds; only a failure waits that long */

/* The room that players go to, unless a test says otherwise. */
#define ROOM "den"

typedef struct {
    const char *program;
    char *home;
    Line lobby; /* the home's private one, unless a test changes it */
} Venue;

/* The teardown closes every terminal, ends the lobby's referees and removes the home. */
int venue_set_up(void **state);
int venue_tear_down(void **state);
#define VENUE_TEST(test) cmocka_unit_test_setup_teardown(test, venue_set_up, venue_tear_down)

/* Players who come after this run a build whose clock `venue_skip` puts forward. */
void venue_allow_skipping(Venue *venue);
void venue_skip(const Venue *venue, int seconds);

/* Runs carom with the words of `arguments`, in a terminal like `setup`. */
Pty *venue_run(const Venue *venue, PtySetup setup, const char *arguments);

/* Sends a player to the room, for a match too long to end by itself. */
Pty *venue_send(const Venue *venue, PtySetup setup, const char *name);

/* The same, but returns only once the player is in, so that arrivals keep their order. */
Pty *venue_admit(const Venue *venue, PtySetup setup, const char *name);

typedef struct {
    Pty *ada, *bob; /* left and right */
} Pair;

/* Returns once the match has started. */
Pair venue_start_match(const Venue *venue);

/* What the room's referee says now. */
Summary venue_summary(const Venue *venue);

/* Skips the test if the system does not tell. */
pid_t venue_referee(const Venue *venue);

int points_played(Summary summary);

/* Each of these waits, and fails the test if it waits in vain. */
void expect_start(const Venue *venue);
Summary expect_points(const Venue *venue, int points);
void expect_text(Pty *pty, const char *text);
void expect_no_text(Pty *pty, const char *text);
void expect_updates(Pty *pty, size_t count);
void expect_exit(Pty *pty, int status, const char *last_words);

/* Types keys that should do nothing, and returns once carom has been through them. It does so by
 * turning the sound on, so it serves once for a terminal. */
void type_in_vain(Pty *pty, const char *keys);

/* How many bursts that draw have been written so far. */
size_t update_count(const Pty *pty);

/* Skips the test, saying why, unless it is run by root. */
void require_root(void);

#endif
