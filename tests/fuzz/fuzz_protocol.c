/* Each input is sent to a referee by a visitor, and to a replica by a referee. Neither breaks, and
 * nothing that the visitor says puts an honest terminal out of step. */
#include "carom/room/referee.h"
#include "carom/room/replica.h"
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

/* These bound the work for one input. */
enum { LONGEST_INPUT = 4096, BYTES_PER_TURN = 32 };
static const double turn_length = 0.05; /* seconds */

static void pour(Bytes *from, Bytes *to)
{
    if (from->length > 0) {
        bytes_add(to, from->data, from->length);
        bytes_drop(from, from->length);
    }
}

static void check_room(const Room *room)
{
    for (int i = 0; i < room->roster.count; i++) {
        const PlayerName *name = &room->roster.members[i].identity.name;
        REQUIRE(!text_fault(name->text) && text_width(name->text) <= PLAYER_NAME_COLUMNS);
    }
    for (int i = 0; i < CHAT_LINES; i++) {
        const ChatLine *line = &room->chat[i];
        REQUIRE(!text_fault(line->speaker.text) && !text_fault(line->text));
        REQUIRE(text_width(line->text) <= CHAT_COLUMNS);
    }
    if (room->match) {
        static const KeyLabel keys[ACTION_OWN_LAST + 1];
        const Summary summary = room_summary(room);
        Canvas *canvas = canvas_create();
        canvas_reset(canvas, 40, 12, DEPTH_256);
        canvas_begin(canvas, (Style){GRAPHICS_FINE, DEPTH_256, .cell_aspect = USUAL_CELL_ASPECT});
        match_draw(room->match,
                   (Stage){canvas, canvas_area(canvas), keys, NO_SEAT, summary.names, ""});
        canvas_end(canvas);
        canvas_destroy(canvas);
    }
}

static Replica *honest_replica(void)
{
    const GameType *const *game = game_list;
    while (shared_mode(*game) < 0) {
        game++;
    }
    return replica_create(room_name("den"),
                          &(Ticket){1, {"ann"}, {terms_shared(*game), 1}, .any_game = true});
}

static void send_to_referee(const char *data, size_t size)
{
    double now = 0;
    Referee *referee = referee_create((Room){0}, now);
    Visitor *fuzzed = referee_admit(referee, 2, now);
    Visitor *honest = referee_admit(referee, 1, now);
    Replica *replica = honest_replica();
    replica_greet(replica);
    for (size_t at = 0; at < size; at += BYTES_PER_TURN) {
        if (fuzzed) {
            const size_t count = size - at < BYTES_PER_TURN ? size - at : BYTES_PER_TURN;
            bytes_add(&visitor_mailbox(fuzzed)->inbox, data + at, count);
        }
        now += turn_length;
        referee_run(referee, now);
        if (fuzzed && visitor_is_done(fuzzed)) {
            referee_dismiss(referee, fuzzed);
            fuzzed = NULL;
        }
        pour(&visitor_mailbox(honest)->outbox, &replica->mailbox.inbox);
        replica_advance(replica);
        replica_heartbeat(replica);

        /* The other has a head start, so that its proposal can count. */
        if (at > 0) {
            pour(&replica->mailbox.outbox, &visitor_mailbox(honest)->inbox);
        }

        /* It is refused only if the other came first with the same token. */
        REQUIRE(!replica->fault.text[0] || strstr(replica->fault.text, "in it already"));
    }
    check_room(&replica->room);
    replica_destroy(replica);
    referee_destroy(referee);
}

static void send_to_replica(const char *data, size_t size)
{
    Replica *replica = honest_replica();
    bytes_add(&replica->mailbox.inbox, data, size);
    replica_advance(replica);
    REQUIRE(!text_fault(replica->fault.text));
    check_room(&replica->room);

    /* Whatever it has been told, it may have to start the next referee. */
    if (!replica->fault.text[0]) {
        Referee *referee = referee_create(replica->room, 0);
        replica->room = (Room){0};
        replica_greet(replica);
        pour(&replica->mailbox.outbox, &visitor_mailbox(referee_admit(referee, 1, 0))->inbox);
        referee_run(referee, 0);
        referee_run(referee, turn_length);
        referee_destroy(referee);
    }
    replica_destroy(replica);
}

/* A ticket starts with carom's version. Samples leave that empty, so as to outlive a release. */
static Bytes with_version(const char *data, size_t size)
{
    static const char start[] = {'c', 'r', PROTOCOL_VERSION, PACKET_JOIN};
    Bytes bytes = {0};
    size_t used = 0;
    if (size > HEADER_BYTES && memcmp(data, start, sizeof start) == 0 && !data[HEADER_BYTES]) {
        const size_t length = packet_length(data) - HEADER_BYTES + strlen(CAROM_VERSION);
        const char lengths[] = {(char)length, (char)(length >> 8), (char)strlen(CAROM_VERSION)};
        bytes_add(&bytes, start, sizeof start);
        bytes_add(&bytes, lengths, sizeof lengths);
        bytes_add_text(&bytes, CAROM_VERSION);
        used = HEADER_BYTES + 1;
    }
    bytes_add(&bytes, data + used, size - used);
    return bytes;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > 0 && size <= LONGEST_INPUT) {
        const Bytes stamped = with_version((const char *)data, size);
        send_to_referee(stamped.data, stamped.length);
        free(stamped.data);
        send_to_replica((const char *)data, size);
    }
    return 0;
}
