/* `carom kiosk`, given a guest's command the way sshd gives it. */
#include "side_by_side.h"
#include "support/venue.h"

#include "carom/os/clock.h"

#include <string.h>
#include <unistd.h>

enum { EXIT_USAGE = 2, ALTERNATE_SCREEN = 1049 };

static Pty *visit_from(const Venue *venue, PtySetup setup, const char *caps, const char *request)
{
    const Line variable =
        line_of("SSH_ORIGINAL_COMMAND%s%s", request ? "=" : "", request ? request : "");
    setup.environment = PTY_LIST(variable.text, "CAROM_OPTS=--name Host");
    return venue_run(venue, setup, line_of("kiosk %s", caps).text);
}

/* The request is NULL for a plain login. */
static Pty *visit(const Venue *venue, const char *caps, const char *request)
{
    return visit_from(venue, (PtySetup){0}, caps, request);
}

static void expect_refusal(Pty *guest, const char *reason)
{
    expect_exit(guest, EXIT_USAGE, reason);
    const char *output = pty_output(guest, NULL);
    assert_null(strchr(output, '\033'));
    assert_string_equal(strchr(output, '\n'), "\n");
    pty_close(guest);
}

static void a_login_opens_the_menu_and_a_command_goes_straight_in(void **state)
{
    const Venue *venue = *state;
    Pty *menu = visit(venue, "", NULL);
    expect_text(menu, "Rooms");
    pty_send(menu, "q");
    expect_exit(menu, 0, "");

    expect_text(visit(venue, "", "launcher --angle 30"), "Angle 30");
    expect_text(visit(venue, "", " carom  orbit --text 'two  words' "), "two  words");
    expect_exit(visit(venue, "", "--help"), 0, "Usage");
}

static void guests_share_the_hosts_lobby(void **state)
{
    Venue *venue = *state;
    venue->lobby = line_of("%s/rooms", venue->home);
    const Line caps = line_of("--lobby %s", venue->lobby.text);
    Pty *first = visit(venue, caps.text, "pong --room " ROOM);
    expect_text(first, " (you)");
    visit(venue, caps.text, "pong --room " ROOM " --name Bob");
    expect_text(first, "Bob");
    expect_start(venue);
}

static void what_is_not_on_the_allow_list_is_refused(void **state)
{
    static const struct {
        const char *request, *reason;
    } cases[] = {
        {"trace pong", "not allowed"},
        {"carom TRACE pong", "not allowed"},
        {"-- trace pong", "not allowed"},
        {"kiosk --idle 9999", "not allowed"},
        {"pong --idle 9999", "--idle"},
        {"balls --max-balls 9999", "--max-balls"},
        {"--lobby made", "not allowed"},
        {"pong --room den --lobby made", "not allowed"},
        {"pong --room den --lob=made", "not allowed"},
        {"pong --room ../made", "--room"},
        {"complete pong", "complete"},
        {"touch made", "touch"},
        {"pong; touch made", "pong;"},
        {"pong && touch made", "&&"},
        {"pong\ntouch made", "touch"},
        {"pong >made", ">made"},
        {"$(touch made)", "$(touch"},
        {"pong 'unclosed", "quote"},
        {"pong --name \033[2J", "--name"},
        {"orbit --text \033[2J", "--text"},
        {"\033[2J", "unknown game"},
    };
    const Venue *venue = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        expect_refusal(visit(venue, "", cases[i].request), cases[i].reason);
    }
    assert_int_not_equal(access(line_of("%s/made", venue->home).text, F_OK), 0);
}

static void nothing_in_a_command_is_expanded(void **state)
{
    const Venue *venue = *state;
    Pty *guest = visit_from(venue, (PtySetup){.cols = 160, .rows = 50}, "",
                            "orbit --text \"$HOME `touch made` ~ *\"");
    expect_text(guest, "$HOME `touch made` ~ *");
    assert_int_not_equal(access(line_of("%s/made", venue->home).text, F_OK), 0);
}

