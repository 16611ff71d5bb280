/* Routes each key to a text box, the help, the game or the menu. */
#include "flow.h"
#include "naming.h"

enum { LEFT_OVER_TICKS = TICKS_PER_SECOND * 6 / 10 };

static bool is_out_of_pauses(const Play *play)
{
    const Seat seat = play->room ? replica_seat(play->room) : NO_SEAT;
    return seat != NO_SEAT && play->room->room.roster.pauses[seat] == PAUSES_PER_MATCH;
}

/* Returns whether the action was one that only a room has a use for. */
static bool room_action(Arcade *arcade, Action action)
{
    Replica *replica = arcade->play.room;
    const Roster *roster = &replica->room.roster;
    const Member *self = replica_self(replica);
    const Seat seat = replica_seat(replica);
    if (action == ACTION_TALK && arcade->setup.no_chat) {
        news_announce(&arcade->news, "The host has turned chat off.");
    } else if (action == ACTION_TALK) {
        arcade->box = textbox_start("", CHAT_COLUMNS);
        arcade->overlay = OVERLAY_CHAT_LINE;
    } else if (action == ACTION_CHAT) {
        arcade->chat_hidden = !arcade->chat_hidden;
    } else if (action == ACTION_NEXT && self && seat == NO_SEAT) {
        replica_request(replica, self->queues ? REQUEST_WATCH : REQUEST_QUEUE);
    } else if (action == ACTION_SELECT && (room_awaited(&replica->room) & roster->open)) {
        replica_request(replica, REQUEST_START);
    } else if (action == ACTION_PAUSE && !play_is_paused(&arcade->play) &&
               is_out_of_pauses(&arcade->play)) {
        news_announce(&arcade->news, "You have had your %d pauses in this match.",
                      PAUSES_PER_MATCH);
    } else {
        return false;
    }
    return true;
}

static void game_action(Arcade *arcade, Action action)
{
    Play *play = &arcade->play;
    const bool going_on = action == ACTION_PAUSE || action == ACTION_SELECT;
    if (action == ACTION_BACK || action == ACTION_RESTART) {
        flow_end(arcade, action);
    } else if (action == ACTION_SELECT && play_status(play).over) {
        flow_end(arcade, ACTION_RESTART);
    } else if (going_on && play_is_paused(play)) {
        play_resume(play);
    } else if (action == ACTION_PAUSE) {
        play_pause(play, BREAK_ASKED);
    }
}

static void enter_room(Arcade *arcade, const char *name, Entrance entrance)
{
    arcade->overlay = OVERLAY_NONE;
    flow_enter_room(arcade, name, &menu_entry(&arcade->menu)->terms, entrance);
}

static void menu_action(Arcade *arcade, Action action)
{
    Menu *menu = &arcade->menu;
    const Entry *entry = menu_entry(menu);
    const bool on_room = entry->kind == ENTRY_ROOMS && menu->room < menu->rooms.count;
    if (action == ACTION_BACK) {
        arcade->needs.finished = true;
    } else if (action == ACTION_RENAME) {
        naming_ask(arcade, OVERLAY_NAME);
    } else if (on_room && (action == ACTION_SELECT || action == ACTION_NEXT)) {
        enter_room(arcade, menu->rooms.rooms[menu->room].name.text,
                   action == ACTION_NEXT ? ENTRANCE_TO_WATCH : ENTRANCE_ANY_GAME);
    } else if (action != ACTION_SELECT || entry->kind == ENTRY_SCORES) {
        menu_act(menu, first_set(action));
    } else if (entry->kind == ENTRY_QUICK) {
        quick_start(arcade, entry->terms);
    } else if (entry->kind == ENTRY_DAILY) {
        flow_start_daily(arcade, entry->terms, false);
    } else if (entry_is_mode(entry)) {
        flow_start(arcade, entry->terms, false);
    } else {
        arcade->box = textbox_start("", ROOM_NAME_LENGTH);
        arcade->overlay = OVERLAY_ROOM_NAME;
    }
}

static void toggle_help(Arcade *arcade)
{
    if (arcade->overlay == OVERLAY_HELP) {
        arcade->overlay = OVERLAY_NONE;
        if (arcade->help_paused) {
            play_resume(&arcade->play);
        }
        return;
    }
    Play *play = &arcade->play;
    arcade->help_paused = arcade_in_game(arcade) && !play_is_paused(play) &&
                          (play->own || play_status(play).at_stake) && !is_out_of_pauses(play);
    if (arcade->help_paused) {
        play_pause(play, BREAK_ASKED);
    }
    arcade->overlay = OVERLAY_HELP;
}

