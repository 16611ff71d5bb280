/* For tests inside tmux or screen, whose sockets are in the terminal's home. */
#ifndef TERMINAL_MULTIPLEXED_H
#define TERMINAL_MULTIPLEXED_H

#include "picture.h"

#define OVER_SSH PTY_LIST("SSH_CONNECTION=127.0.0.1 1 127.0.0.1 22", "SHELL=/bin/sh", "PS1=ready>")

/* Starts a script by writing ./play, which runs carom and leaves its process number in ./pid. */
#define WRITE_PLAY_SCRIPT "ulimit -c 0; echo \"echo \\$\\$ >pid; exec $*\" >play; chmod +x play; "

extern const PtyLink far_away;

/* Runs a script on another terminal, with the same home and multiplexer. */
Pty *open_beside(const Pty *pty, const char *script);

/* Whether such a script succeeds: now, or in the end. */
bool holds(const Pty *pty, const char *script);
bool comes_to_hold(const Pty *pty, const char *script);

/* Relayed queries keep reaching the terminal. */
bool is_asked(Pty *pty);

bool is_playing(Pty *pty);

/* After some seconds of play, the link is less than one behind. */
bool keeps_up(Pty *pty);

/* The shell is back, and no stray reply has become the start of its next command. */
bool shell_is_undisturbed(Pty *pty);

#endif
