/* Figures beside their targets, as rows of Markdown tables. */
#ifndef CAROM_BENCH_REPORT_H
#define CAROM_BENCH_REPORT_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    int targets, missed;
} Report;

typedef enum { AT_MOST, AT_LEAST } Bound;

typedef struct {
    Bound bound;
    double limit;
} Target;

/* Counts the figure, and returns the word for its cell. One that could not be taken is a miss. */
const char *report_judge(Report *report, double figure, Target target);

/* Begins a table whose rows come from the next two. `peer` heads a last column, unless NULL. */
void report_begin(const char *peer);

typedef struct {
    const char *scene, *what;
    double value;
    int decimals;
    const char *peer; /* the last column's cell, or NULL */
} Figure;

void report_against(Report *report, Figure figure, Target target);
void report_plain(Figure figure);

/* Says how many targets were missed. */
void report_end(const Report *report);

/* The value that this share of them lie below, or NAN if there are none. It sorts them. */
double percentile(double *values, size_t count, double share);

#endif
