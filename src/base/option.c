#include "carom/base/option.h"

#include "carom/base/memory.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char spaces[] = " \t\r\n";

static const char *after_spaces(const char *text)
{
    return text + strspn(text, spaces);
}

bool number_parse(const char **text, double *number)
{
    const char *start = after_spaces(*text);
    char *end = NULL;
    *number = strtod(start, &end) + 0.0; /* the sum turns -0 into 0 */
    *text = after_spaces(end);
    const size_t length = (size_t)(end - start);
    return length > 0 && length <= strspn(start, "0123456789+-.eE") && isfinite(*number);
}

bool word_matches(const char *text, const char *word)
{
    const char *rest = text_after_prefix(after_spaces(text), word);
    return rest && *after_spaces(rest) == '\0';
}

static uint64_t highest_whole(const OptionRow *row)
{
    return row->high < 0x1p64 ? (uint64_t)row->high : UINT64_MAX;
}

Message option_allowed(const OptionRow *row)
{
    Message allowed = {{0}};
    if (row->kind == OPTION_WHOLE) {
        MESSAGE_ADD(allowed, "%.0f to %" PRIu64, row->low, highest_whole(row));
    } else if (row->kind == OPTION_REAL) {
        MESSAGE_ADD(allowed, "%g to %g", row->low, row->high);
    } else if (row->kind == OPTION_CHOICE) {
        for (size_t i = 0; row->choices[i]; i++) {
            const char *joint = row->choices[i + 1] ? ", " : " or ";
            MESSAGE_ADD(allowed, "%s%s", i > 0 ? joint : "", row->choices[i]);
        }
    }
    return allowed;
}

static bool parse_whole(const OptionRow *row, const char *text, OptionValue *value)
{
    char *end = NULL;
    errno = 0;
    value->whole = strtoull(text, &end, 10);
    value->number = (double)value->whole;
    return errno == 0 && end != text && !strchr(text, '-') && *after_spaces(end) == '\0' &&
           value->number >= row->low && value->whole <= highest_whole(row);
}

static bool parse_real(const OptionRow *row, const char *text, OptionValue *value)
{
    return number_parse(&text, &value->number) && *text == '\0' && value->number >= row->low &&
           value->number <= row->high;
}

static bool parse_choice(const OptionRow *row, const char *text, OptionValue *value)
{
    for (size_t i = 0; row->choices[i]; i++) {
        if (word_matches(text, row->choices[i])) {
            value->whole = i;
            return true;
        }
    }
    return false;
}

/* Checks and stores the text, or says what is allowed instead. */
static bool parse_kind(const OptionRow *row, const char *text, OptionValue *value, Message *rule)
{
    switch (row->kind) {
    case OPTION_WHOLE:
        return parse_whole(row, text, value) ||
               refuse(rule, "expected a whole number from %s", option_allowed(row).text);
    case OPTION_REAL:
        return parse_real(row, text, value) ||
               refuse(rule, "expected a number from %s", option_allowed(row).text);
    case OPTION_CHOICE:
        return parse_choice(row, text, value) ||
               refuse(rule, "expected %s", option_allowed(row).text);
    case OPTION_TEXT:
        if ((double)strlen(text) > row->high) {
            return refuse(rule, "at most %.0f bytes are allowed", row->high);
        }
        return !text_fault(text) || refuse(rule, "%s", text_fault(text));
    case OPTION_PATH:
        return *text || refuse(rule, "expected a path");
    case OPTION_LIST:
        if ((double)value->item_count >= row->high) {
            return refuse(rule, "at most %.0f are allowed", row->high);
        }
        value->items = memory_resize(value->items, value->item_count + 1, sizeof *value->items);
        value->items[value->item_count++] = text;
        break;
    case OPTION_FLAG:
        break;
    }
    return true;
}

bool option_parse(const OptionRow *row, const char *text, OptionValue *value, Message *why)
{
    enum { LONGEST_ECHO = 48 };
    Message rule;
    const char *fault = rule.text;
    if (parse_kind(row, text, value, &rule)) {
        fault = row->check ? row->check(text) : NULL;
    }
    if (fault) {
        return refuse(why, "--%s '%.*s%s': %s", row->name, LONGEST_ECHO, text,
                      strlen(text) > LONGEST_ECHO ? "..." : "", fault);
    }
    value->text = text;
    value->given = true;
    return true;
}

OptionValues options_defaults(const OptionRow *rows)
{
    OptionValues values = {0};
    for (size_t i = 0; rows[i].name; i++) {
        Message unused;
        if (rows[i].fallback) {
            option_parse(&rows[i], rows[i].fallback, &values.of[i], &unused);
            values.of[i].given = false;
        }
    }
    return values;
}

void options_finish(OptionValues *values)
{
    for (size_t i = 0; i < OPTIONS_PER_GROUP; i++) {
        free(values->of[i].items);
    }
    *values = (OptionValues){0};
}

static int choice_count(const OptionRow *row)
{
    int count = 1;
    while (row->choices[count]) {
        count++;
    }
    return count;
}

void option_cycle(const OptionRow *row, OptionValue *value, int step)
{
    const int low = (int)row->low;
    const int count = row->kind == OPTION_CHOICE ? choice_count(row) : (int)row->high - low + 1;
    const int next = low + ((int)value->whole - low + step + count) % count;
    value->whole = (uint64_t)next;
    value->number = next;
    value->given = true;
}