static void balls_are_capped(void **state)
{
    const Venue *venue = *state;
    expect_refusal(visit(venue, "", "balls --count 1001"), "at most 1000");
    expect_refusal(visit(venue, "--max-balls 20", "balls --count 21"), "at most 20");

    /* A narrow screen has the count in its status line. */
    Pty *guest = visit_from(venue, (PtySetup){.cols = 50}, "--max-balls 20", "balls --count 19");
    expect_text(guest, "19 balls");
    type_in_vain(guest, "+++++");
    expect_text(guest, "20 balls");
}

typedef struct {
    Pty *pty;
    double next_key, until;
} Fidget;

/* Presses a harmless key again and again, until a time or until carom has gone. */
static bool has_fidgeted(void *context)
{
    Fidget *fidget = context;
    if (clock_now() >= fidget->next_key) {
        pty_send(fidget->pty, "z");
        fidget->next_key = clock_now() + 0.02;
    }
    return clock_now() >= fidget->until || !pty_is_running(fidget->pty);
}

static void fidget(Pty *pty, double seconds)
{
    pty_wait(has_fidgeted, &(Fidget){.pty = pty, .until = clock_now() + seconds}, INFINITY);
}

static void the_frame_rate_is_capped_even_for_a_busy_keyboard(void **state)
{
    enum { CAP = 5, SLACK = 5 };
    const Venue *venue = *state;
    expect_refusal(visit(venue, "", "pong --fps 61"), "at most 60");

    Pty *guest = visit(venue, line_of("--max-fps %d", CAP).text, "balls");
    expect_updates(guest, CAP);
    fidget(guest, 2);
    const double seconds = clock_now() - pty_started(guest);
    assert_in_range(update_count(guest), CAP, (uintmax_t)(CAP * seconds) + SLACK);
}

typedef struct {
    Pty *capped, *fitting;
} Twins;

/* Reverse video with the colours swapped looks the same. */
static int paper_of(PtyCell cell)
{
    return cell.reverse ? cell.foreground : cell.background;
}

/* Beyond the smaller terminal's edges, the larger must be as blank as its far corner. */
static bool look_alike(void *context)
{
    const Twins *twins = context;
    const int cols = pty_cols(twins->capped);
    const int rows = pty_rows(twins->capped);
    const PtyCell blank = pty_cell(twins->capped, cols - 1, rows - 1);
    bool alike = blank.code == ' ';
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            const bool inside = col < pty_cols(twins->fitting) && row < pty_rows(twins->fitting);
            const PtyCell wanted = inside ? pty_cell(twins->fitting, col, row) : blank;
            const PtyCell seen = pty_cell(twins->capped, col, row);
            alike &= seen.code == wanted.code && paper_of(seen) == paper_of(wanted);
        }
    }
    return alike;
}

static void a_screen_past_the_cap_shows_what_one_of_that_size_would(void **state)
{
    static const char *const still_scenes[] = {"pong", "launcher"};
    for (size_t i = 0; i < COUNT_OF(still_scenes); i++) {
        Twins twins = {
            visit_from(*state, (PtySetup){.cols = 120, .rows = 40}, "--max-size 70x20",
                       still_scenes[i]),
            visit_from(*state, (PtySetup){.cols = 70, .rows = 20}, "", still_scenes[i]),
        };
        expect_text(twins.fitting, "? help");
        assert_true(pty_wait(look_alike, &twins, PATIENCE));

        pty_resize(twins.capped, 200, 60);
        type_in_vain(twins.capped, "\f");
        type_in_vain(twins.fitting, "\f");
        assert_true(pty_wait(look_alike, &twins, PATIENCE));
    }
}

