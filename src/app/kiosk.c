#include "kiosk.h"

bool kiosk_admit(Command *command, const char *request, Words *words, HostPolicy *policy,
                 Message *why)
{
    const OptionValue *caps = command->of_verb.of;
    *policy = (HostPolicy){
        .guest = true,
        .lobby = caps[KIOSK_LOBBY].text,
        .max_guests = (int)caps[KIOSK_MAX_GUESTS].whole,
        .no_chat = caps[KIOSK_NO_CHAT].given,
        .largest = size_parse(caps[KIOSK_MAX_SIZE].text),
        .max_fps = caps[KIOSK_MAX_FPS].number,
        .cpu_share = caps[KIOSK_MAX_CPU].number / 100,
        .max_rate = caps[KIOSK_MAX_RATE].number * 1000,
        .idle_limit = caps[KIOSK_IDLE].number,
    };
    command->max_bodies = (size_t)caps[KIOSK_MAX_BALLS].whole;
    OptionValue *fps = &command->common.of[COMMON_FPS];
    OptionValue *name = &command->common.of[COMMON_NAME];
    fps->given = name->given = false;
    if (!words_split(words, request, why)) {
        return false;
    }
    /* People type `ssh host carom pong` as readily as `ssh host pong`. */
    const int skipped = words->count > 1 && word_matches(words->items[1], "carom");
    if (!command_read(command, FROM_GUEST, words->count - skipped, words->items + skipped, why)) {
        return false;
    }
    policy->wish = name->given ? name->text : NULL;
    return !fps->given || fps->number <= policy->max_fps ||
           refuse(why, "--fps '%.0f': this host allows at most %.0f", fps->number, policy->max_fps);
}
