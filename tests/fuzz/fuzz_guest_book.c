/* Whatever other guests have written in the book, with a checksum or without, is fit to show. */
#include "carom/lobby/guest_book.h"
#include "fuzz.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    uint32_t checksum;
    Guest guest;
} Record;

/* A child holds every place but the first, until this process ends. */
static void hold_other_places(int file)
{
    int ready[2];
    int alive[2];
    char byte = 0;
    REQUIRE(pipe(ready) == 0 && pipe(alive) == 0);
    if (fork() == 0) {
        close(alive[1]);
        struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = sizeof(Record)};
        REQUIRE(fcntl(file, F_SETLK, &lock) == 0 && write(ready[1], &byte, 1) == 1);
        _exit(read(alive[0], &byte, 1) != 0);
    }
    close(ready[1]);
    REQUIRE(read(ready[0], &byte, 1) == 1);
}

/* No mutation would hit on the checksum, which is FNV-1a. */
static Record sealed(const uint8_t *data, size_t size)
{
    Record record;
    memset(&record, 0, sizeof record);
    memcpy(&record.guest, data, size < sizeof(Guest) ? size : sizeof(Guest));
    record.guest.doing = (Doing)(size % (DOING_WATCHING + 1));
    record.checksum = UINT32_C(2166136261);
    for (size_t i = 0; i < sizeof(Guest); i++) {
        record.checksum = (record.checksum ^ ((uint8_t *)&record.guest)[i]) * UINT32_C(16777619);
    }
    return record;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static int file;
    static GuestBook *book;
    static Attendance others;
    if (!book) {
        const char *path = NULL;
        file = fuzz_open("guests", &path);
        hold_other_places(file);
        book = guest_book_sign(path, MAX_GUESTS, &(Message){{0}});
        REQUIRE(book);
    }
    const Record record = sealed(data, size);
    fuzz_write(file, sizeof record, &record, sizeof record);
    fuzz_write(file, 2 * sizeof record, data, size);

    guest_book_read(book, &others);
    REQUIRE(others.count > 0);
    for (int i = 0; i < others.count; i++) {
        const Guest *guest = &others.guests[i];
        REQUIRE(!text_fault(guest->name.text) && !text_fault(guest->title.text));
        REQUIRE(text_width(guest->name.text) <= PLAYER_NAME_COLUMNS);
        REQUIRE(!guest->room.text[0] || !room_name_fault(guest->room.text));
    }
    return 0;
}
