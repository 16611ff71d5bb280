/* What the OpenSSH benchmark plays, over which links, and what it expects. */
#ifndef CAROM_BENCH_SSH_CASES_H
#define CAROM_BENCH_SSH_CASES_H

#include "relay.h"

typedef struct {
    const char *name;
    const char *arguments; /* for carom; NULL for the peer, ninvaders */
    int cols, rows;
} SshScene;

typedef enum { CLIENT_DEFAULT, CLIENT_NO_PINGS, CLIENT_COMPRESSING } SshClient;
typedef enum { INSIDE_NOTHING, INSIDE_TMUX, INSIDE_SCREEN } SshMultiplexer;

/* Zero is no target. */
typedef struct {
    double updates_per_second;
    double longest_gap_ms;
    double backlog_ms;
    double backlog_beyond_update_ms; /* on top of one update's sending time */
    double link_percent;
    double catch_up_seconds;
} SshTargets;

typedef struct {
    const SshScene *scene; /* NULL ends a batch */
    RelayLink link;
    SshTargets targets;
    SshClient client;
    SshMultiplexer multiplexer;
    double earlier_kbit; /* unless 0, the rate until measuring begins */
} SshCase;

enum { SSH_BATCH_CASES = 8 };

/* Cases that are light enough to run side by side. */
typedef struct {
    SshCase cases[SSH_BATCH_CASES];
} SshBatch;

extern const SshBatch ssh_batches[];
extern const size_t ssh_batch_count;

#endif
