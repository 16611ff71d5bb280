/* A state directory of a test's own, which is also its home and its working directory. */
#ifndef CAROM_TESTS_HOME_H
#define CAROM_TESTS_HOME_H

#include "check.h"
#include "picture.h"

#include <sys/types.h>

enum { NOBODY = 65534 };

int home_set_up(void **state);
int home_tear_down(void **state);

#define TEST_AT_HOME(test) cmocka_unit_test_setup_teardown(test, home_set_up, home_tear_down)

/* Skips the test unless root runs it. */
void give_home_to_a_user(void);

Page read_fixture(const char *name);
Page read_file(const char *path);

/* It makes carom's state directory first. */
void write_file(const char *path, const char *text);

size_t count_files(const char *pattern);

/* The text as one of several editors would save it again. */
enum { EDITORS = 4 };
Page saved_by_editor(Page text, int editor);

/* Waits for a child process, and returns its exit status. */
int exit_status(pid_t child);

/* Runs `job` in so many processes at once, each with its number. Returns how many succeeded. */
int run_at_once(int count, bool (*job)(int number));

#endif
