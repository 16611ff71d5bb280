#include "menu.h"

#include <string.h>

enum {
    WHEN_GAME = 1 << 0,
    WHEN_SETTINGS = 1 << 1,
    WHEN_ROOMS = 1 << 2,
    WHEN_SETTING = 1 << 3,
    WHEN_ON_ROOM = 1 << 4,
    WHEN_UNVERIFIED = 1 << 5,
};

/* A menu left open should cost the link and the host nothing. */
enum { PREVIEW_TICKS = 20 * TICKS_PER_SECOND };

/* A preview opens with its game already under way. */
enum { HEAD_START_TICKS = 8 * TICKS_PER_SECOND };

static const Binding bindings[] = {
    {.action = ACTION_UP, .label = "choose", .when = ALWAYS, .manner = REPEATING},
    {.action = ACTION_DOWN, .label = "choose", .when = ALWAYS, .manner = REPEATING},
    {.action = ACTION_SELECT, .label = "play", .when = WHEN_GAME},
    {.action = ACTION_SELECT, .label = "go in", .when = WHEN_ROOMS},
    {.action = ACTION_NEXT, .label = "watch", .when = WHEN_ON_ROOM},
    {.action = ACTION_LEFT, .label = "change", .when = WHEN_SETTING, .manner = REPEATING},
    {.action = ACTION_RIGHT, .label = "change", .when = WHEN_SETTING, .manner = REPEATING},
    {.action = ACTION_NEXT, .label = "next setting", .when = WHEN_SETTINGS},
    {.action = ACTION_RENAME,
     .name = "name",
     .key = 'n',
     .label = "your name",
     .when = WHEN_UNVERIFIED},
    {0},
};

static int cycled(int value, int step, int count)
{
    return count > 0 ? (value + step + count) % count : 0;
}

static bool is_same_mode(const Terms *one, const Terms *other)
{
    return one->game == other->game && one->mode == other->mode;
}

/* Moves through the modes that have a daily course. */
static void choose_course(const Menu *menu, Terms *daily, int step)
{
    const Terms *courses[MAX_ENTRIES];
    int count = 0;
    int chosen = 0;
    for (int i = 0; i < menu->entry_count; i++) {
        const Terms *terms = &menu->entries[i].terms;
        if (entry_is_mode(&menu->entries[i]) && terms->game->modes[terms->mode].daily) {
            chosen = is_same_mode(terms, daily) ? count : chosen;
            courses[count++] = terms;
        }
    }
    if (count > 0) {
        const Terms *course = courses[cycled(chosen, step, count)];
        *daily = terms_default(course->game, course->mode);
    }
}

/* The mode that names the table as its own, or else the first of the table's game. */
static Terms terms_of_table(const Menu *menu, const ScoreTable *table)
{
    Terms found = {0};
    for (int i = 0; i < menu->entry_count && menu->entries[i].kind <= ENTRY_GAME; i++) {
        const Terms *terms = &menu->entries[i].terms;
        const GameMode *mode = &terms->game->modes[terms->mode];
        for (const ScoreTable *own = terms->game->score_tables; own && own->id; own++) {
            if (own == table && (!found.game || table == mode->best || table == mode->daily)) {
                found = terms_default(terms->game, terms->mode);
            }
        }
    }
    return found;
}

static void add_entry(Menu *menu, EntryKind kind, const char *title, Terms terms)
{
    menu->entries[menu->entry_count++] = (Entry){kind, title, terms};
}

static void add_modes(Menu *menu, EntryKind kind, bool featured)
{
    for (const GameType *const *game = game_list; *game; game++) {
        for (int index = 0; index < mode_count(*game); index++) {
            const GameMode *mode = &(*game)->modes[index];
            if (kind == (mode->best ? ENTRY_GAME : ENTRY_TOY) && featured == mode->featured) {
                add_entry(menu, kind, mode->title, terms_default(*game, index));
            }
        }
    }
}

void menu_init(Menu *menu, const ArcadeSetup *setup, Records *records)
{
    menu->setup = setup;
    menu->records = records;
    menu->keymap = keymap_build(bindings, setup->rebindings);
    menu->random = random_seeded(setup->seed);

    const GameType *const *contest = game_list;
    while (shared_mode(*contest) != 0) {
        contest++;
    }
    if (setup->others) {
        add_entry(menu, ENTRY_QUICK, "Quick match", terms_shared(*contest));
    }
    for (EntryKind kind = ENTRY_GAME; kind <= ENTRY_TOY; kind++) {
        add_modes(menu, kind, true);
        add_modes(menu, kind, false);
    }
    Terms course = {0};
    choose_course(menu, &course, 0);
    add_entry(menu, ENTRY_DAILY, "Daily", course);
    add_entry(menu, ENTRY_ROOMS, "Rooms", terms_shared(*contest));
    add_entry(menu, ENTRY_SCORES, "Scores",
              terms_of_table(menu, records->scores.rankings[0].table));
}

