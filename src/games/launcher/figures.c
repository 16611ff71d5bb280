#include "figures.h"

#include "../dashboard.h"
#include "../sides.h"
#include "carom/base/readable.h"
#include "duel.h"
#include "rules.h"
#include "targets.h"

static Message stock_text(const Arsenal *arsenal, Weapon weapon)
{
    return arsenal->stock[weapon] == UNLIMITED ? (Message){0}
                                               : message_of(" x%d", arsenal->stock[weapon]);
}

void figures_draw_turn(const Launcher *game, const Stage *stage, Area line)
{
    enum { HURRY_SECONDS = 5 };
    if (game->mode != MODE_DUEL) {
        return;
    }
    const Arsenal *arsenal = &game->cannons[rules_seat_shown(game, stage->viewer)].arsenal;
    const Message weapon = message_of(" %s%s ", weapon_types[arsenal->chosen].name,
                                      stock_text(arsenal, arsenal->chosen).text);
    write_text(stage->canvas, area_take_right(&line, text_width(weapon.text)), ALIGN_LEFT,
               COLOUR_ACCENT, weapon.text);
    if (game->phase != PHASE_AIMING) {
        return;
    }
    const Message whose = game->turn == stage->viewer
                              ? message_of(" Your turn ")
                              : message_of(" %s's turn ", stage->names[game->turn].text);
    write_on(stage->canvas, &line, side_colour(game->turn), whose.text);
    if (rules_turn_is_timed(game)) {
        const int seconds =
            (SHARED_TURN_TICKS - game->phase_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
        write_format(stage->canvas, line, ALIGN_LEFT,
                     seconds <= HURRY_SECONDS ? COLOUR_ALERT : COLOUR_BRIGHT, "%2d s ", seconds);
    }
}

/* Four digits, or all of the whole ones, since a prefix would not go with the unit. */
static Readable metres(double value)
{
    return fabs(value) < 1000 ? readable(value, 4) : readable(round(value), 9);
}

void figures_draw_aim(Canvas *canvas, Area line, Aim aim, Vec2 place, double pace)
{
    static const char *const gaps[] = {"  ", " "};
    const bool wide = line.cols > 60;
    const Readable x = metres(place.x);
    const Readable y = metres(place.y);
    Message text = {{0}};
    line = area_inset(line, spare(wide), 0);

    /* Spaces go first and then words, because a clipped number would be a wrong one. */
    for (size_t i = 0; i < COUNT_OF(gaps) && (i == 0 || text_width(text.text) > line.cols); i++) {
        text = message_of("Speed %g m/s%sAngle %g%sx=%s m%sy=%s m", aim.speed, gaps[i], aim.angle,
                          gaps[i], x.text, gaps[i], y.text);
    }
    if (text_width(text.text) > line.cols) {
        text = message_of("Speed %.4g Angle %.4g x=%s y=%s", aim.speed, aim.angle, x.text, y.text);
    }
    if (text_width(text.text) > line.cols) {
        text = message_of("x=%s y=%s", x.text, y.text);
    }
    write_on(canvas, &line, COLOUR_BRIGHT, text.text);
    const Message times = message_of(" %.0fx", pace);
    if (pace > 1 && (wide || pace > FAST_PACE) && text_width(times.text) <= line.cols) {
        write_text(canvas, line, ALIGN_RIGHT, COLOUR_ACCENT, times.text);
    }
}

static void draw_status(const Launcher *game, const Stage *stage, Area line)
{
    const Cannon *cannon = &game->cannons[rules_seat_shown(game, stage->viewer)];
    const Vec2 place = game->phase == PHASE_AIMING ? cannon->place : rules_shot_place(game);
    figures_draw_aim(stage->canvas, line, cannon->aim, (Vec2){round(place.x), round(place.y)},
                     game->fast ? FAST_PACE : 1);
}

static void describe_targets(const Launcher *game, bool roomy, Dashboard *dashboard)
{
    dashboard_number(dashboard, game->targets.score, COLOUR_BRIGHT);
    dashboard_figure(dashboard, "Shot", "%d/%d",
                     game->targets.shots_taken + (game->phase <= PHASE_FLYING), TARGET_SHOTS);
    dashboard_figure(dashboard, "Flag at", "%.0f m", game->targets.flag);
    dashboard_figure(dashboard, "Score", "%d", game->targets.score);
    dashboard_gap(dashboard);
    for (int age = 0; age < (roomy ? SHOTS_KEPT : 1); age++) {
        const Shot *shot = &game->past[age];
        if (age < game->past_count) {
            const Message miss =
                message_of("%.0f m %s", fabs(shot->miss), shot->miss < 0 ? "short" : "long");
            dashboard_figure(dashboard, miss.text, "+%d", shot->points);
        } else {
            dashboard_entry(dashboard, COLOUR_RULE, "-", "-");
        }
    }
    dashboard_note(dashboard, "Land by the flag for up to 100 points. The wind pushes your shot.");
}

static void list_cannons(const Launcher *game, const Stage *stage, bool roomy, Dashboard *dashboard)
{
    for (Seat seat = 0; seat < game->seats; seat++) {
        const bool standing = has_seat(game->duel.standing, seat);
        const Colour colour = standing ? side_colour(seat) : COLOUR_DIM;
        const int health = max_int(0, game->duel.duellists[seat].health);
        const char *mark = standing ? side_mark(stage->canvas, seat) : "x";
        DashboardItem *entry = dashboard_entry(
            dashboard, colour, message_of("%s %d %s", mark, seat + 1, stage->names[seat].text).text,
            message_of("%d", health).text);
        entry->value_colour = COLOUR_BRIGHT;
        entry->brief = true;
        if (roomy) {
            const bool has_turn = seat == game->turn && game->phase != PHASE_OVER;
            dashboard_meter(dashboard, colour, has_turn ? "►" : " ", (double)health / FULL_HEALTH);
        }
    }
}

/* In the order of the seats, as in "2-0-1". */
static Message wins_text(const Launcher *game)
{
    Message text = {{0}};
    for (Seat seat = 0; seat < game->seats; seat++) {
        MESSAGE_ADD(text, "%s%d", seat > 0 ? "-" : "", game->duel.wins[seat]);
    }
    return text;
}

static void list_weapons(const Arsenal *arsenal, Dashboard *dashboard)
{
    for (Weapon weapon = 0; (int)weapon < WEAPON_COUNT; weapon++) {
        const bool chosen = weapon == arsenal->chosen;
        const Colour unchosen = arsenal_has(arsenal, weapon) ? COLOUR_TEXT : COLOUR_DIM;
        dashboard_entry(dashboard, chosen ? COLOUR_ACCENT : unchosen,
                        message_of("%s %s", chosen ? "►" : " ", weapon_types[weapon].name).text,
                        stock_text(arsenal, weapon).text);
    }
}

static void describe_duel(const Launcher *game, const Stage *stage, bool roomy,
                          Dashboard *dashboard)
{
    const Arsenal *arsenal = &game->cannons[rules_seat_shown(game, stage->viewer)].arsenal;
    list_cannons(game, stage, roomy, dashboard);
    dashboard_gap(dashboard);
    dashboard_figure(dashboard, "Wins", "%s", wins_text(game).text);
    if (roomy) {
        dashboard_figure(dashboard, "First to", "%d", game->duel.rounds_to_win);
        dashboard_figure(dashboard, "Round", "%d", game->duel.round);
    }
    if (game->purpose == PURPOSE_SHARED) {
        const int taken = game->duel.duellists[game->turn].shots_taken;
        dashboard_figure(dashboard, "Shot", "%d/%d", taken + (game->phase <= PHASE_FLYING),
                         SHARED_ROUND_SHOTS);
    }
    dashboard_gap(dashboard);
    if (roomy) {
        list_weapons(arsenal, dashboard);
    }
    dashboard_note(dashboard, game->seats > 2 && arsenal->chosen == WEAPON_SHELL
                                  ? "Aim past 90 to fire behind you."
                                  : weapon_types[arsenal->chosen].about);
}

Area figures_draw(const Launcher *game, const Stage *stage)
{
    enum { ROOMY_ROWS = 16, LEAST_COLS = 17, MOST_COLS = 22 };
    Area area = stage->area;
    draw_status(game, stage, area_take_bottom(&area, 1));
    const bool duel = game->mode == MODE_DUEL;
    const bool roomy = area.rows >= ROOMY_ROWS;
    Dashboard dashboard = {.title = duel ? "Duel" : "Targets",
                           .cols = clamp_int(area.cols / 6, LEAST_COLS + spare(roomy), MOST_COLS)};
    if (duel) {
        describe_duel(game, stage, roomy, &dashboard);
    } else {
        describe_targets(game, roomy, &dashboard);
    }
    return dashboard_draw(&dashboard, stage->canvas, area, ANY_SHAPE);
}

typedef struct {
    Message headline; /* empty if there is nothing to say */
    Message detail;
} Verdict;

static Verdict match_verdict(const Launcher *game, const Stage *stage)
{
    const Duel *duel = &game->duel;
    Verdict verdict = {
        message_of("%s won", stage_subject(stage, duel->round_winner)),
        message_of("%d round%s", duel->rounds_to_win, duel->rounds_to_win > 1 ? "s" : "")};
    const char *joint = " to";
    for (Seat seat = 0; seat < game->seats; seat++) {
        if (seat != duel->round_winner) {
            MESSAGE_ADD(verdict.detail, "%s %d", joint, duel->wins[seat]);
            joint = ",";
        }
    }
    return verdict;
}

static Verdict shot_verdict(const Launcher *game, const Stage *stage)
{
    const Duel *duel = &game->duel;
    Verdict verdict = {0};
    if (duel->salvo.destroyed) {
        verdict.headline =
            message_of(has_seat(duel->salvo.destroyed, game->turn) ? "Own goal!" : "Destroyed!");
    }
    if (duel->round_winner != NO_SEAT) {
        if (seat_count(duel->standing) > 1) {
            verdict.headline = message_of("Out of shots");
        }
        verdict.detail = message_of("%s won the round", stage_subject(stage, duel->round_winner));
    }
    return verdict;
}

static Verdict verdict_of(const Launcher *game, const Stage *stage)
{
    const bool duel = game->mode == MODE_DUEL;
    if (game->phase == PHASE_LANDED) {
        return duel ? shot_verdict(game, stage)
                    : (Verdict){.headline = message_of("+%d", game->shot.points)};
    }
    if (game->phase != PHASE_OVER) {
        return (Verdict){0};
    }
    Verdict verdict =
        duel ? match_verdict(game, stage)
             : (Verdict){message_of("Game over"), message_of("%d points", game->targets.score)};
    if (*stage->sequel) {
        MESSAGE_ADD(verdict.detail, ". %s", stage->sequel);
    }
    return verdict;
}

void figures_draw_verdict(const Launcher *game, const Stage *stage, Area field)
{
    enum { CARD_COLS = 36, CARD_ROWS = 7 }; /* enough for any name and a sequel */
    const Verdict verdict = verdict_of(game, stage);
    const Area sky = area_take_top(&field, field.rows * 2 / 3);
    const bool cramped = *verdict.detail.text && (sky.cols < CARD_COLS || sky.rows < CARD_ROWS);
    if (*verdict.headline.text) {
        write_card(stage->canvas, cramped ? stage->area : sky, verdict.headline.text,
                   verdict.detail.text);
    }
}
