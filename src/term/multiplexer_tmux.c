/* tmux takes a terminal's reply for typing: it would go to whichever pane is active, and use up the
 * prefix. So each reply is declared as a user key, which is bound to be sent to carom's pane. */
#include "multiplexer_relay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Near the last of tmux's thousand, to be clear of the player's own. */
enum { FIRST_USER_KEY = 990 };

/* The place of the first query. The first row's replies would look like F3. */
enum { ROW = 2, FIRST_COLUMN = 2 };

enum { WORD_SIZE = 24 };

static struct {
    char pane[WORD_SIZE], session[WORD_SIZE];
    char tty[64];
    char client[WORD_SIZE]; /* the process that was last found to be the audience */
    bool relaying;
    char found_passthrough[WORD_SIZE], found_paste_time[WORD_SIZE]; /* empty if not set */
} tmux;

/* In tmux's own language. */
typedef struct {
    char text[4096];
} Script;

/* With -F, if-shell runs no shell. */
static bool run(const Script *script, Message *answer)
{
    return relay_run((const char *const[]){"tmux", "if-shell", "-F", "1", script->text, NULL},
                     answer);
}

/* Only such words are put into scripts. */
static bool copy_word(char word[WORD_SIZE], const char *text)
{
    const size_t length = strspn(text, "%$0123456789abcdefghijklmnopqrstuvwxyz");
    return text[length] == '\0' && snprintf(word, WORD_SIZE, "%s", text) < WORD_SIZE;
}

static bool read_option(const char *scope, const char *target, const char *name, char *value)
{
    Script script = {0};
    Message answer;
    MESSAGE_ADD(script, "show-options %s -v -t '%s' %s", scope, target, name);
    return run(&script, &answer) && copy_word(value, answer.text);
}

static void add_option(Script *script, const char *scope, const char *target, const char *name,
                       const char *value)
{
    MESSAGE_ADD(*script, "set-option %s %s -t '%s' %s %s\n", scope, *value ? "" : "-u", target,
                name, value);
}

/* Keys that come within a millisecond, as replies do, would pass for a paste and miss bindings. */
static void add_options(Script *script, const char *passthrough, const char *paste_time)
{
    add_option(script, "", tmux.session, "assume-paste-time", paste_time);
    add_option(script, "-p", tmux.pane, "allow-passthrough", passthrough);
}

/* Keys for a pane in copy mode would be commands, and synchronized panes would all get them. */
static Message sending(RelayedQuery query, bool in_the_way)
{
    return message_of("if-shell -F -t %s '#{||:#{pane_in_mode},#{pane_synchronized}}' {} "
                      "{ send-keys -t %s -l \"\\e[%s\" }",
                      tmux.pane, tmux.pane, relay_delivery(query, in_the_way).text);
}

static void add_bindings(Script *script, RelayedQuery query)
{
    const int key = FIRST_USER_KEY + (int)query;
    const Message usual = sending(query, false);
    const Message in_the_way = sending(query, true);
    MESSAGE_ADD(*script,
                "bind-key -n User%d { if-shell -F -t %s '#{>:#{window_active_clients},1}' "
                "{ %s } { %s } }\n",
                key, tmux.pane, in_the_way.text, usual.text);
    MESSAGE_ADD(*script, "bind-key User%d { switch-client -T prefix ; %s }\n", key,
                in_the_way.text);
    /* After the Esc key, a reply looks like itself with Meta. */
    MESSAGE_ADD(*script, "bind-key -n M-User%d { send-keys Escape ; %s }\n", key, usual.text);
}

/* Fails if the keys are taken, as they are while another carom relays. */
static bool declare_replies(void)
{
    Script script = {0};
    for (int i = 0; i < RELAYED_QUERIES; i++) {
        MESSAGE_ADD(script, "set-option -s %s user-keys[%d] \"\\e[%d;%dR\" ; ", i == 0 ? "-o" : "",
                    FIRST_USER_KEY + i, ROW, FIRST_COLUMN + i);
    }
    return run(&script, &(Message){0});
}

