#include "grid.h"

#include "axis.h"
#include "carom/base/maths.h"
#include "carom/base/memory.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* Smaller cells mean more crossings, and larger ones more neighbours to test. */
#ifndef DISCS_PER_CELL
#define DISCS_PER_CELL 1.0
#endif

/* The lanes beyond the edges stand for the opposite lane in the next image or, where the edges
 * are not joined, for a spare lane that stays empty. Searches then need no special cases. */
static void lay_lanes(DiscGrid *grid, Axis axis, bool joined)
{
    const uint32_t count = (uint32_t)grid->lane_count[axis];
    const uint32_t slot_stride = axis == AXIS_X ? 1 : (uint32_t)grid->lane_count[AXIS_X] + 1;
    const uint32_t image_stride = axis == AXIS_X ? 1 : 3;

    GridLane *lanes = memory_resize(grid->lanes[axis], count + 2, sizeof *lanes);
    lanes[0] = (GridLane){(joined ? count - 1 : count) * slot_stride, 0};
    for (uint32_t lane = 0; lane < count; lane++) {
        lanes[lane + 1] = (GridLane){lane * slot_stride, image_stride};
    }
    lanes[count + 1] = (GridLane){(joined ? 0 : count) * slot_stride, 2 * image_stride};
    grid->lanes[axis] = lanes;
}

void disc_grid_reset(DiscGrid *grid, DiscGridShape shape)
{
    const double cells_wanted = (double)shape.disc_count / DISCS_PER_CELL + 1;
    const double side =
        fmax(2 * shape.largest_radius, sqrt(shape.field.x * shape.field.y / cells_wanted));

    size_t slots = 1;
    size_t most_found = shape.disc_count;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        const double extent = vec_along(shape.field, axis);
        const int count = (int)clamp(extent / side, 1, cells_wanted);
        grid->lane_count[axis] = count;
        grid->lane_width[axis] = extent / count;
        lay_lanes(grid, axis, shape.joined[axis]);
        slots *= (size_t)count + 1;
        most_found *= shape.joined[axis] && count < 3 ? 3 : 1;
    }
    for (int image = 0; image < IMAGES; image++) {
        const int column = image % 3 - 1;
        const int row = image / 3 - 1;
        grid->image_shift[image] = (Vec2){column * shape.field.x, row * shape.field.y};
    }

    grid->first = memory_resize(grid->first, slots, sizeof *grid->first);
    grid->next = memory_resize(grid->next, shape.disc_count, sizeof *grid->next);
    grid->found = memory_resize(grid->found, most_found + 1, sizeof *grid->found);
    for (size_t slot = 0; slot < slots; slot++) {
        grid->first[slot] = NO_DISC;
    }
}

void disc_grid_finish(DiscGrid *grid)
{
    free(grid->lanes[AXIS_X]);
    free(grid->lanes[AXIS_Y]);
    free(grid->first);
    free(grid->next);
    free(grid->found);
}

GridCell disc_grid_locate(const DiscGrid *grid, Vec2 position)
{
    GridCell cell;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        const double lane = vec_along(position, axis) / grid->lane_width[axis];
        cell.lane[axis] = (int)clamp(lane, 0, grid->lane_count[axis] - 1);
    }
    return cell;
}

static const GridLane *lane_of(const DiscGrid *grid, GridCell cell, Axis axis)
{
    return &grid->lanes[axis][cell.lane[axis] + 1];
}

static uint32_t *list_of(DiscGrid *grid, GridCell cell)
{
    return &grid->first[lane_of(grid, cell, AXIS_X)->slot + lane_of(grid, cell, AXIS_Y)->slot];
}

void disc_grid_insert(DiscGrid *grid, GridCell cell, uint32_t disc)
{
    uint32_t *head = list_of(grid, cell);
    grid->next[disc] = *head;
    *head = disc;
}

void disc_grid_remove(DiscGrid *grid, GridCell cell, uint32_t disc)
{
    uint32_t *link = list_of(grid, cell);
    while (*link != disc) {
        link = &grid->next[*link];
    }
    *link = grid->next[disc];
}

/* Stores first and counts afterwards, since whether a list goes on is too random to branch on. */
static size_t append(DiscGrid *grid, size_t count, Neighbour neighbour)
{
    grid->found[count] = neighbour;
    return count + (neighbour.disc != NO_DISC);
}

/* Appends the first disc of each cell where `lane` meets `middle` and the lanes beside that. */
static size_t append_heads(DiscGrid *grid, size_t count, GridLane lane, const GridLane *middle)
{
    for (const GridLane *cross = middle - 1; cross <= middle + 1; cross++) {
        const Neighbour head = {grid->first[lane.slot + cross->slot], lane.image + cross->image};
        count = append(grid, count, head);
    }
    return count;
}

/* Follows all the lists in one loop, breadth first. */
static Neighbours append_tails(DiscGrid *grid, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const Neighbour known = grid->found[i];
        count = append(grid, count, (Neighbour){grid->next[known.disc], known.image});
    }
    return (Neighbours){grid->found, count};
}

Neighbours disc_grid_around(DiscGrid *grid, GridCell cell)
{
    const GridLane *column = lane_of(grid, cell, AXIS_X);
    const GridLane *row = lane_of(grid, cell, AXIS_Y);
    size_t count = 0;
    for (int step = -1; step <= 1; step++) {
        count = append_heads(grid, count, row[step], column);
    }
    return append_tails(grid, count);
}

Neighbours disc_grid_ahead(DiscGrid *grid, GridCell cell, Heading heading)
{
    const GridLane ahead = lane_of(grid, cell, heading.axis)[heading.step];
    const GridLane *middle = lane_of(grid, cell, axis_across(heading.axis));
    return append_tails(grid, append_heads(grid, 0, ahead, middle));
}