/* Returns whether the action was one of those that mean the same on every screen. */
static bool common_action(Arcade *arcade, Action action)
{
    Needs *needs = &arcade->needs;
    if (action == ACTION_QUIT) {
        flow_end(arcade, ACTION_QUIT);
    } else if (action == ACTION_REDRAW) {
        needs->redraws++;
    } else if (action == ACTION_GRAPHICS) {
        needs->graphics = (needs->graphics + 1) % GRAPHICS_COUNT;
        needs->graphics_chosen = true;
        news_announce(&arcade->news, "Graphics: %s", graphics_choices[1 + needs->graphics]);
    } else if (action == ACTION_SOUND) {
        arcade->setup.sound = !arcade->setup.sound;
        news_announce(&arcade->news, "Sound %s", arcade->setup.sound ? "on" : "off");
    } else if (arcade_is_cramped(arcade)) {
        return action != ACTION_BACK;
    } else if (action == ACTION_HELP || arcade->overlay == OVERLAY_HELP) {
        toggle_help(arcade);
    } else {
        return false;
    }
    return true;
}

static void box_event(Arcade *arcade, KeyEvent event)
{
    if (event.key == KEYCODE_CTRL_L) {
        arcade->needs.redraws++;
    } else if (event.key != KEYCODE_ENTER && event.key != KEYCODE_ESCAPE) {
        textbox_key(&arcade->box, event);
    } else if (arcade->overlay == OVERLAY_NAME) {
        naming_close(arcade, event.key == KEYCODE_ENTER);
    } else if (arcade->overlay == OVERLAY_RECORD_NAME) {
        if (event.key == KEYCODE_ESCAPE) {
            arcade->box.text[0] = '\0';
        }
        flow_name_record(arcade);
        if (arcade->after_naming != ACTION_NONE) {
            flow_end(arcade, arcade->after_naming);
        }
    } else if (event.key == KEYCODE_ESCAPE) {
        arcade->overlay = OVERLAY_NONE;
    } else if (arcade->overlay == OVERLAY_CHAT_LINE) {
        arcade->overlay = OVERLAY_NONE;
        if (*text_trim(arcade->box.text)) {
            replica_say(arcade->play.room, text_trim(arcade->box.text));
            arcade->chat_hidden = false;
        }
    } else if (room_name_fault(arcade->box.text)) {
        news_announce(&arcade->news, "Room name: %s", room_name_fault(arcade->box.text));
    } else {
        enter_room(arcade, arcade->box.text, ENTRANCE_ANY_GAME);
    }
}

static void game_key(Arcade *arcade, Action action, KeyEvent event)
{
    Play *play = &arcade->play;
    const bool stand_in = action == ACTION_SELECT && event.key != play->keymap.keys[ACTION_SELECT];
    const bool covered = arcade->overlay == OVERLAY_HELP;

    play_act(play, covered || stand_in ? ACTION_NONE : action, event.stroke);
    if (event.stroke == STROKE_PRESS && !(play->room && !stand_in && room_action(arcade, action))) {
        /* Space resumes, even in a game that has its own use for it. */
        const bool resumes = event.key == ' ' && action >= ACTION_OWN_FIRST &&
                             play_is_paused(play) && !play->stepping;
        game_action(arcade, resumes ? ACTION_SELECT : action);
    }
    flow_follow(arcade);
}

/* A key that is still held, or being tapped, as a game ends was meant for the game. It must not
 * type a name, dismiss the result or start again. */
static bool is_left_over(Arcade *arcade, Key key)
{
    arcade->ignoring_last_key &= key == arcade->last_key && arcade->last_key_ticks > 0;
    arcade->last_key = key;
    arcade->last_key_ticks = LEFT_OVER_TICKS;
    return arcade->ignoring_last_key;
}

static bool is_typing(const Arcade *arcade)
{
    return arcade->overlay != OVERLAY_NONE && arcade->overlay != OVERLAY_HELP;
}

void arcade_paste(Arcade *arcade, int32_t character)
{
    if (is_typing(arcade)) {
        textbox_key(&arcade->box, (KeyEvent){.typed = character});
    }
}

void arcade_key(Arcade *arcade, KeyEvent event)
{
    const bool in_game = arcade_in_game(arcade);
    const bool press = event.stroke == STROKE_PRESS;
    const GameStatus status =
        in_game ? play_status(&arcade->play) : (GameStatus){.now = menu_situation(&arcade->menu)};
    const Action action =
        keymap_action(in_game ? &arcade->play.keymap : &arcade->menu.keymap, event, status.now);

    if (press && is_left_over(arcade, event.key)) {
        return;
    }
    if (press) {
        arcade->news.ticks = 0;
        arcade->news.unseen.text[0] = '\0';
    }
    /* A match does not wait for a line to the room, so the arrows still steer. */
    const bool steers = arcade->overlay == OVERLAY_CHAT_LINE &&
                        (is_steering(action) || is_step_of_ten(action)) &&
                        (event.stroke == STROKE_RELEASE || event.key >= KEYCODE_UP);
    if (is_typing(arcade) && !steers) {
        if (press) {
            box_event(arcade, event);
        }
    } else if (press && arcade->quick.offer_ticks > 0 &&
               (action == ACTION_SELECT || action == ACTION_BACK)) {
        quick_answer(arcade, action == ACTION_SELECT);
    } else if (press && common_action(arcade, action)) {
        return;
    } else if (in_game) {
        game_key(arcade, action, event);
    } else if (press && (!arcade->quick.on || action == ACTION_BACK)) {
        menu_action(arcade, action);
    }
}