static void stop(void)
{
    if (!tmux.relaying) {
        return;
    }
    Script script = {0};
    for (int key = FIRST_USER_KEY; key < FIRST_USER_KEY + RELAYED_QUERIES; key++) {
        MESSAGE_ADD(script, "unbind-key -n User%d\nunbind-key User%d\nunbind-key -n M-User%d\n",
                    key, key, key);
    }
    add_options(&script, tmux.found_passthrough, tmux.found_paste_time);
    run(&script, &(Message){0});
}

static void forget(void)
{
    if (!tmux.relaying) {
        return;
    }
    Script script = {0};
    for (int key = FIRST_USER_KEY; key < FIRST_USER_KEY + RELAYED_QUERIES; key++) {
        MESSAGE_ADD(script, "set-option -s -u user-keys[%d]\n", key);
    }
    run(&script, &(Message){0});
}

/* Before 3.3 there is no allow-passthrough to read, and so no relaying. */
static bool start_relaying(void)
{
    if (!read_option("-p", tmux.pane, "allow-passthrough", tmux.found_passthrough) ||
        !read_option("", tmux.session, "assume-paste-time", tmux.found_paste_time) ||
        !declare_replies()) {
        return false;
    }
    Script script = {0};
    for (int i = 0; i < RELAYED_QUERIES; i++) {
        add_bindings(&script, (RelayedQuery)i);
    }
    add_options(&script, "on", "0");
    tmux.relaying = true;
    if (!run(&script, &(Message){0})) {
        stop();
        forget();
        tmux.relaying = false;
    }
    return tmux.relaying;
}

static Audience audience(void)
{
    /* tmux takes SSH_CONNECTION from each client that attaches. */
    static const char format[] =
        "#{pane_tty} #{session_id} "
        "#{?#{||:#{pane_in_mode},#{&&:#{window_zoomed_flag},#{!=:#{pane_active},1}}},0,"
        "#{window_active_clients}} "
        "#{?#{&&:#{SSH_CONNECTION},#{==:#{window_active_clients_list},#{client_name}}},"
        "#{?#{||:#{pane_synchronized},#{||:#{client_readonly},#{client_control_mode}}},,"
        "#{client_pid}},}";
    Script script = {0};
    Message answer;
    MESSAGE_ADD(script, "display-message -p -t %s '%s'", tmux.pane, format);
    if (!run(&script, &answer)) {
        return AUDIENCE_OTHER;
    }
    const char *tty = strtok(answer.text, " ");
    const char *session = strtok(NULL, " ");
    const char *viewers = strtok(NULL, " ");
    const char *client = strtok(NULL, " ");
    /* The environment may be inherited from a pane that carom is not in. */
    if (!viewers || strcmp(tty, tmux.tty) != 0) {
        return AUDIENCE_OTHER;
    }
    if (strcmp(viewers, "0") == 0) {
        return AUDIENCE_NONE;
    }
    if (client && strcmp(client, tmux.client) == 0) {
        return AUDIENCE_SAME;
    }
    *tmux.client = '\0';
    const bool can_ask =
        client && (tmux.relaying || (copy_word(tmux.session, session) && start_relaying()));
    return can_ask && copy_word(tmux.client, client) ? AUDIENCE_NEW : AUDIENCE_OTHER;
}

bool relay_for_tmux(Relay *relay)
{
    const char *pane = getenv("TMUX_PANE");
    if (!getenv("TMUX") || !pane || *pane != '%' || !copy_word(tmux.pane, pane) ||
        ttyname_r(STDIN_FILENO, tmux.tty, sizeof tmux.tty) != 0) {
        return false;
    }
    *relay = (Relay){.audience = audience, .stop = stop, .forget = forget};
    for (int query = 0; query < RELAYED_QUERIES; query++) {
        /* tmux positions the cursor afresh after any passthrough. */
        MESSAGE_ADD(relay->queries[query], "\033Ptmux;\033\033[%d;%dH\033\033[6n\033\\", ROW,
                    FIRST_COLUMN + query);
    }
    return true;
}
