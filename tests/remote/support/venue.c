#include "venue.h"

#include "app/words.h"
#include "carom/base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int venue_set_up(void **state)
{
    Venue *venue = memory_new(1, sizeof *venue);
    venue->program = CAROM_PROGRAM;
    venue->home = pty_make_directory();
    venue->lobby = line_of("%s/carom", venue->home);
    referees_adopt();
    *state = venue;
    return 0;
}

int venue_tear_down(void **state)
{
    Venue *venue = *state;
    pty_close_all();
    referees_end(venue->lobby.text);
    pty_remove_directory(venue->home);
    free(venue);
    return 0;
}

void venue_allow_skipping(Venue *venue)
{
    venue->program = SKIPPING_PROGRAM;
}

void venue_skip(const Venue *venue, int seconds)
{
    FILE *file = fopen(line_of("%s/" SKIPPED_FILE, venue->home).text, "a");
    assert_non_null(file);
    fprintf(file, "%*s", seconds, "");
    assert_int_equal(fclose(file), 0);
}

Pty *venue_run(const Venue *venue, PtySetup setup, const char *arguments)
{
    enum { MOST_WORDS = 32 };
    Words words;
    Message why;
    assert_true(words_split(&words, arguments, &why));
    assert_in_range(words.count, 1, MOST_WORDS);
    const char *argv[MOST_WORDS + 1] = {venue->program};
    for (int i = 1; i < words.count; i++) {
        argv[i] = words.items[i];
    }
    setup.argv = argv;
    setup.home = venue->home;
    Pty *pty = pty_open(setup);
    words_finish(&words);
    return pty;
}

Pty *venue_send(const Venue *venue, PtySetup setup, const char *name)
{
    return venue_run(venue, setup,
                     line_of("pong --room " ROOM " --to 99 --seed 1 --name '%s'", name).text);
}

static bool is_in_room(void *pty)
{
    return pty_shows(pty, "Playing: ");
}

static void expect_on_screen(bool held, Pty *pty, const char *what, const char *text)
{
    if (!held) {
        fprintf(stderr, "%s\n", pty_text(pty));
        fail_msg("expected %s \"%s\" on the screen above", what, text);
    }
}

Pty *venue_admit(const Venue *venue, PtySetup setup, const char *name)
{
    Pty *pty = venue_send(venue, setup, name);
    expect_on_screen(pty_wait(is_in_room, pty, PATIENCE), pty, "a place in the room for", name);
    return pty;
}

Pair venue_start_match(const Venue *venue)
{
    Pair pair;
    pair.ada = venue_admit(venue, (PtySetup){0}, "Ada");
    pair.bob = venue_admit(venue, (PtySetup){0}, "Bob");
    expect_start(venue);
    expect_no_text(pair.ada, "Waiting");
    return pair;
}

static Sighting sight(const Venue *venue)
{
    const Sighting sighting = room_peek(venue->lobby.text, ROOM);
    assert_true(sighting.answered);
    return sighting;
}

Summary venue_summary(const Venue *venue)
{
    return sight(venue).summary;
}

pid_t venue_referee(const Venue *venue)
{
    const pid_t referee = sight(venue).referee;
    if (referee <= 0) {
        print_message("this system does not say which process is the referee\n");
        skip();
    }
    return referee;
}

int points_played(Summary summary)
{
    int points = 0;
    for (Seat seat = 0; seat < summary.seats; seat++) {
        points += summary.scores[seat];
    }
    return points;
}

typedef struct {
    const Venue *venue;
    int points;
    Summary seen;
} Hope;

static bool is_fulfilled(void *context)
{
    Hope *hope = context;
    const Sighting sighting = room_peek(hope->venue->lobby.text, ROOM);
    hope->seen = sighting.summary;
    return sighting.answered && hope->seen.started && points_played(hope->seen) >= hope->points;
}

Summary expect_points(const Venue *venue, int points)
{
    Hope hope = {.venue = venue, .points = points};
    if (!pty_wait(is_fulfilled, &hope, PATIENCE)) {
        fail_msg("expected a match with %d points, but it has %s with %d", points,
                 hope.seen.started ? "started" : "not started", points_played(hope.seen));
    }
    return hope.seen;
}

void expect_start(const Venue *venue)
{
    expect_points(venue, 0);
}

void expect_text(Pty *pty, const char *text)
{
    expect_on_screen(pty_wait_for_text(pty, text, PATIENCE), pty, "the text", text);
}

void expect_no_text(Pty *pty, const char *text)
{
    expect_on_screen(pty_wait_for_no_text(pty, text, PATIENCE), pty, "no more of", text);
}

size_t update_count(const Pty *pty)
{
    size_t count = 0;
    const PtyBurst *bursts = pty_bursts(pty, &count);
    size_t updates = 0;
    for (size_t i = 0; i < count; i++) {
        updates += bursts[i].draws;
    }
    return updates;
}

typedef struct {
    const Pty *pty;
    size_t count;
} Tally;

static bool is_reached(void *context)
{
    const Tally *tally = context;
    return update_count(tally->pty) >= tally->count;
}

void expect_updates(Pty *pty, size_t count)
{
    Tally tally = {pty, update_count(pty) + count};
    expect_on_screen(pty_wait(is_reached, &tally, PATIENCE), pty, "more", "updates");
}

void expect_exit(Pty *pty, int status, const char *last_words)
{
    expect_on_screen(pty_wait_for_exit(pty, PATIENCE), pty, "an exit with", last_words);
    /* The screen may have wrapped them. */
    const char *output = pty_output(pty, NULL);
    expect_on_screen(strstr(output ? output : "", last_words), pty, "the words", last_words);
    assert_int_equal(pty_exit_status(pty), status);
}

void type_in_vain(Pty *pty, const char *keys)
{
    assert_false(pty_shows(pty, "Sound on"));
    pty_send(pty, keys);
    pty_send(pty, "m");
    expect_text(pty, "Sound on");
}

void require_root(void)
{
    if (geteuid() != 0) {
        print_message("only root can act for another account\n");
        skip();
    }
}
