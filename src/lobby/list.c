/* The list of rooms. Asking every referee is dear, so an account's terminals share the answers, in
 * a file that holds their time, and then each room's name and its summary as a packet. */
#include "carom/lobby/lobby.h"

#include "carom/os/clock.h"
#include "channel.h"
#include "directory.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Referees are asked together, so that a silent one does not use up the others' time. */
enum { PEEKS_AT_ONCE = 64 };

enum { LONGEST_SURVEY = MAX_ROOMS * (sizeof(RoomName) + LONGEST_TO_REFEREE) }; /* bytes */

/* In seconds. */
static const double peek_patience = 0.25;
static const double survey_patience = 2;
static const double survey_lifetime = 0.5;

/* Returns the socket on which the answer will come, or -1. */
static int peek(const char *file)
{
    const int socket = lobby_socket();
    if (!lobby_attach(socket, file, connect)) {
        close(socket);
        return -1;
    }
    Bytes outbox = {0};
    packet_write(&(Packet){.kind = PACKET_PEEK}, &outbox);
    channel_send(socket, &outbox);
    free(outbox.data);
    return socket;
}

/* Closes the socket. An answer that has come is taken even after the deadline. */
static bool await_summary(int socket, double deadline, Packet *packet)
{
    Bytes inbox = {0};
    ReadResult result = READ_INCOMPLETE;
    for (bool waiting = true; waiting && result == READ_INCOMPLETE;) {
        poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1, clock_timeout(deadline));
        waiting = channel_receive(socket, &inbox, LONGEST_TO_REFEREE) && clock_now() < deadline;
        result = packet_read(&inbox, &(size_t){0}, packet, NULL);
    }
    close(socket);
    free(inbox.data);
    return result == READ_OK && packet->kind == PACKET_SUMMARY;
}

static void survey_some(struct dirent *const *entries, int count, Bytes *survey)
{
    int sockets[PEEKS_AT_ONCE];
    for (int i = 0; i < count; i++) {
        sockets[i] = peek(entries[i]->d_name);
    }
    const double deadline = clock_now() + peek_patience;
    for (int i = 0; i < count; i++) {
        Packet packet;
        if (sockets[i] >= 0 && await_summary(sockets[i], deadline, &packet) &&
            packet.summary.seats > 0) {
            const RoomName name = room_name(entries[i]->d_name);
            bytes_add(survey, name.text, sizeof name);
            packet_write(&packet, survey);
        }
    }
}

static void survey_all(Lobby *lobby, Bytes *survey)
{
    lobby_scan(lobby);
    const double deadline = clock_now() + survey_patience;
    for (int i = 0; i < lobby->entry_count && clock_now() < deadline; i += PEEKS_AT_ONCE) {
        survey_some(lobby->entries + i, min_int(lobby->entry_count - i, PEEKS_AT_ONCE), survey);
    }
}

static bool load_if_fresh(int file, Bytes *survey)
{
    double taken_at = 0;
    if (pread(file, &taken_at, sizeof taken_at, 0) != sizeof taken_at) {
        return false;
    }
    const double age = clock_now() - taken_at; /* negative if the machine has been restarted */
    const ssize_t count =
        age >= 0 && age < survey_lifetime
            ? pread(file, bytes_reserve(survey, LONGEST_SURVEY), LONGEST_SURVEY, sizeof taken_at)
            : -1;
    survey->length = count > 0 ? (size_t)count : 0;
    return count >= 0;
}

/* The time goes last, so that a survey that is cut short is never fresh. */
static bool save(int file, const Bytes *survey)
{
    const double now = clock_now();
    const size_t length = survey->length < LONGEST_SURVEY ? survey->length : LONGEST_SURVEY;
    return ftruncate(file, 0) == 0 &&
           (length == 0 || pwrite(file, survey->data, length, sizeof now) == (ssize_t)length) &&
           pwrite(file, &now, sizeof now, 0) == sizeof now;
}

static void parse(const Bytes *survey, RoomList *list)
{
    for (size_t at = 0; list->count < MAX_ROOMS && at + sizeof(RoomName) < survey->length;) {
        RoomName name = {{0}};
        memcpy(name.text, survey->data + at, ROOM_NAME_LENGTH);
        at += sizeof name;
        Packet packet;
        if (packet_read(survey, &at, &packet, NULL) != READ_OK || packet.kind != PACKET_SUMMARY) {
            return;
        }
        list->rooms[list->count++] = (Listing){room_name(name.text), packet.summary};
    }
}

bool lobby_list(const char *shared, RoomList *list, Message *why)
{
    Lobby lobby;
    list->count = 0;
    if (!lobby_open(&lobby, shared, why)) {
        return false;
    }
    Bytes survey = {0};
    const int file = lobby_own_file("rooms");
    if (file < 0 || !lobby_lock(file)) {
        survey_all(&lobby, &survey);
    } else if (!load_if_fresh(file, &survey)) {
        survey_all(&lobby, &survey);
        save(file, &survey); /* if it fails, the next terminal asks for itself */
    }
    if (file >= 0) {
        close(file);
    }
    lobby_close(&lobby);
    parse(&survey, list);
    free(survey.data);
    return true;
}
