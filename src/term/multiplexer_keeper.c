#include "multiplexer_keeper.h"

#include "carom/os/clock.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* Each is one byte, as is the Audience that answers the first. */
typedef enum { REQUEST_AUDIENCE, REQUEST_END_DRAINED } Request;

/* Seconds. A few milliseconds is usual; if it takes longer, the keeper finishes alone. */
static const double dismissal_patience = 0.5;

/* Seconds for which replies may still be on their way when carom could not wait for them. */
static const double straggling = 3;

static Relay relay;
static volatile sig_atomic_t keeper_socket = -1;

static bool send_byte(int socket, int value)
{
    const unsigned char byte = (unsigned char)value;
    return write(socket, &byte, 1) == 1;
}

/* Returns -1 if there is none. */
static int receive_byte(int socket)
{
    unsigned char byte = 0;
    return read(socket, &byte, 1) == 1 ? byte : -1;
}

_Noreturn static void keep(int socket)
{
    const int nowhere = open("/dev/null", O_RDWR);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++) {
        dup2(nowhere, standard);
    }
    int request = receive_byte(socket);
    for (; request == REQUEST_AUDIENCE; request = receive_byte(socket)) {
        send_byte(socket, (int)relay.audience());
    }
    relay.stop();
    if (request != REQUEST_END_DRAINED) {
        close(socket);
        clock_sleep(straggling);
    }
    relay.forget();
    _exit(EXIT_SUCCESS);
}

/* It is left to init, and takes no signal: whatever ends carom must not end its keeper. */
static void spawn(const int ends[2])
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    const pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        setsid();
        if (fork() == 0) {
            keep(ends[1]);
        }
        _exit(EXIT_SUCCESS);
    }
    if (child > 0) {
        waitpid(child, NULL, 0);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
}

bool keeper_start(void)
{
    int ends[2];
    /* The player chooses what is on the PATH, so it must not run with more than their rights. */
    const bool privileged = getuid() != geteuid() || getgid() != getegid();
    if (privileged || !(relay_for_tmux(&relay) || relay_for_screen(&relay)) ||
        socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        return false;
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    spawn(ends);
    close(ends[1]);
    keeper_socket = ends[0];
    keeper_ask();
    return true;
}

const char *keeper_query(RelayedQuery query)
{
    return relay.queries[query].text;
}

void keeper_ask(void)
{
    send_byte((int)keeper_socket, REQUEST_AUDIENCE);
}

bool keeper_answer(Audience *audience)
{
    const int answer = receive_byte((int)keeper_socket);
    if (answer >= 0) {
        *audience = (Audience)answer;
    }
    return answer >= 0;
}

void keeper_dismiss(bool drained)
{
    const int socket = (int)keeper_socket;
    if (socket < 0) {
        return;
    }
    if (drained) {
        send_byte(socket, REQUEST_END_DRAINED);
    }
    shutdown(socket, SHUT_WR);
    const double deadline = clock_now() + dismissal_patience;
    struct pollfd watched = {.fd = socket, .events = POLLIN};
    while (poll(&watched, 1, clock_milliseconds(deadline - clock_now())) > 0 &&
           receive_byte(socket) >= 0) {
    }
    close(socket);
    keeper_socket = -1;
}
