#include "shape_list.h"

#include "carom/base/memory.h"

#include <string.h>

enum { FIRST_CAPACITY = 256 };

void shape_list_init(ShapeList *list)
{
    *list =
        (ShapeList){.items = memory_new(FIRST_CAPACITY, sizeof(Shape)), .capacity = FIRST_CAPACITY};
}

void shape_list_clear(ShapeList *list)
{
    list->count = 0;
    list->part_count = 0;
}

void shape_list_add(ShapeList *list, const Shape *shapes, size_t count)
{
    if (list->count + count > list->capacity) {
        list->capacity = 2 * (list->count + count);
        list->items = memory_resize(list->items, list->capacity, sizeof(Shape));
    }
    for (size_t i = 0; i < count; i++) {
        list->items[list->count++] = shapes[i];
    }
}

bool shape_list_open_part(ShapeList *list, const ShapeList *earlier, const char *name,
                          PartInputs inputs)
{
    list->part_open = list->part_count < MAX_PARTS;
    if (list->part_open) {
        list->parts[list->part_count] = (Part){name, inputs, .first = list->count};
    }
    for (const Part *part = earlier->parts; part < earlier->parts + earlier->part_count; part++) {
        if (part->name == name && memcmp(&part->inputs, &inputs, sizeof inputs) == 0) {
            shape_list_add(list, earlier->items + part->first, part->end - part->first);
            shape_list_close_part(list);
            return true;
        }
    }
    return false;
}

void shape_list_close_part(ShapeList *list)
{
    if (list->part_open) {
        list->parts[list->part_count++].end = list->count;
    }
    list->part_open = false;
}
