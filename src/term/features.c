#include "features.h"

#include "carom/base/maths.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define ASK_MODEL "\033[>c"
#define ASK_NAME "\033[>q"
#define ASK_PIXELS "\033[14t"
#define ASK_SYNCHRONIZED "\033[?2026$p"

/* Some terminals answer the query but keep only a few of the flags, so they are tried out. */
#define ASK_KEY_FLAGS "\033[>15u\033[?u\033[<u"

/* Where a block leaves the cursor. Read as Latin-1, its bytes include an SPA, which the EPA undoes.
 */
#define ASK_GLYPH_WIDTH "\033[H▄\033W\033[6n"

/* A terminal that keeps a 24-bit colour gives it back. */
#define ASK_DIRECT_COLOUR "\033[38;2;1;2;3m\033P$qm\033\\"

enum { MODE_SYNCHRONIZED_OUTPUT = 2026, ANY_VERSION = -1 };

/* Event types, and every key as a sequence: without the second, letters have no releases. */
enum { KEY_FLAGS_FOR_RELEASES = 2 | 8 };

/* What is known of a terminal that no query tells. */
typedef struct {
    const char *name;   /* how its XTVERSION reply starts; NULL to go by DA2 */
    int model, version; /* its DA2 reply */
    ColourDepth depth;
    bool depth_is_all;     /* whatever COLORTERM says, which may be an outer terminal's */
    bool only_half_blocks; /* in its usual fonts */
    bool utf8_by_locale;   /* it takes UTF-8 from anyone, and passes it on only in such a locale */
    bool ill_fitting;
    bool never_erases_in_colour;
} Make;

static const Make makes[] = {
    {.name = "XTerm(", .depth = DEPTH_256, .ill_fitting = true},
    /* PuTTY */
    {.model = 0, .version = 136, .depth = DEPTH_256, .only_half_blocks = true},
    /* VTE */
    {.model = 65, .version = ANY_VERSION, .depth = DEPTH_DIRECT},
    /* GNU screen, which reduces colours badly where its TERM says that the outer one has few */
    {.model = 83, .version = ANY_VERSION, .depth_is_all = true, .never_erases_in_colour = true},
    /* tmux */
    {.model = 84, .version = ANY_VERSION, .depth = DEPTH_256, .utf8_by_locale = true},
    /* mosh */
    {.model = 1, .version = 10, .depth = DEPTH_256, .depth_is_all = true},
    /* xterm before XTVERSION, and those that pass for it */
    {.model = 41, .version = ANY_VERSION, .depth = DEPTH_256},
    /* Any other that is new enough to give its name. */
    {.name = "", .depth = DEPTH_256},
};

/* Terminals that draw octants themselves, by how their XTVERSION replies start, and the first
 * version that does. Few fonts have them, and no query tells. */
static const struct {
    const char *name;
    long major, minor;
} octant_makes[] = {
    {"kitty(", 0, 41},  {"VTE(", 7800, 0},         {"foot(", 1, 20},
    {"ghostty ", 1, 0}, {"WezTerm ", 20250601, 0},
};

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

/* It goes by the name, because the server need not have the player's locale. */
static bool names_utf8(const char *locale)
{
    return strstr(locale, "UTF-8") || strstr(locale, "utf-8") || strstr(locale, "UTF8") ||
           strstr(locale, "utf8");
}

Evidence evidence_gather(Overrides overrides)
{
    const char *all = variable("LC_ALL");
    const char *ctype = *variable("LC_CTYPE") ? variable("LC_CTYPE") : variable("LANG");
    overrides.never_colour |= !overrides.always_colour && *variable("NO_COLOR");
    return (Evidence){
        .own = terminfo_read(variable("TERM")),
        .erasing = terminfo_read("xterm-256color"),
        .painting = terminfo_read("screen-256color"),
        .overrides = overrides,
        .locale_is_utf8 = names_utf8(*all ? all : ctype),
        .ascii_stated = *all && !names_utf8(all),
        .colorterm_direct = strcmp(variable("COLORTERM"), "truecolor") == 0 ||
                            strcmp(variable("COLORTERM"), "24bit") == 0,
        .knows_octants = wcwidth(FIRST_OCTANT) == 1,
        .over_ssh = *variable("SSH_CONNECTION"),
        .in_screen = *variable("STY") || starts_with(variable("TERM"), "screen"),
    };
}

/* These have fonts without blocks, and nobody's emulator calls itself one by default. */
static bool is_console(const Evidence *evidence)
{
    static const char *const consoles[] = {"linux", "vt1",  "vt2",  "vt3", "vt4",
                                           "vt5",   "ansi", "cons", "sun", "wsvt"};
    for (size_t i = 0; i < COUNT_OF(consoles); i++) {
        if (starts_with(evidence->own.name, consoles[i])) {
            return true;
        }
    }
    return false;
}

