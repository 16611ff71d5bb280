#include "chase_draw.h"

#include "../sidebar.h"
#include "carom/canvas/draw.h"

#include <stdio.h>

enum {
    SIDEBAR_COLS = 19,
    STANDINGS_COLS = 10, /* a glyph, an initial or two, and a score */
    WARNING_TICKS = TICKS_PER_SECOND * 3 / 2,
    BLINK_TICKS = 20,
    NAME_TICKS = 3 * TICKS_PER_SECOND, /* runners are labelled until the first orb hunts */
};

/* The glyph tells the orbs apart where there are no colours. */
typedef struct {
    Colour colour;
    const char *glyph, *habit;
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
    if (hunter->mood == MOOD_ASLEEP) {
        write_at(canvas, view, place, warning ? look.colour : COLOUR_DIM, look.glyph);
    } else if (evading && !warning) {
        draw_ring(canvas, view, place, HUNTER_RADIUS, COLOUR_COOL);
    } else {
        draw_disc(canvas, view, place, HUNTER_RADIUS,
                  warning && !evading ? COLOUR_BRIGHT : look.colour);
        if (canvas_style(canvas).depth == DEPTH_MONO) {
            write_at(canvas, view, place, look.colour, look.glyph);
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

/* The viewer's runner is the @ that a lone one is; the others go by their numbers. */
static bool is_own(const Chase *chase, const Stage *stage, Seat seat)
{
    return !chase_is_contest(chase) || seat == stage->viewer;
}

static Look runner_look(const Chase *chase, const Stage *stage, Seat seat)
{
    const Look looks[MAX_SEATS] = {
        {COLOUR_BRIGHT, "1"},
        {INK(255, 135, 0), "2"},
        {INK(175, 135, 255), "3"},
        {INK(0, 215, 175), "4"},
    };
    return (Look){looks[seat].colour, is_own(chase, stage, seat) ? "@" : looks[seat].glyph};
}

/* Brackets and blinks, unlike colours, show on every terminal. */
static void draw_runner(const Chase *chase, const Stage *stage, const View *view, Seat seat)
{
    const Runner *runner = &chase->runners[seat];
    const Vec2 place = runner->body.position;
    const Look look = runner_look(chase, stage, seat);
    const bool contest = chase_is_contest(chase);
    const bool caught = contest ? runner->stun_ticks > 0
                                : chase->phase == CHASE_CAUGHT || chase->phase == CHASE_OVER;
    const Colour colour = caught ? COLOUR_ALERT : look.colour;
    const char *glyph = runner->stun_ticks / BLINK_TICKS % 2 == 1 ? "!" : look.glyph;
    char text[8];
    if (runner->shield_ticks > 0 && !caught) {
        snprintf(text, sizeof text, "(%s)", glyph);
    } else if (contest && seat == stage->viewer) {
        snprintf(text, sizeof text, "[%s]", glyph);
    } else {
        snprintf(text, sizeof text, "%s", glyph);
    }
    draw_token(stage->canvas, view, place, colour, text);
}

/* On the side of the runner that faces the middle, where there is always a row for it. */
static void draw_name(const Chase *chase, const Stage *stage, const View *view, Seat seat)
{
    Vec2 place = chase->runners[seat].body.position;
    const double offset = 1 / view->cells_per_unit.y + (is_large(view) ? RUNNER_RADIUS : 0);
    place.y += place.y < ORBIT_CENTRE.y ? offset : -offset;
    write_label(stage->canvas, view, place, runner_look(chase, stage, seat).colour,
                stage_subject(stage, seat));
}

/* The viewer's runner is drawn last, so that nothing hides it. */
static void draw_runners(const Chase *chase, const Stage *stage, const View *view, bool captioned)
{
    enum { COLS_FOR_ALL_NAMES = 40 };
    const bool named = captioned && chase_is_contest(chase) && chase->ticks < NAME_TICKS;
    for (int i = 1; i <= chase->seats; i++) {
        const Seat seat = (stage->viewer + i) % chase->seats;
        if (named && (seat == stage->viewer || view->area.cols >= COLS_FOR_ALL_NAMES)) {
            draw_name(chase, stage, view, seat);
        }
        draw_runner(chase, stage, view, seat);
    }
}

/* The name gives way to the score, and the score to the glyph. */
static void draw_standing(const Chase *chase, const Stage *stage, Area line, Seat seat)
{
    const Look look = runner_look(chase, stage, seat);
    write_on(stage->canvas, &line, look.colour, look.glyph);
    area_take_left(&line, 1);
    const int width = write_format(stage->canvas, line, ALIGN_RIGHT, COLOUR_BRIGHT, "%d",
                                   chase->runners[seat].score);
    area_take_right(&line, width + 1);
    write_text(stage->canvas, line, ALIGN_LEFT, look.colour, stage->names[seat].text);
}

static void draw_legend(Sidebar *bar, Look look)
{
    write_format(bar->canvas, sidebar_line(bar), ALIGN_LEFT, look.colour, "%s %s", look.glyph,
                 look.habit);
}

static void draw_sidebar(const Chase *chase, const Stage *stage, Area area)
{
    const bool contest = chase_is_contest(chase);
    Sidebar bar = sidebar_open(stage->canvas, area, "Chase");
    if (contest) {
        for (Seat seat = 0; seat < chase->seats; seat++) {
            draw_standing(chase, stage, sidebar_line(&bar), seat);
        }
        sidebar_gap(&bar);
    } else {
        sidebar_number(&bar, chase->runners[0].score, COLOUR_BRIGHT);
        sidebar_figure(&bar, "Score", "%d", chase->runners[0].score);
        sidebar_figure(&bar, "Board", "%d", chase->board);
        sidebar_figure(&bar, "Lives", "%d", chase->lives);
        sidebar_gap(&bar);
        draw_legend(&bar, (Look){COLOUR_BRIGHT, "@", "you"});
    }
    draw_legend(&bar, (Look){COLOUR_ACCENT, "*", "spark: 10"});
    draw_legend(&bar, (Look){COLOUR_COOL, "♦", "scares the orbs"});
    for (Tactic tactic = 0; tactic < TACTICS; tactic++) {
        draw_legend(&bar, look_of(tactic));
    }
    sidebar_note(&bar, contest ? "A scared orb is worth 50. Any other stuns you."
                               : "A scared orb is worth 50. A solid one costs a life.");
}

/* The next of so many slots in a column beside the field, or in one line above it. */
static Area take_slot(Area *strip, int slots_left)
{
    return strip->rows > 1 ? area_take_top(strip, 1)
                           : area_inset(area_take_left(strip, strip->cols / slots_left), 1, 0);
}

static void draw_progress(const Chase *chase, Canvas *canvas, Area strip)
{
    const struct {
        const char *label;
        int value;
    } figures[] = {
        {"Lives", chase->lives}, {"Board", chase->board}, {"Score", chase->runners[0].score}};
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        write_format(canvas, take_slot(&strip, (int)(COUNT_OF(figures) - i)), ALIGN_LEFT,
                     COLOUR_BRIGHT, "%s %d", figures[i].label, figures[i].value);
    }
}

/* Returns the area that is left for the field. Scores and lives are shown at any size. */
static Area draw_captions(const Chase *chase, const Stage *stage)
{
    Area area = stage->area;
    const int spare_cols = area.cols - orbit_view(stage->canvas, area).area.cols - 2;
    if (spare_cols >= SIDEBAR_COLS) {
        draw_sidebar(chase, stage, area_take_right(&area, spare_cols));
        return area;
    }
    Area strip =
        spare_cols >= STANDINGS_COLS ? area_take_right(&area, spare_cols) : area_take_top(&area, 1);
    if (chase_is_contest(chase)) {
        for (Seat seat = 0; seat < chase->seats; seat++) {
            draw_standing(chase, stage, take_slot(&strip, chase->seats - seat), seat);
        }
    } else {
        draw_progress(chase, stage->canvas, strip);
    }
    return area;
}

static void word_clock(const Chase *chase, char *text, size_t size)
{
    const int seconds = (CONTEST_TICKS - chase->ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    if (chase->phase == CHASE_OVER) {
        snprintf(text, size, "Time!");
    } else if (seconds <= 0) {
        snprintf(text, size, "Tie: play on");
    } else {
        snprintf(text, size, "%d:%02d", seconds / 60, seconds % 60);
    }
}

static void word_banner(const Chase *chase, char *text, size_t size)
{
    if (chase->phase == CHASE_READY) {
        snprintf(text, size, "Pick a way");
    } else if (chase_is_contest(chase)) {
        word_clock(chase, text, size);
    } else if (chase->phase == CHASE_OVER) {
        snprintf(text, size, "Game over");
    } else if (chase->phase == CHASE_CAUGHT) {
        snprintf(text, size, "Caught!");
    } else if (chase->phase == CHASE_CLEARED) {
        snprintf(text, size, "Clear! +%d", BOARD_POINTS * chase->board);
    } else if (chase->fright_ticks > 0) {
        snprintf(text, size, "Get them!");
    } else {
        snprintf(text, size, "Score %d", chase->runners[0].score);
    }
}

static void draw_verdict(const Chase *chase, const Stage *stage, Area area)
{
    const Seat winner = chase_leader(chase);
    Message headline = {"A draw"};
    if (winner != NO_SEAT) {
        snprintf(headline.text, sizeof headline.text, "%s won", stage_subject(stage, winner));
    }
    write_card(stage->canvas, area, headline.text, stage->sequel);
}

void chase_draw(const Chase *chase, const Stage *stage, bool captioned)
{
    Canvas *canvas = stage->canvas;
    const Area area = captioned ? draw_captions(chase, stage) : stage->area;
    const View view = orbit_view(canvas, area);
    char text[32];
    word_banner(chase, text, sizeof text);
    write_frame(canvas, view.area, area, COLOUR_RULE);
    orbit_draw_track(canvas, &view, ORBIT_RADIUS);
    if (chase_is_moving(chase)) {
        particles_draw(&chase->particles, chase->ticks * TICK, canvas, &view);
    }
    orbit_draw_banner(canvas, &view, text);
    for (int i = 0; i < chase->spark_count; i++) {
        draw_spark(canvas, &view, chase->sparks[i]);
    }
    if (chase->pickup_ticks > 0 && !blinks(chase->pickup_ticks)) {
        draw_token(canvas, &view, chase->pickup, COLOUR_COOL, "♦");
    }
    for (Tactic tactic = 0; tactic < TACTICS && chase->phase != CHASE_CLEARED; tactic++) {
        draw_hunter(chase, &chase->hunters[tactic], canvas, &view);
    }
    draw_runners(chase, stage, &view, captioned);
    if (captioned && chase_is_contest(chase) && chase->phase == CHASE_OVER) {
        draw_verdict(chase, stage, area);
    }
}
