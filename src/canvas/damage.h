/* Finds the cells that may differ between two frames. */
#ifndef CAROM_CANVAS_DAMAGE_H
#define CAROM_CANVAS_DAMAGE_H

#include "shape_list.h"

typedef struct {
    int left, right;
} DamagedSpan;

typedef struct {
    int cols, rows;
    bool *cells;
    DamagedSpan *spans; /* for each row, the bounds of its damaged cells */
    uint32_t *slots;    /* a hash set of shapes, by index plus one */
    size_t slot_capacity;
} Damage;

void damage_init(Damage *damage, int cols, int rows);
void damage_finish(Damage *damage);

void damage_everything(Damage *damage);

/* Damages the cells of each shape that is in only one of the lists. */
void damage_differences(Damage *damage, const ShapeList *before, const ShapeList *after);

/* The halves of a wide glyph stand or fall together. */
void damage_whole_glyph(Damage *damage, const Shape *glyph);

static inline bool damage_in_row(const Damage *damage, int row)
{
    return damage->spans[row].left < damage->spans[row].right;
}

/* Lists a row's damaged columns in rising order, clears them, and returns how many there were. */
int damage_take_row(Damage *damage, int row, int *cols);

#endif
