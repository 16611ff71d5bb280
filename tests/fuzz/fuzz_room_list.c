/* Whatever is in the file that holds a lobby's list of rooms, the list is fit to show. */
#include "carom/lobby/lobby.h"
#include "carom/os/clock.h"
#include "fuzz.h"

#include <unistd.h>

static void check_listing(const Listing *room)
{
    const Summary *summary = &room->summary;
    REQUIRE(!room->name.text[0] || !room_name_fault(room->name.text));
    REQUIRE(summary->seats >= 0 && summary->seats <= MAX_SEATS && !text_fault(summary->title.text));
    for (Seat seat = 0; seat < summary->seats; seat++) {
        REQUIRE(!text_fault(summary->names[seat].text));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static RoomList list;
    const char *path = NULL;
    const int file = fuzz_open(message_of(".rooms.%lu", (unsigned long)geteuid()).text, &path);
    const double taken_at = clock_now(); /* an old list would not be read */
    fuzz_write(file, 0, &taken_at, sizeof taken_at);
    fuzz_write(file, sizeof taken_at, data, size);
    close(file);

    REQUIRE(lobby_list(fuzz_directory(), &list, &(Message){{0}}) && list.count <= MAX_ROOMS);
    for (int i = 0; i < list.count; i++) {
        check_listing(&list.rooms[i]);
    }
    return 0;
}
