/* cmocka, and the assertions that it lacks. None of them lets a NaN pass. */
#ifndef CAROM_TESTS_CHECK_H
#define CAROM_TESTS_CHECK_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define assert_between(value, low, high) \
    check_between((value), (low), (high), #value, __FILE__, __LINE__)
#define assert_at_least(value, low) assert_between(value, low, INFINITY)
#define assert_at_most(value, high) assert_between(value, -INFINITY, high)
#define assert_near(value, wanted, slack) \
    check_near((value), (wanted), (slack), #value, __FILE__, __LINE__)
#define assert_contains(text, part) check_text((text), (part), true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_text((text), (part), false, __FILE__, __LINE__)

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line);
void check_near(double value, double wanted, double slack, const char *what, const char *file,
                int line);
void check_text(const char *text, const char *part, bool wanted, const char *file, int line);

/* A group set-up that gives the tests the UTF-8 locale that carom runs in. */
int use_utf8(void **state);

#endif
