/* Preloaded into a program, this adds a byte to the file that WRITE_TALLY names for each write to
 * standard output. The kernel's own count takes in every descriptor. */
#include <fcntl.h>
#include <stdlib.h>
#include <sys/uio.h>
#include <unistd.h>

static ssize_t plain_write(int descriptor, const void *bytes, size_t count)
{
    /* writev leaves the bytes alone, though its structure does not say so. */
    const union {
        const void *given;
        void *taken;
    } data = {bytes};
    return writev(descriptor, &(struct iovec){.iov_base = data.taken, .iov_len = count}, 1);
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved */
ssize_t write(int descriptor, const void *bytes, size_t count)
{
    const char *path = descriptor == STDOUT_FILENO ? getenv("WRITE_TALLY") : NULL;
    const int tally = path ? open(path, O_WRONLY | O_APPEND | O_CREAT, 0600) : -1;
    if (tally >= 0) {
        plain_write(tally, "w", 1);
        close(tally);
    }
    return plain_write(descriptor, bytes, count);
}
