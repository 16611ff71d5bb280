#include "carom/term/pen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ESCAPE = 0x1b, SHIFT_IN = 0x0f };

typedef enum { MARK_GLYPH, MARK_SPACE, MARK_ERASE } Mark;

static bool same(const PenColour *a, const PenColour *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* The end of `count` parameters. */
static const char *skip_parameters(const char *at, const char *end, int count)
{
    while (at < end && (*at != ';' || --count > 0)) {
        at++;
    }
    return at;
}

static void read_attributes(Pen *pen, const char *at, const char *end)
{
    for (; at <= end; at++) {
        const char *next = skip_parameters(at, end, 1);
        const bool is_colour = next - at >= 2 && (*at == '3' || *at == '4');
        if (is_colour && next - at == 2 && at[1] == '8' && next < end) {
            next = skip_parameters(at, end, next[1] == '5' ? 3 : 5);
        }
        const size_t length = (size_t)(next - at);
        if (is_colour) {
            PenColour *colour = *at == '3' ? &pen->ink : &pen->paper;
            *colour = (PenColour){{0}};
            memcpy(colour->text, at + 1, at[1] != '9' && length <= sizeof *colour ? length - 1 : 0);
        } else if (length == 0 || (*at == '0' && at[length - 1] == '0')) {
            *pen = (Pen){.reversed = false};
        } else if (at[length - 1] == '7' && (length == 1 || *at == '2')) {
            pen->reversed = length == 1;
        }
        at = next;
    }
}

static char *add_colour(const char *start, char *at, char layer, const PenColour *colour)
{
    if (at > start && strchr(colour->text, ':')) {
        at = stpcpy(at - 1, "m\033["); /* xterm misreads these after other parameters */
    }
    *at++ = layer;
    return stpcpy(stpcpy(at, colour->text[0] ? colour->text : "9"), ";");
}

/* Writes the parameters that turn one pen into another, each with a semicolon after it. */
static size_t describe_change(const Pen *from, const Pen *to, char *parameters)
{
    char *at = parameters;
    if (from->reversed != to->reversed) {
        /* A reset is shorter, and the only way on a VT100. */
        const bool plain = !to->reversed && !to->ink.text[0] && !to->paper.text[0];
        if (plain) {
            return (size_t)(stpcpy(at, ";") - parameters);
        }
        at = stpcpy(at, to->reversed ? "7;" : "27;");
    }
    at = same(&from->ink, &to->ink) ? at : add_colour(parameters, at, '3', &to->ink);
    at = same(&from->paper, &to->paper) ? at : add_colour(parameters, at, '4', &to->paper);
    return (size_t)(at - parameters);
}

/* A space shows one colour only, so the other may stay as it is. */
static Pen least_change(Pen pen, const Pen *actual, Mark mark)
{
    if (mark != MARK_GLYPH && pen.reversed) {
        pen.paper = actual->paper;
    } else if (mark != MARK_GLYPH) {
        pen.ink = actual->ink;
    }
    return pen;
}

/* Reverse video with the colours swapped looks the same, and is often the shorter change. */
static void prepare_for(Pens *pens, Mark mark, Bytes *output)
{
    const Pen wanted = {
        .ink = pens->wanted.ink.text[0] ? pens->wanted.ink : pens->defaults.ink,
        .paper = pens->wanted.paper.text[0] ? pens->wanted.paper : pens->defaults.paper,
        .reversed = pens->wanted.reversed,
    };
    char plain[2 * sizeof(Pen)];
    char swapped[sizeof plain];
    const Pen as_wanted = least_change(wanted, &pens->actual, mark);
    size_t length = describe_change(&pens->actual, &as_wanted, plain);
    if (length == 0) {
        return;
    }
    const char *parameters = plain;
    Pen chosen = as_wanted;
    if (mark != MARK_ERASE && wanted.ink.text[0] && wanted.paper.text[0]) {
        const Pen turned =
            least_change((Pen){wanted.paper, wanted.ink, !wanted.reversed}, &pens->actual, mark);
        const size_t turned_length = describe_change(&pens->actual, &turned, swapped);
        if (turned_length < length) {
            chosen = turned;
            parameters = swapped;
            length = turned_length;
        }
    }
    pens->actual = chosen;
    if (length > 0) {
        char *at = stpcpy(bytes_reserve(output, length + 2), "\033[");
        memcpy(at, parameters, length);
        at[length - 1] = 'm';
        output->length += length + 2;
    }
}

void pens_add_to_defaults(Pens *pens, const char *sequence)
{
    if (strncmp(sequence, "\033[", 2) == 0) {
        read_attributes(&pens->defaults, sequence + 2, sequence + strcspn(sequence, "m"));
    }
}

/* Returns where the sequence ends. */
static const char *filter_sequence(Pens *pens, const char *start, const char *end, Bytes *output)
{
    const bool is_control = start[1] == '[';
    const char *final = start + 1 + is_control;
    while (final < end - 1 && *final < (is_control ? '@' : '0')) {
        final++;
    }
    if (is_control && *final == 'm') {
        read_attributes(&pens->wanted, start + 2, final);
    } else if (is_control && *final == 'b' && output->length > 0) {
        /* Many a terminal that calls itself xterm cannot repeat a character. */
        const size_t count = strtoul(start + 2, NULL, 10);
        char *more = bytes_reserve(output, count);
        memset(more, more[-1], count);
        output->length += count;
    } else if (start[1] == '8') {
        /* Curses saves the cursor to scroll, and some terminals keep the shell's in that place. */
        char move[32];
        snprintf(move, sizeof move, "\033[%d;%dH", pens->row + 1, pens->col + 1);
        bytes_add_text(output, move);
    } else if (start[1] != '7' && start[1] != '(') { /* the character set never changes */
        if (!is_control || !strchr("ABCDGHdhl", *final)) {
            prepare_for(pens, MARK_ERASE, output);
        }
        bytes_add(output, start, (size_t)(final + 1 - start));
    }
    return final + 1;
}

void pens_filter(Pens *pens, const char *input, size_t length, Bytes *output)
{
    const char *end = input + length;
    while (input < end) {
        const unsigned char byte = (unsigned char)*input;
        if (byte == ESCAPE && end - input >= 2) {
            input = filter_sequence(pens, input, end, output);
            continue;
        }
        const char *run = input++;
        if (byte >= ' ') {
            while (input < end && (byte == ' ' ? *input == ' ' : (unsigned char)*input > ' ')) {
                input++;
            }
            prepare_for(pens, byte == ' ' ? MARK_SPACE : MARK_GLYPH, output);
        } else if (byte == '\n') {
            prepare_for(pens, MARK_ERASE, output); /* it may scroll */
        }
        if (byte != SHIFT_IN && byte != '\0') {
            bytes_add(output, run, (size_t)(input - run));
        }
    }
}
