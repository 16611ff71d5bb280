#include "menu.h"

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

static int cycled(int value, int step, int count)
{
    return count > 0 ? (value + step + count) % count : 0;
}

/* Moves through the modes that have a daily course. */
static void choose_course(Menu *menu, int step)
{
    Terms *daily = &menu->daily;
    struct {
        const GameType *game;
        int mode;
    } courses[MAX_GAMES * MAX_MODES];
    int count = 0;
    int chosen = 0;
    for (const GameType *const *game = game_list; *game; game++) {
        for (int mode = 0; mode < mode_count(*game); mode++) {
            chosen = *game == daily->game && mode == daily->mode ? count : chosen;
            courses[count].game = *game;
            courses[count].mode = mode;
            count += (*game)->modes[mode].daily != NULL;
        }
    }
    if (count > 0) {
        chosen = cycled(chosen, step, count);
        *daily = terms_default(courses[chosen].game, courses[chosen].mode);
    }
}

void menu_init(Menu *menu, const ArcadeSetup *setup, Records *records)
{
    menu->records = records;
    choose_course(menu, 0);
    menu->keymap = keymap_build(bindings, setup->rebindings);
    menu->random = random_seeded(setup->seed);
    for (; game_list[menu->game_count]; menu->game_count++) {
        const GameType *game = game_list[menu->game_count];
        menu->terms[menu->game_count] = terms_default(game, 0);
        if (!menu->proposal.game && shared_mode(game) == 0) {
            menu->proposal = terms_shared(game);
        }
    }
}

static void end_preview(Menu *menu)
{
    match_destroy(menu->preview);
    menu->preview = NULL;
}

void menu_finish(Menu *menu)
{
    end_preview(menu);
}

int menu_entry_count(const Menu *menu)
{
    return menu->game_count + ENTRY_SCORES;
}

EntryKind menu_entry_kind(const Menu *menu, int entry)
{
    return (EntryKind)max_int(ENTRY_GAME, ENTRY_DAILY + entry - menu->game_count);
}

static void start_preview(Menu *menu)
{
    end_preview(menu);
    menu->preview =
        match_create(&menu->terms[menu->entry],
                     (GameSetup){.purpose = PURPOSE_PREVIEW, .seed = random_bits(&menu->random)});
    for (int tick = 0; tick < HEAD_START_TICKS; tick++) {
        match_tick(menu->preview);
    }
}

bool menu_take_errand(Menu *menu, Errand *errand)
{
    const bool stale = menu->rooms_stale;
    menu->rooms_stale = false;
    *errand = (Errand){.kind = ERRAND_LIST_ROOMS};
    return stale;
}

/* The cursor stays on the room that the player chose, and until then goes to one that waits. */
void menu_errand_done(Menu *menu, const Outcome *outcome)
{
    const RoomName chosen =
        menu->room < menu->rooms.count ? menu->rooms.rooms[menu->room].name : (RoomName){{0}};
    menu->rooms = outcome->rooms;
    menu->trouble = outcome->failed ? outcome->why : (Message){{0}};
    for (menu->room = 0; menu->room < menu->rooms.count; menu->room++) {
        const Listing *room = &menu->rooms.rooms[menu->room];
        const bool waits = room->summary.players > 0 && !room->summary.started;
        if (menu->room_chosen ? strcmp(room->name.text, chosen.text) == 0 : waits) {
            break;
        }
    }
    if (!menu->room_chosen && menu->room == menu->rooms.count) {
        menu->room = 0;
    }
    if (menu_entry_kind(menu, menu->entry) == ENTRY_ROOMS && menu->room < menu->rooms.count) {
        menu->setting = 0;
    }
}

void menu_refresh(Menu *menu)
{
    end_preview(menu);
    menu->idle_ticks = 0;
    switch (menu_entry_kind(menu, menu->entry)) {
    case ENTRY_GAME:
        start_preview(menu);
        break;
    case ENTRY_ROOMS:
        menu->rooms_stale = true;
        break;
    case ENTRY_DAILY:
    case ENTRY_SCORES:
        menu->records->stale = true;
        break;
    }
}

static Setting setting_of(SettingKind kind, const char *label, const char *value)
{
    Setting setting = {.kind = kind, .label = label};
    text_append(setting.value, sizeof setting.value, "%s", value);
    return setting;
}

/* Returns how many it added: none if the mode leaves no choice. */
static int add_seats(const Terms *terms, Setting *setting)
{
    const GameMode *mode = &terms->game->modes[terms->mode];
    *setting = setting_of(SETTING_SEATS, "seats", message_of("%d", terms->seats).text);
    return mode->most_seats > max_int(1, mode->least_seats);
}

static int game_settings(const Terms *terms, Setting settings[MAX_SETTINGS])
{
    const GameType *game = terms->game;
    int count = 0;
    if (mode_count(game) > 1) {
        settings[count++] = setting_of(SETTING_MODE, "mode", game->modes[terms->mode].name);
    }
    for (const OptionRow *row = game->options; row->name; row++) {
        const uint64_t value = terms->options.of[row - game->options].whole;
        if (row->on_menu_in & MODE_BIT(terms->mode)) {
            settings[count] =
                setting_of(SETTING_OPTION, row->name,
                           row->choices ? row->choices[value] : message_of("%d", (int)value).text);
            settings[count++].row = row;
        }
    }
    return count + add_seats(terms, &settings[count]);
}

