#include "player.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 40 };

/* Many frames long, so that a busy machine's delays do not pass for rest. */
static const double rest = 0.3;

const char carom_program[] = CAROM_PROGRAM;

static Pty *launch(PtySetup setup, const char *script, const char *format, va_list values)
{
    char line[512];
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): every caller starts it */
    vsnprintf(line, sizeof line, format, values);
    for (const char *const *change = setup.environment; change && *change; change++) {
        print_message("%s ", *change);
    }
    print_message("carom %s\n", line);

    const char *argv[MOST_WORDS + 1] = {"sh", "-c", script, "sh"};
    size_t count = script ? 4 : 0;
    argv[count++] = carom_program;
    for (const char *word = strtok(line, " "); word; word = strtok(NULL, " ")) {
        assert_true(count < MOST_WORDS);
        argv[count++] = word;
    }
    argv[count] = NULL;
    setup.argv = argv;
    return pty_open(setup);
}

Pty *start(PtySetup setup, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    Pty *pty = launch(setup, NULL, format, values);
    va_end(values);
    return pty;
}

Pty *play(PtySetup setup, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    Pty *pty = launch(setup, NULL, format, values);
    va_end(values);
    expect(pty, sees(pty, HELP_HINT));
    return pty;
}

Pty *start_in_script(PtySetup setup, const char *script, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    Pty *pty = launch(setup, script, format, values);
    va_end(values);
    return pty;
}

void expect_at(Pty *pty, bool holds, const char *condition, const char *file, int line)
{
    if (!holds) {
        fflush(stdout);
        fprintf(stderr, "The screen, at %dx%d:\n%s", pty_cols(pty), pty_rows(pty), pty_text(pty));
        if (!pty_is_running(pty)) {
            fprintf(stderr, "The program has ended with status %d.\n", pty_exit_status(pty));
        }
    }
    _assert_true(holds, condition, file, line);
}

bool sees(Pty *pty, const char *text)
{
    return pty_wait_for_text(pty, text, PATIENCE);
}

bool stops_seeing(Pty *pty, const char *text)
{
    return pty_wait_for_no_text(pty, text, PATIENCE) && pty_is_running(pty);
}

typedef struct {
    const Pty *pty;
    const char *bytes;
} Delivery;

static bool is_delivered(void *context)
{
    const Delivery *delivery = context;
    return has_received(delivery->pty, delivery->bytes);
}

bool receives(Pty *pty, const char *bytes)
{
    return pty_wait(is_delivered, &(Delivery){pty, bytes}, PATIENCE);
}

bool comes_to_rest(Pty *pty)
{
    return pty_wait_for_quiet(pty, rest, PATIENCE) && pty_is_running(pty);
}

bool ends_with(Pty *pty, int status)
{
    return pty_wait_for_exit(pty, PATIENCE) && pty_exit_status(pty) == status;
}

static bool clear_is_delivered(void *pty)
{
    return has_been_cleared(pty);
}

bool is_cleared(Pty *pty)
{
    return pty_wait(clear_is_delivered, pty, PATIENCE);
}

bool has_received(const Pty *pty, const char *bytes)
{
    return strstr(pty_output(pty, NULL), bytes) != NULL;
}

bool has_been_cleared(const Pty *pty)
{
    return has_received(pty, "\033[2J") || has_received(pty, "\033[J");
}

bool is_restored(const Pty *pty)
{
    const struct {
        const char *name;
        bool restored;
    } parts[] = {
        {"the tty's settings", pty_termios_is_restored(pty)},
        {"the cursor", pty_mode(pty, MODE_CURSOR)},
        {"the screen", !pty_mode(pty, MODE_ALTERNATE_SCREEN)},
        {"the colours", pty_pen_is_plain(pty)},
        {"focus reports", !pty_mode(pty, MODE_FOCUS)},
        {"bracketed paste", !pty_mode(pty, MODE_PASTE)},
        {"synchronized output", !pty_mode(pty, MODE_SYNC)},
        {"the keyboard's mode", pty_key_flag_depth(pty) == 0},
    };
    bool restored = true;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (!parts[i].restored) {
            print_error("Not restored: %s\n", parts[i].name);
            restored = false;
        }
    }
    return restored;
}

bool is_refusal(const Pty *pty, const char *text)
{
    static const char prefix[] = "carom: ";
    size_t length = 0;
    const char *output = pty_output(pty, &length);
    return strncmp(output, prefix, strlen(prefix)) == 0 && strstr(output, text) &&
           strcspn(output, "\n\033") == length - 1 && pty_termios_is_restored(pty);
}

int figure(Pty *pty, const char *label)
{
    const char *found = strstr(pty_text(pty), label);
    return found ? (int)strtol(found + strlen(label), NULL, 10) : -1;
}

bool succeeds(const char *const *argv)
{
    Pty *pty = pty_open((PtySetup){.argv = argv});
    const bool succeeded = ends_with(pty, EXIT_SUCCESS);
    pty_close(pty);
    return succeeded;
}

int close_terminals(void **state)
{
    (void)state;
    pty_close_all();
    return 0;
}
