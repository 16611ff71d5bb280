#include "names_text.h"

#include "carom/base/memory.h"
#include "state_text.h"

#include <stdlib.h>

/* MAX_CLAIMS of the longest names take 1.1 MiB. */
static const StateFormat format = {.kind = "names", .version = 1, .max_mebibytes = 2};

enum { CLAIMS_PER_ALLOCATION = 256 };

bool claims_add(Claims *claims, const Claim *claim)
{
    if (claims->count == MAX_CLAIMS) {
        return false;
    }
    if (claims->count % CLAIMS_PER_ALLOCATION == 0) {
        claims->items = memory_resize(claims->items, (size_t)claims->count + CLAIMS_PER_ALLOCATION,
                                      sizeof *claim);
    }
    claims->items[claims->count++] = *claim;
    return true;
}

static bool take_line(Claims *claims, Line *line, Message *why)
{
    if (!line_check(line, why)) {
        return false;
    }
    Claim claim;
    char *rest = text_trim(line->copy);
    if (!fingerprint_parse(take_word(&rest), &claim.key)) {
        return refuse(why, "expected a " FINGERPRINT_PREFIX " fingerprint, a space and a name");
    }
    return parse_name(text_trim(rest), &claim.name, why) &&
           (claims_add(claims, &claim) || refuse(why, "there are over %d names", MAX_CLAIMS));
}

bool names_text_parse(Claims *claims, const char *bytes, size_t length, Message *why)
{
    Line line;
    if (!state_text_start(&format, bytes, length, &line, why)) {
        return false;
    }
    while (line_next(&line)) {
        Message fault;
        if (!take_line(claims, &line, &fault)) {
            return refuse(why, "line %d: %s", line.number, fault.text);
        }
    }
    return true;
}

bool names_text_read(Claims *claims, int fd, Message *why)
{
    size_t length = 0;
    char *bytes = state_text_read(&format, fd, &length, why);
    const bool valid = bytes && names_text_parse(claims, bytes, length, why);
    free(bytes);
    return valid;
}

void names_text_write(FILE *out, const Claims *claims)
{
    state_text_write_header(&format, out);
    for (int i = 0; i < claims->count; i++) {
        fprintf(out, "%s %s\n", claims->items[i].key.text, claims->items[i].name.text);
    }
}
