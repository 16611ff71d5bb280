#include "grid.h"

#include "axis.h"
#include "carom/base/maths.h"
#include "carom/base/memory.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* Smaller cells mean more crossings, and larger ones more neighbours to test. */
static const double discs_per_cell = 0.4;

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
    const double cells_wanted = (double)shape.disc_count / discs_per_cell + 1;
    const double side =
        fmax(2 * shape.largest_radius, sqrt(shape.field.x * shape.field.y / cells_wanted));

    size_t slots = 1;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        const double extent = vec_along(shape.field, axis);
        const int count = (int)clamp(extent / side, 1, cells_wanted);
        grid->lane_count[axis] = count;
        grid->lane_width[axis] = extent / count;
        lay_lanes(grid, axis, shape.joined[axis]);
        slots *= (size_t)count + 1;
    }
    for (int image = 0; image < IMAGES; image++) {
        const int column = image % 3 - 1;
        const int row = image / 3 - 1;
        grid->image_shift[image] = (Vec2){column * shape.field.x, row * shape.field.y};
    }

    grid->first = memory_resize(grid->first, slots, sizeof *grid->first);
    grid->next = memory_resize(grid->next, shape.disc_count, sizeof *grid->next);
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

static const GridLane *lane_of(const DiscGrid *grid, const GridCell *cell, Axis axis)
{
    return &grid->lanes[axis][cell->lane[axis] + 1];
}

static uint32_t *list_of(DiscGrid *grid, const GridCell *cell)
{
    return &grid->first[lane_of(grid, cell, AXIS_X)->slot + lane_of(grid, cell, AXIS_Y)->slot];
}

void disc_grid_insert(DiscGrid *grid, const GridCell *cell, uint32_t disc)
{
    uint32_t *head = list_of(grid, cell);
    grid->next[disc] = *head;
    *head = disc;
}

void disc_grid_move(DiscGrid *grid, GridCell *cell, uint32_t disc, Axis axis, int lane)
{
    uint32_t *const line = grid->first + lane_of(grid, cell, axis_across(axis))->slot;
    uint32_t *link = &line[lane_of(grid, cell, axis)->slot];
    while (*link != disc) {
        link = &grid->next[*link];
    }
    *link = grid->next[disc];

    cell->lane[axis] = lane;
    uint32_t *head = &line[grid->lanes[axis][lane + 1].slot];
    grid->next[disc] = *head;
    *head = disc;
}

/* Adds the cells where `lane` meets `middle` and the lanes on either side of that. */
static inline void add_three_cells(const DiscGrid *grid, GridLane lane, const GridLane *middle,
                                   GridSearch *restrict search)
{
    const uint32_t *first = grid->first + lane.slot;
    disc_grid_search_add(search, first[middle[-1].slot], lane.image + middle[-1].image);
    disc_grid_search_add(search, first[middle[0].slot], lane.image + middle[0].image);
    disc_grid_search_add(search, first[middle[1].slot], lane.image + middle[1].image);
}

void disc_grid_search_around(const DiscGrid *grid, const GridCell *cell, GridSearch *search)
{
    const GridLane *column = lane_of(grid, cell, AXIS_X);
    const GridLane *row = lane_of(grid, cell, AXIS_Y);
    search->taken = search->added = 0;
    add_three_cells(grid, row[-1], column, search);
    add_three_cells(grid, row[0], column, search);
    add_three_cells(grid, row[1], column, search);
}

void disc_grid_search_ahead(const DiscGrid *grid, const GridCell *cell, Heading heading,
                            GridSearch *search)
{
    const GridLane ahead = lane_of(grid, cell, heading.axis)[heading.step];
    search->taken = search->added = 0;
    add_three_cells(grid, ahead, lane_of(grid, cell, axis_across(heading.axis)), search);
}
