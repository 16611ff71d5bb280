#include "desk.h"

#include "carom/os/clock.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Seconds. An X server gives no sign of a change, so the screen is polled. */
static const double poll_interval = 0.02;

/* A screen is at rest after so many polls. They stretch when the machine is busy. */
enum { POLLS_AT_REST = 15 };

/* More changes than a first picture makes when it arrives in parts. */
enum { CHANGES_IN_MOTION = 8 };

static Message path_in_home(const Desk *desk, const char *name)
{
    return message_of("%s/%s", desk->home, name);
}

/* What shell.sh has reported under that name; empty if nothing yet. */
static Message report(const Desk *desk, const char *name)
{
    Message content = {0};
    FILE *file = fopen(path_in_home(desk, name).text, "r");
    if (file) {
        content.text[fread(content.text, 1, sizeof content.text - 1, file)] = '\0';
        fclose(file);
    }
    return content;
}

static void write_file(const char *path, const char *text)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_NOCTTY, 0600);
    assert_true(file >= 0);
    assert_int_equal(write(file, text, strlen(text)), strlen(text));
    close(file);
}

static void tell_shell(const Desk *desk, const char *step)
{
    write_file(path_in_home(desk, step).text, "");
}

void desk_expect_at(Desk *desk, bool holds, const char *condition, const char *file, int line)
{
    if (!holds && desk->terminal->graphical) {
        shot_print(&desk->shot);
    }
    expect_at(desk->process, holds, condition, file, line);
}

bool desk_wait(Desk *desk, DeskCondition *holds, const void *context)
{
    const double deadline = clock_now() + PATIENCE;
    while (clock_now() < deadline) {
        shot_take(&desk->shot, &desk->pane);
        if (holds(desk, context)) {
            return true;
        }
        pty_run(poll_interval);
    }
    return false;
}

static bool matches(const Desk *desk, const void *shot)
{
    return shots_match(&desk->shot, shot, 0, desk->shot.rows);
}

static bool differs(const Desk *desk, const void *shot)
{
    return !matches(desk, shot);
}

bool desk_shows(Desk *desk, const Shot *shot)
{
    const bool shown = desk_wait(desk, matches, shot);
    if (!shown) {
        shot_print_changes(shot, &desk->shot);
    }
    return shown;
}

bool desk_leaves(Desk *desk, const Shot *shot)
{
    return desk_wait(desk, differs, shot);
}

bool desk_keeps_moving(Desk *desk)
{
    for (int i = 0; i < CHANGES_IN_MOTION; i++) {
        const Shot before = desk->shot;
        if (!desk_leaves(desk, &before)) {
            return false;
        }
    }
    return true;
}

bool desk_comes_to_rest(Desk *desk)
{
    const double deadline = clock_now() + PATIENCE;
    int polls = 0;
    while (polls < POLLS_AT_REST && clock_now() < deadline) {
        const Shot before = desk->shot;
        pty_run(poll_interval);
        shot_take(&desk->shot, &desk->pane);
        polls = matches(desk, &before) ? polls + 1 : 0;
    }
    return polls == POLLS_AT_REST;
}

static bool is_all(const Desk *desk, const void *tile)
{
    return shot_count(&desk->shot, *(const Tile *)tile) == desk->shot.cols * desk->shot.rows;
}

static bool is_not_all(const Desk *desk, const void *tile)
{
    return !is_all(desk, tile);
}

static bool is_all_but(const Desk *desk, const void *tile)
{
    return is_all(desk, &desk->shot.tiles[0]) && !is_all(desk, tile);
}

static bool finds_pane(Desk *desk)
{
    const Message size = report(desk, "size");
    char *rest = NULL;
    Pane pane = {.rows = (int)strtol(size.text, &rest, 10), .overhang = desk->terminal->overhang};
    pane.cols = (int)strtol(rest, NULL, 10);
    if (pane.cols == 0 || pane.rows == 0 ||
        !(desk->terminal->graphical ? pane_find_in_pixels(&pane, desk->server.screen)
                                    : pane_find_in_cells(&pane, desk->process))) {
        return false;
    }
    desk->pane = pane;
    return true;
}

