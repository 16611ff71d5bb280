/* Who is near whom: cells so wide that discs which touch are in the same or adjacent ones. */
#ifndef CAROM_PHYSICS_DISCS_GRID_H
#define CAROM_PHYSICS_DISCS_GRID_H

#include "axis.h"
#include "carom/base/maths.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NO_DISC UINT32_MAX

/* A wrapping field tiles the plane. Its own image and the eight around it are all that matter. */
enum { IMAGES = 9 };

typedef struct {
    int lane[AXES]; /* column and row */
} GridCell;

typedef struct {
    uint32_t disc;
    uint32_t image; /* in a narrow grid, one disc is a neighbour in several images */
} Neighbour;

enum { SEARCH_RING = 16 }; /* the power of two above the nine cells of a search */

/* The next disc of each cell that has any left. Taking turns between the cells makes one loop of
 * what would be nine short ones, each with an end that the processor cannot foresee. */
typedef struct {
    Neighbour ring[SEARCH_RING];
    size_t taken, added;
} GridSearch;

/* A column or a row. Adding a column's members to a row's gives the values for their cell. */
typedef struct {
    uint32_t slot, image;
} GridLane;

typedef struct {
    int lane_count[AXES];
    double lane_width[AXES];
    GridLane *lanes[AXES]; /* with an extra one beyond each edge */
    Vec2 image_shift[IMAGES];
    uint32_t *first; /* by slot: the head of that cell's list of discs */
    uint32_t *next;  /* by disc */
} DiscGrid;

typedef struct {
    Vec2 field;
    size_t disc_count;
    double largest_radius;
    bool joined[AXES]; /* whether the cells at opposite edges are adjacent */
} DiscGridShape;

/* Lays out empty cells. The grid must be zeroed or in use. */
void disc_grid_reset(DiscGrid *grid, DiscGridShape shape);
void disc_grid_finish(DiscGrid *grid);

GridCell disc_grid_locate(const DiscGrid *grid, Vec2 position);
void disc_grid_insert(DiscGrid *grid, const GridCell *cell, uint32_t disc);

/* Moves a disc, and its record of its cell, to another lane. */
void disc_grid_move(DiscGrid *grid, GridCell *cell, uint32_t disc, Axis axis, int lane);

/* Starts a search of a cell and the eight around it. */
void disc_grid_search_around(const DiscGrid *grid, const GridCell *cell, GridSearch *search);

/* Starts a search of the three cells that became adjacent on entering `cell` with that heading. */
void disc_grid_search_ahead(const DiscGrid *grid, const GridCell *cell, Heading heading,
                            GridSearch *search);

static inline bool disc_grid_search_is_done(const GridSearch *search)
{
    return search->taken == search->added;
}

/* Stores first and counts afterwards, since whether a list goes on is too random to branch on. */
static inline void disc_grid_search_add(GridSearch *search, uint32_t disc, uint32_t image)
{
    search->ring[search->added % SEARCH_RING] = (Neighbour){disc, image};
    search->added += disc != NO_DISC;
}

static inline Neighbour disc_grid_search_take(GridSearch *search, const DiscGrid *grid)
{
    const Neighbour neighbour = search->ring[search->taken++ % SEARCH_RING];
    disc_grid_search_add(search, grid->next[neighbour.disc], neighbour.image);
    return neighbour;
}

#endif
