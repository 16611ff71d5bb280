#include "../sidebar.h"
#include "chase.h"

#include "carom/canvas/draw.h"

#include <stdio.h>

enum { SIDEBAR_COLS = 21, WARNING_TICKS = TICKS_PER_SECOND * 3 / 2, BLINK_TICKS = 20 };

/* The mark tells the orbs apart where there are no colours. */
typedef struct {
    Colour colour;
    const char *mark, *habit;
} Look;

static Look look_of(Tactic tactic)
{
    const Look looks[TACTICS] = {
        [TACTIC_GAPS] = {ORB_GREEN, "+", "closes gaps"},
        [TACTIC_STRAIGHT] = {ORB_BLUE, ">", "comes straight"},
        [TACTIC_INTERCEPT] = {INK(255, 95, 215), "x", "cuts you off"},
    };
    return looks[tactic];
}

/* Whether something that is about to end is in the off half of its warning blink. */
static bool blinks(int ticks_left)
{
    return ticks_left > 0 && ticks_left < WARNING_TICKS && ticks_left / BLINK_TICKS % 2 == 0;
}

static void draw_hunter(const Chase *chase, const Hunter *hunter, Canvas *canvas, const View *view)
{
    const Look look = look_of(hunter->tactic);
    const Vec2 place = hunter->body.position;
    const bool evading = hunter->mood == MOOD_EVADING;
    const bool warning = blinks(evading ? chase->fright_ticks : hunter->ticks_to_hunt);
    if (hunter->mood == MOOD_BEATEN) {
        write_at(canvas, view, place, warning ? look.colour : COLOUR_DIM, look.mark);
    } else if (evading && !warning) {
        draw_ring(canvas, view, place, HUNTER_RADIUS, COLOUR_COOL);
    } else {
        draw_disc(canvas, view, place, HUNTER_RADIUS,
                  warning && !evading ? COLOUR_BRIGHT : look.colour);
        if (canvas_style(canvas).depth == DEPTH_MONO) {
            write_at(canvas, view, place, look.colour, look.mark);
        }
    }
}

/* Once the field is so large that one cell would be lost in it, glyphs are given bodies. */
static bool is_large(const View *view)
{
    return RUNNER_RADIUS * view->cells_per_unit.x >= 1.8;
}

static void draw_token(Canvas *canvas, const View *view, Vec2 place, Colour colour,
                       const char *glyph)
{
    if (is_large(view)) {
        const Vec2 cell = {1 / view->cells_per_unit.x, 1 / view->cells_per_unit.y};
        const Vec2 middle = {(floor(place.x / cell.x) + 0.5) * cell.x,
                             (floor(place.y / cell.y) + 0.5) * cell.y};
        draw_disc(canvas, view, middle, RUNNER_RADIUS + 1, colour);
    }
    write_at(canvas, view, place, colour, glyph);
}

static void draw_spark(Canvas *canvas, const View *view, Vec2 place)
{
    const double dot = fmax(1, round(2.5 * view->cells_per_unit.x)) / view->cells_per_unit.x;
    static const char *const star[] = {"  #  ", "  #  ", "## ##", "  #  ", "  #  ", NULL};
    if (is_large(view)) {
        draw_bitmap(canvas, view, vec_advance(place, (Vec2){-1, 1}, 2.5 * dot), dot, star,
                    COLOUR_ACCENT);
    } else {
        write_at(canvas, view, place, COLOUR_ACCENT, "*");
    }
}

static void draw_legend(const Chase *chase, Canvas *canvas, Area area)
{
    Sidebar bar = sidebar_open(canvas, area, "Chase");
    sidebar_number(&bar, chase->score, COLOUR_BRIGHT);
    sidebar_figure(&bar, "Score", "%d", chase->score);
    sidebar_figure(&bar, "Time", "%d s", chase->ticks / TICKS_PER_SECOND);
    sidebar_gap(&bar);
    const Look things[] = {
        {COLOUR_BRIGHT, "@", "you"},
        {COLOUR_ACCENT, "*", "spark: 10"},
        {COLOUR_COOL, "♦", "scares the orbs"},
        look_of(TACTIC_GAPS),
        look_of(TACTIC_STRAIGHT),
        look_of(TACTIC_INTERCEPT),
    };
    for (size_t i = 0; i < COUNT_OF(things); i++) {
        write_format(canvas, sidebar_line(&bar), ALIGN_LEFT, things[i].colour, "%s %s",
                     things[i].mark, things[i].habit);
    }
    sidebar_note(&bar, "A scared orb is worth 50. Any other ends the game.");
}

static void word_banner(const Chase *chase, char *text, size_t size)
{
    if (chase->phase == CHASE_READY) {
        snprintf(text, size, "Pick a way");
    } else if (chase->phase == CHASE_CAUGHT) {
        snprintf(text, size, "Caught! %d", chase->score);
    } else if (chase->fright_ticks > 0) {
        snprintf(text, size, "Get them!");
    } else {
        snprintf(text, size, "Score %d", chase->score);
    }
}

void chase_draw(const Chase *chase, const Stage *stage, bool captioned)
{
    Canvas *canvas = stage->canvas;
    Area area = stage->area;
    const int spare = area.cols - orbit_view(stage->canvas, area).area.cols - 2;
    if (captioned && spare >= SIDEBAR_COLS - 2) {
        draw_legend(chase, canvas, area_take_right(&area, spare));
    }
    const View view = orbit_view(stage->canvas, area);
    char text[32];
    word_banner(chase, text, sizeof text);
    write_frame(canvas, view.area, area, COLOUR_RULE);
    orbit_draw_track(canvas, &view, ORBIT_RADIUS);
    orbit_draw_banner(canvas, &view, text);
    for (int i = 0; i < SPARKS; i++) {
        draw_spark(canvas, &view, chase->sparks[i]);
    }
    if (chase->pickup_ticks > 0 && !blinks(chase->pickup_ticks)) {
        draw_token(canvas, &view, chase->pickup, COLOUR_COOL, "♦");
    }
    for (Tactic tactic = 0; tactic < TACTICS; tactic++) {
        draw_hunter(chase, &chase->hunters[tactic], canvas, &view);
    }
    draw_token(canvas, &view, chase->runner.position,
               chase->phase == CHASE_CAUGHT ? COLOUR_ALERT : COLOUR_BRIGHT, "@");
}
