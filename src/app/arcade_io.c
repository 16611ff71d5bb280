#include "arcade_io.h"

#include "carom/base/memory.h"
#include "carom/lobby/connection.h"
#include "carom/lobby/lobby.h"
#include "carom/os/clock.h"
#include "store/score_file.h"
#include "worker.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* A referee that was just leaving hangs up, and the next try starts a new one. */
enum { CONNECTION_TRIES = 3 };

/* A room that is lost again this many seconds after the last try counts as not answering. */
static const double shortest_stay = 1;

/* In seconds: how often the guest book is read while the arcade needs it. */
static const double attendance_period = 1;

struct ArcadeIo {
    Arcade *arcade;
    const char *lobby;
    const Admission *admission;
    double next_attendance;

    Worker worker;
    Errand errand;
    int connecting;  /* the socket that the worker is connecting instead, or -1 */
    bool superseded; /* the player has left that room since */
    Outcome outcome;

    Connection connection;
    int tries;

    time_t dated_at;
};

ArcadeIo *arcade_io_create(Arcade *arcade, const char *lobby, const Admission *admission)
{
    ArcadeIo *io = memory_new(1, sizeof *io);
    io->arcade = arcade;
    io->lobby = lobby;
    io->admission = admission;
    io->connecting = io->connection.socket = -1;
    return io;
}

/* Runs in the worker. A socket is shared with it, so what it connects is connected here too. */
static void do_job(void *context)
{
    ArcadeIo *io = context;
    Outcome *outcome = &io->outcome;
    memset(outcome, 0, sizeof *outcome);
    if (io->connecting < 0 && io->errand.wish.text[0]) {
        admission_grant(io->admission, io->errand.wish.text, &outcome->name, &outcome->refusal);
    }
    if (io->connecting >= 0) {
        outcome->failed =
            !lobby_connect(io->lobby, arcade_room(io->arcade), io->connecting, &outcome->why);
    } else if (io->errand.kind == ERRAND_LIST_ROOMS) {
        outcome->failed = !lobby_list(io->lobby, &outcome->rooms, &outcome->why);
    } else if (io->errand.kind == ERRAND_LOAD_SCORES) {
        outcome->failed = !score_file_load(&outcome->scores, &outcome->why);
    } else if (io->errand.kind == ERRAND_SAVE_SCORE) {
        const PlayerName *name = outcome->name.text[0] ? &outcome->name : &io->errand.name;
        outcome->place = score_file_save(io->errand.result, name, &io->errand.course,
                                         &outcome->scores, &outcome->why);
        outcome->failed = outcome->place < 0;
    }
}

static void start_job(ArcadeIo *io)
{
    worker_start(&io->worker, do_job, io, &io->outcome, sizeof io->outcome);
}

static void finish_connecting(ArcadeIo *io, double now)
{
    Replica *room = arcade_room(io->arcade);
    if (io->superseded || io->outcome.failed) {
        close(io->connecting);
    } else {
        io->connection = connection_open(io->connecting, room, now);
    }
    if (!io->superseded && io->outcome.failed) {
        room->fault = io->outcome.why;
    }
    io->connecting = -1;
}

static bool collect_job(ArcadeIo *io, double now)
{
    const WorkStatus status = io->worker.busy ? worker_collect(&io->worker) : WORK_PENDING;
    if (status == WORK_LOST) {
        memset(&io->outcome, 0, sizeof io->outcome);
        io->outcome.failed = !refuse(&io->outcome.why, "the process doing it was killed");
    }
    if (status != WORK_PENDING && io->connecting >= 0) {
        finish_connecting(io, now);
    } else if (status != WORK_PENDING) {
        arcade_errand_done(io->arcade, &io->errand, &io->outcome);
    }
    return status != WORK_PENDING;
}

