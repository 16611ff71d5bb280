#include "damage.h"

#include "carom/base/maths.h"
#include "carom/base/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint64_t words[4];
} ShapeBits;

_Static_assert(sizeof(Shape) == sizeof(ShapeBits), "a shape has no padding");

/* Set in a slot once its shape has turned up in the other list. */
#define SLOT_MATCHED (UINT32_C(1) << 31)

void damage_init(Damage *damage, int cols, int rows)
{
    *damage = (Damage){
        .cols = cols,
        .rows = rows,
        .cells = memory_new((size_t)cols * (size_t)rows, sizeof(bool)),
        .spans = memory_new((size_t)rows, sizeof(DamagedSpan)),
    };
}

void damage_finish(Damage *damage)
{
    free(damage->cells);
    free(damage->spans);
    free(damage->slots);
}

static bool *row_of(const Damage *damage, int row)
{
    return damage->cells + (size_t)row * (size_t)damage->cols;
}

static void damage_shape(Damage *damage, const Shape *shape)
{
    for (int row = shape->top; row < shape->bottom; row++) {
        DamagedSpan *span = &damage->spans[row];
        span->left = damage_in_row(damage, row) ? min_int(span->left, shape->left) : shape->left;
        span->right = max_int(span->right, shape->right);
        memset(row_of(damage, row) + shape->left, true, (size_t)(shape->right - shape->left));
    }
}

void damage_everything(Damage *damage)
{
    damage_shape(damage, &(Shape){.right = (int16_t)damage->cols, .bottom = (int16_t)damage->rows});
}

void damage_whole_glyph(Damage *damage, const Shape *glyph)
{
    const bool *row = row_of(damage, glyph->top);
    if (row[glyph->left] != row[glyph->right - 1]) {
        damage_shape(damage, glyph);
    }
}

static ShapeBits bits_of(const Shape *shape)
{
    ShapeBits bits;
    memcpy(&bits, shape, sizeof bits);
    return bits;
}

static bool same_shape(const Shape *a, const Shape *b)
{
    return memcmp(bits_of(a).words, bits_of(b).words, sizeof(ShapeBits)) == 0;
}

static size_t hash_shape(const Shape *shape)
{
    const ShapeBits bits = bits_of(shape);
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(bits.words); i++) {
        hash = (hash ^ bits.words[i]) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 32;
    }
    return (size_t)hash;
}

static size_t clear_slots(Damage *damage, size_t shapes)
{
    size_t size = 16;
    while (size < shapes * 2) {
        size *= 2;
    }
    if (size > damage->slot_capacity) {
        damage->slots = memory_resize(damage->slots, size, sizeof *damage->slots);
        damage->slot_capacity = size;
    }
    memset(damage->slots, 0, size * sizeof *damage->slots);
    return size;
}

/* A shape counts as kept only if it also keeps its order among the kept, as overlaps need. */
static void damage_unmatched(Damage *damage, const Shape *before, size_t before_count,
                             const Shape *after, size_t after_count)
{
    const size_t size = clear_slots(damage, before_count);
    uint32_t *slots = damage->slots;
    for (size_t i = 0; i < before_count; i++) {
        size_t slot = hash_shape(&before[i]) & (size - 1);
        while (slots[slot]) {
            slot = (slot + 1) & (size - 1);
        }
        slots[slot] = (uint32_t)i + 1;
    }
    uint32_t latest = 0;
    for (size_t i = 0; i < after_count; i++) {
        size_t slot = hash_shape(&after[i]) & (size - 1);
        while (slots[slot] && ((slots[slot] & SLOT_MATCHED) || slots[slot] <= latest ||
                               !same_shape(&before[slots[slot] - 1], &after[i]))) {
            slot = (slot + 1) & (size - 1);
        }
        if (slots[slot]) {
            latest = slots[slot];
            slots[slot] |= SLOT_MATCHED;
        } else {
            damage_shape(damage, &after[i]);
        }
    }
    for (size_t slot = 0; slot < size; slot++) {
        if (slots[slot] && !(slots[slot] & SLOT_MATCHED)) {
            damage_shape(damage, &before[slots[slot] - 1]);
        }
    }
}

void damage_differences(Damage *damage, const ShapeList *before, const ShapeList *after)
{
    size_t start = 0;
    size_t before_end = before->count;
    size_t after_end = after->count;
    while (start < before_end && start < after_end &&
           same_shape(&before->items[start], &after->items[start])) {
        start++;
    }
    while (start < before_end && start < after_end &&
           same_shape(&before->items[before_end - 1], &after->items[after_end - 1])) {
        before_end--;
        after_end--;
    }
    damage_unmatched(damage, before->items + start, before_end - start, after->items + start,
                     after_end - start);
}

int damage_take_row(Damage *damage, int row, int *cols)
{
    bool *cells = row_of(damage, row);
    int count = 0;
    for (int col = damage->spans[row].left; col < damage->spans[row].right; col++) {
        cols[count] = col;
        count += cells[col];
        cells[col] = false;
    }
    damage->spans[row] = (DamagedSpan){0, 0};
    return count;
}
