#include "shot.h"

#include "support/picture.h"

#include <stdio.h>

enum { PALETTE_MAGENTA = 5, UPPER_HALF_BLOCK = 0x2580, LOWER_HALF_BLOCK = 0x2584 };

/* Each terminal has its own shade. */
static bool is_magenta(int32_t rgb)
{
    const int green = rgb >> 8 & 0xFF;
    return rgb >> 16 > 2 * green + 64 && (rgb & 0xFF) > 2 * green + 64;
}

/* How many pixels of one colour lie in a line from this one. */
static int run_length(Pixels pixels, int x, int y, int step_x, int step_y)
{
    const int32_t colour = pixel_at(pixels, x, y);
    int length = 0;
    while (x < pixels.width && y < pixels.height && pixel_at(pixels, x, y) == colour) {
        length++;
        x += step_x;
        y += step_y;
    }
    return length;
}

bool pane_find_in_pixels(Pane *pane, Pixels screen)
{
    for (int i = 0; i < screen.width * screen.height; i++) {
        const int x = i % screen.width;
        const int y = i / screen.width;
        const int width = is_magenta(pixel_at(screen, x, y)) ? run_length(screen, x, y, 1, 0) : 0;
        if (width >= pane->cols) {
            const int height = run_length(screen, x, y, 0, 1);
            pane->pixels = pixels_part(screen, x, y, width, height);
            return width % pane->cols == 0 && height % pane->rows == 0 &&
                   height / pane->rows > width / pane->cols;
        }
    }
    return false;
}

bool pane_find_in_cells(Pane *pane, const Pty *pty)
{
    pane->pty = pty;
    int count = 0;
    for (int row = 0; row < pty_rows(pty); row++) {
        for (int col = 0; col < pty_cols(pty); col++) {
            if (look_at(pty, col, row).paper == PALETTE_MAGENTA && count++ == 0) {
                pane->left = col;
                pane->top = row;
            }
        }
    }
    return count == pane->cols * pane->rows;
}

/* FNV-1a, a word at a time. */
static const uint32_t empty_hash = 2166136261U;

static uint32_t hash_add(uint32_t hash, int32_t word)
{
    return (hash ^ (uint32_t)word) * 16777619U;
}

static int32_t filling_colour(Pixels pixels)
{
    const int32_t colour = pixel_at(pixels, 0, 0);
    for (int y = 0; y < pixels.height; y++) {
        if (pixel_at(pixels, 0, y) != colour || run_length(pixels, 0, y, 1, 0) < pixels.width) {
            return MIXED_COLOURS;
        }
    }
    return colour;
}

static Tile tile_of_pixels(Pixels cell, int overhang)
{
    uint32_t hash = empty_hash;
    for (int y = 0; y < cell.height; y++) {
        for (int x = overhang; x < cell.width - overhang; x++) {
            hash = hash_add(hash, pixel_at(cell, x, y));
        }
    }
    /* Only the middle of each half is read, since fonts differ in where a block ends. */
    const int band = cell.height / 4;
    const Pixels upper = pixels_part(cell, 1, cell.height / 8, cell.width - 2, band);
    const Pixels lower = pixels_part(cell, 1, cell.height * 5 / 8, cell.width - 2, band);
    return (Tile){hash, filling_colour(upper), filling_colour(lower)};
}

static Tile tile_of_look(Look look)
{
    const uint32_t hash =
        hash_add(hash_add(hash_add(empty_hash, (int32_t)look.code), look.ink), look.paper);
    switch (look.code) {
    case ' ':
    case LOWER_HALF_BLOCK:
        return (Tile){hash, look.paper, look.ink};
    case UPPER_HALF_BLOCK:
        return (Tile){hash, look.ink, look.paper};
    default:
        return (Tile){hash, MIXED_COLOURS, MIXED_COLOURS};
    }
}

static Tile tile_at(const Pane *pane, int col, int row)
{
    if (pane->pty) {
        return tile_of_look(look_at(pane->pty, pane->left + col, pane->top + row));
    }
    const int width = pane->pixels.width / pane->cols;
    const int height = pane->pixels.height / pane->rows;
    return tile_of_pixels(pixels_part(pane->pixels, col * width, row * height, width, height),
                          pane->overhang);
}

void shot_take(Shot *shot, const Pane *pane)
{
    assert_in_range(pane->cols * pane->rows, 0, SHOT_MAX_TILES);
    shot->cols = pane->cols;
    shot->rows = pane->rows;
    for (int i = 0; i < pane->cols * pane->rows; i++) {
        shot->tiles[i] = tile_at(pane, i % pane->cols, i / pane->cols);
    }
}

bool shots_match(const Shot *a, const Shot *b, int first, int end)
{
    for (int i = first * a->cols; i < end * a->cols; i++) {
        if (a->tiles[i].hash != b->tiles[i].hash) {
            return false;
        }
    }
    return true;
}

int shot_count(const Shot *shot, Tile tile)
{
    int count = 0;
    for (int i = 0; i < shot->cols * shot->rows; i++) {
        count += shot->tiles[i].hash == tile.hash;
    }
    return count;
}

int shot_count_colours(const Shot *shot)
{
    int count = 0;
    for (int i = 0; i < shot->cols * shot->rows; i++) {
        const int32_t colour = shot->tiles[i].upper;
        int first = 0;
        while (shot->tiles[first].upper != colour) {
            first++;
        }
        count += first == i && colour != MIXED_COLOURS;
    }
    return count;
}

static bool is_filled(Tile tile)
{
    return tile.upper != MIXED_COLOURS && tile.lower != MIXED_COLOURS;
}

int shot_count_blocks(const Shot *shot)
{
    int count = 0;
    for (int i = 0; i < shot->cols * shot->rows; i++) {
        count += is_filled(shot->tiles[i]) && shot->tiles[i].upper != shot->tiles[i].lower;
    }
    return count;
}

void shot_print(const Shot *shot)
{
    fputs("The screen, with a letter for each filling colour and + for a glyph:\n", stderr);
    for (int i = 0; i < shot->cols * shot->rows; i++) {
        const Tile tile = shot->tiles[i];
        fputc(is_filled(tile) ? 'a' + (int)((uint32_t)tile.upper % 23) : '+', stderr);
        if ((i + 1) % shot->cols == 0) {
            fputc('\n', stderr);
        }
    }
}

void shot_print_changes(const Shot *before, const Shot *after)
{
    enum { MOST_LISTED = 20 };
    int listed = 0;
    for (int i = 0; i < before->cols * before->rows && listed < MOST_LISTED; i++) {
        const Tile was = before->tiles[i];
        const Tile is = after->tiles[i];
        if (was.hash != is.hash) {
            fprintf(stderr, "Column %d of row %d was %06x over %06x, and is %06x over %06x\n",
                    i % before->cols, i / before->cols, (unsigned)was.upper, (unsigned)was.lower,
                    (unsigned)is.upper, (unsigned)is.lower);
            listed++;
        }
    }
}
