/* tmux takes a terminal's reply for typing: it would go to whichever pane is active, and use up the
 * prefix. So each reply is declared as a user key, which is bound to be sent to carom's pane. */
#include "multiplexer_tmux.h"

#include "carom/base/maths.h"
#include "carom/base/text.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Near the last of tmux's thousand, to be clear of the player's own. */
enum { FIRST_USER_KEY = 990 };

static const struct {
    int column;
    int number;
    char final;
} replies[] = {{2, RELAYED_STATUS, 'n'}, {3, RELAYED_ATTRIBUTES, 'n'}, {4, 1, 'R'}};

/* In tmux's own language. */
typedef struct {
    char text[4096];
} Script;

typedef struct {
    char text[128];
} Answer;

_Noreturn static void become_tmux(const Script *script, int output)
{
    sigset_t none;
    sigemptyset(&none);
    signal(SIGPIPE, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    dup2(output, STDOUT_FILENO);
    /* With -F, if-shell runs no shell. */
    execlp("tmux", "tmux", "if-shell", "-F", "1", script->text, (char *)NULL);
    _exit(EXIT_FAILURE);
}

/* Returns whether every command succeeded. The answer is the first line that they print. */
static bool run(const Script *script, Answer *answer)
{
    int ends[2];
    *answer = (Answer){0};
    if (pipe(ends) != 0) {
        return false;
    }
    const pid_t child = fork();
    if (child == 0) {
        become_tmux(script, ends[1]);
    }
    close(ends[1]);
    int status = 0;
    const bool succeeded = child > 0 && waitpid(child, &status, 0) == child && status == 0 &&
                           read(ends[0], answer->text, sizeof answer->text - 1) >= 0;
    close(ends[0]);
    answer->text[strcspn(answer->text, "\n")] = '\0';
    return succeeded;
}

/* Only such words are put into scripts. */
static bool copy_word(char word[TMUX_WORD_SIZE], const char *text)
{
    const size_t length = strspn(text, "%$0123456789abcdefghijklmnopqrstuvwxyz");
    return text[length] == '\0' && snprintf(word, TMUX_WORD_SIZE, "%s", text) < TMUX_WORD_SIZE;
}

bool tmux_find(Tmux *tmux)
{
    const char *pane = getenv("TMUX_PANE");
    *tmux = (Tmux){0};
    return getenv("TMUX") && pane && *pane == '%' && copy_word(tmux->pane, pane) &&
           ttyname_r(STDIN_FILENO, tmux->tty, sizeof tmux->tty) == 0;
}

static bool read_option(const char *scope, const char *target, const char *name, char *value)
{
    Script script = {0};
    Answer answer;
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
static void add_options(Script *script, const Tmux *tmux, const char *passthrough,
                        const char *paste_time)
{
    add_option(script, "", tmux->session, "assume-paste-time", paste_time);
    add_option(script, "-p", tmux->pane, "allow-passthrough", passthrough);
}

/* Keys for a pane in copy mode would be commands, and synchronized panes would all get them. */
static Script sending(const Tmux *tmux, int number, char final)
{
    Script script = {0};
    MESSAGE_ADD(script,
                "if-shell -F -t %s '#{||:#{pane_in_mode},#{pane_synchronized}}' {} "
                "{ send-keys -t %s -l \"\\e[%d%c\" }",
                tmux->pane, tmux->pane, number, final);
    return script;
}

static void add_bindings(Script *script, const Tmux *tmux, int index)
{
    const int key = FIRST_USER_KEY + index;
    const Script usual = sending(tmux, replies[index].number, replies[index].final);
    const Script in_the_way =
        replies[index].final == 'n' ? sending(tmux, RELAYED_IN_THE_WAY, 'n') : usual;
    MESSAGE_ADD(*script,
                "bind-key -n User%d { if-shell -F -t %s '#{>:#{window_active_clients},1}' "
                "{ %s } { %s } }\n",
                key, tmux->pane, in_the_way.text, usual.text);
    MESSAGE_ADD(*script, "bind-key User%d { switch-client -T prefix ; %s }\n", key,
                in_the_way.text);
    /* After the Esc key, a reply looks like itself with Meta. */
    MESSAGE_ADD(*script, "bind-key -n M-User%d { send-keys Escape ; %s }\n", key, usual.text);
}

/* Fails if the keys are taken, as they are while another carom relays. */
static bool declare_replies(void)
{
    Script script = {0};
    for (int i = 0; i < (int)COUNT_OF(replies); i++) {
        MESSAGE_ADD(script, "set-option -s %s user-keys[%d] \"\\e[2;%dR\" ; ", i == 0 ? "-o" : "",
                    FIRST_USER_KEY + i, replies[i].column);
    }
    return run(&script, &(Answer){0});
}

/* Before 3.3 there is no allow-passthrough to read, and so no relaying. */
static bool start_relaying(Tmux *tmux)
{
    if (!read_option("-p", tmux->pane, "allow-passthrough", tmux->found_passthrough) ||
        !read_option("", tmux->session, "assume-paste-time", tmux->found_paste_time) ||
        !declare_replies()) {
        return false;
    }
    Script script = {0};
    for (int i = 0; i < (int)COUNT_OF(replies); i++) {
        add_bindings(&script, tmux, i);
    }
    add_options(&script, tmux, "on", "0");
    tmux->relaying = true;
    if (!run(&script, &(Answer){0})) {
        tmux_stop_relaying(tmux);
        tmux_forget_replies();
        tmux->relaying = false;
    }
    return tmux->relaying;
}

Audience tmux_audience(Tmux *tmux)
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
    Answer answer;
    MESSAGE_ADD(script, "display-message -p -t %s '%s'", tmux->pane, format);
    if (!run(&script, &answer)) {
        return AUDIENCE_OTHER;
    }
    const char *tty = strtok(answer.text, " ");
    const char *session = strtok(NULL, " ");
    const char *viewers = strtok(NULL, " ");
    const char *client = strtok(NULL, " ");
    /* The environment may be inherited from a pane that carom is not in. */
    if (!viewers || strcmp(tty, tmux->tty) != 0) {
        return AUDIENCE_OTHER;
    }
    if (strcmp(viewers, "0") == 0) {
        return AUDIENCE_NONE;
    }
    if (client && strcmp(client, tmux->client) == 0) {
        return AUDIENCE_SAME;
    }
    *tmux->client = '\0';
    const bool can_ask =
        client && (tmux->relaying || (copy_word(tmux->session, session) && start_relaying(tmux)));
    return can_ask && copy_word(tmux->client, client) ? AUDIENCE_NEW : AUDIENCE_OTHER;
}

void tmux_stop_relaying(const Tmux *tmux)
{
    Script script = {0};
    for (int key = FIRST_USER_KEY; key < FIRST_USER_KEY + (int)COUNT_OF(replies); key++) {
        MESSAGE_ADD(script, "unbind-key -n User%d\nunbind-key User%d\nunbind-key -n M-User%d\n",
                    key, key, key);
    }
    add_options(&script, tmux, tmux->found_passthrough, tmux->found_paste_time);
    run(&script, &(Answer){0});
}

void tmux_forget_replies(void)
{
    Script script = {0};
    for (int key = FIRST_USER_KEY; key < FIRST_USER_KEY + (int)COUNT_OF(replies); key++) {
        MESSAGE_ADD(script, "set-option -s -u user-keys[%d]\n", key);
    }
    run(&script, &(Answer){0});
}
