/* The directory of the score file. While root has it open, root acts as the directory's owner, so
 * new files belong to that user, and their symbolic links lead only where they could go anyway. */
#ifndef CAROM_APP_SCORE_DIRECTORY_H
#define CAROM_APP_SCORE_DIRECTORY_H

#include "carom/base/text.h"

#include <limits.h>
#include <stdio.h>
#include <sys/types.h>

#define SCORE_FILE_NAME "scores"

typedef struct {
    int fd;
    char path[PATH_MAX];

    /* These two are relative to `fd`, and elsewhere if the score file is a symbolic link. */
    char target[PATH_MAX];                      /* the file that a save replaces */
    char replacement[PATH_MAX + sizeof ".new"]; /* its next version, while that is written */

    gid_t *root_groups; /* to be restored; NULL unless root is acting as another user */
    int root_group_count;
    gid_t root_gid;
} ScoreDirectory;

/* On failure it sets errno, and there is nothing to close. */
bool score_directory_open(ScoreDirectory *directory, bool create, Message *why);
void score_directory_close(ScoreDirectory *directory);

/* Makes a new file with the score file's permissions. Returns NULL and sets errno on failure. */
FILE *score_directory_create(const ScoreDirectory *directory, const char *name);

/* Returns NULL if there is no such file, or it is a symbolic link. */
FILE *score_directory_read(const ScoreDirectory *directory, const char *name);

/* Gives errno's message for the score file, and returns false. It leaves errno as it was. */
bool score_directory_refuse(const ScoreDirectory *directory, Message *why);

/* Returns true once all that was written is on disk. */
bool flush_to_disk(FILE *out);

#endif
