#include "terminfo.h"

#include "carom/base/maths.h"

#include <curses.h>
#include <term.h>
#include <unistd.h>

Terminfo terminfo_read(const char *name)
{
    Terminfo entry = {.name = name, .state = TERMINFO_UNUSABLE};
    int status = 1;
    if (!*name || setupterm(name, STDOUT_FILENO, &status) != OK) {
        entry.state = status == 1 ? TERMINFO_UNUSABLE : TERMINFO_MISSING;
        return entry;
    }
    if (cursor_address) {
        entry.state = TERMINFO_USABLE;
        entry.colours = max_int(0, tigetnum("colors"));
        entry.erases_in_colour = back_color_erase;
    }
    del_curterm(cur_term);
    return entry;
}
