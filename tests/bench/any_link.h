/* The table of every game at two sizes on three links. */
#ifndef CAROM_BENCH_ANY_LINK_H
#define CAROM_BENCH_ANY_LINK_H

#include "report.h"

void print_any_link(Report *report, const char *seed);

#endif