bool evidence_asks_cursor(const Evidence *evidence)
{
    return !evidence->ascii_stated && !is_console(evidence);
}

void evidence_ask(const Evidence *evidence, Bytes *output)
{
    /* GNU screen would pass the inside of a DCS on to the outer terminal, as text. */
    const bool takes_dcs = !evidence->in_screen && !is_console(evidence);
    bytes_add_text(output, evidence_asks_cursor(evidence) ? ASK_GLYPH_WIDTH : "");
    bytes_add_text(output, takes_dcs && !evidence->overrides.never_colour ? ASK_DIRECT_COLOUR : "");
    bytes_add_text(output, evidence->overrides.plain_keyboard ? "" : ASK_KEY_FLAGS);
    bytes_add_text(output, ASK_MODEL ASK_NAME ASK_PIXELS ASK_SYNCHRONIZED);
    /* Some terminals print parts of the queries that they do not know. */
    bytes_add_text(output, "\033[m\033[H\033[J");
}

void evidence_ask_again(const Evidence *evidence, Bytes *output)
{
    bytes_add_text(output, evidence->replied_aspect > 0 ? ASK_PIXELS : "");
}

/* A cell's height over its width, or 0 if the sizes cannot be those of a font. */
static double aspect_of(int width, int height, WindowSize window)
{
    const double cell_width = (double)width / window.cols;
    const double cell_height = (double)height / window.rows;
    const bool credible =
        cell_width >= 3 && cell_height >= 1.4 * cell_width && cell_height <= 3 * cell_width;
    return credible ? cell_height / cell_width : 0;
}

static GlyphTrial glyph_trial(int row, int col)
{
    if (row != 1 || col < 2 || col > 3) {
        return GLYPHS_NOT_UTF8;
    }
    return col == 2 ? GLYPHS_NARROW : GLYPHS_WIDE;
}

void evidence_add(Evidence *evidence, const Reply *reply, WindowSize window)
{
    const int32_t *numbers = reply->numbers;
    switch (reply->kind) {
    case REPLY_MODEL:
        evidence->model = *reply;
        evidence->has_model = true;
        break;
    case REPLY_NAME:
        evidence->name = *reply;
        break;
    case REPLY_CURSOR:
        evidence->glyphs = glyph_trial(numbers[0], numbers[1]);
        break;
    case REPLY_PIXELS:
        evidence->replied_aspect = aspect_of(numbers[1], numbers[0], window);
        break;
    case REPLY_KEY_FLAGS:
        evidence->key_flags = numbers[0];
        break;
    case REPLY_MODE:
        evidence->synchronized_output =
            numbers[0] == MODE_SYNCHRONIZED_OUTPUT && (numbers[1] == 1 || numbers[1] == 2);
        break;
    case REPLY_RENDITION:
        evidence->echoes_direct_colour =
            strstr(reply->text, "1:2:3") || strstr(reply->text, "1;2;3");
        break;
    case REPLY_STATUS:
    case REPLY_ATTRIBUTES:
        break;
    }
}

static bool is_make(const Evidence *evidence, const Make *make)
{
    const int32_t *model = evidence->model.numbers;
    if (make->name) {
        return evidence->name.text[0] && starts_with(evidence->name.text, make->name);
    }
    return evidence->has_model && model[0] == make->model &&
           (make->version == ANY_VERSION || model[1] == make->version);
}

static Make make_of(const Evidence *evidence)
{
    for (size_t i = 0; i < COUNT_OF(makes); i++) {
        if (is_make(evidence, &makes[i])) {
            return makes[i];
        }
    }
    return (Make){.depth = DEPTH_MONO, .depth_is_all = evidence->in_screen};
}

static ColourDepth depth_of_colours(int colours)
{
    if (colours >= 1 << 24) {
        return DEPTH_DIRECT;
    }
    if (colours >= 256) {
        return DEPTH_256;
    }
    return colours >= 8 ? DEPTH_8 : DEPTH_MONO;
}

/* The most colours that it can show, whether or not the player wants them. */
static ColourDepth deepest(const Evidence *evidence, Make make)
{
    /* A server often lacks the entry for a new terminal, and those all have 256 colours. */
    const bool is_new = evidence->own.state == TERMINFO_MISSING;
    const ColourDepth listed = is_new ? DEPTH_256 : depth_of_colours(evidence->own.colours);
    if (listed == DEPTH_MONO || is_console(evidence)) {
        return listed == DEPTH_MONO && evidence->overrides.always_colour ? DEPTH_8 : listed;
    }
    if (!make.depth_is_all && (evidence->echoes_direct_colour || evidence->colorterm_direct)) {
        return DEPTH_DIRECT;
    }
    return make.depth > listed ? make.depth : listed;
}

