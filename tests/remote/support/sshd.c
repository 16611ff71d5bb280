#include "sshd.h"

#include <limits.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The path is absolute, as sshd demands of its own, or else a name to look for in PATH. */
static Line openssh_program(const char *name)
{
    const char *chosen = getenv("CAROM_OPENSSH");
    if (chosen && *chosen) {
        char directory[PATH_MAX];
        return line_of("%s/%s", realpath(chosen, directory) ? directory : chosen, name);
    }
    return line_of("%s", strcmp(name, "sshd") == 0 ? SSHD_PROGRAM : name);
}

OpenSshVersion openssh_version(void)
{
    static const char prefix[] = "OpenSSH_";
    OpenSshVersion version = {0};
    if (access(openssh_program("sshd").text, X_OK) != 0) {
        return version;
    }
    const Line ssh = openssh_program("ssh");
    Pty *pty = pty_open((PtySetup){.argv = PTY_LIST(ssh.text, "-V")});
    pty_wait_for_exit(pty, PATIENCE);
    const char *name = strstr(pty_text(pty), prefix);
    if (name) {
        char *rest = NULL;
        version.major = strtol(name + strlen(prefix), &rest, 10);
        version.minor = *rest == '.' ? strtol(rest + 1, NULL, 10) : 0;
        version.name = line_of("%.*s", (int)strcspn(name, " ,\n"), name);
    }
    pty_close(pty);
    return version;
}

bool openssh_sends_pings(const OpenSshVersion *version)
{
    return version->major > 9 || (version->major == 9 && version->minor >= 5);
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
        "for key in host client; do \"$1\" -q -t ed25519 -N '' -f $key; done\n"
        "echo \"server $(cat host.pub)\" >known_hosts\n"
        "echo \"environment=\\\"HOME=$HOME\\\" $(cat client.pub)\" >\"$0\"\n";
    const Line authorized = sshd_authorized_keys(venue);
    const Line keygen = openssh_program("ssh-keygen");
    const PtySetup setup = {.argv = PTY_LIST("sh", "-c", script, authorized.text, keygen.text),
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

/* Run by root, sshd needs an empty directory for privilege separation, which only its service
 * makes: Debian's, or upstream's. They are left in place, since other servers may be using them. */
static void make_jails(void)
{
    if (geteuid() == 0) {
        const mode_t mode = S_IRWXU | S_IRGRP | S_IXGRP | S_IROTH | S_IXOTH;
        mkdir("/run/sshd", mode);
        mkdir("/var/empty", mode);
    }
}

Pty *sshd_start(const Venue *venue, const char *drop_in)
{
    return sshd_start_at(venue, drop_in, loopback_free_port());
}

Pty *sshd_start_at(const Venue *venue, const char *drop_in, int port)
{
    make_jails();
    make_keys(venue);
    configure_server(venue, port, drop_in);
    configure_client(venue, port);
    const Line config = line_of("%s/sshd_config", venue->home);
    const Line sshd = openssh_program("sshd");
    Pty *server = pty_open((PtySetup){
        .argv = PTY_LIST(sshd.text, "-D", "-e", "-f", config.text),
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
    return sshd_client_in(venue, (PtySetup){0}, program, arguments);
}

Pty *sshd_client_in(const Venue *venue, PtySetup terminal, const char *program,
                    const char *const *arguments)
{
    enum { MOST_WORDS = 16 };
    const Line path = openssh_program(program);
    const char *argv[MOST_WORDS + 1] = {path.text, "-F", "ssh_config"};
    for (size_t count = 3; *arguments; arguments++) {
        assert_true(count < MOST_WORDS);
        argv[count++] = *arguments;
    }
    terminal.argv = argv;
    terminal.home = venue->home;
    return pty_open(terminal);
}