static void reconnect(ArcadeIo *io, Replica *room, double now)
{
    io->tries =
        room->admitted && now > io->connection.opened_at + shortest_stay ? 1 : io->tries + 1;
    io->connecting = io->tries <= CONNECTION_TRIES ? lobby_socket() : -1;
    io->superseded = false;
    if (io->connecting >= 0) {
        start_job(io);
    } else {
        replica_fail(room, "does not answer");
    }
}

static bool needs_attendance(const ArcadeIo *io)
{
    return io->admission->book && arcade_needs(io->arcade).attendance;
}

static bool take_attendance(ArcadeIo *io, double now)
{
    if (now < io->next_attendance || !needs_attendance(io)) {
        return false;
    }
    io->next_attendance = now + attendance_period;
    guest_book_read(io->admission->book, io->admission->others);
    return true;
}

bool arcade_io_receive(ArcadeIo *io, double now)
{
    if (time(NULL) != io->dated_at) {
        io->dated_at = time(NULL);
        arcade_set_date(io->arcade, score_today_utc());
    }
    bool news = collect_job(io, now);
    news |= take_attendance(io, now);
    Replica *room = arcade_room(io->arcade);
    if (room && !arcade_has_left_room(io->arcade)) {
        news |= connection_receive(&io->connection, room, now);
        if (io->connection.socket < 0 && !io->worker.busy && !room->fault.text[0]) {
            reconnect(io, room, now);
        }
        news |= room->fault.text[0] != '\0';
    }
    return news;
}

void arcade_io_send(ArcadeIo *io, double now)
{
    Replica *room = arcade_room(io->arcade);
    if (room) {
        connection_send(&io->connection, room, now);
    }
    if (arcade_has_left_room(io->arcade)) {
        connection_close(&io->connection);
        arcade_forget_room(io->arcade);
        io->superseded = true;
        io->tries = 0;
    }
    if (io->admission->book) {
        const Guest self = arcade_guest(io->arcade);
        guest_book_write(io->admission->book, &self);
    }
    if (!io->worker.busy && arcade_take_errand(io->arcade, &io->errand)) {
        start_job(io);
    }
}

int arcade_io_descriptor(const ArcadeIo *io)
{
    return io->worker.busy ? io->worker.pipe : io->connection.socket;
}

double arcade_io_deadline(const ArcadeIo *io)
{
    const Replica *room = arcade_room(io->arcade);
    const bool unconnected = room && !room->fault.text[0] && io->connection.socket < 0;
    if (io->worker.busy ? io->worker.pipe < 0 : unconnected) {
        return 0;
    }
    return fmin(connection_deadline(&io->connection),
                needs_attendance(io) ? io->next_attendance : INFINITY);
}

static void wait_for_news(const ArcadeIo *io)
{
    poll(&(struct pollfd){.fd = arcade_io_descriptor(io), .events = POLLIN}, 1,
         clock_timeout(arcade_io_deadline(io)));
}

bool arcade_io_enter(ArcadeIo *io)
{
    const Replica *room = arcade_room(io->arcade);
    while (room && !room->admitted && !room->fault.text[0]) {
        if (!arcade_io_receive(io, clock_now())) {
            wait_for_news(io);
        }
    }
    return !room || !room->fault.text[0];
}

static bool is_writing(const Errand *errand)
{
    return errand->kind == ERRAND_SAVE_SCORE || errand->kind == ERRAND_RENAME;
}

static void finish_saving(ArcadeIo *io)
{
    while (io->worker.busy && io->connecting < 0 && is_writing(&io->errand)) {
        wait_for_news(io);
        collect_job(io, clock_now());
    }
    worker_abandon(&io->worker);
    if (io->connecting >= 0) {
        close(io->connecting);
        io->connecting = -1;
    }
}

void arcade_io_destroy(ArcadeIo *io)
{
    if (arcade_room(io->arcade)) {
        connection_send(&io->connection, arcade_room(io->arcade), clock_now());
    }
    connection_close(&io->connection);
    finish_saving(io);
    while (arcade_take_errand(io->arcade, &io->errand) && is_writing(&io->errand)) {
        start_job(io);
        finish_saving(io);
    }
    free(io);
}
