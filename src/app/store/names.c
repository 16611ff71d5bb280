/* A reader needs no lock, since the file is replaced whole. A change reads, decides and writes
 * under the lock, so that of two claims to one name the second sees the first. */
#include "names.h"

#include "name_rules.h"
#include "names_text.h"
#include "score_file.h"
#include "state_file.h"
#include "state_text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char file_name[] = "names";

static bool read_claims(const StateFile *file, int fd, Claims *claims, Message *why)
{
    Message fault;
    return names_text_read(claims, fd, &fault) ||
           refuse(why, "the file of names cannot be read, and is left alone: %s: %s/%s", fault.text,
                  file->directory_path, file->name);
}

/* No file means no names. */
static bool load(Claims *claims, Message *why)
{
    StateFile file;
    Message fault;
    if (!state_file_open(&file, file_name, false, &fault)) {
        return errno == ENOENT || refuse(why, "%s", fault.text);
    }
    const int fd = state_file_read(&file);
    const bool loaded = fd >= 0 ? read_claims(&file, fd, claims, why)
                                : errno == ENOENT || state_file_refuse(&file, why);
    if (fd >= 0) {
        close(fd);
    }
    state_file_close(&file);
    return loaded;
}

static bool save(const StateFile *file, const Claims *claims, Message *why)
{
    state_file_discard_replacement(file); /* that a crash has left */
    FILE *out = state_file_begin_replacement(file);
    if (!out) {
        return state_file_refuse(file, why);
    }
    names_text_write(out, claims);
    const bool saved = flush_to_disk(out) && state_file_commit_replacement(file);
    if (!saved) {
        state_file_refuse(file, why);
        state_file_discard_replacement(file);
    }
    fclose(out);
    return saved;
}

/* Adds or removes claims, on behalf of `subject`. It returns false to refuse. */
typedef bool Change(Claims *claims, Claim *subject, Message *why);

static bool change_file(Change *change, Claim *subject, Message *why)
{
    StateFile file;
    if (!state_file_open(&file, file_name, true, why)) {
        return false;
    }
    const int fd = state_file_lock(&file, LOCK_PATIENTLY);
    Claims claims = {0};
    bool done = fd < 0 ? state_file_refuse(&file, why) : read_claims(&file, fd, &claims, why);
    const int before = claims.count;
    done = done && change(&claims, subject, why) &&
           (claims.count == before || save(&file, &claims, why));
    free(claims.items);
    if (fd >= 0) {
        close(fd);
    }
    state_file_close(&file);
    return done;
}

static const Claim *claim_by(const Claims *claims, const Fingerprint *key)
{
    for (int i = 0; i < claims->count; i++) {
        if (strcmp(claims->items[i].key.text, key->text) == 0) {
            return &claims->items[i];
        }
    }
    return NULL;
}

static const Claim *claim_to(const Claims *claims, const FoldedName *name)
{
    for (int i = 0; i < claims->count; i++) {
        if (name_matches(name, &claims->items[i].name)) {
            return &claims->items[i];
        }
    }
    return NULL;
}

static bool check_free(const Claims *claims, const PlayerName *name, Message *why)
{
    const FoldedName folded = name_fold_unmarked(name);
    const Claim *claim = claim_to(claims, &folded);
    return !claim || refuse(why, "%s is taken", claim->name.text);
}

bool names_find(const Fingerprint *key, PlayerName *name, Message *why)
{
    Claims claims = {0};
    const bool loaded = load(&claims, why);
    const Claim *claim = loaded ? claim_by(&claims, key) : NULL;
    *name = claim ? claim->name : (PlayerName){{0}};
    free(claims.items);
    return loaded;
}

bool names_allow(const PlayerName *name, Message *why)
{
    Claims claims = {0};
    const bool allowed = load(&claims, why) && check_free(&claims, name, why);
    free(claims.items);
    return allowed;
}

static bool add_claim(Claims *claims, Claim *claim, Message *why)
{
    const Claim *earlier = claim_by(claims, &claim->key);
    if (earlier) {
        *claim = *earlier;
        return true;
    }
    /* A line that would not read back would spoil the file for everyone. */
    return name_check_claimable(&claim->name, why) &&
           parse_name(claim->name.text, &(PlayerName){{0}}, why) &&
           check_free(claims, &claim->name, why) &&
           (claims_add(claims, claim) || refuse(why, "this arcade has no room for more names"));
}

bool names_claim(const Fingerprint *key, PlayerName *name, Message *why)
{
    Claim claim = {.name = player_name(name->text)};
    if (!fingerprint_parse(key->text, &claim.key)) {
        return refuse(why, "only a guest with a key can own a name");
    }
    if (!change_file(add_claim, &claim, why)) {
        return false;
    }
    *name = claim.name;
    return true;
}

static bool remove_claims(Claims *claims, Claim *subject, Message *why)
{
    (void)why;
    const FoldedName folded = name_fold(&subject->name);
    int kept = 0;
    for (int i = 0; i < claims->count; i++) {
        if (!name_matches(&folded, &claims->items[i].name)) {
            claims->items[kept++] = claims->items[i];
        }
    }
    claims->count = kept;
    return true;
}

bool names_forget(const char *name, Message *report)
{
    /* Not cut to fit, as player_name would: what is left could be somebody else's name. */
    Claim subject = {0};
    Message typed = message_of("%s", name);
    const char *trimmed = text_trim(typed.text);
    const char *fault = strlen(trimmed) < PLAYER_NAME_SIZE ? text_fault(trimmed) : "it is too long";
    if (fault) {
        return refuse(report, "that is not a name: %s", fault);
    }
    MESSAGE_ADD(subject.name, "%s", trimmed);
    const FoldedName folded = name_fold(&subject.name);

    Claims claims = {0};
    const bool loaded = load(&claims, report);
    const Claim *found = loaded ? claim_to(&claims, &folded) : NULL;
    const bool claimed = found != NULL;
    subject = claimed ? *found : subject;
    free(claims.items);

    /* The scores go first, so that a failure never leaves them to the name's next owner. */
    const int scores = loaded ? score_file_forget(&folded, report) : -1;
    if (scores < 0 || (claimed && !change_file(remove_claims, &subject, report))) {
        return false;
    }
    const char *shown = subject.name.text;
    if (!claimed && scores == 0) {
        return refuse(report, "there is no name '%s', and no score under it", shown);
    }
    const char *noun = scores == 1 ? "score" : "scores";
    *report = claimed ? message_of("removed the name %s and %d %s", shown, scores, noun)
                      : message_of("removed %d %s of %s", scores, noun, shown);
    return true;
}
