#include "carom/base/guest_name.h"

#include "carom/base/maths.h"
#include "carom/base/random.h"

PlayerName name_unmarked(const char *text)
{
    while (*text == UNVERIFIED_MARK || *text == ' ') {
        text++;
    }
    return player_name(text);
}

PlayerName name_marked(const char *text)
{
    return player_name(message_of("%c%s", UNVERIFIED_MARK, name_unmarked(text).text).text);
}

PlayerName name_generated(uint64_t seed)
{
    static const char *const manners[] = {
        "bold",  "brave", "brisk", "calm",  "deft",  "eager", "fleet", "glad",
        "jolly", "keen",  "kind",  "lucky", "merry", "neat",  "noble", "proud",
        "quick", "sharp", "sly",   "spry",  "sunny", "swift", "wise",  "witty",
    };
    static const char *const animals[] = {
        "bear",  "bison", "crane", "eagle", "finch", "fox",   "gecko", "hare",
        "heron", "ibis",  "koala", "lemur", "lynx",  "moose", "newt",  "orca",
        "otter", "owl",   "panda", "raven", "seal",  "tiger", "wren",  "yak",
    };
    Random random = random_seeded(seed);
    const char *manner = manners[random_bits(&random) % COUNT_OF(manners)];
    const char *animal = animals[random_bits(&random) % COUNT_OF(animals)];
    const int number = 10 + (int)(random_bits(&random) % 90);
    return player_name(message_of("%s-%s-%d", manner, animal, number).text);
}