static int room_settings(const Menu *menu, Setting settings[MAX_SETTINGS])
{
    if (menu->room < menu->rooms.count) {
        settings[0] = setting_of(SETTING_ROOM, "room", menu->rooms.rooms[menu->room].name.text);
        return 1;
    }
    settings[0] = setting_of(SETTING_ROOM, "room", "(new)");
    settings[1] = setting_of(SETTING_GAME, "game", terms_title(&menu->proposal).text);
    return 2 + add_seats(&menu->proposal, &settings[2]);
}

int menu_settings(const Menu *menu, Setting settings[MAX_SETTINGS])
{
    switch (menu_entry_kind(menu, menu->entry)) {
    case ENTRY_GAME:
        return game_settings(&menu->terms[menu->entry], settings);
    case ENTRY_DAILY:
        settings[0] = setting_of(SETTING_COURSE, "game", terms_title(&menu->daily).text);
        return 1;
    case ENTRY_ROOMS:
        return room_settings(menu, settings);
    case ENTRY_SCORES:
        break;
    }
    settings[0] =
        setting_of(SETTING_TABLE, "table", menu->records->scores.rankings[menu->table].table->id);
    return 1;
}

Situations menu_situation(const Menu *menu)
{
    static const Situations of_kind[] = {WHEN_GAME, WHEN_GAME, WHEN_ROOMS, WHEN_SCORES};
    Setting settings[MAX_SETTINGS];
    return of_kind[menu_entry_kind(menu, menu->entry)] |
           (menu_settings(menu, settings) > 1 ? WHEN_SETTINGS : 0);
}

static void propose_another_game(Menu *menu, int step)
{
    int index = 0;
    while (game_list[index] != menu->proposal.game) {
        index++;
    }
    do {
        index = cycled(index, step, menu->game_count);
    } while (shared_mode(game_list[index]) < 0);
    menu->proposal = terms_shared(game_list[index]);
}

static void change_setting(Menu *menu, const Setting *setting, int step)
{
    const bool in_room = menu_entry_kind(menu, menu->entry) != ENTRY_GAME;
    Terms *terms = in_room ? &menu->proposal : &menu->terms[menu->entry];
    const GameType *game = terms->game;
    const int least = max_int(in_room ? 2 : 1, game->modes[terms->mode].least_seats);
    switch (setting->kind) {
    case SETTING_MODE:
        /* What suited one mode may not be on show, or allowed, in the next. */
        *terms = terms_default(game, cycled(terms->mode, step, mode_count(game)));
        break;
    case SETTING_SEATS:
        terms->seats = least + cycled(terms->seats - least, step,
                                      game->modes[terms->mode].most_seats - least + 1);
        break;
    case SETTING_OPTION:
        option_cycle(setting->row, &terms->options.of[setting->row - game->options], step);
        break;
    case SETTING_COURSE:
        choose_course(menu, step);
        break;
    case SETTING_ROOM:
        menu->room = cycled(menu->room, step, menu->rooms.count + 1);
        break;
    case SETTING_GAME:
        propose_another_game(menu, step);
        break;
    case SETTING_TABLE:
        do {
            menu->table = cycled(menu->table, step, menu->records->scores.count);
        } while (!ranking_is_shown(&menu->records->scores.rankings[menu->table]));
        break;
    }
}

void menu_act(Menu *menu, Action action)
{
    Setting settings[MAX_SETTINGS];
    const int setting_count = menu_settings(menu, settings);
    const int down = (action == ACTION_DOWN) - (action == ACTION_UP);
    const int right = (action == ACTION_RIGHT || action == ACTION_SELECT) - (action == ACTION_LEFT);
    menu->idle_ticks = 0;
    menu->room_chosen = down == 0;
    if (action == ACTION_NEXT) {
        menu->setting = cycled(menu->setting, 1, setting_count);
    }
    if (down != 0) {
        menu->entry = cycled(menu->entry, down, menu_entry_count(menu));
        menu->setting = 0;
    } else if (right == 0 || setting_count == 0) {
        return;
    } else {
        change_setting(menu, &settings[menu->setting], right);
    }
    menu_refresh(menu);
}

bool menu_needs_ticks(const Menu *menu)
{
    const EntryKind kind = menu_entry_kind(menu, menu->entry);
    return (kind == ENTRY_GAME || kind == ENTRY_ROOMS) && menu->idle_ticks < PREVIEW_TICKS;
}

void menu_tick(Menu *menu)
{
    if (!menu_needs_ticks(menu)) {
        return;
    }
    menu->idle_ticks++;
    if (!menu->preview) {
        menu->rooms_stale |= menu->idle_ticks % TICKS_PER_SECOND == 0;
        return;
    }
    match_tick(menu->preview);
    if (match_status(menu->preview, NO_SEAT).over) {
        start_preview(menu);
    }
}
