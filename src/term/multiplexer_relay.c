#include "multiplexer_relay.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

Message relay_delivery(RelayedQuery query, bool in_the_way)
{
    if (query == RELAYED_FAREWELL) {
        return message_of("1;1R");
    }
    const Delivered usual = query == RELAYED_STATUS ? DELIVERED_STATUS : DELIVERED_ATTRIBUTES;
    return message_of("%dn", in_the_way ? DELIVERED_IN_THE_WAY : (int)usual);
}

_Noreturn static void become(const char *const *argv, int output)
{
    sigset_t none;
    sigemptyset(&none);
    signal(SIGPIPE, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    if (dup2(output, STDOUT_FILENO) >= 0) {
        /* POSIX promises that exec changes no argument; its prototype is older than const. */
        char *const *arguments = NULL;
        memcpy(&arguments, &argv, sizeof arguments);
        execvp(argv[0], arguments);
    }
    _exit(EXIT_FAILURE);
}

bool relay_run(const char *const *argv, Message *answer)
{
    int ends[2];
    *answer = (Message){0};
    if (pipe(ends) != 0) {
        return false;
    }
    const pid_t child = fork();
    if (child == 0) {
        become(argv, ends[1]);
    }
    close(ends[1]);
    int status = 0;
    const bool succeeded = child > 0 && waitpid(child, &status, 0) == child && status == 0 &&
                           read(ends[0], answer->text, sizeof answer->text - 1) >= 0;
    close(ends[0]);
    answer->text[strcspn(answer->text, "\n")] = '\0';
    return succeeded;
}
