/* What terminals send. The fuzz target holds the properties that any stream must have. */
#include "carom/base/maths.h"
#include "carom/base/text.h"
#include "carom/term/decoder.h"
#include "support/check.h"

#include <string.h>

static void describe(void *context, TerminalEvent event)
{
    static const char *const kinds[] = {
        [EVENT_FOCUS_GAINED] = "focus",
        [EVENT_FOCUS_LOST] = "blur",
        [EVENT_STATUS_REPLY] = "status",
        [EVENT_ATTRIBUTES_REPLY] = "attributes",
        [EVENT_XTERM_ATTRIBUTES_REPLY] = "xterm",
        [EVENT_HAS_KEY_RELEASES] = "releases",
        [EVENT_HAS_SYNCHRONIZED_OUTPUT] = "synchronized",
    };
    static const char *const strokes[] = {"", " again", " up"};
    Message *log = context;
    const KeyEvent key = event.key;
    if (event.kind != EVENT_KEY) {
        MESSAGE_ADD(*log, "<%s>", kinds[event.kind]);
    } else {
        MESSAGE_ADD(*log, "[%s%s%s%s]", key_label(key.key).text, key.place ? " at " : "",
                    key.place ? key_label(key.place).text : "", strokes[key.stroke]);
    }
}

/* Feeds the bytes one at a time, this far apart, and then waits. */
static Message decode(const char *bytes, double gap)
{
    Message log = {{0}};
    const EventSink sink = {describe, &log};
    Decoder decoder = {0};
    for (size_t i = 0; bytes[i]; i++) {
        decoder_expire(&decoder, (double)i * gap, sink);
        decoder_feed(&decoder, bytes + i, 1, (double)i * gap, sink);
    }
    decoder_expire(&decoder, (double)strlen(bytes) * gap + 2, sink);
    return log;
}

static void expect_all(const char *const examples[][2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        assert_string_equal(decode(examples[i][0], 0).text, examples[i][1]);
    }
}

static void plain_keys_are_decoded(void **state)
{
    (void)state;
    static const char *const examples[][2] = {
        {"aW?é", "[a][w][?][é]"},
        {"\033[A\033OB\033[C\033OD", "[↑][↓][→][←]"},
        {"\r\n\n\t\x7f\b\f", "[Enter][Enter][Tab][Bksp][Bksp][Ctrl-L]"},
        {"\033\033[A\033", "[Esc][↑][Esc]"},
        {"\033[15~\033OP\033[[Aq", "[q]"},
        {"\xff\xc3q", "[q]"},
        {"\033w", "[w]"}, /* Alt is no reason to leave */
    };
    expect_all(examples, COUNT_OF(examples));
}

static void kitty_keys_are_decoded(void **state)
{
    (void)state;
    static const char *const examples[][2] = {
        {"\033[97u\033[97;1:2u\033[97;1:3u", "[a][a again][a up]"},
        {"\033[A\033[1;1:2A\033[1;1:3A", "[↑][↑ again][↑ up]"},
        {"\033[99;5u\033[122;5u\033[99;69u", "[Ctrl-C][Ctrl-Z][Ctrl-C]"},
        {"\033[1;129A\033[119;65u\033[119;129:3u", "[↑][w][w up]"},
        {"\033[119u\033[119;5:3u", "[w][w up]"},
        {"\033[1094::119u\033[122::119u", "[ц at w][z at w]"},
        {"\033[57441;2u\033[47:63;2u", "[?]"},
        {"\033[27u\033[13u\033[57414u", "[Esc][Enter][Enter]"},
    };
    expect_all(examples, COUNT_OF(examples));
}

static void no_reply_is_read_as_a_key(void **state)
{
    (void)state;
    static const char *const examples[][2] = {
        {"\033[?0u\033[0n\033[?62;c", "<releases><status><attributes>"},
        {"\033[?64;1;2;6;9;15;16;17;18;21;22;28c", "<xterm>"},
        {"\033[O\033[I", "<blur><focus>"},
        {"\033[?2026;1$y\033[?2026;2$y", "<synchronized><synchronized>"},
        {"\033[?2026;4$y\033[?2026;0$y", ""},
        {"\033[24;80R\033[>0;276;0c\033[99999999999999999999u", ""},
        {"\033P1$r0 q\033\\\033]11;rgb:0/0/0\a\033_Gq\033\\x", "[x]"},
    };
    expect_all(examples, COUNT_OF(examples));
}

static void lone_escape_acts_within_150_ms(void **state)
{
    (void)state;
    Message log = {{0}};
    Decoder decoder = {0};
    decoder_feed(&decoder, "\033", 1, 7, (EventSink){describe, &log});
    assert_between(decoder_deadline(&decoder), 7.05, 7.14);
    decoder_expire(&decoder, decoder_deadline(&decoder), (EventSink){describe, &log});
    assert_string_equal(log.text, "[Esc]");
    assert_true(isinf(decoder_deadline(&decoder)));
}

static void straggling_sequence_is_still_one_event(void **state)
{
    (void)state;
    assert_string_equal(decode("\033[A", 0.05).text, "[↑]");
    assert_string_equal(decode("\033[?2026;2$y", 0.05).text, "<synchronized>");
    assert_string_equal(decode("\033[A", 0.2).text, "[Esc][[][a]");
}

static void keep_typed(void *context, TerminalEvent event)
{
    *(int32_t *)context = event.key.typed;
}

static void text_fields_get_the_character_as_typed(void **state)
{
    (void)state;
    static const struct {
        const char *bytes;
        int32_t typed;
    } keys[] = {{"Q", 'Q'}, {"É", 0xc9}, {"\033[113:81;2u", 'Q'}, {"\t", 0}, {"\033[A", 0}};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        int32_t typed = -1;
        decoder_feed(&(Decoder){0}, keys[i].bytes, strlen(keys[i].bytes), 0,
                     (EventSink){keep_typed, &typed});
        assert_int_equal(typed, keys[i].typed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_keys_are_decoded),
        cmocka_unit_test(kitty_keys_are_decoded),
        cmocka_unit_test(no_reply_is_read_as_a_key),
        cmocka_unit_test(lone_escape_acts_within_150_ms),
        cmocka_unit_test(straggling_sequence_is_still_one_event),
        cmocka_unit_test(text_fields_get_the_character_as_typed),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
