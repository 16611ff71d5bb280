#include "admission.h"

#include "carom/base/guest_name.h"
#include "carom/base/memory.h"
#include "store/names.h"
#include "store/state_file.h"

#include <stdlib.h>
#include <string.h>

bool admission_grant(const Admission *admission, const char *wish, PlayerName *granted,
                     Message *why)
{
    PlayerName name = name_unmarked(wish);
    if (!name.text[0]) {
        return refuse(why, "a name needs more than %c", UNVERIFIED_MARK);
    }
    if (admission->key.text[0]) {
        if (!names_claim(&admission->key, &name, why)) {
            return false;
        }
        *granted = name;
        return true;
    }
    /* The mark may push the last letter off, and it is the name on show that must be free. */
    const PlayerName marked = name_marked(name.text);
    const PlayerName shown = name_unmarked(marked.text);
    if (!names_allow(&name, why) ||
        (strcmp(shown.text, name.text) != 0 && !names_allow(&shown, why))) {
        return false;
    }
    *granted = marked;
    return true;
}

static bool sign_the_book(Admission *admission, int max_guests, Message *why)
{
    StateFile file;
    if (!state_file_open(&file, "present", true, &admission->notice)) {
        return true;
    }
    char path[sizeof file.directory_path + sizeof "/present"];
    snprintf(path, sizeof path, "%s/%s", file.directory_path, file.name);
    admission->book = guest_book_sign(path, max_guests, why);
    state_file_close(&file);
    return admission->book != NULL;
}

/* Trouble on the host's side leaves a guest unverified, and still able to play. */
static void recognise(Admission *admission)
{
    PlayerName claimed = {{0}};
    if (!guest_key_fingerprint(&admission->key, &admission->notice) ||
        (admission->key.text[0] && !names_find(&admission->key, &claimed, &admission->notice))) {
        admission->key.text[0] = '\0';
    }
    admission->kind = admission->key.text[0] ? GUEST_UNNAMED : GUEST_KEYLESS;
    if (claimed.text[0]) {
        admission->kind = GUEST_NAMED;
        admission->name = claimed;
    }
}

bool admission_open(Admission *admission, int max_guests, const char *wish, uint64_t seed,
                    Message *why)
{
    *admission = (Admission){
        .others = memory_new(1, sizeof(Attendance)),
        .name = name_marked(name_generated(seed).text),
    };
    if (!sign_the_book(admission, max_guests, why)) {
        return false;
    }
    recognise(admission);
    if (wish && admission->kind != GUEST_NAMED) {
        Message refusal;
        if (!admission_grant(admission, wish, &admission->name, &refusal)) {
            return refuse(why, "--name: %s", refusal.text);
        }
        admission->kind = admission->key.text[0] ? GUEST_NAMED : GUEST_KEYLESS;
    } else if (wish && strcmp(player_name(wish).text, admission->name.text) != 0) {
        admission->notice = message_of("Your key's name here is %s.", admission->name.text);
    }
    return true;
}

void admission_close(Admission *admission)
{
    guest_book_close(admission->book);
    free(admission->others);
}
