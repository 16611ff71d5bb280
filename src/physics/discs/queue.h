/* Whose event comes first: a tournament tree with one leaf for each disc. */
#ifndef CAROM_PHYSICS_DISCS_QUEUE_H
#define CAROM_PHYSICS_DISCS_QUEUE_H

#include <stddef.h>
#include <stdint.h>

/* Times are never negative, so their bits compare as they do, and integers compare faster. */
typedef union {
    double time;
    uint64_t bits;
} DiscQueueKey;

/* The root is node 1, and node n holds the earlier of nodes 2n and 2n + 1. */
typedef struct {
    uint64_t *keys; /* by node: ordered as the times are */
    uint32_t *discs;
    size_t leaves;   /* a power of two, so that every climb is equally long */
    int part_height; /* of the subtrees that disc_queue_upcoming looks at */
} DiscQueue;

/* Allocates for `count` discs, all due at INFINITY. The queue must be zeroed or in use. */
void disc_queue_reset(DiscQueue *queue, size_t count);
void disc_queue_finish(DiscQueue *queue);

void disc_queue_set(DiscQueue *queue, uint32_t disc, double time);

static inline uint32_t disc_queue_first(const DiscQueue *queue)
{
    return queue->discs[1];
}

static inline double disc_queue_first_time(const DiscQueue *queue)
{
    return (DiscQueueKey){.bits = queue->keys[1]}.time;
}

/* The first in the part of the tree that holds `disc`: its turn is likely a few events away. */
static inline uint32_t disc_queue_upcoming(const DiscQueue *queue, uint32_t disc)
{
    return queue->discs[(queue->leaves + disc) >> queue->part_height];
}

#endif
