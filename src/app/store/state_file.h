/* A file in carom's state directory, which is replaced whole and under a lock. While root has one
 * open, root acts as the directory's owner, so new files belong to that user, and their symbolic
 * links lead only where they could go anyway. */
#ifndef CAROM_APP_STORE_STATE_FILE_H
#define CAROM_APP_STORE_STATE_FILE_H

#include "carom/base/text.h"

#include <limits.h>
#include <stdio.h>
#include <sys/types.h>

typedef struct {
    const char *name;
    int directory;
    char directory_path[PATH_MAX];

    /* These two are relative to `directory`, and elsewhere if the file is a symbolic link. */
    char target[PATH_MAX];                      /* the file that a save replaces */
    char replacement[PATH_MAX + sizeof ".new"]; /* its next version, while that is written */

    gid_t *root_groups; /* to be restored; NULL unless root is acting as another user */
    int root_group_count;
    gid_t root_gid;
} StateFile;

/* Opens the directory, which `create` makes if need be. On failure it sets errno, to ENOENT if
 * there is no such directory, and there is nothing to close. */
bool state_file_open(StateFile *file, const char *name, bool create, Message *why);
void state_file_close(StateFile *file);

/* Gives errno's message for the file, and returns false. It leaves errno as it was. */
bool state_file_refuse(const StateFile *file, Message *why);

/* A descriptor to read the present version from, or -1 with errno set. */
int state_file_read(const StateFile *file);

/* Whether the file has not been replaced since `fd` was opened, or found missing (-1). */
bool state_file_is_current(const StateFile *file, int fd);

typedef enum { LOCK_AT_ONCE, LOCK_PATIENTLY } LockWait;

/* As state_file_read, but it creates the file, and holds its lock until the descriptor is closed.
 * Patience lasts a few seconds, and then errno is EBUSY. */
int state_file_lock(const StateFile *file, LockWait wait);

/* These need the lock. The old version stays whole until the replacement, flushed to disk by the
 * caller, is committed. The replacement is locked too, until its stream is closed. */
FILE *state_file_begin_replacement(const StateFile *file);
bool state_file_commit_replacement(const StateFile *file);
void state_file_discard_replacement(const StateFile *file);

/* Makes a new file with this one's permissions. Returns NULL and sets errno on failure. */
FILE *state_file_create_sibling(const StateFile *file, const char *name);

/* Returns NULL if there is no such file, or it is a symbolic link. */
FILE *state_file_read_sibling(const StateFile *file, const char *name);

/* Returns true once all that was written is on disk. */
bool flush_to_disk(FILE *out);

#endif