const Ranking *menu_ranking(const Menu *menu, const Entry *entry)
{
    const Terms *terms = &entry->terms;
    if (entry->kind != ENTRY_GAME) {
        return NULL;
    }
    return scores_find(&menu->records->scores,
                       mode_best_table(terms->game, terms->mode, &terms->options)->id);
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

static void start_preview(Menu *menu)
{
    end_preview(menu);
    menu->preview =
        match_create(&menu_entry(menu)->terms,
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
    if (menu_entry(menu)->kind == ENTRY_ROOMS && menu->room < menu->rooms.count) {
        menu->setting = 0;
    }
}

void menu_refresh(Menu *menu)
{
    const Entry *entry = menu_entry(menu);
    menu->idle_ticks = 0;
    menu->rooms_stale |= entry->kind == ENTRY_ROOMS;
    menu->records->stale |= entry->kind == ENTRY_DAILY || entry->kind == ENTRY_SCORES;

    /* Behind a table, a game plays on while the table changes. */
    if (entry_is_mode(entry) || !menu->preview ||
        !is_same_mode(&menu->preview->terms, &entry->terms)) {
        start_preview(menu);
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
    *setting = setting_of(SETTING_SEATS, "rivals", message_of("%d", terms->seats - 1).text);
    return mode->most_seats > max_int(1, mode->least_seats);
}

static int game_settings(const Terms *terms, Setting settings[MAX_SETTINGS])
{
    const GameType *game = terms->game;
    int count = 0;
    for (const OptionRow *row = game->options; row->name; row++) {
        const uint64_t value = terms->options.of[row - game->options].whole;
        if (row->on_menu_in & MODE_BIT(terms->mode)) {
            settings[count] =
                setting_of(SETTING_OPTION, row->menu_label ? row->menu_label : row->name,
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
    settings[1] = setting_of(SETTING_GAME, "game", terms_title(&menu_entry(menu)->terms).text);
    return 2 + add_seats(&menu_entry(menu)->terms, &settings[2]);
}

int menu_settings(const Menu *menu, Setting settings[MAX_SETTINGS])
{
    const Terms *terms = &menu_entry(menu)->terms;
    switch (menu_entry(menu)->kind) {
    case ENTRY_QUICK:
        settings[0] = setting_of(SETTING_GAME, "game", terms_title(terms).text);
        return 1;
    case ENTRY_GAME:
    case ENTRY_TOY:
        return game_settings(terms, settings);
    case ENTRY_DAILY:
        settings[0] = setting_of(SETTING_COURSE, "game", terms_title(terms).text);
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
    const EntryKind kind = menu_entry(menu)->kind;
    Setting settings[MAX_SETTINGS];
    const int setting_count = menu_settings(menu, settings);
    return (kind < ENTRY_ROOMS ? WHEN_GAME : 0) | (kind == ENTRY_ROOMS ? WHEN_ROOMS : 0) |
           (setting_count > 0 ? WHEN_SETTING : 0) | (setting_count > 1 ? WHEN_SETTINGS : 0) |
           (kind == ENTRY_ROOMS && menu->room < menu->rooms.count ? WHEN_ON_ROOM : 0) |
           (is_unverified(menu->setup->kind) ? WHEN_UNVERIFIED : 0);
}

static void propose_another_game(Terms *proposal, int step)
{
    int index = 0;
    int count = 0;
    for (; game_list[count]; count++) {
        index = game_list[count] == proposal->game ? count : index;
    }
    do {
        index = cycled(index, step, count);
    } while (shared_mode(game_list[index]) < 0);
    *proposal = terms_shared(game_list[index]);
}

static void change_seats(Terms *terms, int step, int fewest)
{
    const GameMode *mode = &terms->game->modes[terms->mode];
    const int least = max_int(fewest, mode->least_seats);
    terms->seats = least + cycled(terms->seats - least, step, mode->most_seats - least + 1);
}

static void change_setting(Menu *menu, const Setting *setting, int step)
{
    Terms *terms = &menu->entries[menu->entry].terms;
    const GameType *game = terms->game;
    switch (setting->kind) {
    case SETTING_SEATS:
        change_seats(terms, step, entry_is_mode(menu_entry(menu)) ? 1 : 2);
        break;
    case SETTING_OPTION:
        option_cycle(setting->row, &terms->options.of[setting->row - game->options], step);
        break;
    case SETTING_COURSE:
        choose_course(menu, terms, step);
        break;
    case SETTING_ROOM:
        menu->room = cycled(menu->room, step, menu->rooms.count + 1);
        break;
    case SETTING_GAME:
        propose_another_game(terms, step);
        break;
    case SETTING_TABLE:
        do {
            menu->table = cycled(menu->table, step, menu->records->scores.count);
        } while (!ranking_is_shown(&menu->records->scores.rankings[menu->table]));
        *terms = terms_of_table(menu, menu->records->scores.rankings[menu->table].table);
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
        menu->entry = cycled(menu->entry, down, menu->entry_count);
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
    return menu->preview && menu->idle_ticks < PREVIEW_TICKS;
}

void menu_tick(Menu *menu)
{
    if (!menu_needs_ticks(menu)) {
        return;
    }
    menu->idle_ticks++;
    menu->rooms_stale |=
        menu_entry(menu)->kind == ENTRY_ROOMS && menu->idle_ticks % TICKS_PER_SECOND == 0;
    match_tick(menu->preview);
    if (match_status(menu->preview, NO_SEAT).over) {
        start_preview(menu);
    }
}
