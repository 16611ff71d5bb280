/* A private Xvfb, with its screen mapped into memory and its keyboard worked by xdotool. */
#ifndef REAL_XSERVER_H
#define REAL_XSERVER_H

#include "pty_harness.h"

/* A view of live pixels, each 0xRRGGBB in its low bits. */
typedef struct {
    const uint32_t *first;
    int width, height;
    int stride; /* pixels from one row to the next */
} Pixels;

static inline int32_t pixel_at(Pixels pixels, int x, int y)
{
    return (int32_t)(pixels.first[(ptrdiff_t)y * pixels.stride + x] & 0xFFFFFF);
}

static inline Pixels pixels_part(Pixels pixels, int x, int y, int width, int height)
{
    return (Pixels){pixels.first + (ptrdiff_t)y * pixels.stride + x, width, height, pixels.stride};
}

typedef struct {
    Pty *process;
    char display[32]; /* "DISPLAY=:N" */
    void *mapping;
    size_t mapping_size;
    Pixels screen;
} XServer;

/* The screen's file goes in `home`. */
void xserver_start(XServer *server, const char *home);

/* Does nothing to a server that is still zeroed. */
void xserver_stop(XServer *server);

/* Gives the keyboard to the window of that class, as a window manager would. */
void xserver_focus(const XServer *server, const char *window_class);

/* Presses and releases a key, named as xdotool names it. */
void xserver_tap(const XServer *server, const char *key);

#endif
