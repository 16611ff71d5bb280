#include "home.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static char fixtures[PATH_MAX];
static char home[] = "/tmp/carom-home-XXXXXX";

int home_set_up(void **state)
{
    (void)state;
    memset(strrchr(home, '-') + 1, 'X', strlen("XXXXXX"));
    return !getcwd(fixtures, sizeof fixtures) || !mkdtemp(home) || chdir(home) != 0 ||
           setenv("XDG_STATE_HOME", home, true) != 0 || setenv("HOME", home, true) != 0;
}

int home_tear_down(void **state)
{
    (void)state;
    chmod("carom", S_IRWXU);
    const pid_t child = fork();
    if (child == 0) {
        execlp("rm", "rm", "-rf", home, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    return exit_status(child) != 0 || chdir(fixtures) != 0;
}

void give_home_to_a_user(void)
{
    if (geteuid() != 0) {
        print_message("needs root\n");
        skip();
    }
    assert_int_equal(chown(".", NOBODY, NOBODY), 0);
}

Page read_file(const char *path)
{
    Page page = {{0}};
    FILE *in = fopen(path, "rb");
    assert_non_null(in);
    assert_true(fread(page.text, 1, sizeof page.text, in) < sizeof page.text);
    fclose(in);
    return page;
}

Page read_fixture(const char *name)
{
    char path[PATH_MAX] = "";
    text_append(path, sizeof path, "%s/%s", fixtures, name);
    return read_file(path);
}

void write_file(const char *path, const char *text)
{
    mkdir("carom", S_IRWXU);
    FILE *out = fopen(path, "wb");
    assert_non_null(out);
    fputs(text, out);
    fclose(out);
}

size_t count_files(const char *pattern)
{
    glob_t found = {0};
    const size_t count = glob(pattern, 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return count;
}

Page saved_by_editor(Page text, int editor)
{
    static const struct {
        const char *start, *line_break;
    } habits[EDITORS] = {
        {"", "\r\n"}, {"\n\n", "\n\n"}, {"\xef\xbb\xbf", " \t\r\n \r\n"}, {"", "\r"}};
    Page edited = {{0}};
    const char *before = habits[editor].start;
    for (char *line = strtok(text.text, "\n"); line; line = strtok(NULL, "\n")) {
        MESSAGE_ADD(edited, "%s%s", before, line);
        before = habits[editor].line_break;
    }
    return edited;
}

int exit_status(pid_t child)
{
    int status = -1;
    assert_true(waitpid(child, &status, 0) > 0 && WIFEXITED(status));
    return WEXITSTATUS(status);
}

int run_at_once(int count, bool (*job)(int number))
{
    enum { ANY_CHILD = -1 };
    int gate[2];
    assert_int_equal(pipe(gate), 0);
    for (int i = 0; i < count; i++) {
        if (fork() == 0) {
            close(gate[1]);
            _exit(read(gate[0], &(char){0}, 1) != 0 || !job(i));
        }
    }
    close(gate[0]);
    close(gate[1]);
    int successes = 0;
    for (int i = 0; i < count; i++) {
        successes += exit_status(ANY_CHILD) == 0;
    }
    return successes;
}
