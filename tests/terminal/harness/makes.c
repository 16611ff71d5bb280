#include "makes.h"

#define XTERM                                                                        \
    .term = "xterm", .attributes = "\033[?64;1;2;6;9;15;16;17;18;21;22;28c",         \
    .model = "\033[>41;379;0c", .name = "\033P>|XTerm(379)\033\\",                   \
    .rendition = "\033P1$r0;38:2::1:2:3m\033\\", .cell_width = 6, .cell_height = 13, \
    .tty_has_pixels = true

const PtyMake pty_xterm = {"xterm", XTERM};
const PtyMake pty_xterm_cjk = {"xterm -cjk_width", XTERM, .cursor = "\033[1;3R"};
const PtyMake pty_xterm_latin1 = {"xterm without UTF-8", XTERM, .cursor = "\033[2;2R"};

const PtyMake pty_putty = {
    "PuTTY",         "xterm",           "\033[?6c",           "\033[>0;136;0c",
    .cell_width = 6, .cell_height = 13, .tells_pixels = true,
};

const PtyMake pty_vte = {
    "VTE",
    "xterm-256color",
    "\033[?65;1;9c",
    "\033[>65;7006;1c",
    .rendition = "\033P0$r\033\\",
    .cell_width = 10,
    .cell_height = 23,
    .tells_pixels = true,
};

const PtyMake pty_kitty = {
    "kitty",
    "xterm-kitty",
    "\033[?62;c",
    "\033[>1;4000;26c",
    "\033P>|kitty(0.26.5)\033\\",
    "\033P1$r38:2:1:2:3m\033\\",
    .key_flags = 31,
    .synchronized = true,
    .cell_width = 9,
    .cell_height = 20,
    .tells_pixels = true,
    .tty_has_pixels = true,
};

const PtyMake pty_tmux = {
    "tmux",
    "tmux-256color",
    "\033[?1;2c",
    "\033[>84;0;0c",
    "\033P>|tmux 3.3a\033\\",
    .cell_width = 6,
    .cell_height = 13,
    .tty_has_pixels = true,
};

const PtyMake pty_screen = {
    "GNU screen",    "screen",          "\033[?1;2c",           "\033[>83;40900;0c",
    .cell_width = 6, .cell_height = 13, .tty_has_pixels = true,
};

const PtyMake pty_zellij = {
    "zellij",
    "xterm",
    "\033[?62;4c",
    "\033[>0;4301;1c",
    "\033P>|Zellij(4301)\033\\",
    .key_flags = 1,
    .synchronized = true,
};

const PtyMake pty_mosh = {
    "mosh",
    "xterm",
    "\033[?62c",
    "\033[>1;10;0c",
    .cell_width = 6,
    .cell_height = 13,
    .tty_has_pixels = true,
};
