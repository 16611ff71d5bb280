#include "sshd.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

int loopback_listen(int *port)
{
    struct sockaddr_in address = {.sin_family = AF_INET};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(fcntl(listener, F_SETFD, FD_CLOEXEC), 0);
    assert_int_equal(bind(listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(listen(listener, SOMAXCONN), 0);
    assert_int_equal(getsockname(listener, (struct sockaddr *)&address, &size), 0);
    *port = ntohs(address.sin_port);
    return listener;
}

const char *account_name(void)
{
    const struct passwd *account = getpwuid(geteuid());
    return account ? account->pw_name : NULL;
}

Line sshd_authorized_keys(const Venue *venue)
{
    return line_of("%s/guests", venue->home);
}

static void write_file(const Venue *venue, const char *name, const char *text)
{
    FILE *file = fopen(line_of("%s/%s", venue->home, name).text, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

/* The key in authorized_keys moves HOME, so that a shell reads none of the user's own files. */
static void make_keys(const Venue *venue)
{
    static const char script[] =
        "set -e\n"
        "for key in host client; do ssh-keygen -q -t ed25519 -N '' -f $key; done\n"
        "echo \"server $(cat host.pub)\" >known_hosts\n"
        "echo \"environment=\\\"HOME=$HOME\\\" $(cat client.pub)\" >\"$0\"\n";
    const Line authorized = sshd_authorized_keys(venue);
    const PtySetup setup = {.argv = PTY_LIST("sh", "-c", script, authorized.text),
                            .home = venue->home};
    expect_exit(pty_open(setup), 0, "");
}

/* Like a stock configuration, it includes the drop-in first, and allows sftp and forwarding. */
static void configure_server(const Venue *venue, int port, const char *drop_in)
{
    const Line text = line_of("%s%s\n"
                              "ListenAddress 127.0.0.1:%d\n"
                              "HostKey %s/host\n"
                              "AuthorizedKeysFile %s\n"
                              "AllowUsers %s\n"
                              "AuthenticationMethods publickey\n"
                              "PermitRootLogin prohibit-password\n"
                              "PermitUserEnvironment HOME\n"
                              "PermitUserRC no\n"
                              "PidFile none\n"
                              "PrintMotd no\n"
                              "StrictModes no\n"
                              "AcceptEnv LANG\n"
                              "Subsystem sftp internal-sftp\n",
                              drop_in ? "Include " : "", drop_in ? drop_in : "", port, venue->home,
                              sshd_authorized_keys(venue).text, account_name());
    write_file(venue, "sshd_config", text.text);
}

static void configure_client(const Venue *venue, int port)
{
    const Line text = line_of("HostName 127.0.0.1\n"
                              "Port %d\n"
                              "HostKeyAlias server\n"
                              "StrictHostKeyChecking yes\n"
                              "UserKnownHostsFile %s/known_hosts\n"
                              "IdentityFile %s/client\n"
                              "IdentitiesOnly yes\n"
                              "BatchMode yes\n"
                              "SendEnv LANG\n",
                              port, venue->home, venue->home);
    write_file(venue, "ssh_config", text.text);
}

static bool has_started_or_failed(void *server)
{
    return pty_shows(server, "Server listening on") || !pty_is_running(server);
}

Pty *sshd_start(const Venue *venue, const char *drop_in)
{
    int port = 0;
    make_keys(venue);
    close(loopback_listen(&port));
    configure_server(venue, port, drop_in);
    configure_client(venue, port);
    const Line config = line_of("%s/sshd_config", venue->home);
    Pty *server = pty_open((PtySetup){
        .argv = PTY_LIST(SSHD_PROGRAM, "-D", "-e", "-f", config.text),
        .home = venue->home,
    });
    if (pty_wait(has_started_or_failed, server, PATIENCE) && pty_is_running(server)) {
        return server;
    }
    pty_wait_for_exit(server, 1);
    print_message("sshd did not start: %s\n", pty_output(server, NULL));
    return NULL;
}

Pty *sshd_client(const Venue *venue, const char *program, const char *const *arguments)
{
    enum { MOST_WORDS = 16 };
    const char *argv[MOST_WORDS + 1] = {program, "-F", "ssh_config"};
    for (size_t count = 3; *arguments; arguments++) {
        assert_true(count < MOST_WORDS);
        argv[count++] = *arguments;
    }
    return pty_open((PtySetup){.argv = argv, .home = venue->home});
}
