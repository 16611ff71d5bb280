/* What processes cost the host, from Linux's /proc. Elsewhere the figures are NAN. */
#ifndef CAROM_BENCH_COSTS_H
#define CAROM_BENCH_COSTS_H

#include <sys/types.h>

typedef struct {
    double cpu;          /* seconds so far */
    double sent_bytes;   /* so far, as if each write were a TCP segment */
    double private_mib;  /* the pages that no other process shares */
    double weighted_mib; /* with its part of those that are shared: the PSS */
} Costs;

/* Adds those of one process. */
void costs_add(Costs *costs, pid_t pid);

/* Or 0 if the system does not say. */
pid_t parent_of(pid_t pid);

/* Linux may share the CPU by session, so this lowers the priority of the whole session too. */
void lower_priority(pid_t pid);

#endif
