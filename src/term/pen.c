#include "pen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ESCAPE = 0x1b, SHIFT_IN = 0x0f };

/* What is about to be done with the pen. */
typedef enum { USE_GLYPH, USE_SPACE, USE_ERASE } PenUse;

typedef struct {
    char text[sizeof "27;38;2;255;255;255;48;2;255;255;255;"]; /* a semicolon follows each */
    size_t length;
} Parameters;

PenFilter pen_filter_start(Pen page, const Palette *palette)
{
    return (PenFilter){.palette = palette, .page = page, .wanted = PLAIN_PEN, .actual = PLAIN_PEN};
}

/* Takes a number, and the separator after it, off the front. */
static int take_parameter(const char **at, const char *end)
{
    int number = 0;
    for (; *at < end && **at >= '0' && **at <= '9'; ++*at) {
        number = number * 10 + (**at - '0');
    }
    ++*at;
    return number;
}

static void read_sgr(Pen *pen, const char *at, const char *end)
{
    while (at <= end) {
        const int code = take_parameter(&at, end);
        const int tens = code / 10;
        Shade *shade = tens == 3 || tens == 9 ? &pen->ink : &pen->paper;
        if (code == 38 || code == 48) {
            take_parameter(&at, end); /* 5, since curses is never given more than 256 colours */
            *shade = take_parameter(&at, end);
        } else if (tens == 3 || tens == 4) {
            *shade = code % 10 == 9 ? SHADE_DEFAULT : code % 10;
        } else if (tens == 9 || tens == 10) {
            *shade = 8 + code % 10;
        } else if (code == 7 || code == 27) {
            pen->reversed = code == 7;
        } else if (code == 0) {
            *pen = PLAIN_PEN;
        }
    }
}

static void add_parameter(Parameters *list, int number)
{
    char *at = list->text + list->length;
    if (number >= 100) {
        *at++ = (char)('0' + number / 100);
    }
    if (number >= 10) {
        *at++ = (char)('0' + number / 10 % 10);
    }
    *at++ = (char)('0' + number % 10);
    *at++ = ';';
    list->length = (size_t)(at - list->text);
}

/* `base` is 30 for the ink and 40 for the paper. */
static void add_shade(Parameters *list, int base, Shade shade)
{
    if (shade < 8) {
        add_parameter(list, base + (shade == SHADE_DEFAULT ? 9 : shade));
        return;
    }
    const bool direct = shade & SHADE_RGB;
    add_parameter(list, base + 8);
    add_parameter(list, direct ? 2 : 5);
    for (int shift = direct ? 16 : 0; shift >= 0; shift -= 8) {
        add_parameter(list, shade >> shift & 0xff);
    }
}

static Parameters describe_change(Pen from, Pen to)
{
    Parameters list = {.length = 0};
    if (from.reversed != to.reversed) {
        /* A reset is shorter, and the only way on a VT100. */
        if (!to.reversed && to.ink == SHADE_DEFAULT && to.paper == SHADE_DEFAULT) {
            return (Parameters){";", 1};
        }
        add_parameter(&list, to.reversed ? 7 : 27);
    }
    if (from.ink != to.ink) {
        add_shade(&list, 30, to.ink);
    }
    if (from.paper != to.paper) {
        add_shade(&list, 40, to.paper);
    }
    return list;
}

/* A space shows one colour only, so the other may stay as it is. */
static Pen least_change(Pen pen, Pen actual, PenUse use)
{
    if (use != USE_GLYPH && pen.reversed) {
        pen.paper = actual.paper;
    } else if (use != USE_GLYPH) {
        pen.ink = actual.ink;
    }
    return pen;
}

