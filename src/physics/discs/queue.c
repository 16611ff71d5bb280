#include "queue.h"

#include "carom/base/memory.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

void disc_queue_reset(DiscQueue *queue, size_t count)
{
    queue->leaves = 1;
    while (queue->leaves < count) {
        queue->leaves *= 2;
    }
    queue->nodes = memory_resize(queue->nodes, 2 * queue->leaves, sizeof *queue->nodes);
    for (size_t node = 0; node < 2 * queue->leaves; node++) {
        queue->nodes[node] = (Appointment){.time = INFINITY};
    }
}

void disc_queue_finish(DiscQueue *queue)
{
    free(queue->nodes);
}

void disc_queue_set(DiscQueue *queue, uint32_t disc, double time)
{
    Appointment *nodes = queue->nodes;
    size_t node = queue->leaves + disc;
    nodes[node] = (Appointment){time, disc};

    /* Unlike a heap's, this path is known in advance, so its loads overlap. The winner is picked
     * with a mask because a branch here would be mispredicted at nearly every other level. */
    while (node > 1) {
        const Appointment rival = nodes[node ^ 1];
        const uint32_t rival_wins = 0 - (uint32_t)(rival.time < time);
        disc ^= (disc ^ rival.disc) & rival_wins;
        time = time < rival.time ? time : rival.time;
        node /= 2;
        nodes[node] = (Appointment){time, disc};
    }
}
