#include "screen.h"

#include "carom/base/maths.h"
#include "carom/base/memory.h"
#include "pen.h"
#include "scratch.h"

#include <curses.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A move, a reset, two colours and a glyph with its accents. */
enum { MOST_BYTES_PER_CELL = 96, FEWEST_CELLS = 80 * 24 };

/* A frame that changes one cell in this many may be a new scene. A scene is on black if it leaves
 * as many bare. */
enum { SCENE_FRACTION = 5 };

struct Screen {
    Scratch scratch;
    double most_cells;
    Bytes raw;
    SCREEN *curses; /* NULL until the first reset */
    const char *entry;
    Cell page;
    bool paints_page; /* because erasing leaves the terminal's own background */
    int unused_pair;
    Palette *palette; /* NULL without 24-bit colours */
    bool keeps_background;
    Theme theme;
    PenFilter filter;
};

Screen *screen_create(Message *why)
{
    Scratch scratch;
    const double most_cells = scratch_capacity() / MOST_BYTES_PER_CELL;
    if (most_cells < FEWEST_CELLS) {
        refuse(why, "ulimit -f is too low: the screen needs a scratch file of 256 KiB");
        return NULL;
    }
    if (!scratch_init(&scratch)) {
        refuse(why, "cannot make a scratch file for the screen: %s", strerror(errno));
        return NULL;
    }
    Screen *screen = memory_new(1, sizeof *screen);
    screen->scratch = scratch;
    screen->most_cells = most_cells;
    unsetenv("LINES"); /* the size is the terminal's to say */
    unsetenv("COLUMNS");
    return screen;
}

static void stop_curses(Screen *screen)
{
    if (screen->curses) {
        endwin();
        delscreen(screen->curses);
    }
}

void screen_destroy(Screen *screen)
{
    stop_curses(screen);
    scratch_finish(&screen->scratch);
    palette_destroy(screen->palette);
    free(screen->raw.data);
    free(screen);
}

int screen_most_rows(const Screen *screen, int cols)
{
    return (int)fmin(screen->most_cells / cols, CANVAS_MAX_ROWS);
}

void screen_keep_background(Screen *screen, const Colour *background)
{
    screen->keeps_background = true;
    screen->theme.known = background != NULL;
    screen->theme.background = background ? *background : COLOUR_PAGE;
}

static bool uses_theme(const Screen *screen)
{
    return screen->keeps_background && screen->theme.depth != DEPTH_MONO;
}

static void start_curses(Screen *screen, const char *entry, ColourDepth depth)
{
    screen->entry = entry;
    screen->curses = newterm(entry, screen->scratch.file, screen->scratch.file);
    if (!screen->curses) {
        abort(); /* the entry has been read once, so only memory can be lacking */
    }
    idcok(stdscr, false);
    typeahead(-1);
    if (depth != DEPTH_MONO) {
        start_color();
        use_default_colors();
    }
    /* Until it has been through this once, curses flushes at every cursor move. */
    endwin();
    refresh();
    scratch_take(&screen->scratch, &screen->raw);
}

static void pass_on(Screen *screen, Bytes *output)
{
    /* Terminals that erase in the pen's colour may still scroll in their own. Curses takes rows
     * that scroll in to have the window's background, so one that no cell has gets them painted. */
    bkgdset(' ' | (chtype)COLOR_PAIR(screen->unused_pair));
    refresh();
    bkgdset(' ');
    scratch_take(&screen->scratch, &screen->raw);
    pen_filter_run(&screen->filter, screen->raw.data, screen->raw.length, output);
    getyx(stdscr, screen->filter.row, screen->filter.col);
    if (screen->palette) {
        palette_end_frame(screen->palette);
    }
}

/* Curses takes the page's colours for the terminal's defaults, and the pen filter puts them back.
 * Any other colour costs curses a run of terminfo's interpreter, which is most of a busy frame. */
static Pen with_defaults(const Cell *cell, const Cell *page)
{
    if (cell->ink == page->paper && cell->paper == page->ink) {
        return (Pen){SHADE_DEFAULT, SHADE_DEFAULT, .reversed = true};
    }
    const Shade paper = cell->paper == page->paper ? SHADE_DEFAULT : cell->paper;
    const Shade usual_ink = pen_default_ink((Pen){page->ink, page->paper}, paper);
    const bool inkless = cell->glyph.code[0] == L' ';
    return (Pen){.ink = inkless || cell->ink == usual_ink ? SHADE_DEFAULT : cell->ink,
                 .paper = paper};
}

static Pen pen_for(const Screen *screen, CellPlace place, const Cell *cell)
{
    Pen pen = {.ink = cell->ink, .paper = cell->paper};
    if (screen->palette) {
        const size_t index = (size_t)place.row * (size_t)COLS + place.col;
        pen = palette_assign(screen->palette, index, cell->ink, cell->paper);
    }
    const bool as_drawn = pen.ink == cell->ink && pen.paper == cell->paper;
    return as_drawn && !screen->paints_page ? with_defaults(cell, &screen->page) : pen;
}

