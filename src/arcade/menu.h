/* The menu: a list of things to play or look at, each with its settings and a preview. */
#ifndef CAROM_ARCADE_MENU_H
#define CAROM_ARCADE_MENU_H

#include "carom/arcade/arcade.h"
#include "carom/base/random.h"
#include "records.h"

enum { MAX_SETTINGS = OPTIONS_PER_GROUP + 1 };

#define ACTION_RENAME OWN_ACTION(0)

typedef enum {
    ENTRY_QUICK,
    ENTRY_GAME,
    ENTRY_TOY,
    ENTRY_DAILY,
    ENTRY_ROOMS,
    ENTRY_SCORES,
} EntryKind;

enum { MAX_ENTRIES = MAX_GAMES * MAX_MODES + ENTRY_SCORES };

typedef struct {
    EntryKind kind;
    const char *title;
    Terms terms; /* what the preview shows, and Enter plays or proposes to a new room */
} Entry;

typedef enum {
    SETTING_SEATS,
    SETTING_OPTION,
    SETTING_COURSE,
    SETTING_ROOM,
    SETTING_GAME,
    SETTING_TABLE,
} SettingKind;

typedef struct {
    SettingKind kind;
    const char *label;
    char value[ROOM_NAME_LENGTH + 1];
    const OptionRow *row; /* of an option */
} Setting;

typedef struct {
    Keymap keymap;
    Random random;
    const ArcadeSetup *setup;
    Entry entries[MAX_ENTRIES];
    int entry_count;
    int entry;
    int setting; /* the one that Left and Right change */

    Match *preview;
    int idle_ticks;

    RoomList rooms;
    bool rooms_stale; /* so they are to be listed again */
    Message trouble;  /* with listing them */
    int room;         /* rooms.count stands for a new one */
    bool room_chosen;

    Records *records;
    int table;
} Menu;

void menu_init(Menu *menu, const ArcadeSetup *setup, Records *records);
void menu_finish(Menu *menu);

/* Brings the preview, the rooms or the scores up to date. */
void menu_refresh(Menu *menu);

bool menu_take_errand(Menu *menu, Errand *errand);
void menu_errand_done(Menu *menu, const Outcome *outcome);

void menu_act(Menu *menu, Action action);
void menu_tick(Menu *menu);
bool menu_needs_ticks(const Menu *menu);

static inline const Entry *menu_entry(const Menu *menu)
{
    return &menu->entries[menu->entry];
}

static inline bool entry_is_mode(const Entry *entry)
{
    return entry->kind == ENTRY_GAME || entry->kind == ENTRY_TOY;
}

/* The table that a game's settings would put a result in; NULL for any other entry. */
const Ranking *menu_ranking(const Menu *menu, const Entry *entry);

int menu_settings(const Menu *menu, Setting settings[MAX_SETTINGS]);
Situations menu_situation(const Menu *menu);

#endif
