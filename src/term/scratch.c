#define _GNU_SOURCE /* NOLINT: glibc and musl hide memfd_create behind this reserved name */

#include "scratch.h"

#include <math.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

/* Emptying the file costs two system calls, so it waits until this many bytes have built up. */
enum { READ_SIZE = 1 << 14, EMPTIED_FROM = 1 << 14 };

bool scratch_init(Scratch *scratch)
{
#ifdef MFD_CLOEXEC
    /* A file in memory needs no space in /tmp, and keeps frames out of its journal. */
    *scratch = (Scratch){.file = fdopen(memfd_create("carom", MFD_CLOEXEC), "w+")};
#else
    *scratch = (Scratch){.file = tmpfile()};
#endif
    return scratch->file != NULL;
}

void scratch_finish(Scratch *scratch)
{
    fclose(scratch->file);
}

double scratch_capacity(void)
{
    struct rlimit limit;
    const bool limited = getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
    return limited ? (double)limit.rlim_cur - EMPTIED_FROM : INFINITY;
}

void scratch_take(Scratch *scratch, Bytes *bytes)
{
    const int descriptor = fileno(scratch->file);
    bytes->length = 0;
    for (ssize_t count = READ_SIZE; count == READ_SIZE;) {
        count = pread(descriptor, bytes_reserve(bytes, READ_SIZE), READ_SIZE,
                      scratch->taken + (off_t)bytes->length);
        bytes->length += count > 0 ? (size_t)count : 0;
    }
    scratch->taken += (off_t)bytes->length;
    if (scratch->taken >= EMPTIED_FROM && ftruncate(descriptor, 0) == 0) {
        scratch->taken = lseek(descriptor, 0, SEEK_SET);
    }
}
