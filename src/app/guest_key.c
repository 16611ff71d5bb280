#include "guest_key.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

bool fingerprint_parse(const char *text, Fingerprint *key)
{
    static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const size_t prefix = strlen(FINGERPRINT_PREFIX);
    const bool valid = strncmp(text, FINGERPRINT_PREFIX, prefix) == 0 &&
                       strspn(text + prefix, base64) == FINGERPRINT_DIGITS &&
                       text[prefix + FINGERPRINT_DIGITS] == '\0';
    if (valid) {
        memcpy(key->text, text, sizeof key->text);
    }
    return valid;
}

/* sshd writes a line for each method that succeeded. Returns the offset of the first public key, or
 * -1 if there is none. */
static off_t find_key(FILE *methods)
{
    static const char method[] = "publickey ";
    char *line = NULL;
    size_t size = 0;
    off_t found = -1;
    for (off_t start = 0; found < 0 && getline(&line, &size, methods) > 0;
         start = ftello(methods)) {
        if (strncmp(line, method, strlen(method)) == 0) {
            found = start + (off_t)strlen(method);
        }
    }
    free(line);
    return found;
}

/* Returns an error number, or 0. */
static int spawn_ssh_keygen(pid_t *child, int input, int output)
{
    char *const arguments[] = {(char[]){"ssh-keygen"}, (char[]){"-l"}, (char[]){"-Esha256"},
                               (char[]){"-f-"}, NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    const int error = posix_spawnp(child, arguments[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* As much as fits, up to the end of the input. */
static Message read_reply(int fd)
{
    Message reply = {{0}};
    size_t used = 0;
    ssize_t got = 0;
    do {
        got = read(fd, reply.text + used, sizeof reply.text - 1 - used);
        used += got > 0 ? (size_t)got : 0;
    } while (got > 0 || (got < 0 && errno == EINTR));
    return reply;
}

/* The reply is "BITS FINGERPRINT COMMENT (TYPE)", or else a complaint. */
static bool ask_ssh_keygen(int input, Fingerprint *key, Message *why)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return refuse(why, "cannot run ssh-keygen: %s", strerror(errno));
    }
    pid_t child = 0;
    const int error = spawn_ssh_keygen(&child, input, ends[1]);
    close(ends[1]);
    Message reply = read_reply(ends[0]);
    close(ends[0]);
    if (error != 0) {
        return refuse(why, "cannot run ssh-keygen: %s", strerror(error));
    }
    waitpid(child, NULL, 0);

    char *found = strstr(reply.text, FINGERPRINT_PREFIX);
    if (found) {
        found[strcspn(found, " ")] = '\0';
    }
    return (found && fingerprint_parse(found, key)) ||
           refuse(why, "ssh-keygen gave no fingerprint for your key: %s", text_trim(reply.text));
}

bool guest_key_fingerprint(Fingerprint *key, Message *why)
{
    *key = (Fingerprint){{0}};
    const char *path = getenv("SSH_USER_AUTH");
    if (!path || !*path) {
        return true;
    }
    FILE *methods = fopen(path, "r");
    const off_t start = methods ? find_key(methods) : -1;
    const bool readable =
        methods && !ferror(methods) && (start < 0 || lseek(fileno(methods), start, SEEK_SET) >= 0);
    const bool known = readable ? start < 0 || ask_ssh_keygen(fileno(methods), key, why)
                                : refuse(why, "SSH_USER_AUTH: %s: %s", path, strerror(errno));
    if (methods) {
        fclose(methods);
    }
    return known;
}
