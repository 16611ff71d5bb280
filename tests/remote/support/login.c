#include "login.h"

#include "system.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define READY "Logged in"

static bool is_ready_or_gone(void *pty)
{
    return pty_shows(pty, READY) || !pty_is_running(pty);
}

static Pty *start_client(const Venue *venue, int port, const LoginSetup *setup, const char *command)
{
    enum { MOST_OPTIONS = 8, OTHER_WORDS = 5 };
    const Line port_option = line_of("-p%d", port);
    const char *arguments[MOST_OPTIONS + OTHER_WORDS] = {"-t", port_option.text};
    size_t count = 2;
    for (size_t i = 0; setup->options && setup->options[i]; i++) {
        assert_true(i < MOST_OPTIONS);
        arguments[count++] = setup->options[i];
    }
    arguments[count++] = "server";
    arguments[count] = command;
    const PtySetup terminal = {.cols = setup->cols, .rows = setup->rows};
    return sshd_client_in(venue, terminal, "ssh", arguments);
}

Login login_open(const Venue *venue, int server_port, LoginSetup setup)
{
    /* The shell waits at a FIFO. To wait for a key would start the client's pings. */
    Line directory = line_of("%s/XXXXXX", venue->home);
    system_require(mkdtemp(directory.text), "mkdtemp");
    const Line gate = line_of("%s/gate", directory.text);
    system_require(mkfifo(gate.text, S_IRUSR | S_IWUSR) == 0, "mkfifo");
    const Line command = line_of("cd '%s' && test -t 0 && echo " READY " && cat gate && %s",
                                 directory.text, setup.command);

    Login login = {.relay = relay_open(server_port, setup.seed)};
    login.pty = start_client(venue, relay_port(login.relay), &setup, command.text);
    pty_wait(is_ready_or_gone, login.pty, PATIENCE);
    if (!pty_shows(login.pty, READY)) {
        pty_wait_for_exit(login.pty, 1);
        fprintf(stderr, "%s\nssh did not log in to a terminal.\n", pty_text(login.pty));
        exit(EXIT_FAILURE);
    }
    login_set_link(&login, setup.link);
    const int writer = open(gate.text, O_WRONLY);
    system_require(writer >= 0, gate.text);
    close(writer);
    return login;
}

void login_close(Login *login)
{
    pty_close(login->pty);
    relay_close(login->relay);
    *login = (Login){0};
}

void login_set_link(Login *login, RelayLink link)
{
    login->link = link;
    relay_set_link(login->relay, link);
}
