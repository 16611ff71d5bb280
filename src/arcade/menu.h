/* The menu: a list of games, then rooms and scores, each with its settings and a preview. */
#ifndef CAROM_ARCADE_MENU_H
#define CAROM_ARCADE_MENU_H

#include "carom/arcade/arcade.h"
#include "carom/base/random.h"

enum { MAX_SETTINGS = OPTIONS_PER_TABLE + 1 };

typedef enum { ENTRY_GAME, ENTRY_ROOMS, ENTRY_SCORES } EntryKind;

typedef struct {
    const char *label;
    char value[ROOM_NAME_LENGTH + 1];
    const OptionRow *row; /* NULL for a mode, a room or a table */
} Setting;

typedef struct {
    Services services;
    Keymap keymap;
    Random random;
    int game_count;
    int entry;
    int setting; /* the one that Left and Right change */
    int modes[MAX_GAMES];
    OptionValues options[MAX_GAMES];

    Running preview;
    int idle_ticks;

    RoomList rooms;
    int room; /* rooms.count stands for a new one */
    bool room_chosen;
    Scores scores;
    int table;
    Message trouble; /* with the rooms or the scores on show */
} Menu;

void menu_init(Menu *menu, const ArcadeSetup *setup);
void menu_finish(Menu *menu);

/* Brings the preview, the rooms or the scores up to date. */
void menu_refresh(Menu *menu);

void menu_act(Menu *menu, Action action);
void menu_tick(Menu *menu);
bool menu_needs_ticks(const Menu *menu);

EntryKind menu_entry_kind(const Menu *menu, int entry);
int menu_entry_count(const Menu *menu);
int menu_settings(const Menu *menu, Setting settings[MAX_SETTINGS]);
Situations menu_situation(const Menu *menu);

/* menu_draw.c */
void menu_draw(const Menu *menu, Canvas *canvas, Area area);

#endif
