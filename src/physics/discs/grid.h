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

typedef struct {
    const Neighbour *items; /* valid until the next search */
    size_t count;
} Neighbours;

/* A column or a row. Adding a column's fields to a row's gives the values for their cell. */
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
    Neighbour *found;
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
void disc_grid_insert(DiscGrid *grid, GridCell cell, uint32_t disc);
void disc_grid_remove(DiscGrid *grid, GridCell cell, uint32_t disc);

/* The discs in a cell and the eight around it. */
Neighbours disc_grid_around(DiscGrid *grid, GridCell cell);

/* The discs in the three cells that became adjacent on entering `cell` with that heading. */
Neighbours disc_grid_ahead(DiscGrid *grid, GridCell cell, Heading heading);

#endif
