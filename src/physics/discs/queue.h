/* Whose event comes first: a tournament tree with one leaf for each disc. */
#ifndef CAROM_PHYSICS_DISCS_QUEUE_H
#define CAROM_PHYSICS_DISCS_QUEUE_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    double time;
    uint32_t disc;
} Appointment;

typedef struct {
    Appointment *nodes; /* the root is node 1; node n holds the earlier of 2n and 2n + 1 */
    size_t leaves;      /* a power of two, so that every climb is equally long */
} DiscQueue;

/* Makes room for `count` discs, all due at INFINITY. The queue must be zeroed or in use. */
void disc_queue_reset(DiscQueue *queue, size_t count);
void disc_queue_finish(DiscQueue *queue);

void disc_queue_set(DiscQueue *queue, uint32_t disc, double time);

static inline Appointment disc_queue_first(const DiscQueue *queue)
{
    return queue->nodes[1];
}

#endif