/* A new terminal may be half drawn, or about to change its size, so sightings must agree. */
static bool pane_settles(Desk *desk)
{
    const double deadline = clock_now() + 3 * PATIENCE; /* zellij first compiles its plugins */
    int sightings = 0;
    while (sightings < 3 && clock_now() < deadline && pty_is_running(desk->process)) {
        const Pane before = desk->pane;
        pty_run(4 * poll_interval);
        const bool same = finds_pane(desk) && desk->pane.cols == before.cols &&
                          desk->pane.rows == before.rows &&
                          desk->pane.pixels.height == before.pixels.height;
        sightings = same ? sightings + 1 : 0;
    }
    return sightings == 3;
}

void desk_open(Desk *desk, int cols, int rows, const char *arguments)
{
    print_message("In %s at %dx%d: carom %s\n", desk->terminal->name, cols, rows, arguments);
    desk->home = pty_make_directory();
    if (desk->terminal->graphical) {
        xserver_start(&desk->server, desk->home);
    }
    const Message width = message_of("%d", cols);
    const Message height = message_of("%d", rows);
    const Message program = message_of("CAROM=%s", carom_program);
    const Message words = message_of("CAROM_ARGUMENTS=%s", arguments);
    desk->process = pty_open((PtySetup){
        .argv = PTY_LIST(START_SCRIPT, desk->terminal->name, width.text, height.text),
        .environment = PTY_LIST(program.text, words.text,
                                desk->terminal->graphical ? desk->server.display : "DISPLAY"),
        .home = desk->home,
        .cols = cols,
        .rows = rows,
        .key_releases = true,
    });
    desk_expect(desk, pane_settles(desk));
    if (desk->terminal->graphical) {
        xserver_focus(&desk->server, desk->terminal->program);
    }

    shot_take(&desk->shot, &desk->pane);
    const Tile magenta = desk->shot.tiles[0];
    tell_shell(desk, "clear");
    desk_expect(desk, desk_wait(desk, is_all_but, &magenta));
    desk->blank = desk->shot.tiles[0];
    tell_shell(desk, "start");
    desk_expect(desk, desk_wait(desk, is_not_all, &desk->blank));
}

void desk_close(Desk *desk)
{
    /* The shell leads the process group that carom is in. Every terminal ends when it does. */
    const pid_t shell = desk->home ? (pid_t)strtol(report(desk, "pid").text, NULL, 10) : 0;
    if (shell > 1 && kill(-shell, SIGKILL) == 0) {
        pty_wait_for_exit(desk->process, PATIENCE);
    }
    xserver_stop(&desk->server);
    pty_close_all();
    if (desk->home) {
        pty_remove_directory(desk->home);
    }
    *desk = (Desk){.terminal = desk->terminal};
}

void desk_tap(Desk *desk, Keystroke key)
{
    if (desk->terminal->graphical) {
        xserver_tap(&desk->server, key.name);
    } else {
        pty_send(desk->process, key.bytes);
    }
}

void desk_erase(Desk *desk)
{
    write_file(report(desk, "tty").text, "\033[2J");
}

static bool carom_has_ended(const Desk *desk, const void *unused)
{
    (void)unused;
    return report(desk, "status").text[0] != '\0';
}

static bool shell_has_read(const Desk *desk, const void *text)
{
    return strstr(report(desk, "unread").text, text) != NULL;
}

void desk_quit(Desk *desk)
{
    desk_tap(desk, LETTER("q"));
    desk_expect(desk, desk_wait(desk, carom_has_ended, NULL));
    assert_string_equal(report(desk, "status").text, "0");
    assert_string_equal(report(desk, "stty-after").text, report(desk, "stty-before").text);

    /* Any late reply or key release comes ahead of a key that is pressed now. */
    desk_tap(desk, LETTER("z"));
    desk_expect(desk, desk_wait(desk, shell_has_read, "z"));
    desk_expect(desk, desk_wait(desk, is_all, &desk->blank));
    assert_string_equal(report(desk, "unread").text, "z");
}
