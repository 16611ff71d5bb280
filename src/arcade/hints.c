#include "hints.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"
#include "highlight.h"

#include <ctype.h>
#include <string.h>

enum { MAX_HINTS = 32, GAP = 2 };

typedef struct {
    char keys[48];
    const char *label;
    Key last_key;
    bool lit;
} Hint;

typedef struct {
    Hint items[MAX_HINTS];
    int count;
} HintList;

/* Arrows and signs run together, and share one "Shift-"; other keys are parted by a slash. */
static void add_key(Hint *hint, const Keymap *keymap, Action action)
{
    const Key key = keymap->keys[action];
    if (action == ACTION_DIGIT_0) {
        text_append(hint->keys, sizeof hint->keys, "0-9");
    } else if (key >= KEYCODE_SHIFT_UP && hint->last_key >= KEYCODE_SHIFT_UP) {
        text_append(hint->keys, sizeof hint->keys, "%s",
                    key_label(key - SHIFTED_ARROW_OFFSET).text);
    } else if (key != KEYCODE_NONE) {
        const bool is_sign =
            (key >= KEYCODE_UP && key <= KEYCODE_LEFT) || (key < 0x80 && ispunct(key));
        text_append(hint->keys, sizeof hint->keys, "%s%s", hint->keys[0] && !is_sign ? "/" : "",
                    keymap->labels[action].text);
    }
    hint->last_key = key;
}

static void add_hint(HintList *list, const Keymap *keymap, Action action, const char *label)
{
    if (keymap->keys[action] == KEYCODE_NONE || list->count == MAX_HINTS) {
        return;
    }
    if (list->count == 0 || strcmp(list->items[list->count - 1].label, label) != 0) {
        list->items[list->count++] = (Hint){.label = label};
    }
    add_key(&list->items[list->count - 1], keymap, action);
}

/* A lone player is shown the arrows, unless they have picked letters of their own. */
static Action shown_for(const Hints *hints, Action action)
{
    if (hints->versus || !is_steering(action)) {
        return action;
    }
    const Action arrow = action + (ACTION_UP2 - ACTION_UP);
    const Keymap *keymap = hints->keymap;
    const bool letter = keymap->letters_chosen ? keymap->keys[action] != KEYCODE_NONE
                                               : keymap->keys[arrow] == KEYCODE_NONE;
    return letter ? action : arrow;
}

static void add_own_hints(HintList *list, const Hints *hints, Situations situations)
{
    for (const Binding *row = hints->keymap->rows; row->action != ACTION_NONE; row++) {
        if (row->when & situations) {
            add_hint(list, hints->keymap, shown_for(hints, row->action), row->label);
        }
    }
}

static void add_queue_hint(HintList *list, const Hints *hints)
{
    if (hints->role == ROLE_QUEUED || hints->role == ROLE_WATCHING) {
        add_hint(list, hints->keymap, ACTION_NEXT,
                 hints->role == ROLE_QUEUED ? "just watch" : "join the queue");
    }
}

static int hint_width(const Hint *hint)
{
    return text_width(hint->keys) + 1 + text_width(hint->label);
}

/* A lit hint has its keys on a cap. */
static void write_hint(Canvas *canvas, Area place, const Hint *hint, int keys_width)
{
    const Area cap = area_take_left(&place, keys_width);
    area_take_left(&place, 1);
    if (hint->lit) {
        draw_highlight(canvas, cap);
    }
    write_text(canvas, cap, ALIGN_LEFT, hint->lit ? COLOUR_ON_HIGHLIGHT : COLOUR_BRIGHT,
               hint->keys);
    write_text(canvas, place, ALIGN_LEFT, hint->lit ? COLOUR_BRIGHT : COLOUR_DIM, hint->label);
}

/* Takes space for the hint off one end of the line, if there is enough. */
static void place_hint(Canvas *canvas, Area *line, const Hint *hint, Align end, int gap)
{
    const int width = hint_width(hint);
    if (width <= line->cols) {
        Area (*const take)(Area *, int) = end == ALIGN_LEFT ? area_take_left : area_take_right;
        write_hint(canvas, take(line, width), hint, text_width(hint->keys));
        take(line, gap);
    }
}

/* A passing remark displaces the standing one, that the game is not ranked. */
static Message remark_text(const Hints *hints, bool narrow)
{
    static const char *const remarks[] = {
        [REMARK_NONE] = "",
        [REMARK_PAUSED] = "Paused",
        [REMARK_SLOWED] = "Time slowed",
        [REMARK_LATCHING] = "other key stops",
        [REMARK_WAITING] = "Waiting",
    };
    if (hints->remark != REMARK_NONE || !hints->unranked_by) {
        return message_of("%s", remarks[hints->remark]);
    }
    return narrow ? message_of("Not ranked") : message_of("Not ranked: --%s", hints->unranked_by);
}

