/* What terminals send. The fuzz target holds the properties that any stream must have. */
#include "carom/base/maths.h"
#include "carom/base/text.h"
#include "support/check.h"
#include "term/decoder.h"

#include <string.h>

static void describe_event(void *context, TerminalEvent event)
{
    static const char *const strokes[] = {"", " again", " up"};
    Message *log = context;
    const KeyEvent key = event.key;
    if (event.kind == EVENT_KEY) {
        MESSAGE_ADD(*log, "[%s%s%s%s%s]", key.shifted ? "Shift-" : "", key_label(key.key).text,
                    key.place ? " at " : "", key.place ? key_label(key.place).text : "",
                    strokes[key.stroke]);
    } else if (event.kind == EVENT_PASTE) {
        MESSAGE_ADD(*log, "%s", key_label(key.typed).text);
    } else {
        MESSAGE_ADD(*log, event.kind == EVENT_FOCUS_GAINED ? "<focus>" : "<blur>");
    }
}

static void describe_reply(void *context, const Reply *reply)
{
    static const char *const kinds[] = {"status", "attributes", "model", "cursor",
                                        "pixels", "flags",      "mode"};
    Message *log = context;
    if (reply->kind == REPLY_NAME || reply->kind == REPLY_RENDITION) {
        MESSAGE_ADD(*log, "<%s %s>", reply->kind == REPLY_NAME ? "name" : "rendition", reply->text);
    } else {
        MESSAGE_ADD(*log, "<%s %d %d>", kinds[reply->kind - (reply->kind > REPLY_NAME)],
                    reply->numbers[0], reply->numbers[1]);
    }
}

static DecoderSink sink_for(Message *log)
{
    return (DecoderSink){describe_event, describe_reply, log};
}

/* Feeds the bytes one at a time, this far apart, and then waits. */
static Message decode(const char *bytes, double gap)
{
    Message log = {{0}};
    const DecoderSink sink = sink_for(&log);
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
        {"\033OM\033Ok\033Om\033Ou\033OX",
         "[Enter][+][-][5][=]"}, /* the keypad's application mode */
        {"\033[15~\033OP\033[[Aq", "[q]"},
        {"\xff\xc3q", "[q]"},
    };
    expect_all(examples, COUNT_OF(examples));
}

static void page_keys_and_shifted_arrows_are_decoded(void **state)
{
    (void)state;
    static const char *const examples[][2] = {
        {"\033[5~\033[6~\033[6;129:2~\033[57421u", "[PgUp][PgDn][PgDn again][PgUp]"},
        {"\033[1;2A\033[1;66:3D", "[Shift-↑][Shift-← up]"},
        {"\033[a\033[b\033[c\033[d", "[Shift-↑][Shift-↓][Shift-→][Shift-←]"}, /* rxvt */
        {"\033[1;65A\033[1;5A\033[119:87;2u", "[↑][↑][w]"}, /* Caps Lock, Ctrl, a capital */
    };
    expect_all(examples, COUNT_OF(examples));
}

static void alt_with_any_key_is_never_escape(void **state)
{
    (void)state;
    for (char key = 1; key < 0x7f; key++) {
        assert_lacks(decode((const char[]){'\033', key, '\0'}, 0).text, "Esc");
    }
    static const char *const examples[][2] = {
        {"\033w", "[w]"},
        {"\033\033[A\033\033OB", "[↑][↓]"},
        {"\033\033[15~\033ц", "[ц]"},
        {"\033[27;3u", ""},
    };
    expect_all(examples, COUNT_OF(examples));
}

static void alt_with_an_introducer_costs_no_later_key(void **state)
{
    (void)state;
    for (const char *introducer = "[]OP_"; *introducer; introducer++) {
        Message log = {{0}};
        Decoder decoder = {0};
        decoder_feed(&decoder, (const char[]){'\033', *introducer}, 2, 0, sink_for(&log));
        decoder_expire(&decoder, 0.2, sink_for(&log));
        decoder_feed(&decoder, "1ww", 3, 0.2, sink_for(&log));
        assert_string_equal(log.text, "[1][w][w]");
    }
    assert_string_equal(decode("\033]ww", 0).text, "[w][w]");
}

static void escape_just_before_a_reply_or_another_still_counts(void **state)
{
    (void)state;
    assert_string_equal(decode("\033\033[0n", 0).text, "[Esc]<status 0 0>");
    assert_string_equal(decode("\033\033", 0.08).text, "[Esc][Esc]");
}

