#include "referees.h"

#include "pty_harness.h"

#include <fcntl.h>
#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { PATIENCE_SECONDS = 10 };

void referees_adopt(void)
{
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

bool process_is_gone(void *pid)
{
    const pid_t process = *(const pid_t *)pid;
    waitpid(process, NULL, WNOHANG);
    return kill(process, 0) != 0;
}

static int socket_at(const char *path, bool listening)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_append(address.sun_path, sizeof address.sun_path, "%s", path);
    const struct sockaddr *general = (const struct sockaddr *)&address;
    const int result = socket(AF_UNIX, SOCK_STREAM, 0);
    if (result < 0) {
        return -1;
    }
    fcntl(result, F_SETFD, FD_CLOEXEC);
    if (listening ? bind(result, general, sizeof address) != 0 || listen(result, SOMAXCONN) != 0
                  : connect(result, general, sizeof address) != 0) {
        close(result);
        return -1;
    }
    return result;
}

int socket_connected_to(const char *path)
{
    return socket_at(path, false);
}

int socket_listening_at(const char *path)
{
    return socket_at(path, true);
}

#ifdef __linux__

/* SO_PEERCRED would name the player who made the socket, and not the referee who inherited it.
 * The credentials that come with a message are its sender's. */
static void ask_for_sender(int connection)
{
    setsockopt(connection, SOL_SOCKET, SO_PASSCRED, &(int){1}, sizeof(int));
}

static pid_t sender_of_next_byte(int connection)
{
    struct ucred sender = {0};
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof sender)];
    struct msghdr message = {
        .msg_iov = &(struct iovec){.iov_base = &(char){0}, .iov_len = 1},
        .msg_iovlen = 1,
        .msg_control = control,
        .msg_controllen = sizeof control,
    };
    const struct cmsghdr *header =
        recvmsg(connection, &message, MSG_PEEK) > 0 ? CMSG_FIRSTHDR(&message) : NULL;
    if (header) {
        memcpy(&sender, CMSG_DATA(header), sizeof sender);
    }
    return sender.pid;
}

#else

static void ask_for_sender(int connection)
{
    (void)connection;
}

static pid_t sender_of_next_byte(int connection)
{
    (void)connection;
    return 0;
}

#endif

static Sighting peek_at(const char *path)
{
    Sighting sighting = {.answered = false};
    const int connection = socket_connected_to(path);
    if (connection < 0) {
        return sighting;
    }
    ask_for_sender(connection);
    Mailbox mailbox = {0};
    Packet packet = {.kind = PACKET_PEEK};
    packet_write(&packet, &mailbox.outbox);
    if (send(connection, mailbox.outbox.data, mailbox.outbox.length, MSG_NOSIGNAL) > 0 &&
        poll(&(struct pollfd){.fd = connection, .events = POLLIN}, 1, PATIENCE_SECONDS * 1000) >
            0) {
        sighting.referee = sender_of_next_byte(connection);
        const ssize_t count =
            recv(connection, bytes_reserve(&mailbox.inbox, LONGEST_PACKET), LONGEST_PACKET, 0);
        mailbox.inbox.length = count > 0 ? (size_t)count : 0;
        sighting.answered = packet_read(&mailbox.inbox, &(size_t){0}, &packet, NULL) == READ_OK;
        sighting.summary = packet.summary;
    }
    mailbox_finish(&mailbox);
    close(connection);
    return sighting;
}

static glob_t sockets_of(const char *lobby, const char *room)
{
    glob_t found = {0};
    glob(line_of("%s/%s.[0-9]*", lobby, room).text, 0, NULL, &found);
    return found;
}

size_t room_socket_count(const char *lobby, const char *room)
{
    glob_t found = sockets_of(lobby, room);
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

Line room_socket_path(const char *lobby, const char *room)
{
    return line_of("%s/%s.%lu", lobby, room, (unsigned long)geteuid());
}

Sighting room_peek(const char *lobby, const char *room)
{
    glob_t found = sockets_of(lobby, room);
    Sighting sighting = {.answered = false};
    for (size_t i = 0; i < found.gl_pathc && !sighting.answered; i++) {
        sighting = peek_at(found.gl_pathv[i]);
    }
    globfree(&found);
    return sighting;
}

static bool is_deserted(void *path)
{
    const Summary summary = peek_at(path).summary;
    return summary.players == 0 && summary.watchers == 0;
}

void referees_end(const char *lobby)
{
    glob_t found = sockets_of(lobby, "*");
    for (size_t i = 0; i < found.gl_pathc; i++) {
        /* A player who was still there would start another. */
        pty_wait(is_deserted, found.gl_pathv[i], PATIENCE_SECONDS);
        pid_t referee = peek_at(found.gl_pathv[i]).referee;
        if (referee > 0 && kill(referee, SIGTERM) == 0) {
            pty_wait(process_is_gone, &referee, PATIENCE_SECONDS);
        }
    }
    globfree(&found);
}
