/* One frame's shapes, in drawing order. */
#ifndef CAROM_CANVAS_SHAPE_LIST_H
#define CAROM_CANVAS_SHAPE_LIST_H

#include "shape.h"

enum { MAX_PARTS = 4 };

typedef struct {
    const char *name;
    PartInputs inputs;
    size_t first, end;
} Part;

typedef struct {
    Shape *items; /* released with free */
    size_t count, capacity;
    Part parts[MAX_PARTS];
    int part_count;
    bool part_open;
} ShapeList;

void shape_list_init(ShapeList *list);
void shape_list_clear(ShapeList *list);
void shape_list_add(ShapeList *list, const Shape *shapes, size_t count);

/* Returns true if the earlier list had this very part, which has then been copied and closed. */
bool shape_list_open_part(ShapeList *list, const ShapeList *earlier, const char *name,
                          PartInputs inputs);
void shape_list_close_part(ShapeList *list);

#endif
