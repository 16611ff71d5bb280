#include "carom/lobby/guest_book.h"

#include "carom/base/maths.h"
#include "carom/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* It means nothing once its writer has gone, so it is stored as it is in memory. */
typedef struct {
    uint32_t checksum; /* tells a torn record, or one of another layout */
    Guest guest;
} Record;

struct GuestBook {
    int file;
    int place;
    Record written;
};

static off_t offset_of(int place)
{
    return (off_t)place * (off_t)sizeof(Record);
}

static struct flock lock_on(int place)
{
    return (struct flock){.l_type = F_WRLCK,
                          .l_whence = SEEK_SET,
                          .l_start = offset_of(place),
                          .l_len = sizeof(Record)};
}

/* FNV-1a. */
static uint32_t checksum_of(const Guest *guest)
{
    const unsigned char *bytes = (const unsigned char *)guest;
    uint32_t hash = UINT32_C(2166136261);
    for (size_t i = 0; i < sizeof *guest; i++) {
        hash = (hash ^ bytes[i]) * UINT32_C(16777619);
    }
    return hash;
}

static bool store(GuestBook *book, const Guest *self)
{
    Record record;
    memset(&record, 0, sizeof record);
    MESSAGE_ADD(record.guest.name, "%s", self->name.text);
    MESSAGE_ADD(record.guest.title, "%s", self->title.text);
    MESSAGE_ADD(record.guest.room, "%s", self->room.text);
    record.guest.doing = self->doing;
    record.checksum = checksum_of(&record.guest);
    if (pwrite(book->file, &record, sizeof record, offset_of(book->place)) != sizeof record) {
        return false;
    }
    book->written = record;
    return true;
}

static bool take_place(GuestBook *book, const char *path, int places, Message *why)
{
    for (; book->place < places; book->place++) {
        struct flock lock = lock_on(book->place);
        if (fcntl(book->file, F_SETLK, &lock) == 0) {
            errno = ENOSPC; /* a short write sets none */
            return store(book, &(Guest){.doing = DOING_BROWSING}) ||
                   refuse(why, "cannot write %s: %s", path, strerror(errno));
        }
        if (errno != EACCES && errno != EAGAIN) {
            return refuse(why, "cannot lock %s: %s", path, strerror(errno));
        }
    }
    return refuse(why, "the arcade is full, with %d guest%s: please try again soon", places,
                  places == 1 ? "" : "s");
}

GuestBook *guest_book_sign(const char *path, int max_guests, Message *why)
{
    const int file = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) {
        refuse(why, "cannot open %s: %s", path, strerror(errno));
        return NULL;
    }
    GuestBook *book = memory_new(1, sizeof *book);
    book->file = file;
    if (!take_place(book, path, min_int(max_guests, MAX_GUESTS), why)) {
        guest_book_close(book);
        return NULL;
    }
    return book;
}

void guest_book_close(GuestBook *book)
{
    if (book) {
        close(book->file);
        free(book);
    }
}

void guest_book_write(GuestBook *book, const Guest *self)
{
    const Guest *written = &book->written.guest;
    if (self->doing != written->doing || strcmp(self->name.text, written->name.text) != 0 ||
        strcmp(self->title.text, written->title.text) != 0 ||
        strcmp(self->room.text, written->room.text) != 0) {
        store(book, self); /* if it fails, the next call tries again */
    }
}

static bool is_intact(const Record *record)
{
    return record->checksum == checksum_of(&record->guest) &&
           (unsigned)record->guest.doing <= DOING_WATCHING;
}

static bool is_held(const GuestBook *book, int place)
{
    struct flock lock = lock_on(place);
    return fcntl(book->file, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

static PlayerName printable(PlayerName stored)
{
    PlayerName name = {{0}};
    stored.text[sizeof stored.text - 1] = '\0';
    text_copy_printable(name.text, sizeof name.text, stored.text, PLAYER_NAME_COLUMNS);
    return name;
}

static Guest guest_of(Guest stored)
{
    stored.room.text[ROOM_NAME_LENGTH] = '\0';
    return (Guest){printable(stored.name), stored.doing, printable(stored.title),
                   room_name(stored.room.text)};
}

void guest_book_read(const GuestBook *book, Attendance *others)
{
    enum { RECORDS_AT_ONCE = 100 };
    _Static_assert(MAX_GUESTS % RECORDS_AT_ONCE == 0, "the last read must end with the book");
    Record records[RECORDS_AT_ONCE];
    ssize_t length = sizeof records;
    others->count = 0;
    for (int first = 0; first < MAX_GUESTS && length == sizeof records; first += RECORDS_AT_ONCE) {
        length = pread(book->file, records, sizeof records, offset_of(first));
        for (int i = 0; offset_of(i + 1) <= length; i++) {
            if (first + i != book->place && is_intact(&records[i]) && is_held(book, first + i)) {
                others->guests[others->count++] = guest_of(records[i].guest);
            }
        }
    }
}
