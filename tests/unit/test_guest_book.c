/* The guest book. A place belongs to a process, so each other guest is a child. */
#include "carom/lobby/guest_book.h"
#include "support/check.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PLACES = 3, CROWD = 120 }; /* more than one read takes */

static const Guest ann = {{"ann"}, DOING_WAITING, {"Pong"}, {"den"}};

static Message path;
static GuestBook *book;
static Attendance others;
static int ours, theirs; /* the ends of a socket, on which the children answer and then wait */

static int set_up(void **state)
{
    (void)state;
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    ours = ends[0];
    theirs = ends[1];
    path = message_of("/tmp/carom-guests-XXXXXX");
    return close(mkstemp(path.text));
}

static int tear_down(void **state)
{
    (void)state;
    guest_book_close(book);
    book = NULL;
    close(ours);
    close(theirs);
    while (wait(NULL) > 0) {
    }
    return unlink(path.text);
}

static _Noreturn void answer_and_stay(bool answer)
{
    close(ours);
    _exit(write(theirs, &answer, sizeof answer) < 0 || read(theirs, &answer, sizeof answer) < 0);
}

static bool next_answer(void)
{
    bool answer = false;
    assert_int_equal(read(ours, &answer, sizeof answer), sizeof answer);
    return answer;
}

/* It answers whether it got a place. */
static pid_t send_guest(const Guest *guest, int places)
{
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        GuestBook *own = guest_book_sign(path.text, places, &(Message){{0}});
        if (own) {
            guest_book_write(own, guest);
        }
        answer_and_stay(own != NULL);
    }
    return child;
}

static pid_t admit(const Guest *guest)
{
    const pid_t child = send_guest(guest, PLACES);
    assert_true(next_answer());
    return child;
}

static void end_process(pid_t child)
{
    assert_int_equal(kill(child, SIGKILL), 0);
    assert_int_equal(waitpid(child, NULL, 0), child);
}

static void sign(int places)
{
    book = guest_book_sign(path.text, places, &(Message){{0}});
    assert_non_null(book);
}

static int count_others(void)
{
    guest_book_read(book, &others);
    return others.count;
}

static off_t file_size(void)
{
    struct stat facts;
    assert_int_equal(stat(path.text, &facts), 0);
    return facts.st_size;
}

static void a_guest_reads_all_but_itself(void **state)
{
    (void)state;
    sign(PLACES);
    assert_int_equal(count_others(), 0);
    admit(&ann);
    assert_int_equal(count_others(), 1);
    assert_string_equal(others.guests[0].name.text, "ann");
    assert_int_equal(others.guests[0].doing, DOING_WAITING);
    assert_string_equal(others.guests[0].title.text, "Pong");
    assert_string_equal(others.guests[0].room.text, "den");
}

static void a_rush_fills_each_place_once(void **state)
{
    (void)state;
    sign(CROWD);
    int admitted = 1;
    for (int i = 0; i < CROWD + 10; i++) {
        send_guest(&ann, CROWD);
    }
    for (int i = 0; i < CROWD + 10; i++) {
        admitted += next_answer();
    }
    assert_int_equal(admitted, CROWD);
    assert_int_equal(count_others(), CROWD - 1);
}

static void a_killed_guest_makes_space_in_a_full_arcade(void **state)
{
    (void)state;
    const pid_t first = admit(&ann);
    const pid_t second = admit(&ann);
    admit(&ann);
    const off_t full = file_size();
    Message why;
    assert_null(guest_book_sign(path.text, PLACES, &why));
    assert_string_equal(why.text, "the arcade is full, with 3 guests: please try again soon");

    end_process(first);
    sign(PLACES);
    assert_int_equal(count_others(), 2);
    end_process(second);
    assert_int_equal(count_others(), 1);
    admit(&(Guest){.doing = DOING_BROWSING});
    assert_int_equal(count_others(), 2);
    assert_string_equal(others.guests[0].name.text, "");
    assert_int_equal(file_size(), full);
}

static void a_child_neither_frees_a_place_nor_keeps_it(void **state)
{
    (void)state;
    sign(1);
    for (int closes = 0; closes <= 1; closes++) {
        if (fork() == 0) {
            guest_book_read(book, &others);
            guest_book_close(closes ? book : NULL);
            answer_and_stay(others.count == 0);
        }
        assert_true(next_answer());
    }
    send_guest(&ann, 1);
    assert_false(next_answer());
    guest_book_close(book);
    book = NULL;
    send_guest(&ann, 1);
    assert_true(next_answer());
}

static void a_torn_record_is_left_out(void **state)
{
    (void)state;
    admit(&ann);
    const int file = open(path.text, O_WRONLY);
    assert_int_equal(pwrite(file, "x", 1, file_size() / 2), 1);
    close(file);
    sign(PLACES);
    assert_int_equal(count_others(), 0);
}

static void text_is_read_only_as_text(void **state)
{
    (void)state;
    sign(PLACES);
    admit(&(Guest){{"a\033[2J"}, DOING_PLAYING, {"\a\377"}, {"den/../x"}});
    assert_int_equal(count_others(), 1);
    assert_string_equal(others.guests[0].name.text, "a?[2J");
    assert_string_equal(others.guests[0].title.text, "??");
    assert_string_equal(others.guests[0].room.text, "den");
}

static void only_a_change_is_written(void **state)
{
    (void)state;
    sign(PLACES);
    Guest self = ann;
    guest_book_write(book, &self);
    assert_int_equal(truncate(path.text, 0), 0);
    guest_book_write(book, &self);
    assert_int_equal(file_size(), 0);
    self.doing = DOING_PLAYING;
    guest_book_write(book, &self);
    assert_true(file_size() > 0);
}

static void another_refusal_names_its_cause(void **state)
{
    (void)state;
    Message why;
    assert_null(guest_book_sign(message_of("%s/present", path.text).text, PLACES, &why));
    assert_contains(why.text, "/present: Not a directory");
}

#define WITH_BOOK(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_BOOK(a_guest_reads_all_but_itself),
        WITH_BOOK(a_rush_fills_each_place_once),
        WITH_BOOK(a_killed_guest_makes_space_in_a_full_arcade),
        WITH_BOOK(a_child_neither_frees_a_place_nor_keeps_it),
        WITH_BOOK(a_torn_record_is_left_out),
        WITH_BOOK(text_is_read_only_as_text),
        WITH_BOOK(only_a_change_is_written),
        WITH_BOOK(another_refusal_names_its_cause),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
