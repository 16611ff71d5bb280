#include "fuzz.h"

#include "carom/os/locale.h"

#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static char directory[] = "/tmp/carom-fuzz-XXXXXX";
static char file_path[PATH_MAX];

void fuzz_fail(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: required: %s\n", file, line, condition);
    abort();
}

static void remove_directory(void)
{
    unlink(file_path);
    rmdir(directory);
}

const char *fuzz_directory(void)
{
    static bool made;
    if (!made) {
        REQUIRE(mkdtemp(directory) && atexit(remove_directory) == 0);
        made = true;
    }
    return directory;
}

int fuzz_open(const char *name, const char **path)
{
    snprintf(file_path, sizeof file_path, "%s/%s", fuzz_directory(), name);
    *path = file_path;
    const int file = open(file_path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    REQUIRE(file >= 0);
    return file;
}

void fuzz_write(int file, size_t offset, const void *data, size_t size)
{
    REQUIRE(pwrite(file, data, size, (off_t)offset) == (ssize_t)size);
    REQUIRE(ftruncate(file, (off_t)(offset + size)) == 0);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer sets the signature. */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    locale_use_utf8();
    return 0;
}
