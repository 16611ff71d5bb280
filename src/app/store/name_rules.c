#include "name_rules.h"

#include "carom/base/guest_name.h"

#include "carom/base/maths.h"

#include <wctype.h>

enum { FULL_WIDTH_FIRST = 0xff01, FULL_WIDTH_LAST = 0xff5e, ASCII_END = 0x80 };

/* What shows as nothing, though iswspace and text_next both let it by: the no-break spaces, the
 * empty Braille cell, the grapheme joiner and Khmer's inherent vowels. */
static const wchar_t blanks[] = L"\u00a0\u2007\u202f\u2800\u034f\u17b4\u17b5";

static const wchar_t tildes[] = L"~\u02dc\u2053\u223c\u301c";

/* What the games call a seat that has no name, alone or with a number after it. */
static const wchar_t *const reserved[] = {L"computer", L"guest", L"left",
                                          L"player",   L"right", L"you"};

static wchar_t fold_code(wchar_t code)
{
    if (code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST) {
        code += L'!' - FULL_WIDTH_FIRST;
    }
    /* By way of the capital, since some letters have two small forms, as sigma has. */
    if (code >= ASCII_END) {
        code = (wchar_t)towupper((wint_t)code);
    }
    return code < ASCII_END ? (wchar_t)ascii_lower((char)code) : (wchar_t)towlower((wint_t)code);
}

FoldedName name_fold(const PlayerName *name)
{
    FoldedName folded = {{0}};
    size_t length = 0;
    const char *text = name->text;
    for (Glyph glyph; text_next(&text, &glyph);) {
        for (size_t i = 0; i < GLYPH_CODES && glyph.code[i]; i++) {
            if (!iswspace((wint_t)glyph.code[i]) && !wcschr(blanks, glyph.code[i])) {
                folded.codes[length++] = fold_code(glyph.code[i]);
            }
        }
    }
    return folded;
}

FoldedName name_fold_unmarked(const PlayerName *name)
{
    FoldedName folded = name_fold(name);
    const wchar_t *rest = folded.codes + wcsspn(folded.codes, tildes);
    wmemmove(folded.codes, rest, wcslen(rest) + 1);
    return folded;
}

bool name_matches(const FoldedName *folded, const PlayerName *name)
{
    return wcscmp(folded->codes, name_fold(name).codes) == 0;
}

bool name_check_claimable(const PlayerName *name, Message *why)
{
    FoldedName stem = name_fold(name);
    const size_t length = wcslen(stem.codes);
    if (length == 0) {
        return refuse(why, "a name cannot be blank");
    }
    if (wcschr(tildes, stem.codes[0])) {
        return refuse(why, "a name cannot start with %c", UNVERIFIED_MARK);
    }
    size_t end = length;
    while (end > 0 && iswdigit((wint_t)stem.codes[end - 1])) {
        stem.codes[--end] = L'\0';
    }
    if (end > 0 && end < length && stem.codes[end - 1] == L'#') {
        return refuse(why, "a name cannot end with # and a number");
    }
    for (size_t i = 0; i < COUNT_OF(reserved); i++) {
        if (wcscmp(stem.codes, reserved[i]) == 0) {
            return refuse(why, "%s is reserved", name->text);
        }
    }
    return true;
}