static void lay_out_footer(const Hints *hints, Canvas *canvas, Area line)
{
    const Keymap *keymap = hints->keymap;
    const bool narrow = line.cols < 60;
    const int gap = narrow ? 1 : GAP;
    const Message remark = remark_text(hints, narrow);
    HintList own = {.count = 0};
    HintList common = {.count = 0};
    if (hints->pause == PAUSE_ON) {
        add_hint(&own, keymap, ACTION_PAUSE, "resume");
        add_hint(&own, keymap, ACTION_RESTART, "restart");
    } else {
        /* In a room, the opening may be over before the player's first turn. */
        const bool ahead = hints->opening && hints->role == ROLE_SEATED;
        add_own_hints(&own, hints, ahead ? hints->ever : hints->now);
    }
    for (int i = 0; i < own.count; i++) {
        own.items[i].lit = hints->opening;
    }
    if (hints->pause == PAUSE_OFFERED) {
        add_hint(&own, keymap, ACTION_PAUSE, "pause");
    }
    add_queue_hint(&own, hints);
    if (hints->chat) {
        add_hint(&own, keymap, ACTION_TALK, "talk");
    }
    if (hints->in_game) {
        add_hint(&own, keymap, ACTION_BACK, "back");
    }
    add_hint(narrow ? &own : &common, keymap, ACTION_QUIT, "quit");
    add_hint(narrow && hints->remark != REMARK_NONE ? &own : &common, keymap, ACTION_HELP, "help");

    draw_fill(canvas, line, COLOUR_PANEL);
    line = area_inset(line, spare(!narrow), 0);
    for (int i = 0; i < common.count; i++) {
        place_hint(canvas, &line, &common.items[i], ALIGN_RIGHT, gap);
    }
    if (remark.text[0]) {
        area_take_right(&line, write_text(canvas, line, ALIGN_RIGHT, COLOUR_ACCENT, remark.text));
        area_take_right(&line, gap);
    }
    for (int i = 0; i < own.count; i++) {
        place_hint(canvas, &line, &own.items[i], ALIGN_LEFT, gap);
    }
}

void hints_draw_footer(const Hints *hints, Canvas *canvas, Area line)
{
    const PartInputs inputs = {line,
                               {hints->game_serial, (int)hints->now, (int)hints->pause,
                                (int)hints->remark, (int)hints->role, hints->opening}};
    if (canvas_begin_part(canvas, "footer", inputs)) {
        lay_out_footer(hints, canvas, line);
        canvas_end_part(canvas);
    }
}

void hints_draw_advice(Canvas *canvas, Area line, const char *advice)
{
    draw_fill(canvas, line, COLOUR_PANEL);
    write_text(canvas, line, ALIGN_CENTRE, COLOUR_DIM,
               text_width(advice) <= line.cols ? advice : strchr(advice, ':') + 2);
}

/* The footer has no room for these. */
static void add_shift_hints(HintList *list, const Hints *hints)
{
    for (const Binding *row = hints->keymap->rows; row->action != ACTION_NONE; row++) {
        if (row->action != ACTION_PLUS_TEN || !(row->when & hints->ever)) {
            continue;
        }
        for (Action action = ACTION_UP_TEN; action <= ACTION_RIGHT_TEN; action++) {
            add_hint(list, hints->keymap, action, "by 10");
        }
    }
}

static HintList help_hints(const Hints *hints)
{
    HintList list = {.count = 0};
    add_own_hints(&list, hints, hints->ever);
    add_shift_hints(&list, hints);
    add_queue_hint(&list, hints);
    for (const Binding *row = common_bindings; row->action != ACTION_NONE; row++) {
        const bool for_games = row->action == ACTION_PAUSE || row->action == ACTION_RESTART;
        const bool for_rooms = row->action == ACTION_TALK || row->action == ACTION_CHAT;
        if (row->label && (hints->in_game || !for_games) && (hints->chat || !for_rooms)) {
            add_hint(&list, hints->keymap, row->action, row->label);
        }
    }
    return list;
}

void hints_draw_help(const Hints *hints, Canvas *canvas, Area area, const char *title,
                     const char *about)
{
    enum { WIDEST = 50, KEYS_WIDTH = 6, FRAME = 2, CHROME = 4 };
    const HintList list = help_hints(hints);
    const int cols = min_int(WIDEST, area.cols - CHROME);
    const int key_rows = (list.count + 1) / 2;
    Message text = message_of("%s", about);
    if (!hints->versus && !hints->keymap->letters_chosen) {
        Hint letters = {.label = ""};
        for (Action action = ACTION_UP; action <= ACTION_RIGHT; action++) {
            add_key(&letters, hints->keymap, action);
        }
        MESSAGE_ADD(text, " Arrows and %s do the same.", letters.keys);
    }
    const int text_rows = wrapped_rows(text.text, cols) + 1;
    const bool spacious = key_rows + text_rows + CHROME <= area.rows;
    const bool framed = 1 + key_rows + FRAME <= area.rows;

    Area inside = area_inset(canvas_area(canvas), 1, 0);
    if (framed) {
        inside = write_panel(canvas, area, cols, 1 + key_rows + (spacious ? text_rows + 1 : 0));
    } else {
        draw_fill(canvas, canvas_area(canvas), COLOUR_PANEL);
    }
    write_text(canvas, area_take_top(&inside, 1 + spare(spacious)), ALIGN_CENTRE, COLOUR_ACCENT,
               title);
    write_wrapped(canvas, area_take_top(&inside, spacious ? text_rows : 0), ALIGN_LEFT, COLOUR_TEXT,
                  text.text);
    Area columns[2] = {area_take_left(&inside, inside.cols / 2 + 2)};
    columns[1] = inside;
    for (int i = 0; i < list.count; i++) {
        write_hint(canvas, area_take_top(&columns[i / key_rows], 1), &list.items[i],
                   max_int(KEYS_WIDTH + spare(spacious), text_width(list.items[i].keys)));
    }
}
