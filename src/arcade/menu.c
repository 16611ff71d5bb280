#include "menu.h"

#include <stdio.h>
#include <string.h>

enum { WHEN_GAME = 1 << 0, WHEN_SETTINGS = 1 << 1, WHEN_ROOMS = 1 << 2, WHEN_SCORES = 1 << 3 };

/* A menu left open should cost the link and the host nothing. */
enum { PREVIEW_TICKS = 20 * TICKS_PER_SECOND };

/* A preview opens with its game already under way. */
enum { HEAD_START_TICKS = 8 * TICKS_PER_SECOND };

static const Binding bindings[] = {
    {.action = ACTION_UP, .label = "choose", .when = ALWAYS, .manner = REPEATING},
    {.action = ACTION_DOWN, .label = "choose", .when = ALWAYS, .manner = REPEATING},
    {.action = ACTION_SELECT, .label = "play", .when = WHEN_GAME},
    {.action = ACTION_SELECT, .label = "go in", .when = WHEN_ROOMS},
    {.action = ACTION_LEFT, .label = "change", .when = ALWAYS, .manner = REPEATING},
    {.action = ACTION_RIGHT, .label = "change", .when = ALWAYS, .manner = REPEATING},
    {.action = ACTION_NEXT, .label = "next setting", .when = WHEN_SETTINGS},
    {0},
};

void menu_init(Menu *menu, const ArcadeSetup *setup)
{
    menu->services = setup->services;
    menu->keymap = keymap_build(bindings, setup->rebindings);
    menu->random = random_seeded(setup->seed);
    for (; game_list[menu->game_count]; menu->game_count++) {
        menu->options[menu->game_count] = options_defaults(game_list[menu->game_count]->options);
    }
}

void menu_finish(Menu *menu)
{
    running_end(&menu->preview);
    for (int i = 0; i < menu->game_count; i++) {
        options_finish(&menu->options[i]);
    }
}

int menu_entry_count(const Menu *menu)
{
    return menu->game_count + 2; /* the rooms and the scores */
}

EntryKind menu_entry_kind(const Menu *menu, int entry)
{
    if (entry < menu->game_count) {
        return ENTRY_GAME;
    }
    return entry == menu->game_count ? ENTRY_ROOMS : ENTRY_SCORES;
}

static void start_preview(Menu *menu)
{
    const GameSetup setup = {
        .purpose = PURPOSE_PREVIEW,
        .mode = menu->modes[menu->entry],
        .options = &menu->options[menu->entry],
        .seats = max_int(1, game_list[menu->entry]->modes[menu->modes[menu->entry]].least_seats),
        .seed = random_bits(&menu->random),
    };
    running_end(&menu->preview);
    menu->preview = (Running){game_list[menu->entry], game_list[menu->entry]->create(&setup)};
    for (int tick = 0; tick < HEAD_START_TICKS; tick++) {
        menu->preview.type->step(menu->preview.state, &(Input){0});
    }
}

/* The mark stays on the room that the player chose, and until then goes to one that is waiting. */
static void list_rooms(Menu *menu)
{
    const RoomSummary marked =
        menu->room < menu->rooms.count ? menu->rooms.rooms[menu->room] : (RoomSummary){0};
    menu->services.list_rooms(menu->services.context, &menu->rooms, &menu->trouble);
    for (menu->room = 0; menu->room < menu->rooms.count; menu->room++) {
        const RoomSummary *room = &menu->rooms.rooms[menu->room];
        if (menu->room_chosen ? strcmp(room->name, marked.name) == 0 : room->players == 1) {
            return;
        }
    }
    menu->room = menu->room_chosen ? menu->room : 0;
}

void menu_refresh(Menu *menu)
{
    const Services *services = &menu->services;
    running_end(&menu->preview);
    menu->idle_ticks = 0;
    menu->trouble.text[0] = '\0';
    switch (menu_entry_kind(menu, menu->entry)) {
    case ENTRY_GAME:
        start_preview(menu);
        break;
    case ENTRY_ROOMS:
        list_rooms(menu);
        break;
    case ENTRY_SCORES:
        services->load_scores(services->context, &menu->scores, &menu->trouble);
        break;
    }
}

static int mode_count(const GameType *game)
{
    int count = 0;
    while (game->modes[count].name) {
        count++;
    }
    return count;
}

