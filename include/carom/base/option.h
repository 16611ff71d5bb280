/* A row describes one option, once, for the parser, --help, the menu, completions and the kiosk. */
#ifndef CAROM_BASE_OPTION_H
#define CAROM_BASE_OPTION_H

#include "carom/base/text.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { OPTIONS_PER_GROUP = 16 };

typedef enum {
    OPTION_FLAG,
    OPTION_WHOLE,  /* from `low` to `high` */
    OPTION_REAL,   /* from `low` to `high` */
    OPTION_CHOICE, /* one of `choices` */
    OPTION_TEXT,   /* printable, of at most `high` bytes */
    OPTION_PATH,
    OPTION_LIST, /* text that may be given up to `high` times */
} OptionKind;

/* A set of a game's modes. */
typedef uint32_t Modes;
#define MODE_BIT(mode) ((Modes)1 << (mode))

typedef struct {
    const char *name;     /* NULL ends a group */
    const char *argument; /* as --help calls it */
    const char *help;
    OptionKind kind;
    double low, high;
    const char *const *choices;             /* ends with NULL */
    const char *fallback;                   /* the default, as a user would type it */
    const char *(*check)(const char *text); /* returns what is allowed if the text is not */
    Modes only_in;                          /* none means all */
    Modes on_menu_in;       /* none means none; only for a whole number or a choice */
    const char *menu_label; /* if the name alone would be cryptic there */
    bool for_guests;        /* the kiosk's allow-list */
    bool unranks; /* any value but the default makes the game non-standard, so it is not ranked */
} OptionRow;

typedef struct {
    bool given;
    double number;
    uint64_t whole; /* a whole number, or the index of a choice */
    const char *text;
    const char **items;
    size_t item_count;
} OptionValue;

/* The values of one group, by row. They borrow their text from the command line. */
typedef struct {
    OptionValue of[OPTIONS_PER_GROUP];
} OptionValues;

OptionValues options_defaults(const OptionRow *rows);
void options_finish(OptionValues *values);

bool option_parse(const OptionRow *row, const char *text, OptionValue *value, Message *why);

/* The range or the choices in words; empty for other kinds. */
Message option_allowed(const OptionRow *row);

/* Moves a choice or a whole number by one, round from last to first. */
void option_cycle(const OptionRow *row, OptionValue *value, int step);

/* Reads a finite decimal number, with the spaces round it, off the front of the text. */
bool number_parse(const char **text, double *number);

/* Whether the text is this word, in any letter case and with any spaces round it. */
bool word_matches(const char *text, const char *word);

#endif