static void a_bracketed_paste_is_text_and_no_keys(void **state)
{
    (void)state;
    assert_string_equal(decode("\033[200~q\r\033[Aé\033[0n\033[201~q", 0).text,
                        "qé<status 0 0>[q]");
    Message log = {{0}};
    Decoder decoder = {0};
    decoder_feed(&decoder, "\033[200~a", 7, 0, sink_for(&log));
    decoder_feed(&decoder, "q", 1, 5, sink_for(&log));  /* after a stall */
    decoder_feed(&decoder, "q", 1, 60, sink_for(&log)); /* its end has been lost */
    assert_string_equal(log.text, "aq[q]");
}

static void an_unmarked_paste_is_told_from_bunched_keys(void **state)
{
    (void)state;
    static const struct {
        double time;
        const char *bytes, *ending;
    } reads[] = {
        {1, "wwwwwwwwwwsssssssssswwwwwwwwwwaaaaadddddq", "[d][q]"},
        {2, "the quick brown fox jumps over the lazy dog", "lazySpacedog"},
        {2.1, "q", "q"},
        {2.2, "q", "q"},
        {2.3, "q", "[q]"},
    };
    Decoder decoder = {0};
    for (size_t i = 0; i < COUNT_OF(reads); i++) {
        Message log = {{0}};
        decoder_infer_paste(&decoder, reads[i].bytes, strlen(reads[i].bytes), reads[i].time);
        decoder_feed(&decoder, reads[i].bytes, strlen(reads[i].bytes), reads[i].time,
                     sink_for(&log));
        assert_string_equal(log.text + strlen(log.text) - strlen(reads[i].ending), reads[i].ending);
    }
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
        {"\033[?15u\033[0n\033[?62;c", "<flags 15 0><status 0 0><attributes 62 0>"},
        {"\033[O\033[I", "<blur><focus>"},
        {"\033[?2026;2$y\033[4;552;800t", "<mode 2026 2><pixels 552 800>"},
        {"\033[24;80R\033[>0;136;0c\033[99999999999999999999u", "<cursor 24 80><model 0 136>"},
        {"\033P>|XTerm(379)\033\\\033P1$r38:2:1:2:3m\033\\",
         "<name XTerm(379)><rendition 38:2:1:2:3m>"},
        {"\033P0$r\033\\\033]11;rgb:0/0/0\a\033_Gq\033\\x", "[x]"},
    };
    expect_all(examples, COUNT_OF(examples));
}

static void lone_escape_acts_within_150_ms(void **state)
{
    (void)state;
    Message log = {{0}};
    Decoder decoder = {0};
    decoder_feed(&decoder, "\033", 1, 7, sink_for(&log));
    assert_between(decoder_deadline(&decoder), 7.05, 7.14);
    decoder_expire(&decoder, decoder_deadline(&decoder), sink_for(&log));
    assert_string_equal(log.text, "[Esc]");
    assert_true(isinf(decoder_deadline(&decoder)));
}

static void straggling_sequence_is_still_one_event(void **state)
{
    (void)state;
    assert_string_equal(decode("\033[A", 0.05).text, "[↑]");
    assert_string_equal(decode("\033[?2026;2$y", 0.05).text, "<mode 2026 2>");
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
                     (DecoderSink){.take_event = keep_typed, .context = &typed});
        assert_int_equal(typed, keys[i].typed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_keys_are_decoded),
        cmocka_unit_test(page_keys_and_shifted_arrows_are_decoded),
        cmocka_unit_test(alt_with_any_key_is_never_escape),
        cmocka_unit_test(alt_with_an_introducer_costs_no_later_key),
        cmocka_unit_test(escape_just_before_a_reply_or_another_still_counts),
        cmocka_unit_test(a_bracketed_paste_is_text_and_no_keys),
        cmocka_unit_test(an_unmarked_paste_is_told_from_bunched_keys),
        cmocka_unit_test(kitty_keys_are_decoded),
        cmocka_unit_test(no_reply_is_read_as_a_key),
        cmocka_unit_test(lone_escape_acts_within_150_ms),
        cmocka_unit_test(straggling_sequence_is_still_one_event),
        cmocka_unit_test(text_fields_get_the_character_as_typed),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
