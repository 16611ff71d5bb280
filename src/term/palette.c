#include "palette.h"

#include "carom/base/memory.h"

#include <stdlib.h>

/* A slot's number is spelt as one of 16 inks, one of 256 papers, and reverse video or not. */
enum { SPARE_INKS = 16, PAPERS = 256, SLOTS = 2 * SPARE_INKS * PAPERS, SLOTS_SEARCHED = 32 };

typedef struct {
    Shade ink, paper;
    uint32_t cells;     /* that show it */
    uint32_t free_from; /* the first frame in which it may change, once no cell shows it */
} Slot;

struct Palette {
    Slot slots[SLOTS];
    uint32_t frame;
    uint16_t slot_of[]; /* for each cell: its slot plus one, or 0 */
};

Palette *palette_create(size_t cells)
{
    return memory_new(1, sizeof(Palette) + cells * sizeof(uint16_t));
}

void palette_destroy(Palette *palette)
{
    free(palette);
}

/* Returns a slot that has the pair or is free, or -1. */
static int find_slot(const Palette *palette, Shade ink, Shade paper)
{
    const uint32_t hash = ((uint32_t)ink * 0x9e3779b1U + (uint32_t)paper) * 0x85ebca6bU >> 16;
    int vacant = -1;
    for (uint32_t i = 0; i < SLOTS_SEARCHED; i++) {
        const int index = (int)((hash + i) % SLOTS);
        const Slot *slot = &palette->slots[index];
        if (slot->ink == ink && slot->paper == paper) {
            return index;
        }
        if (vacant < 0 && slot->cells == 0 && slot->free_from <= palette->frame) {
            vacant = index;
        }
    }
    return vacant;
}

Pen palette_assign(Palette *palette, size_t cell, Shade ink, Shade paper)
{
    if (palette->slot_of[cell] > 0) {
        Slot *old = &palette->slots[palette->slot_of[cell] - 1];
        old->cells--;
        old->free_from = palette->frame + 1;
    }
    const int index = (ink | paper) & SHADE_RGB ? find_slot(palette, ink, paper) : -1;
    palette->slot_of[cell] = (uint16_t)(index + 1);
    if (index < 0) {
        return (Pen){.ink = shade_in_256(ink), .paper = shade_in_256(paper)};
    }
    Slot *slot = &palette->slots[index];
    *slot = (Slot){ink, paper, slot->cells + 1, slot->free_from};
    return (Pen){index / PAPERS % SPARE_INKS, index % PAPERS, index >= SLOTS / 2};
}

Pen palette_resolve(const Palette *palette, Pen pen)
{
    if (pen.ink < 0 || pen.ink >= SPARE_INKS || pen.paper < 0 || pen.paper >= PAPERS) {
        return pen;
    }
    const Slot *slot = &palette->slots[pen.reversed * SLOTS / 2 + pen.ink * PAPERS + pen.paper];
    return (Pen){.ink = slot->ink, .paper = slot->paper};
}

void palette_end_frame(Palette *palette)
{
    palette->frame++;
}
