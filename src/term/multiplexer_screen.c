/* GNU screen takes a terminal's reply for typing: it would go to whichever window is in front, and
 * after the prefix its ESC would start copy mode. A sequence bound with bindkey is seen before the
 * prefix is, and is stuffed into carom's window. That is found by a title of its own, since its
 * number may pass to another window at any time. */
#include "multiplexer_relay.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* The place of the first query. No key's sequence starts with this row's digit: unbinding one that
 * shares its start with another damages screen's key bindings. */
enum { ROW = 9, FIRST_COLUMN = 1 };

static struct {
    char tty[64];
    Message lock, window, title, found_title;
    bool tried, relaying;
} screen;

/* An @ keeps a command off the message line. */
static bool command(Message line)
{
    return relay_run((const char *const[]){"screen", "-X", "eval", line.text, NULL}, &(Message){0});
}

/* The keymap is -d for windows, or -m for copy mode and prompts. No action unbinds. */
static bool bind_reply(const char *keymap, RelayedQuery query, const char *action)
{
    return command(
        message_of("@bindkey %s \\033[%d;%dR %s", keymap, ROW, FIRST_COLUMN + (int)query, action));
}

/* Bindings are shared by the session, so only one keeper in it may make them. The lock lasts as
 * long as that does. */
static bool take_turn(void)
{
    const int lock =
        open(screen.lock.text, O_RDONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, S_IRUSR);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0) {
        close(lock);
        return false;
    }
    return lock >= 0;
}

static bool send_title(void)
{
    const int tty = open(screen.tty, O_WRONLY | O_NOCTTY);
    if (tty < 0) {
        return false;
    }
    const bool sent = dprintf(tty, "\033k%s\033\\", screen.title.text) > 0;
    close(tty);
    return sent;
}

static const char ignore[] = "eval ''";

/* Of the window with that number, or of the one in front. It is empty if screen does not say. */
static Message title_of(const char *window)
{
    const char *const numbered[] = {"screen", "-p", window, "-Q", "@title", NULL};
    const char *const in_front[] = {"screen", "-Q", "@title", NULL};
    Message title;
    return relay_run(window ? numbered : in_front, &title) ? title : (Message){0};
}

/* Whether it would come through screen's parser as it is. */
static bool can_be_put_back(const Message *title)
{
    return *title->text && !text_fault(title->text) && !strpbrk(title->text, "'\"\\$^") &&
           strlen(title->text) < sizeof title->text / 2;
}

/* Only a sequence sent down the tty is sure to reach carom's own window. Whichever then has the
 * new title is that window: the one in front, or else the one that still has its first number. */
static bool take_title(void)
{
    const Message in_front = title_of(NULL);
    const Message numbered = title_of(screen.window.text);
    if (!can_be_put_back(&in_front) || !can_be_put_back(&numbered) || !send_title()) {
        return false;
    }
    const bool is_in_front = strcmp(title_of(NULL).text, screen.title.text) == 0;
    screen.found_title = is_in_front ? in_front : numbered;
    screen.relaying = true;
    return is_in_front || strcmp(title_of(screen.window.text).text, screen.title.text) == 0;
}

static bool start_relaying(void)
{
    bool bound = take_title();
    for (RelayedQuery query = 0; bound && query < RELAYED_QUERIES; query++) {
        const Message deliver = message_of("eval '@at %s# stuff \"\\\\033[%s\"'", screen.title.text,
                                           relay_delivery(query, false).text);
        bound = bind_reply("-d", query, deliver.text) && bind_reply("-m", query, ignore);
    }
    return bound;
}

/* screen does not say who is attached. Replies from a second display only make carom hurry. */
static Audience audience(void)
{
    if (screen.tried || !take_turn()) {
        return AUDIENCE_SAME;
    }
    screen.tried = true;
    return start_relaying() ? AUDIENCE_NEW : AUDIENCE_OTHER;
}

static void stop(void)
{
    if (screen.relaying) {
        command(message_of("@at %s# title '%s'", screen.title.text, screen.found_title.text));
    }
}

static void forget(void)
{
    for (RelayedQuery query = 0; screen.relaying && query < RELAYED_QUERIES; query++) {
        bind_reply("-d", query, "");
        bind_reply("-m", query, "");
    }
    if (screen.tried) {
        unlink(screen.lock.text);
    }
}

bool relay_for_screen(Relay *relay)
{
    const char *term = getenv("TERM");
    const char *number = getenv("WINDOW");
    const long window = number ? strtol(number, NULL, 10) : -1;
    const char *session = getenv("STY"); /* it starts with the process id of screen */
    if (!session || !getenv("SSH_CONNECTION") || !term || !text_after_prefix(term, "screen") ||
        window < 0 || ttyname_r(STDIN_FILENO, screen.tty, sizeof screen.tty) != 0) {
        return false;
    }
    screen.lock = message_of("/tmp/carom-screen-%ld", strtol(session, NULL, 10));
    screen.window = message_of("%ld", window);
    /* The bracket ends it, because `at` takes any title that starts so. */
    screen.title = message_of("carom[%ld]", (long)getpid());
    *relay = (Relay){.audience = audience, .stop = stop, .forget = forget};
    for (int query = 0; query < RELAYED_QUERIES; query++) {
        /* screen does not know that the cursor has moved, so it is saved and restored. */
        MESSAGE_ADD(relay->queries[query], "\033P\0337\033[%d;%dH\033[6n\0338\033\\", ROW,
                    FIRST_COLUMN + query);
    }
    return true;
}
