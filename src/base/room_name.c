#include "carom/base/room_name.h"

#include "carom/base/option.h"

#include <string.h>

RoomName room_name(const char *text)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    RoomName name = {{0}};
    text += strspn(text, " ");
    const size_t length = strspn(text, allowed);
    for (size_t i = 0; i < length && i < ROOM_NAME_LENGTH; i++) {
        name.text[i] = ascii_lower(text[i]);
    }
    return name;
}

const char *room_name_fault(const char *text)
{
    const RoomName name = room_name(text);
    return name.text[0] && word_matches(text, name.text)
               ? NULL
               : "expected 1 to 24 letters, digits, - or _";
}