/* Curses numbers colours as the 256-colour palette does, even where they leave as 24-bit ones. */
static const Terminfo *entry_for(const Evidence *evidence, Make make, ColourDepth depth)
{
    const Terminfo *own = &evidence->own;
    const bool erases = own->erases_in_colour && !make.never_erases_in_colour;
    const ColourDepth needed = depth == DEPTH_DIRECT ? DEPTH_256 : depth;
    const bool suits = own->state == TERMINFO_USABLE &&
                       (depth == DEPTH_MONO || (depth_of_colours(own->colours) == needed &&
                                                own->erases_in_colour == erases));
    const Terminfo *stand_in = erases ? &evidence->erasing : &evidence->painting;
    return suits || own->state == TERMINFO_UNUSABLE || stand_in->state != TERMINFO_USABLE
               ? own
               : stand_in;
}

static bool shows_utf8(const Evidence *evidence, Make make)
{
    /* A double-byte character set also makes the block two columns wide. */
    if (evidence->glyphs == GLYPHS_UNTRIED || evidence->glyphs == GLYPHS_WIDE ||
        make.utf8_by_locale) {
        return evidence->locale_is_utf8;
    }
    return evidence->glyphs == GLYPHS_NARROW && !evidence->ascii_stated;
}

static bool draws_octants(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(octant_makes); i++) {
        if (starts_with(name, octant_makes[i].name)) {
            char *rest = NULL;
            const long major = strtol(name + strlen(octant_makes[i].name), &rest, 10);
            const long minor = *rest == '.' ? strtol(rest + 1, NULL, 10) : 0;
            return major == octant_makes[i].major ? minor >= octant_makes[i].minor
                                                  : major > octant_makes[i].major;
        }
    }
    return false;
}

static Graphics best_graphics(const Evidence *evidence, Make make, ColourDepth depth)
{
    if (!shows_utf8(evidence, make) || is_console(evidence)) {
        return GRAPHICS_ASCII;
    }
    if (evidence->glyphs == GLYPHS_WIDE) {
        return make.only_half_blocks ? GRAPHICS_ASCII : GRAPHICS_BRAILLE; /* never ambiguous */
    }
    if (evidence->knows_octants && draws_octants(evidence->name.text)) {
        return GRAPHICS_OCTANTS;
    }
    return depth >= DEPTH_256 && !make.only_half_blocks ? GRAPHICS_FINE : GRAPHICS_HALF;
}

static double cell_aspect(const Evidence *evidence, WindowSize window)
{
    if (evidence->replied_aspect > 0) {
        return evidence->replied_aspect;
    }
    /* SSH libraries send 640 by 480 for any window. */
    const bool made_up = window.width == 640 && window.height == 480;
    const double told = made_up ? 0 : aspect_of(window.width, window.height, window);
    return told > 0 ? told : USUAL_CELL_ASPECT;
}

/* Whether the cells are those of X's "fixed", the default bitmap font, whose glyphs all fit. */
static bool has_fixed_font(WindowSize window)
{
    enum { WIDTH = 6, HEIGHT = 13 }; /* in pixels */
    return window.cols > 0 && window.rows > 0 && window.width / window.cols == WIDTH &&
           window.height / window.rows == HEIGHT;
}

Features features_of(const Evidence *evidence, WindowSize window)
{
    const Make make = make_of(evidence);
    const ColourDepth most = deepest(evidence, make);
    ColourDepth depth = evidence->overrides.never_colour ? DEPTH_MONO : most;
    const Terminfo *entry = entry_for(evidence, make, depth);
    if (depth > depth_of_colours(entry->colours) && entry->colours < 256) {
        depth = depth_of_colours(entry->colours);
    }
    return (Features){
        .style =
            {
                .graphics = best_graphics(evidence, make, most),
                .depth = depth,
                .unicode = shows_utf8(evidence, make),
                .wide_ambiguous = evidence->glyphs == GLYPHS_WIDE,
                .lacks_octants = !evidence->knows_octants,
                .ill_fitting = make.ill_fitting && !has_fixed_font(window),
                .cell_aspect = cell_aspect(evidence, window),
            },
        .entry = entry->state == TERMINFO_USABLE ? entry->name : NULL,
        .key_releases = !evidence->overrides.plain_keyboard &&
                        (evidence->key_flags & KEY_FLAGS_FOR_RELEASES) == KEY_FLAGS_FOR_RELEASES,
        .synchronized_output = evidence->synchronized_output,
    };
}
