#include "chase_draw.h"

#include "../dashboard.h"
#include "carom/canvas/draw.h"
#include "sign.h"
#include "tokens.h"

#include <stdio.h>

#define WALL_BLUE INK_OR(95, 95, 135, BASIC_BLUE)

enum {
    LEGEND_COLS = 18,
    SCORES_COLS = 10, /* a badge, an initial or two, and a score */
    WARNING_TICKS = TICKS_PER_SECOND * 3 / 2,
    BLINK_TICKS = 20,
    NAME_TICKS = 3 * TICKS_PER_SECOND, /* runners are labelled until the first orb hunts */
};

/* The banner is dimmed, so that it does not outshine the runner. */
static const double banner_light = -2;

/* Whether something that is about to end is in the off half of its warning blink. */
static bool blinks(int ticks_left)
{
    return ticks_left > 0 && ticks_left < WARNING_TICKS && ticks_left / BLINK_TICKS % 2 == 0;
}

static Token token_of_hunter(const Chase *chase, const Hunter *hunter)
{
    Token token = hunter_token(hunter->tactic);
    if (hunter->mood == MOOD_EVADING) {
        return blinks(chase->fright_ticks) ? token : SCARED_TOKEN;
    }
    const bool warning = blinks(hunter->ticks_to_hunt);
    if (hunter->mood == MOOD_ASLEEP) {
        token.form = FORM_RING;
        return warning ? token : ASLEEP_TOKEN;
    }
    if (warning) {
        token.colour = COLOUR_ALERT;
        token.mark = '!';
    }
    return token;
}

static bool is_own(const Chase *chase, const Stage *stage, Seat seat)
{
    return !chase_is_contest(chase) || seat == stage->viewer;
}

static Token token_of_seat(const Chase *chase, const Stage *stage, Seat seat)
{
    return is_own(chase, stage, seat) ? OWN_TOKEN : rival_token(seat);
}

/* Brackets and blinks, unlike colours, show on every terminal. */
static Token token_of_runner(const Chase *chase, const Stage *stage, Seat seat)
{
    const Runner *runner = &chase->runners[seat];
    const bool caught = chase_is_contest(chase)
                            ? runner->stun_ticks > 0
                            : chase->phase == CHASE_CAUGHT || chase->phase == CHASE_OVER;
    Token token = token_of_seat(chase, stage, seat);
    if (caught) {
        token.colour = COLOUR_ALERT;
    } else if (runner->shield_ticks > 0) {
        token.brackets = "()";
    }
    if (runner->stun_ticks / BLINK_TICKS % 2 == 1) {
        token.mark = '!';
    }
    return token;
}

/* On the side of the runner that faces the middle, where there is always a row for it. */
static void draw_name(const Chase *chase, const Stage *stage, const View *view, Seat seat)
{
    Vec2 place = chase->runners[seat].body.position;
    const double offset = fmax(1 / view->cells_per_unit.y, token_halo_radius(view));
    place.y += place.y < ORBIT_CENTRE.y ? offset : -offset;
    write_label(stage->canvas, view, place, token_of_seat(chase, stage, seat).colour,
                stage_subject(stage, seat));
}

/* The viewer's runner is drawn last, so that nothing hides it. */
static void draw_runners(const Chase *chase, const Stage *stage, const View *view, bool captioned)
{
    enum { COLS_FOR_ALL_NAMES = 40 };
    const bool named = captioned && chase_is_contest(chase) && chase->ticks < NAME_TICKS;
    for (int i = 1; i <= chase->seats; i++) {
        const Seat seat = (stage->viewer + i) % chase->seats;
        token_draw(token_of_runner(chase, stage, seat), stage->canvas, view,
                   chase->runners[seat].body.position);
        if (named && (seat == stage->viewer || view->area.cols >= COLS_FOR_ALL_NAMES)) {
            draw_name(chase, stage, view, seat);
        }
    }
}

/* A dashboard, some of whose lines start with a token's badge. */
typedef struct {
    Dashboard dashboard;
    Token tokens[DASHBOARD_MAX_ITEMS]; /* by item; without a mark if it has none */
} Legend;

static DashboardItem *add_entry(Legend *legend, Token token, const char *label, const char *value)
{
    legend->tokens[legend->dashboard.count] = token;
    /* The mark alone is left if the label is cut too short for the badge. */
    const Message text = message_of("%-*c %s", BADGE_COLS, token.mark, label);
    return dashboard_entry(&legend->dashboard, COLOUR_TEXT, text.text, value);
}

