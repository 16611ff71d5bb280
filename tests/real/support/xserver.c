#include "xserver.h"

#include "support/player.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

/* The big-endian words of an XWD file's header, as in X11/XWDFile.h. The colour map follows the
 * header, and the pixels follow that. */
enum { XWD_HEADER_SIZE = 0, XWD_WIDTH = 4, XWD_HEIGHT = 5, XWD_ROW_SIZE = 12, XWD_COLOURS = 19 };
enum { XWD_COLOUR_SIZE = 12 };

/* Xvfb prints its number once it is ready. It takes a hang-up for a reset, so the shell ends it. */
static const char run_xvfb[] =
    "Xvfb -displayfd 1 -nolisten tcp -noreset -nocursor -fbdir . -screen 0 1600x1100x24 2>log &"
    "trap 'kill $!; wait' HUP TERM; wait";

static void map_screen(XServer *server, const char *home)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/Xvfb_screen0", home);
    const int file = open(path, O_RDONLY);
    assert_true(file >= 0);
    server->mapping_size = (size_t)lseek(file, 0, SEEK_END);
    void *mapping = mmap(NULL, server->mapping_size, PROT_READ, MAP_SHARED, file, 0);
    close(file);
    assert_true(mapping != MAP_FAILED);
    server->mapping = mapping;

    const uint32_t *words = mapping;
    const size_t offset =
        ntohl(words[XWD_HEADER_SIZE]) + ntohl(words[XWD_COLOURS]) * XWD_COLOUR_SIZE;
    server->screen = (Pixels){
        .first = words + offset / sizeof *words,
        .width = (int)ntohl(words[XWD_WIDTH]),
        .height = (int)ntohl(words[XWD_HEIGHT]),
        .stride = (int)(ntohl(words[XWD_ROW_SIZE]) / sizeof *words),
    };
}

static bool names_its_display(void *context)
{
    XServer *server = context;
    char number[8];
    char end = '\0';
    if (sscanf(pty_output(server->process, NULL), "%7[0-9]%c", number, &end) != 2) {
        return false;
    }
    snprintf(server->display, sizeof server->display, "DISPLAY=:%s", number);
    return true;
}

void xserver_start(XServer *server, const char *home)
{
    server->process = pty_open((PtySetup){.argv = PTY_LIST("sh", "-c", run_xvfb), .home = home});
    expect(server->process, pty_wait(names_its_display, server, PATIENCE));
    map_screen(server, home);
}

void xserver_stop(XServer *server)
{
    if (server->mapping) {
        munmap(server->mapping, server->mapping_size);
    }
    if (server->process && pty_is_running(server->process)) {
        kill(pty_pid(server->process), SIGTERM);
        pty_wait_for_exit(server->process, PATIENCE);
    }
    *server = (XServer){0};
}

static void run_client(const XServer *server, const char *const *argv)
{
    Pty *client = pty_open((PtySetup){.argv = argv, .environment = PTY_LIST(server->display)});
    expect(client, ends_with(client, 0));
    pty_close(client);
}

void xserver_focus(const XServer *server, const char *window_class)
{
    run_client(server, PTY_LIST("xdotool", "search", "--sync", "--onlyvisible", "--class",
                                window_class, "windowfocus", "--sync"));
}

void xserver_tap(const XServer *server, const char *key)
{
    run_client(server, PTY_LIST("xdotool", "key", key));
}
