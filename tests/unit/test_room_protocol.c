/* The packets between a terminal and a referee. */
#include "carom/room/protocol.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

static Roster roster_read;

static ReadResult read_from(const char *data, size_t length, Packet *packet)
{
    Bytes bytes = {0};
    bytes_add(&bytes, data, length);
    const ReadResult result = packet_read(&bytes, &(size_t){0}, packet, &roster_read);
    free(bytes.data);
    return result;
}

#define READ_LITERAL(text) read_from(text, sizeof(text) - 1, &(Packet){0})

/* No part of it reads as a packet, and the whole does. */
static Packet round_trip(Packet sent)
{
    Bytes bytes = {0};
    Packet got;
    packet_write(&sent, &bytes);
    for (size_t length = 1; length < bytes.length; length++) {
        assert_int_equal(read_from(bytes.data, length, &got), READ_INCOMPLETE);
    }
    assert_int_equal(read_from(bytes.data, bytes.length, &got), READ_OK);
    assert_int_equal(got.kind, sent.kind);
    free(bytes.data);
    return got;
}

static void packets_arrive_as_they_were_sent(void **state)
{
    (void)state;
    round_trip((Packet){.kind = PACKET_PEEK});
    assert_true(round_trip((Packet){PACKET_HEARTBEAT, .present = true}).present);
    assert_int_equal(round_trip((Packet){PACKET_REQUEST, .request = REQUEST_LEAVE}).request,
                     REQUEST_LEAVE);
    assert_string_equal(round_trip((Packet){PACKET_REFUSAL, .refusal = {"no"}}).refusal.text, "no");

    Packet got = round_trip((Packet){PACKET_CLOCK, LONGEST_MATCH, .checksum = UINT32_MAX});
    assert_true(got.tick == LONGEST_MATCH && got.checksum == UINT32_MAX);

    const Control control = {{-1, 0.25}, true, 0.5};
    got = round_trip((Packet){PACKET_MOVE, .move = {MOVE_CONTROL, 3, .control = control}});
    assert_true(got.move.seat == 3 && control_equals(got.move.control, control));

    got = round_trip(
        (Packet){PACKET_SUMMARY, .summary = {.seats = 2, .names[1] = {"bob#2"}, .scores[1] = 7}});
    assert_string_equal(got.summary.names[1].text, "bob#2");
    assert_int_equal(got.summary.scores[1], 7);
}

static void every_option_of_every_shared_game_arrives(void **state)
{
    (void)state;
    for (const GameType *const *game = game_list; *game; game++) {
        const OptionRow *rows = (*game)->options;
        for (int i = 0; shared_mode(*game) >= 0 && rows[i].name; i++) {
            Ticket ticket = {UINT64_MAX, {"ann"}, {terms_shared(*game), UINT64_MAX}, true, true};
            OptionValue *value = &ticket.proposal.terms.options.of[i];
            const OptionKind kind = rows[i].kind;
            if (kind == OPTION_TEXT || kind == OPTION_PATH || kind == OPTION_LIST) {
                continue;
            }
            value->given = true;
            const GameSetup setup =
                terms_setup(&ticket.proposal.terms, (GameSetup){.purpose = PURPOSE_SHARED});
            if (kind == OPTION_REAL) {
                value->number = rows[i].low + (rows[i].high - rows[i].low) / 3;
            } else if (kind != OPTION_FLAG) {
                option_cycle(&rows[i], value, 1);
            }
            if (!(*game)->check || (*game)->check(&setup, &(Message){{0}})) {
                const Ticket got = round_trip((Packet){PACKET_JOIN, .ticket = ticket}).ticket;
                assert_true(got.token == UINT64_MAX && got.proposal.seed == UINT64_MAX);
                const OptionValue *arrived = &got.proposal.terms.options.of[i];
                assert_true(arrived->given);
                assert_true(kind == OPTION_REAL ? arrived->number == value->number
                                                : arrived->whole == value->whole);
            }
        }
    }
}

static void the_longest_roster_fits_a_packet(void **state)
{
    (void)state;
    static Roster roster = {.count = MAX_MEMBERS};
    const PlayerName name = player_name("𐌰𐌰𐌰𐌰𐌰𐌰𐌰𐌰𐌰𐌰𐌰𐌰𐌰𐌰𐌰𐌰𐌰𐌰𐌰𐌰𐌰𐌰𐌰𐌰");
    for (int i = 0; i < MAX_MEMBERS; i++) {
        roster.members[i] = (Member){{UINT64_MAX, UINT32_MAX, name}, i + 1, .wins = 1000000};
    }
    round_trip((Packet){PACKET_ROSTER, .roster = &roster});
    assert_int_equal(roster_read.members[MAX_MEMBERS - 1].namesake, MAX_MEMBERS);
    assert_string_equal(roster_read.members[MAX_MEMBERS - 1].identity.name.text, name.text);
}

static void this_version_keeps_its_layout(void **state)
{
    (void)state;
    const uint8_t wanted[] = {'c', 'r', 3, 4, 9, 0, 0xac, 2, 0, 1, 0, 0xc8, 1, 1, 25};
    Bytes bytes = {0};
    packet_write(
        &(Packet){PACKET_MOVE, 300, .move = {MOVE_CONTROL, 1, .control = {{-1, 1}, true, 0.25}}},
        &bytes);
    assert_int_equal(bytes.length, sizeof wanted);
    assert_memory_equal(bytes.data, wanted, sizeof wanted);
    free(bytes.data);
}

static void other_versions_are_told_from_nonsense(void **state)
{
    (void)state;
    assert_int_equal(READ_LITERAL("cr\1"), READ_OTHER_VERSION);
    assert_int_equal(READ_LITERAL("cr\4"), READ_OTHER_VERSION);
    assert_int_equal(READ_LITERAL("cr\3\0\4\0\3old"), READ_OTHER_VERSION); /* of carom */
    assert_int_equal(READ_LITERAL("GET"), READ_MALFORMED);
    assert_int_equal(READ_LITERAL("cr\3\77\0\0"), READ_MALFORMED);    /* no such kind */
    assert_int_equal(READ_LITERAL("cr\3\2\377\377"), READ_MALFORMED); /* too long */
    assert_int_equal(READ_LITERAL("cr\3\2\1\0\2"), READ_MALFORMED);   /* out of range */
    assert_int_equal(READ_LITERAL("cr\3\2\2\0\1\1"), READ_MALFORMED); /* a byte to spare */
    assert_int_equal(READ_LITERAL("cr\3\6\2\0\11x"), READ_MALFORMED); /* text cut short */
}

static void text_arrives_only_as_text(void **state)
{
    (void)state;
    const Packet sent = {PACKET_CHAT, .line = {{"a\33[2J\a"}, "hi\r\n\302\233\377\33]0;x"}};
    const ChatLine got = round_trip(sent).line;
    assert_null(text_fault(got.speaker.text));
    assert_null(text_fault(got.text));
    assert_null(strpbrk(got.text, "\r\n\233\377\33"));
    assert_contains(got.text, "hi");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(packets_arrive_as_they_were_sent),
        cmocka_unit_test(every_option_of_every_shared_game_arrives),
        cmocka_unit_test(the_longest_roster_fits_a_packet),
        cmocka_unit_test(this_version_keeps_its_layout),
        cmocka_unit_test(other_versions_are_told_from_nonsense),
        cmocka_unit_test(text_arrives_only_as_text),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
