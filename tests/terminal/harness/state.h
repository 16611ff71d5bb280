/* What a terminal is made of. */
#ifndef PTY_STATE_H
#define PTY_STATE_H

#include "child.h"
#include "display.h"
#include "wire.h"

struct Pty {
    Pty *next; /* of those that are open */
    Child child;
    Display display;
    Wire down, up;
    bool mute;
    double last_traffic;
};

#endif