static Setting setting_of(const char *label, const char *value, const OptionRow *row)
{
    Setting setting = {.label = label, .row = row};
    text_append(setting.value, sizeof setting.value, "%s", value);
    return setting;
}

static int game_settings(const Menu *menu, Setting settings[MAX_SETTINGS])
{
    const GameType *game = game_list[menu->entry];
    const int mode = menu->modes[menu->entry];
    int count = 0;
    if (mode_count(game) > 1) {
        settings[count++] = setting_of("mode", game->modes[mode].name, NULL);
    }
    for (const OptionRow *row = game->options; row->name; row++) {
        const uint64_t value = menu->options[menu->entry].of[row - game->options].whole;
        char number[24];
        snprintf(number, sizeof number, "%d", (int)value);
        if (row->on_menu_in & MODE_BIT(mode)) {
            settings[count++] =
                setting_of(row->name, row->choices ? row->choices[value] : number, row);
        }
    }
    return count;
}

int menu_settings(const Menu *menu, Setting settings[MAX_SETTINGS])
{
    switch (menu_entry_kind(menu, menu->entry)) {
    case ENTRY_GAME:
        return game_settings(menu, settings);
    case ENTRY_ROOMS:
        settings[0] = setting_of(
            "room", menu->room < menu->rooms.count ? menu->rooms.rooms[menu->room].name : "(new)",
            NULL);
        break;
    case ENTRY_SCORES:
        settings[0] = setting_of("table", menu->scores.rankings[menu->table].table->id, NULL);
        break;
    }
    return 1;
}

Situations menu_situation(const Menu *menu)
{
    static const Situations of_kind[] = {WHEN_GAME, WHEN_ROOMS, WHEN_SCORES};
    Setting settings[MAX_SETTINGS];
    return of_kind[menu_entry_kind(menu, menu->entry)] |
           (menu_settings(menu, settings) > 1 ? WHEN_SETTINGS : 0);
}

static int cycled(int value, int step, int count)
{
    return count > 0 ? (value + step + count) % count : 0;
}

static void change_game_setting(Menu *menu, const OptionRow *row, int step)
{
    const GameType *game = game_list[menu->entry];
    OptionValues *options = &menu->options[menu->entry];
    if (row) {
        option_cycle(row, &options->of[row - game->options], step);
        return;
    }
    /* What suited one mode may not be on show, or allowed, in the next. */
    menu->modes[menu->entry] = cycled(menu->modes[menu->entry], step, mode_count(game));
    options_finish(options);
    *options = options_defaults(game->options);
}

void menu_act(Menu *menu, Action action)
{
    Setting settings[MAX_SETTINGS];
    const int setting_count = menu_settings(menu, settings);
    const EntryKind kind = menu_entry_kind(menu, menu->entry);
    const int down = (action == ACTION_DOWN) - (action == ACTION_UP);
    const int right = (action == ACTION_RIGHT || action == ACTION_SELECT) - (action == ACTION_LEFT);
    menu->idle_ticks = 0;
    if (action == ACTION_NEXT) {
        menu->setting = cycled(menu->setting, 1, setting_count);
    }
    if (down != 0) {
        menu->entry = cycled(menu->entry, down, menu_entry_count(menu));
        menu->setting = 0;
        menu->room_chosen = false;
    } else if (right == 0 || setting_count == 0) {
        return;
    } else if (kind == ENTRY_GAME) {
        change_game_setting(menu, settings[menu->setting].row, right);
    } else if (kind == ENTRY_ROOMS) {
        menu->room = cycled(menu->room, right, menu->rooms.count + 1);
        menu->room_chosen = true;
    } else {
        menu->table = cycled(menu->table, right, menu->scores.count);
    }
    menu_refresh(menu);
}

bool menu_needs_ticks(const Menu *menu)
{
    return menu_entry_kind(menu, menu->entry) != ENTRY_SCORES && menu->idle_ticks < PREVIEW_TICKS;
}

void menu_tick(Menu *menu)
{
    if (!menu_needs_ticks(menu)) {
        return;
    }
    menu->idle_ticks++;
    if (!menu->preview.state) {
        if (menu->idle_ticks % TICKS_PER_SECOND == 0) {
            list_rooms(menu);
        }
        return;
    }
    menu->preview.type->step(menu->preview.state, &(Input){0});
    if (menu->preview.type->status(menu->preview.state, NO_SEAT).over) {
        start_preview(menu);
    }
}