/* The terminal's background can be named only as the paper, so as an ink it takes reverse video. */
static Pen in_theme(const Theme *theme, Pen pen, PenUse use)
{
    const Shade ink = theme_shade(theme, pen.ink);
    const Shade paper = theme_shade(theme, pen.paper);
    if (ink != SHADE_DEFAULT || use == USE_ERASE) {
        return (Pen){ink, paper, pen.reversed};
    }
    return paper == SHADE_DEFAULT ? PLAIN_PEN : (Pen){paper, ink, !pen.reversed};
}

/* Reverse video with the colours swapped looks the same, and is often the shorter change. */
static void prepare_for(PenFilter *filter, PenUse use, Bytes *output)
{
    Pen wanted =
        filter->palette ? palette_resolve(filter->palette, filter->wanted) : filter->wanted;
    wanted.ink =
        wanted.ink == SHADE_DEFAULT ? pen_default_ink(filter->page, wanted.paper) : wanted.ink;
    wanted.paper = wanted.paper == SHADE_DEFAULT ? filter->page.paper : wanted.paper;
    wanted = filter->theme ? in_theme(filter->theme, wanted, use) : wanted;
    Pen chosen = least_change(wanted, filter->actual, use);
    Parameters change = describe_change(filter->actual, chosen);
    if (change.length > 0 && use != USE_ERASE && wanted.ink != SHADE_DEFAULT &&
        wanted.paper != SHADE_DEFAULT) {
        const Pen swapped =
            least_change((Pen){wanted.paper, wanted.ink, !wanted.reversed}, filter->actual, use);
        const Parameters other = describe_change(filter->actual, swapped);
        if (other.length < change.length) {
            chosen = swapped;
            change = other;
        }
    }
    filter->actual = chosen;
    if (change.length > 0) {
        change.text[change.length - 1] = 'm';
        bytes_add(output, "\033[", 2);
        bytes_add(output, change.text, change.length);
    }
}

/* Returns where the sequence ends. */
static const char *filter_sequence(PenFilter *filter, const char *start, const char *end,
                                   Bytes *output)
{
    const bool is_control = start[1] == '[';
    const char *final = start + 1 + is_control;
    while (final < end - 1 && *final < (is_control ? '@' : '0')) {
        final++;
    }
    if (is_control && *final == 'm') {
        read_sgr(&filter->wanted, start + 2, final);
    } else if (is_control && *final == 'b' && output->length > 0) {
        /* Many a terminal that calls itself xterm cannot repeat a character. */
        const size_t count = strtoul(start + 2, NULL, 10);
        char *more = bytes_reserve(output, count);
        memset(more, more[-1], count);
        output->length += count;
    } else if (start[1] == '8') {
        /* Curses saves the cursor to scroll, and some terminals keep the shell's in that place. */
        char move[32];
        snprintf(move, sizeof move, "\033[%d;%dH", filter->row + 1, filter->col + 1);
        bytes_add_text(output, move);
    } else if (start[1] != '7' && start[1] != '(') { /* the character set never changes */
        if (!is_control || !strchr("ABCDGHdhl", *final)) {
            prepare_for(filter, USE_ERASE, output);
        }
        bytes_add(output, start, (size_t)(final + 1 - start));
    }
    return final + 1;
}

void pen_filter_run(PenFilter *filter, const char *input, size_t length, Bytes *output)
{
    const char *end = input + length;
    while (input < end) {
        const unsigned char byte = (unsigned char)*input;
        if (byte == ESCAPE && end - input >= 2) {
            input = filter_sequence(filter, input, end, output);
            continue;
        }
        const char *run = input++;
        if (byte >= ' ') {
            while (input < end && (byte == ' ' ? *input == ' ' : (unsigned char)*input > ' ')) {
                input++;
            }
            prepare_for(filter, byte == ' ' ? USE_SPACE : USE_GLYPH, output);
        } else if (byte == '\n') {
            prepare_for(filter, USE_ERASE, output); /* it may scroll */
        }
        if (byte != SHIFT_IN && byte != '\0') {
            bytes_add(output, run, (size_t)(input - run));
        }
    }
}
