/* How real terminals answer queries, as recorded from each with its default settings. */
#ifndef PTY_MAKES_H
#define PTY_MAKES_H

#include <stdbool.h>

/* A NULL reply is none. */
typedef struct {
    const char *title, *term;
    const char *attributes; /* DA1 */
    const char *model;      /* DA2 */
    const char *name;       /* XTVERSION */
    const char *rendition;  /* DECRQSS, after setting the colour 1, 2, 3 */
    const char *cursor;     /* the first CPR, where libvterm's would differ */
    int key_flags;          /* those of the kitty keyboard protocol that it keeps */
    bool synchronized;
    int cell_width, cell_height; /* in pixels */
    bool tells_pixels;           /* when asked */
    bool tty_has_pixels;
} PtyMake;

extern const PtyMake pty_xterm, pty_xterm_cjk, pty_xterm_latin1, pty_putty, pty_vte, pty_kitty,
    pty_tmux, pty_screen, pty_zellij, pty_mosh;

#endif
