/* The control: a sender with no pacer. At a fixed rate it writes a frame of letters and a status
 * query, and ignores the replies. Usage: unpaced BYTES_A_FRAME FRAMES_A_SECOND */
#include "carom/base/random.h"
#include "carom/os/clock.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#define HOME "\033[H"
#define QUERY "\033[5n"

enum { FRAMING = sizeof(HOME QUERY) - 1, MOST_BYTES = 1 << 16 };

/* The letters keep changing, or tmux and screen would have nothing to pass on. */
static bool write_frame(size_t bytes, Random *random)
{
    fputs(HOME, stdout);
    for (size_t i = FRAMING; i < bytes; i++) {
        putchar(random_int(random, 'a', 'z'));
    }
    fputs(QUERY, stdout);
    return fflush(stdout) == 0;
}

int main(int argc, char **argv)
{
    const size_t bytes = argc == 3 ? strtoul(argv[1], NULL, 10) : 0;
    const double rate = argc == 3 ? strtod(argv[2], NULL) : 0;
    struct termios settings;
    if (bytes <= FRAMING || bytes > MOST_BYTES || !(rate > 0) ||
        tcgetattr(STDIN_FILENO, &settings) != 0) {
        fputs("Usage, in a terminal: unpaced BYTES_A_FRAME FRAMES_A_SECOND\n", stderr);
        return EXIT_FAILURE;
    }
    settings.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    tcsetattr(STDIN_FILENO, TCSANOW, &settings);
    static char buffer[MOST_BYTES];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);

    Random random = random_seeded(1);
    double due = clock_now();
    while (write_frame(bytes, &random)) {
        tcflush(STDIN_FILENO, TCIFLUSH);
        due = fmax(due + 1 / rate, clock_now());
        clock_sleep(due - clock_now());
    }
    return EXIT_SUCCESS;
}
