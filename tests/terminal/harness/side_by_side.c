#include "side_by_side.h"

#include "carom/os/clock.h"
#include "system.h"

#include <fcntl.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmocka.h>

/* A case needs about a tenth of a core, and meson runs several programs at once. */
enum { CASES_AT_ONCE = 5 };

typedef struct {
    const char *name;
    pid_t pid; /* 0 if the slot is free */
    FILE *output;
    double started;
} Slot;

static Slot start_case(const struct CMUnitTest *test)
{
    Slot slot = {.name = test->name, .output = tmpfile(), .started = clock_now()};
    system_require(slot.output != NULL, "tmpfile");
    fcntl(fileno(slot.output), F_SETFD, FD_CLOEXEC);
    fflush(NULL);
    slot.pid = fork();
    system_require(slot.pid >= 0, "fork");
    if (slot.pid == 0) {
        dup2(fileno(slot.output), STDOUT_FILENO);
        dup2(fileno(slot.output), STDERR_FILENO);
        const struct CMUnitTest alone[] = {*test};
        exit(cmocka_run_group_tests_name(test->name, alone, NULL, NULL));
    }
    return slot;
}

/* Failures go to stderr, because meson shows only the end of a long log, and that comes last. */
static void finish_case(Slot *slot, bool passed)
{
    FILE *log = passed ? stdout : stderr;
    rewind(slot->output);
    for (int byte = getc(slot->output); byte != EOF; byte = getc(slot->output)) {
        putc(byte, log);
    }
    fprintf(log, "%s %s in %.1f s\n\n", slot->name, passed ? "ended" : "FAILED",
            clock_now() - slot->started);
    fclose(slot->output);
    slot->pid = 0;
}

int run_side_by_side(const struct CMUnitTest *cases, size_t count)
{
    Slot slots[CASES_AT_ONCE] = {{0}};
    size_t started = 0;
    size_t finished = 0;
    bool all_passed = true;
    while (finished < count) {
        for (int i = 0; i < CASES_AT_ONCE && started < count; i++) {
            if (slots[i].pid == 0) {
                slots[i] = start_case(&cases[started++]);
            }
        }
        int status = 0;
        const pid_t ended = wait(&status);
        system_require(ended > 0, "wait");
        const bool passed = WIFEXITED(status) && WEXITSTATUS(status) == EXIT_SUCCESS;
        for (int i = 0; i < CASES_AT_ONCE; i++) {
            if (slots[i].pid == ended) {
                finish_case(&slots[i], passed);
                all_passed = all_passed && passed;
                finished++;
            }
        }
    }
    return all_passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