static void put_cell(const Screen *screen, CellPlace place, const Cell *cell)
{
    const Pen pen = pen_for(screen, place, cell);
    const bool plain = pen.ink == SHADE_DEFAULT && pen.paper == SHADE_DEFAULT;
    const int pair = plain ? 0 : alloc_pair(pen.ink, pen.paper);
    wchar_t text[GLYPH_CODES + 1] = {0};
    memcpy(text, cell->glyph.code, sizeof cell->glyph.code);
    cchar_t character;
    setcchar(&character, text, pen.reversed ? A_REVERSE : A_NORMAL, 0, &pair);
    mvadd_wchnstr(place.row, place.col, &character, 1);
    move(place.row, place.col + cell->glyph.width); /* where writing it leaves the cursor anyway */
}

void screen_reset(Screen *screen, const char *entry, ColourDepth depth, int cols, int rows,
                  Bytes *output)
{
    if (!screen->curses || strcmp(entry, screen->entry) != 0) {
        stop_curses(screen);
        start_curses(screen, entry, depth);
    }
    cols = max_int(cols, 2); /* curses reaches the last cell by way of the one before it */
    resize_term(rows, cols);
    palette_destroy(screen->palette);
    screen->palette = depth == DEPTH_DIRECT ? palette_create((size_t)cols * (size_t)rows) : NULL;
    screen->page = canvas_blank(depth);
    screen->paints_page = depth != DEPTH_MONO && tigetflag("bce") <= 0;

    const bool erases_page = depth != DEPTH_MONO && !screen->paints_page;
    const Pen page = {.ink = screen->page.ink, .paper = screen->page.paper};
    bytes_add_text(output, "\033[m");
    screen->filter = pen_filter_start(erases_page ? page : PLAIN_PEN, screen->palette);
    screen->theme.depth = depth;
    screen->filter.theme = uses_theme(screen) ? &screen->theme : NULL;
    screen->unused_pair = 0;
    erase();
    clearok(curscr, true);
    pass_on(screen, output);
    if (erases_page) {
        screen->unused_pair = alloc_pair(page.paper, page.paper);
    }
    for (int row = 0; row < rows && screen->paints_page; row++) {
        for (int col = 0; col < cols; col++) {
            put_cell(screen, (CellPlace){(uint16_t)col, (uint16_t)row}, &screen->page);
        }
    }
}

static bool shows_block(CellPlace place)
{
    cchar_t shown;
    wchar_t text[CCHARW_MAX + 1] = {0};
    attr_t attributes = 0;
    short pair = 0;
    mvin_wch(place.row, place.col, &shown);
    getcchar(&shown, text, &attributes, &pair, NULL);
    return (text[0] >= L'▀' && text[0] <= L'▟') || text[0] == L'●';
}

/* Curses paints a cell again if it believes that something else is there. */
void screen_wipe_smudges(const Canvas *canvas)
{
    size_t count = 0;
    const CellPlace *changes = canvas_changes(canvas, &count);
    for (size_t i = 0; i < count; i++) {
        if (!shows_block(changes[i])) {
            continue;
        }
        const int row = changes[i].row;
        for (int col = changes[i].col - 1; col <= changes[i].col + 1; col += 2) {
            if (col >= 0 && col < canvas_area(canvas).cols &&
                canvas_cell(canvas, col, row)->glyph.code[0] == L' ') {
                mvwaddchnstr(curscr, row, col, (const chtype[]){'#'}, 1);
            }
        }
    }
}

/* A scene with a backdrop of its own, such as a sky, is shown in its true colours. */
static void choose_page(Screen *screen, const Canvas *canvas)
{
    const Area area = canvas_area(canvas);
    int bare = 0;
    for (int row = 0; row < area.rows; row++) {
        for (int col = 0; col < area.cols; col++) {
            bare += canvas_cell(canvas, col, row)->paper == screen->page.paper;
        }
    }
    const Theme *theme = bare * SCENE_FRACTION >= area.cols * area.rows ? &screen->theme : NULL;
    if (theme != screen->filter.theme) {
        screen->filter.theme = theme;
        clearok(curscr, true);
    }
}

void screen_update(Screen *screen, const Canvas *canvas, Bytes *output)
{
    size_t count = 0;
    const CellPlace *changes = canvas_changes(canvas, &count);
    for (size_t i = 0; i < count; i++) {
        const Cell *cell = canvas_cell(canvas, changes[i].col, changes[i].row);
        if (cell->glyph.width > 0) {
            put_cell(screen, changes[i], cell);
        }
    }
    const Area area = canvas_area(canvas);
    if (uses_theme(screen) && (int)count * SCENE_FRACTION >= area.cols * area.rows) {
        choose_page(screen, canvas);
    }
    if (count > 0 || is_wintouched(stdscr)) {
        pass_on(screen, output);
    }
}
