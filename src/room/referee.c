#include "referee.h"

#include "carom/base/memory.h"
#include "carom/os/clock.h"
#include "channel.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOT_JOINED = -1, MAX_VISITORS = SIDES + MAX_WATCHERS + 16, NOTES_PER_TURN = 32 };

static const double empty_lifetime = 60;
static const double greeting_patience = 5;
static const double longest_catch_up = 0.25;

typedef struct {
    Channel channel;
    int seat;
    double arrived;
    bool behind; /* it has not been sent the table as it is now */
} Visitor;

typedef struct {
    int listener;
    Table table;
    Visitor *visitors;
    int count;
    double next_tick;
    double occupied_at;
} Referee;

static void mark_changed(Referee *referee)
{
    for (int i = 0; i < referee->count; i++) {
        referee->visitors[i].behind = referee->visitors[i].seat != NOT_JOINED;
    }
}

static bool send_table(const Referee *referee, Visitor *visitor, int seat)
{
    return channel_send(&visitor->channel,
                        &(Note){.kind = NOTE_STATE, .seat = seat, .table = referee->table});
}

/* Returns whether the visitor may stay. */
static bool obey(Referee *referee, Visitor *visitor, const Note *note)
{
    Table *table = &referee->table;
    const bool playing = visitor->seat == SIDE_LEFT || visitor->seat == SIDE_RIGHT;
    if (note->kind == NOTE_STEER && playing) {
        table_steer(table, (Side)visitor->seat, note->control);
        return true;
    }
    if (note->kind == NOTE_REQUEST && playing) {
        table_request(table, (Side)visitor->seat, note->request);
    } else if (note->kind == NOTE_PEEK) {
        send_table(referee, visitor, SEAT_WATCHER);
        return false;
    } else if (note->kind != NOTE_JOIN || visitor->seat != NOT_JOINED) {
        return false;
    } else if (table->watchers == MAX_WATCHERS && table->phase != TABLE_WAITING) {
        channel_send(&visitor->channel, &(Note){.kind = NOTE_REFUSAL});
        return false;
    } else {
        table_propose(table, note->points_to_win);
        visitor->seat = table_arrive(table, &note->name);
    }
    mark_changed(referee);
    return true;
}

/* Reads only so much in a turn, so that nobody can talk the match to a halt. */
static bool listen_to(Referee *referee, Visitor *visitor)
{
    for (int i = 0; i < NOTES_PER_TURN; i++) {
        Note note;
        const ReadResult result = channel_receive(&visitor->channel, &note);
        if (result == READ_OTHER_VERSION) {
            channel_send(&visitor->channel, &(Note){.kind = NOTE_REFUSAL});
        }
        if (result != READ_OK || !obey(referee, visitor, &note)) {
            return result == READ_INCOMPLETE;
        }
    }
    return true;
}

static void dismiss(Referee *referee, int index)
{
    Visitor *visitor = &referee->visitors[index];
    if (visitor->seat != NOT_JOINED) {
        table_leave(&referee->table, visitor->seat);
        mark_changed(referee);
    }
    channel_close(&visitor->channel);
    *visitor = referee->visitors[--referee->count];
}

static void admit(Referee *referee, double now)
{
    const int socket = accept(referee->listener, NULL, NULL);
    if (socket >= 0) {
        referee->visitors =
            memory_resize(referee->visitors, (size_t)referee->count + 1, sizeof(Visitor));
        referee->visitors[referee->count++] =
            (Visitor){.channel = channel_open(socket), .seat = NOT_JOINED, .arrived = now};
    }
}

static double next_deadline(const Referee *referee)
{
    double deadline = table_needs_ticks(&referee->table) ? referee->next_tick
                                                         : referee->occupied_at + empty_lifetime;
    for (int i = 0; i < referee->count; i++) {
        if (referee->visitors[i].seat == NOT_JOINED) {
            deadline = fmin(deadline, referee->visitors[i].arrived + greeting_patience);
        }
    }
    return deadline;
}

static void attend(Referee *referee)
{
    struct pollfd watched[MAX_VISITORS + 1];
    const int count = referee->count;
    for (int i = 0; i < count; i++) {
        const Visitor *visitor = &referee->visitors[i];
        watched[i] = (struct pollfd){.fd = visitor->channel.socket,
                                     .events = (short)(POLLIN | (visitor->behind ? POLLOUT : 0))};
    }
    watched[count] =
        (struct pollfd){.fd = count < MAX_VISITORS ? referee->listener : -1, .events = POLLIN};
    const bool was_ticking = table_needs_ticks(&referee->table);
    poll(watched, (nfds_t)count + 1,
         (int)ceil(fmax(0, next_deadline(referee) - clock_now()) * 1000));

    const double now = clock_now();
    referee->next_tick = was_ticking ? fmax(referee->next_tick, now - longest_catch_up) : now;
    for (int i = count - 1; i >= 0; i--) {
        Visitor *visitor = &referee->visitors[i];
        if (visitor->seat != NOT_JOINED) {
            referee->occupied_at = now;
        }

        if (((watched[i].revents & ~POLLOUT) && !listen_to(referee, visitor)) ||
            (visitor->seat == NOT_JOINED && now >= visitor->arrived + greeting_patience)) {
            dismiss(referee, i);
        }
    }
    if (watched[count].revents) {
        admit(referee, now);
    }
}

static void serve(Referee *referee)
{
    while (referee->count > 0 || clock_now() < referee->occupied_at + empty_lifetime) {
        attend(referee);
        while (table_needs_ticks(&referee->table) && referee->next_tick <= clock_now()) {
            table_tick(&referee->table);
            referee->next_tick += TICK;
            mark_changed(referee);
        }
        for (int i = 0; i < referee->count; i++) {
            Visitor *visitor = &referee->visitors[i];
            visitor->behind = visitor->behind && !send_table(referee, visitor, visitor->seat);
        }
    }
}

/* An inherited descriptor would keep an SSH session open, and a handler would reach for its tty. */
static void leave_the_terminal(int listener)
{
    enum { HIGHEST_SIGNAL = 31, DESCRIPTORS = 1024 };
    for (int number = 1; number <= HIGHEST_SIGNAL; number++) {
        signal(number, SIG_DFL);
    }
    for (int descriptor = 0; descriptor < DESCRIPTORS; descriptor++) {
        if (descriptor != listener) {
            close(descriptor);
        }
    }
    for (int standard = 0; standard <= STDERR_FILENO; standard++) {
        open("/dev/null", O_RDWR);
    }
}

bool referee_spawn(int listener, const char *file, Table table)
{
    const pid_t child = fork();
    if (child != 0) {
        int status = 0;
        while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
        }
        return child > 0 && status == 0;
    }
    /* The second fork leaves the referee to init, so that no player has to reap it. */
    leave_the_terminal(listener);
    setsid();
    const pid_t grandchild = fork();
    if (grandchild == 0) {
        serve(&(Referee){.listener = listener, .table = table, .occupied_at = clock_now()});
        unlink(file);
    }
    _exit(grandchild < 0 ? EXIT_FAILURE : EXIT_SUCCESS);
}