static void a_guest_cannot_suspend_or_dump_core(void **state)
{
    /* Ctrl-Z and Ctrl-\, as they come without and with the kitty keyboard protocol. */
    static const char *const keys[] = {"\032\034", "\033[122;5u\033[92;5u"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Pty *guest = visit_from(*state, (PtySetup){.key_releases = i == 1}, "", "pong");
        expect_text(guest, "serves");
        pty_send(guest, " ");
        expect_no_text(guest, "serves");
        type_in_vain(guest, keys[i]);
        expect_updates(guest, 10);
        assert_false(pty_shows(guest, "Paused"));
        assert_null(strstr(pty_output(guest, NULL), "\033[?1049l"));
    }
}

static void an_idle_guest_is_disconnected(void **state)
{
    /* The replies that a moving picture draws from the terminal are not keys. */
    static const char *const requests[] = {NULL, "launcher", "pong --players 0", "pong --room den"};
    Pty *guests[COUNT_OF(requests)];
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        guests[i] = visit(*state, "--idle 1", requests[i]);
    }
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        expect_exit(guests[i], 1, "idle");
        assert_true(pty_termios_is_restored(guests[i]));
        assert_false(pty_mode(guests[i], ALTERNATE_SCREEN));
    }
}

static void keys_keep_a_guest_connected(void **state)
{
    Pty *guest = visit(*state, "--idle 3", "launcher");
    expect_text(guest, "Angle");
    fidget(guest, 4);
    assert_true(pty_is_running(guest));
}

static void without_a_pty_it_says_to_use_ssh_t(void **state)
{
    const Venue *venue = *state;
    Pty *guest = pty_open((PtySetup){
        .argv = PTY_LIST("sh", "-c", "\"$0\" kiosk </dev/null >/dev/null", CAROM_PROGRAM),
        .environment = PTY_LIST("SSH_ORIGINAL_COMMAND=pong --room " ROOM, "TERM"),
        .home = venue->home,
    });
    expect_exit(guest, 1, "ssh -t");
    assert_int_equal(room_socket_count(venue->lobby.text, "*"), 0);
}

/* The wall is served to once it has scored, and returns that, which makes a rally. */
static Pty *earn_a_record(const Venue *venue)
{
    Pty *guest = visit(venue, "", "pong --level wall --to 2");
    expect_text(guest, "serves");
    pty_send(guest, " ");
    return guest;
}

static void guests_are_asked_their_names_and_share_the_scores(void **state)
{
    const Venue *venue = *state;
    Pty *named = earn_a_record(venue);
    Pty *dropped = earn_a_record(venue);
    expect_text(named, "Type your name");
    expect_text(dropped, "Type your name");

    pty_send(named, "Quip q?\r");
    expect_text(named, "New record!");
    pty_send(dropped, "Half");
    expect_text(dropped, "Half");
    pty_hang_up(dropped);
    assert_true(pty_wait_for_exit(dropped, PATIENCE));

    Pty *reader = visit(venue, "", "scores");
    expect_exit(reader, 0, "  ~Quip q?\r\n");
    expect_exit(reader, 0, "  ~Half\r\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VENUE_TEST(a_login_opens_the_menu_and_a_command_goes_straight_in),
        VENUE_TEST(guests_share_the_hosts_lobby),
        VENUE_TEST(what_is_not_on_the_allow_list_is_refused),
        VENUE_TEST(nothing_in_a_command_is_expanded),
        VENUE_TEST(balls_are_capped),
        VENUE_TEST(the_frame_rate_is_capped_even_for_a_busy_keyboard),
        VENUE_TEST(a_screen_past_the_cap_shows_what_one_of_that_size_would),
        VENUE_TEST(a_guest_cannot_suspend_or_dump_core),
        VENUE_TEST(an_idle_guest_is_disconnected),
        VENUE_TEST(keys_keep_a_guest_connected),
        VENUE_TEST(without_a_pty_it_says_to_use_ssh_t),
        VENUE_TEST(guests_are_asked_their_names_and_share_the_scores),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
