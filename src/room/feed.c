#include "feed.h"

#include <stdlib.h>
#include <string.h>

enum { LOG_BYTES_AT_ONCE = 16384 };

bool bulletin_update(Bulletin *bulletin, Roster *roster)
{
    Bytes fresh = {0};
    packet_write(&(Packet){PACKET_ROSTER, .roster = roster}, &fresh);
    const bool changed = fresh.length != bulletin->packet.length ||
                         memcmp(fresh.data, bulletin->packet.data, fresh.length) != 0;
    free(bulletin->packet.data);
    bulletin->packet = fresh;
    bulletin->serial += changed;
    return changed;
}

bool feed_is_behind(const Feed *feed, const Room *room, const Bulletin *bulletin)
{
    return feed->bulletin != bulletin->serial || feed->match != room->matches ||
           feed->line != room->lines || feed->logged != room->log.length ||
           feed->tick != room->match->ticks;
}

/* Only whole packets go, since the next part may be of another match. */
static void add_log(Feed *feed, const Room *room, Bytes *outbox)
{
    const size_t start = feed->match == room->matches ? feed->logged : 0;
    size_t end = start;
    while (end < room->log.length && end - start < LOG_BYTES_AT_ONCE) {
        end += packet_length(room->log.data + end);
    }
    bytes_add(outbox, room->log.data + start, end - start);
    feed->match = room->matches;
    feed->logged = end;
}

void feed_fill(Feed *feed, const Room *room, const Bulletin *bulletin, uint32_t checksum,
               Bytes *outbox)
{
    if (feed->bulletin != bulletin->serial) {
        bytes_add(outbox, bulletin->packet.data, bulletin->packet.length);
        feed->bulletin = bulletin->serial;
    }
    add_log(feed, room, outbox);
    if (feed->logged == room->log.length) {
        feed->tick = room->match->ticks;
        packet_write(&(Packet){PACKET_CLOCK, .tick = feed->tick, .checksum = checksum}, outbox);
    }
    if (room->lines - feed->line > CHAT_LINES) {
        feed->line = room->lines - CHAT_LINES;
    }
    for (; feed->line != room->lines; feed->line++) {
        packet_write(&(Packet){PACKET_CHAT, .line = room->chat[feed->line % CHAT_LINES]}, outbox);
    }
}
