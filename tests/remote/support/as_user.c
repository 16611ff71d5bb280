/* as_user ID PROGRAM [ARGUMENT...]: runs a program under a user and group number that needs no
 * account, which su and sudo cannot do. */
#include <grp.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    if (argc < 3) {
        fputs("usage: as_user ID PROGRAM [ARGUMENT...]\n", stderr);
        return EXIT_FAILURE;
    }
    const long id = strtol(argv[1], NULL, 10);
    if (setgroups(0, NULL) == 0 && setgid((gid_t)id) == 0 && setuid((uid_t)id) == 0) {
        execv(argv[2], argv + 2);
    }
    perror("as_user");
    return EXIT_FAILURE;
}
