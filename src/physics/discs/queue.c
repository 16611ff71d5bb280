#include "queue.h"

#include "carom/base/memory.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

/* Also how many events, on average, disc_queue_upcoming sees ahead. */
enum { PARTS = 16 };

void disc_queue_reset(DiscQueue *queue, size_t count)
{
    queue->leaves = 1;
    queue->part_height = 0;
    while (queue->leaves < count) {
        queue->leaves *= 2;
        queue->part_height += queue->leaves > PARTS;
    }
    const size_t nodes = 2 * queue->leaves;
    queue->keys = memory_resize(queue->keys, nodes, sizeof *queue->keys);
    queue->discs = memory_resize(queue->discs, nodes, sizeof *queue->discs);
    for (size_t node = 0; node < nodes; node++) {
        queue->keys[node] = (DiscQueueKey){.time = INFINITY}.bits;
        queue->discs[node] = 0;
    }
}

void disc_queue_finish(DiscQueue *queue)
{
    free(queue->keys);
    free(queue->discs);
}

void disc_queue_set(DiscQueue *queue, uint32_t disc, double time)
{
    uint64_t *keys = queue->keys;
    uint32_t *discs = queue->discs;
    uint64_t key = (DiscQueueKey){.time = time}.bits;

    /* Unlike a heap's, this path is known in advance, so its loads overlap. The winner is picked
     * with a mask, because a branch would be mispredicted at every few levels. */
    for (size_t node = queue->leaves + disc; node > 1; node /= 2) {
        keys[node] = key;
        discs[node] = disc;
        const uint64_t rival_key = keys[node ^ 1];
        const uint32_t rival_wins = 0 - (uint32_t)((rival_key - key) >> 63);
        disc ^= (disc ^ discs[node ^ 1]) & rival_wins;
        key = rival_key < key ? rival_key : key;
    }
    keys[1] = key;
    discs[1] = disc;
}
