#include "carom/term/screen.h"

#include "carom/base/maths.h"
#include "carom/base/memory.h"
#include "carom/term/pen.h"
#include "carom/term/tty.h"
#include "scratch.h"

#include <curses.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

struct Screen {
    SCREEN *curses;
    Scratch scratch;
    Style style;
    Cell page;
    bool paints_page; /* because clearing leaves the terminal's own background */
    Bytes raw;
    Pens pens;
    char enter[LEAVE_SEQUENCE_SIZE], leave[LEAVE_SEQUENCE_SIZE];
};

/* How many colours a terminal has: 0 for none, and negative if it cannot be used at all. */
enum { NO_ENTRY = -2, NO_CURSOR = -1 };

static int colours_of(const char *name)
{
    int status = 0;
    if (setupterm(name, STDOUT_FILENO, &status) != OK) {
        return status == 1 ? NO_CURSOR : NO_ENTRY;
    }
    const int colours = cursor_address ? max_int(0, tigetnum("colors")) : NO_CURSOR;
    del_curterm(cur_term);
    return colours;
}

/* A server often lacks the entry for a new terminal, and those all speak xterm's language. */
static const char *usable_name(const char *name, ColourChoice colour)
{
    static const char *const stand_ins[] = {"xterm-256color", "xterm", "vt100"};
    const int colours = name && *name ? colours_of(name) : NO_CURSOR;
    if (colours == 0 && colour == COLOUR_ALWAYS && colours_of("xterm") > 0) {
        return "xterm";
    }
    for (size_t i = 0; colours == NO_ENTRY && i < COUNT_OF(stand_ins); i++) {
        if (colours_of(stand_ins[i]) >= 0) {
            return stand_ins[i];
        }
    }
    return colours >= 0 ? name : NULL;
}

static bool lacks_blocks(const char *name)
{
    static const char *const consoles[] = {"linux", "vt1",  "vt2",  "vt3", "vt4",
                                           "vt5",   "ansi", "cons", "sun", "wsvt"};
    for (size_t i = 0; i < COUNT_OF(consoles); i++) {
        if (strncmp(name, consoles[i], strlen(consoles[i])) == 0) {
            return true;
        }
    }
    return false;
}

static ColourDepth depth_of(int colours, ColourChoice choice)
{
    const char *no_colour = getenv("NO_COLOR");
    if (colours < 8 || choice == COLOUR_NEVER ||
        (choice == COLOUR_AUTO && no_colour && *no_colour)) {
        return DEPTH_MONO;
    }
    if (colours >= 1 << 24) {
        return DEPTH_DIRECT;
    }
    return colours >= 256 ? DEPTH_256 : DEPTH_8;
}

static Style best_style(const char *name, ColourChoice colour, bool unicode)
{
    Style style = {.depth = depth_of(tigetnum("colors"), colour), .unicode = unicode};
    if (!unicode || lacks_blocks(name)) {
        style.graphics = GRAPHICS_ASCII;
    } else {
        style.graphics = tigetnum("colors") >= 256 ? GRAPHICS_FINE : GRAPHICS_HALF;
    }
    return style;
}

static void pass_on(Screen *screen, Bytes *output)
{
    refresh();
    scratch_take(&screen->scratch, &screen->raw);
    pens_filter(&screen->pens, screen->raw.data, screen->raw.length, output);
    getyx(stdscr, screen->pens.row, screen->pens.col);
}

static void add_capability(char *sequence, const char *capability)
{
    if (capability && !strstr(capability, "$<")) {
        text_append(sequence, LEAVE_SEQUENCE_SIZE, "%s", capability);
    }
}

/* Curses takes the page's colours for the terminal's defaults, which cost it nothing to set, and
 * the pen filter spells them out. That needs a terminal that clears in the pen's colour. */
static void configure_colours(Screen *screen)
{
    start_color();
    use_default_colors();
    screen->paints_page = !back_color_erase;
    if (!screen->paints_page && set_a_foreground && set_a_background) {
        pens_add_to_defaults(&screen->pens, tiparm(set_a_foreground, screen->page.ink));
        pens_add_to_defaults(&screen->pens, tiparm(set_a_background, screen->page.paper));
    }
}

static void configure_curses(Screen *screen)
{
    idcok(stdscr, false);
    typeahead(-1);
    if (screen->style.depth != DEPTH_MONO) {
        configure_colours(screen);
    }
    /* Until it has been through this once, curses flushes at every cursor move. */
    endwin();
    refresh();
    scratch_take(&screen->scratch, &screen->raw);

    add_capability(screen->enter, enter_ca_mode);
    add_capability(screen->enter, cursor_invisible ? cursor_invisible : "\033[?25l");
    add_capability(screen->leave, exit_ca_mode ? "\033[m\033[r" : "\033[m\033[r\033[H\033[J");
    add_capability(screen->leave, cursor_invisible ? cursor_normal : "\033[?25h");
    add_capability(screen->leave, exit_ca_mode);
}

Screen *screen_create(ColourChoice colour, bool unicode, Message *why)
{
    const char *asked = getenv("TERM");
    const char *name = usable_name(asked, colour);
    if (!name) {
        refuse(why,
               "TERM='%.40s' cannot show a game: set TERM=xterm-256color, or log in with ssh -t",
               asked ? asked : "");
        return NULL;
    }
    Screen *screen = memory_new(1, sizeof *screen);
    unsetenv("LINES"); /* the size is the terminal's to say */
    unsetenv("COLUMNS");
    screen->curses = scratch_init(&screen->scratch)
                         ? newterm(name, screen->scratch.file, screen->scratch.file)
                         : NULL;
    if (!screen->curses) {
        refuse(why, "cannot start curses: %s", strerror(errno));
        free(screen);
        return NULL;
    }
    screen->style = best_style(asked, colour, unicode);
    screen->page = canvas_blank(screen->style.depth);
    configure_curses(screen);
    return screen;
}

void screen_destroy(Screen *screen)
{
    endwin();
    delscreen(screen->curses);
    scratch_finish(&screen->scratch);
    free(screen->raw.data);
    free(screen);
}

Style screen_style(const Screen *screen)
{
    return screen->style;
}

const char *screen_enter_sequence(const Screen *screen)
{
    return screen->enter;
}

const char *screen_leave_sequence(const Screen *screen)
{
    return screen->leave;
}

static void put_cell(const Screen *screen, CellPlace place, const Cell *cell)
{
    wchar_t text[GLYPH_CODES + 1] = {0};
    memcpy(text, cell->glyph.code, sizeof cell->glyph.code);
    const Cell *page = &screen->page;
    const bool reversed =
        !screen->paints_page && cell->paper == page->ink && cell->ink == page->paper;
    const bool plain = !screen->paints_page && cell->paper == page->paper && cell->ink == page->ink;
    const int pair = plain || reversed ? 0 : alloc_pair(cell->ink, cell->paper);
    cchar_t character;
    setcchar(&character, text, reversed ? A_REVERSE : A_NORMAL, 0, &pair);
    mvadd_wchnstr(place.row, place.col, &character, 1);
    move(place.row, place.col + cell->glyph.width); /* where writing it leaves the cursor anyway */
}

void screen_reset(Screen *screen, int cols, int rows, Bytes *output)
{
    bytes_add_text(output, "\033[m");
    screen->pens.actual = (Pen){.reversed = false};
    cols = max_int(cols, 2); /* curses reaches the last cell by way of the one before it */
    resize_term(rows, cols);
    erase();
    clearok(curscr, true);
    pass_on(screen, output);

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
    return text[0] >= L'▀' && text[0] <= L'▟';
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
    pass_on(screen, output);
}
