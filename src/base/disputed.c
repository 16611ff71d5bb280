#include "disputed.h"

#include "carom/base/maths.h"

#include <stdbool.h>
#include <wctype.h>

enum { REGIONAL_A = 0x1f1e6, REGIONAL_Z = 0x1f1ff };

static const struct {
    wchar_t first, last, stand_in;
} ranges[] = {
    {0x00ad, 0x00ad, 0}, /* soft hyphen */
    {0x0600, 0x0605, 0}, /* Arabic signs that span the digits after them */
    {0x061c, 0x061c, 0}, /* Arabic letter mark */
    {0x06dd, 0x06dd, 0}, /* more spanning signs */
    {0x070f, 0x070f, 0},      {0x0890, 0x0891, 0},      {0x08e2, 0x08e2, 0},
    {0x1100, 0x115f, L'?'}, /* conjoining jamo that make no syllable: initials */
    {0x1160, 0x11ff, 0},    /* vowels and finals */
    {0x180b, 0x180f, 0},    /* Mongolian variation selectors */
    {0x2028, 0x2029, 0},    /* line and paragraph separators */
    {0x2060, 0x206f, 0},    /* invisible operators and format controls */
    {0x20dd, 0x20e4, 0},    /* enclosing marks, such as the keycap */
    {0x2630, 0x2637, L'?'}, /* trigrams, which Unicode 16 widened */
    {0x268a, 0x268f, L'?'}, /* monograms and digrams, likewise */
    {0x3030, 0x3030, L'~'}, /* wide emoji that default to text: the wavy dash */
    {0x303d, 0x303d, L'?'},   {0x3164, 0x3164, 0}, /* Hangul filler */
    {0x3248, 0x324f, L'?'}, /* circled numbers, which only glibc makes wide */
    {0x3297, 0x3297, L'?'}, /* more wide emoji that default to text */
    {0x3299, 0x3299, L'?'},   {0x4dc0, 0x4dff, L'?'},   /* hexagrams */
    {0xa960, 0xa97f, L'?'},                             /* archaic jamo: initials */
    {0xd7b0, 0xd7ff, 0},                                /* vowels and finals */
    {0xfeff, 0xfeff, 0},                                /* byte order mark */
    {0xffa0, 0xffa0, 0},                                /* half-width Hangul filler */
    {0xfff9, 0xfffb, 0},                                /* annotation controls */
    {0x110bd, 0x110bd, 0},                              /* Kaithi spanning signs */
    {0x110cd, 0x110cd, 0},    {0x1d300, 0x1d376, L'?'}, /* tetragrams and counting rods, which
                                                           Unicode 16 widened */
    {0x1f202, 0x1f202, L'?'},                           /* more wide emoji that default to text */
    {0x1f237, 0x1f237, L'?'}, {0x1f3fb, 0x1f3ff, 0},    /* skin tones */
    {0xe0000, 0xe0fff, 0},                              /* tags and variation selectors */
};

/* Such as the Indic vowel signs, which get a column in xterm and none in kitty. Only glibc names
 * the class; an unknown class has no members. */
static bool is_spacing_mark(wchar_t code)
{
    const wctype_t combining = wctype("combining");
    return combining && iswctype((wint_t)code, combining) && wcwidth(code) > 0;
}

wchar_t disputed_stand_in(wchar_t code)
{
    if (code < ranges[0].first) {
        return code;
    }
    if (code >= REGIONAL_A && code <= REGIONAL_Z) {
        return L'A' + (code - REGIONAL_A); /* a flag becomes its country's code */
    }
    for (size_t i = 0; i < COUNT_OF(ranges) && code >= ranges[i].first; i++) {
        if (code <= ranges[i].last) {
            return ranges[i].stand_in;
        }
    }
    return is_spacing_mark(code) ? 0 : code;
}

/* Syllables are numbered by initial, then vowel, then final, where the first final is none. */
wchar_t hangul_compose(wchar_t before, wchar_t jamo)
{
    enum {
        FIRST_SYLLABLE = 0xac00,
        FIRST_INITIAL = 0x1100,
        FIRST_VOWEL = 0x1161,
        NO_FINAL = 0x11a7
    };
    enum { INITIALS = 19, VOWELS = 21, FINALS = 28 };
    const int initial = (int)before - FIRST_INITIAL;
    const int vowel = (int)jamo - FIRST_VOWEL;
    if (initial >= 0 && initial < INITIALS && vowel >= 0 && vowel < VOWELS) {
        return (wchar_t)(FIRST_SYLLABLE + (initial * VOWELS + vowel) * FINALS);
    }
    const int syllable = (int)before - FIRST_SYLLABLE;
    const int final = (int)jamo - NO_FINAL;
    const bool open =
        syllable >= 0 && syllable < INITIALS * VOWELS * FINALS && syllable % FINALS == 0;
    return open && final > 0 && final < FINALS ? (wchar_t)(before + final) : 0;
}
