#include "picture.h"

#include "carom/base/memory.h"

#include <stdlib.h>

Look look_at(const Pty *pty, int col, int row)
{
    const PtyCell cell = pty_cell(pty, col, row);
    const int32_t front = cell.foreground == PTY_DEFAULT_COLOUR ? THEME_INK : cell.foreground;
    const int32_t back = cell.background == PTY_DEFAULT_COLOUR ? THEME_PAPER : cell.background;
    Look look = {cell.code, cell.reverse ? back : front, cell.reverse ? front : back};
    if (look.code == 0) {
        return (Look){0}; /* the left half has the colours */
    }
    look.ink = look.code == ' ' ? look.paper : look.ink;
    return look;
}

Picture *picture_take(const Pty *pty)
{
    const int cols = pty_cols(pty);
    const int rows = pty_rows(pty);
    Picture *picture = memory_new(1, sizeof(Picture) + (size_t)(cols * rows) * sizeof(Look));
    picture->cols = cols;
    picture->rows = rows;
    for (int i = 0; i < cols * rows; i++) {
        picture->looks[i] = look_at(pty, i % cols, i / cols);
    }
    return picture;
}

typedef struct {
    const Pty *pty;
    const Picture *picture;
    int wrong; /* the first cell that differs */
} Comparison;

static bool matches(void *context)
{
    Comparison *comparison = context;
    const Picture *picture = comparison->picture;
    for (int i = 0; i < picture->cols * picture->rows; i++) {
        const Look now = look_at(comparison->pty, i % picture->cols, i / picture->cols);
        const Look then = picture->looks[i];
        if (now.code != then.code || now.ink != then.ink || now.paper != then.paper) {
            comparison->wrong = i;
            return false;
        }
    }
    return true;
}

static bool differs(void *context)
{
    return !matches(context);
}

static void print_look(const char *when, Look look)
{
    print_error("  %s U+%04X in %d on %d\n", when, (unsigned)look.code, look.ink, look.paper);
}

bool returns_to(Pty *pty, Picture *picture)
{
    Comparison comparison = {pty, picture};
    const bool same = pty_wait(matches, &comparison, PATIENCE);
    if (!same) {
        const int col = comparison.wrong % picture->cols;
        const int row = comparison.wrong / picture->cols;
        print_error("Column %d of row %d\n", col, row);
        print_look("was", picture->looks[comparison.wrong]);
        print_look("is", look_at(pty, col, row));
    }
    free(picture);
    return same;
}

bool keeps_moving(Pty *pty, int changes)
{
    bool moving = true;
    for (int i = 0; i < changes && moving; i++) {
        Picture *picture = picture_take(pty);
        moving = pty_wait(differs, &(Comparison){pty, picture}, PATIENCE);
        free(picture);
    }
    return moving && pty_is_running(pty);
}

int count_looks(const Pty *pty, LookTest *passes)
{
    int count = 0;
    for (int row = 0; row < pty_rows(pty) - 1; row++) {
        for (int col = 0; col < pty_cols(pty); col++) {
            count += passes(look_at(pty, col, row));
        }
    }
    return count;
}