static void list_scores(Legend *legend, const Chase *chase, const Stage *stage)
{
    Dashboard *dashboard = &legend->dashboard;
    if (chase_is_contest(chase)) {
        for (Seat seat = 0; seat < chase->seats; seat++) {
            const Message score = message_of("%d", chase->runners[seat].score);
            add_entry(legend, token_of_seat(chase, stage, seat), stage->names[seat].text,
                      score.text)
                ->brief = true;
        }
    } else {
        dashboard_figure(dashboard, "Score", "%d", chase->runners[0].score)->brief = true;
        dashboard_figure(dashboard, "Board", "%d", chase->board)->brief = true;
        dashboard_figure(dashboard, "Lives", "%d", chase->lives)->brief = true;
    }
}

static void draw_badges(const Legend *legend, Canvas *canvas)
{
    for (int i = 0; i < legend->dashboard.count; i++) {
        const DashboardItem *item = &legend->dashboard.items[i];
        Area line = item->area;
        if (legend->tokens[i].mark && line.rows > 0 &&
            line.cols > BADGE_COLS + text_width(item->value)) {
            const Area badge = area_take_left(&line, BADGE_COLS);
            draw_fill(canvas, badge, COLOUR_PANEL);
            token_draw_badge(legend->tokens[i], canvas, badge);
        }
    }
}

static void list_tokens(Legend *legend, const Chase *chase)
{
    static const char *const habits[TACTICS] = {
        [TACTIC_GAPS] = "closes gaps",
        [TACTIC_STRAIGHT] = "comes straight",
        [TACTIC_INTERCEPT] = "cuts you off",
    };
    Dashboard *dashboard = &legend->dashboard;
    dashboard_gap(dashboard);
    if (!chase_is_contest(chase)) {
        add_entry(legend, OWN_TOKEN, "you", "");
    }
    add_entry(legend, SPARK_TOKEN, "spark", "10");
    add_entry(legend, PICKUP_TOKEN, "scares orbs", "");
    add_entry(legend, SCARED_TOKEN, "scared orb", "50");
    dashboard_gap(dashboard);
    for (Tactic tactic = 0; tactic < TACTICS; tactic++) {
        add_entry(legend, hunter_token(tactic), habits[tactic], "");
    }
    add_entry(legend, ASLEEP_TOKEN, "asleep", "");
    dashboard_note(dashboard, chase_is_contest(chase) ? "A solid orb stuns you."
                                                      : "A solid orb costs a life.");
}

/* Returns the area that is left for the field. A tiny stage has only the scores. */
static Area draw_dashboard(const Chase *chase, const Stage *stage)
{
    const bool roomy = stage->area.cols >= 60 || stage->area.rows >= 22;
    Legend legend = {.dashboard = {.title = "Chase", .cols = roomy ? LEGEND_COLS : SCORES_COLS}};
    list_scores(&legend, chase, stage);
    if (roomy) {
        list_tokens(&legend, chase);
    }
    const Area field = dashboard_draw(&legend.dashboard, stage->canvas, stage->area,
                                      ORBIT_FIELD.high.x / ORBIT_FIELD.high.y);
    draw_badges(&legend, stage->canvas);
    return field;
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

static void draw_scenery(const Chase *chase, Canvas *canvas, const View *view)
{
    const Vec2 corners[] = {
        view->low, {view->high.x, view->low.y}, view->high, {view->low.x, view->high.y}};
    draw_polygon(canvas, view, corners, COUNT_OF(corners), WALL_BLUE);
    orbit_draw_track(canvas, view, ORBIT_RADIUS);
    if (chase_is_moving(chase)) {
        particles_draw(&chase->particles, chase->ticks * TICK, canvas, view);
    }
    char text[32];
    word_banner(chase, text, sizeof text);
    const Lettering words = sign_lay_out(canvas, view, BANNER_SIZE, text);
    sign_draw(&words, canvas, view, banner_light);
}

void chase_draw(const Chase *chase, const Stage *stage, bool captioned)
{
    Canvas *canvas = stage->canvas;
    const Area area = captioned ? draw_dashboard(chase, stage) : stage->area;
    const View view = view_fitting(canvas, area, ORBIT_FIELD.low, ORBIT_FIELD.high);
    draw_scenery(chase, canvas, &view);
    for (int i = 0; i < chase->spark_count; i++) {
        token_draw(SPARK_TOKEN, canvas, &view, chase->sparks[i]);
    }
    if (chase->pickup_ticks > 0 && !blinks(chase->pickup_ticks)) {
        token_draw(PICKUP_TOKEN, canvas, &view, chase->pickup);
    }
    for (Tactic tactic = 0; tactic < TACTICS && chase->phase != CHASE_CLEARED; tactic++) {
        const Hunter *hunter = &chase->hunters[tactic];
        token_draw(token_of_hunter(chase, hunter), canvas, &view, hunter->body.position);
    }
    draw_runners(chase, stage, &view, captioned);
    if (captioned && chase_is_contest(chase) && chase->phase == CHASE_OVER) {
        draw_verdict(chase, stage, area);
    }
}
