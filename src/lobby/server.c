#include "server.h"

#include "carom/base/bucket.h"
#include "carom/os/clock.h"
#include "carom/os/peer.h"
#include "carom/room/referee.h"
#include "channel.h"
#include "directory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* A full room needs less. Past it, a referee does its work in fewer and larger steps. */
static const double cpu_share = 0.1;

/* Of one account's rooms, so that empty ones leave space for a room for each of 200 guests. */
enum { MAX_EMPTY_ROOMS = 48 };

/* Past this many, what comes is left for the next tick, so that a crowd costs one wake-up. */
enum { FEW_VISITORS = 8 };

typedef struct {
    Referee *referee;
    int listener;
    int count;
    Visitor *visitors[MAX_VISITORS];
    struct pollfd watched[MAX_VISITORS + 1]; /* a socket for each visitor, then the listener */
    int permit; /* the file that is locked for as long as the room is kept empty, or -1 */
    Bucket cpu;
} Server;

static void dismiss(Server *server, int index)
{
    referee_dismiss(server->referee, server->visitors[index]);
    close(server->watched[index].fd);
    server->count--;
    server->visitors[index] = server->visitors[server->count];
    server->watched[index] = server->watched[server->count];
}

static void admit(Server *server)
{
    int socket = -1;
    while (server->count < MAX_VISITORS && (socket = accept(server->listener, NULL, NULL)) >= 0) {
        fcntl(socket, F_SETFL, O_NONBLOCK);
        server->watched[server->count] = (struct pollfd){.fd = socket};
        server->visitors[server->count++] =
            referee_admit(server->referee, peer_account(socket), clock_now());
    }
}

static void wait_for_work(Server *server)
{
    for (int i = 0; i < server->count; i++) {
        const Mailbox *mailbox = visitor_mailbox(server->visitors[i]);
        server->watched[i].events =
            (short)((mailbox->inbox.length < LONGEST_TO_REFEREE ? POLLIN : 0) |
                    (mailbox->outbox.length > 0 ? POLLOUT : 0));
    }
    server->watched[server->count] = (struct pollfd){
        .fd = server->count < MAX_VISITORS ? server->listener : -1, .events = POLLIN};
    const double deadline =
        server->count > 0 ? referee_deadline(server->referee) : referee_kept_until(server->referee);
    if (server->count > FEW_VISITORS) {
        clock_sleep(clamp(deadline - clock_now(), 0, TICK));
    }
    poll(server->watched, (nfds_t)server->count + 1, clock_timeout(deadline));
}

static void receive(Server *server)
{
    const bool arrivals = server->watched[server->count].revents;
    for (int i = server->count - 1; i >= 0; i--) {
        const struct pollfd *watched = &server->watched[i];
        Bytes *inbox = &visitor_mailbox(server->visitors[i])->inbox;
        if ((watched->revents & ~POLLOUT) &&
            (!channel_receive(watched->fd, inbox, LONGEST_TO_REFEREE) ||
             (watched->revents & (POLLHUP | POLLERR)))) {
            dismiss(server, i);
        }
    }
    if (arrivals) {
        admit(server);
    }
}

static void keep_to_cpu_share(Server *server)
{
    const double now = clock_now();
    bucket_meter(&server->cpu, clock_cpu(), now);
    clock_sleep(bucket_reaches(&server->cpu, 0) - now);
}

/* Each permit is a lock on one byte. Where the file cannot be had, nobody is counted. */
static bool take_permit(Server *server)
{
    server->permit = lobby_own_file("empty");
    for (off_t byte = 0; byte < MAX_EMPTY_ROOMS && server->permit >= 0; byte++) {
        if (lseek(server->permit, byte, SEEK_SET) == byte &&
            lockf(server->permit, F_TLOCK, 1) == 0) {
            return true;
        }
    }
    return server->permit < 0;
}

static bool is_wanted(Server *server)
{
    const Roster *roster = &referee_room(server->referee)->roster;
    if (server->permit >= 0 && (roster_attended(roster) || roster_watchers(roster) > 0)) {
        close(server->permit);
        server->permit = -1;
    }
    return server->count > 0 || (clock_now() < referee_kept_until(server->referee) &&
                                 (server->permit >= 0 || take_permit(server)));
}

static void serve(Server *server)
{
    admit(server);
    while (is_wanted(server)) {
        keep_to_cpu_share(server);
        wait_for_work(server);
        receive(server);
        referee_run(server->referee, clock_now());
        for (int i = server->count - 1; i >= 0; i--) {
            channel_send(server->watched[i].fd, &visitor_mailbox(server->visitors[i])->outbox);
            if (visitor_is_done(server->visitors[i])) {
                dismiss(server, i);
            }
        }
    }
}

/* An inherited descriptor would keep an SSH session open, and a handler would reach for its tty. */
static void leave_the_terminal(int listener)
{
    enum { HIGHEST_SIGNAL = 31, MOST_DESCRIPTORS = 16384 };
    for (int number = 1; number <= HIGHEST_SIGNAL; number++) {
        signal(number, SIG_DFL);
    }
    const long limit = sysconf(_SC_OPEN_MAX);
    for (int descriptor = 0; descriptor < limit && descriptor < MOST_DESCRIPTORS; descriptor++) {
        if (descriptor != listener) {
            close(descriptor);
        }
    }
    for (int standard = 0; standard <= STDERR_FILENO; standard++) {
        open("/dev/null", O_RDWR);
    }
}

bool server_spawn(int listener, const char *file, const Room *room)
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
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, NULL);
        Referee *referee = referee_create(*room, clock_now());
        serve(&(Server){referee, listener, .permit = -1, .cpu = bucket_capped_at(cpu_share)});
        unlink(file);
        referee_destroy(referee);
    }
    _exit(grandchild < 0 ? EXIT_FAILURE : EXIT_SUCCESS);
}
