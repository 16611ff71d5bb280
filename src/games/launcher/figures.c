/* The launcher's words and numbers: the status line, the sidebar and the verdicts. */
#include "../sidebar.h"
#include "launcher.h"

#include <stdio.h>

void launcher_draw_status(const Launcher *game, Canvas *canvas, Area line)
{
    const Cannon *cannon = &game->cannons[game->turn];
    const Vec2 place = game->phase == PHASE_AIMING ? cannon->place : launcher_shot_place(game);
    static const char *const gaps[] = {"  ", " "};
    const bool roomy = line.cols > 60;
    char text[96] = "";
    line = area_inset(line, spare(roomy), 0);

    /* Spaces go first and then words, because a clipped number would be a wrong one. */
    for (size_t i = 0; i < COUNT_OF(gaps) && (i == 0 || text_width(text) > line.cols); i++) {
        snprintf(text, sizeof text, "Speed %g m/s%sAngle %g%sx=%d m%sy=%d m", cannon->aim.speed,
                 gaps[i], cannon->aim.angle, gaps[i], round_to_int(place.x), gaps[i],
                 round_to_int(place.y));
    }
    if (text_width(text) > line.cols) {
        snprintf(text, sizeof text, "Speed %.4g Angle %.4g x=%d y=%d", cannon->aim.speed,
                 cannon->aim.angle, round_to_int(place.x), round_to_int(place.y));
    }
    write_text(canvas, line, ALIGN_LEFT, COLOUR_BRIGHT, text);
    if (game->fast && roomy) {
        write_text(canvas, line, ALIGN_RIGHT, COLOUR_ACCENT, "4x");
    }
}

static void list_flights(const Launcher *game, Sidebar *bar)
{
    const int width = bar->rest.cols / 3;
    const int decimals = clamp_int(width - 6, 0, 3);
    write_format(bar->canvas, sidebar_line(bar), ALIGN_LEFT, COLOUR_DIM, "%*s%*s%*s", width,
                 "range", width, "apex", width, "time");
    for (int age = 0; age < game->past_count; age++) {
        const Shot *shot = &game->past[age];
        write_format(bar->canvas, sidebar_line(bar), ALIGN_LEFT,
                     colour_blend(COLOUR_BRIGHT, COLOUR_RULE, 0.18 * age), "%*.*f%*.*f%*.*f", width,
                     decimals, shot->landing.place.x, width, decimals,
                     flight_apex(&shot->flight, shot->landing.time), width,
                     min_int(decimals + 1, 3), shot->landing.time);
    }
}

static void list_misses(const Launcher *game, Sidebar *bar)
{
    for (int age = 0; age < game->past_count; age++) {
        const Shot *shot = &game->past[age];
        char label[32];
        snprintf(label, sizeof label, "%.0f m %s", fabs(shot->miss),
                 shot->miss < 0 ? "short" : "long");
        sidebar_figure(bar, label, "+%d", shot->points);
    }
}

const char *cannon_name(const Launcher *game, int seat)
{
    if (game->cannons[0].computer != game->cannons[1].computer) {
        return game->cannons[seat].computer ? "Computer" : "You";
    }
    return seat == 0 ? "Left" : "Right";
}

static void list_cannons(const Launcher *game, Sidebar *bar)
{
    for (int seat = 0; seat < SIDES; seat++) {
        Area line = sidebar_line(bar);
        write_format(bar->canvas, line, ALIGN_RIGHT, COLOUR_BRIGHT, "%d", game->cannons[seat].wins);
        write_on(bar->canvas, &line, COLOUR_BRIGHT, seat == game->turn ? "► " : "  ");
        write_on(bar->canvas, &line, cannon_colour(seat), cannon_name(game, seat));
        sidebar_number(bar, game->cannons[seat].wins, cannon_colour(seat));
    }
}

void launcher_draw_sidebar(const Launcher *game, Canvas *canvas, Area area)
{
    static const char *const titles[] = {"Practice", "Targets", "Duel"};
    Sidebar bar = sidebar_open(canvas, area, titles[game->mode]);
    switch (game->mode) {
    case MODE_PRACTICE:
        sidebar_figure(&bar, "Gravity", "%g", game->gravity);
        sidebar_figure(&bar, "Height", "%g m", game->cannons[0].place.y);
        sidebar_gap(&bar);
        list_flights(game, &bar);
        sidebar_note(&bar, "The last five shots, in metres and seconds. There is no drag.");
        break;
    case MODE_TARGETS:
        sidebar_number(&bar, game->score, COLOUR_BRIGHT);
        sidebar_figure(&bar, "Shot", "%d/%d", game->shots_taken + (game->phase <= PHASE_FLYING),
                       TARGET_SHOTS);
        sidebar_figure(&bar, "Flag at", "%.0f m", game->target);
        sidebar_figure(&bar, "Score", "%d", game->score);
        sidebar_gap(&bar);
        list_misses(game, &bar);
        sidebar_note(&bar, "Land by the flag for up to 100 points. The wind pushes your shot.");
        break;
    case MODE_DUEL:
        sidebar_figure(&bar, "Round", "%d", game->round);
        sidebar_gap(&bar);
        list_cannons(game, &bar);
        sidebar_note(&bar, "Hit the other cannon, not your own. Two rounds win.");
        break;
    }
}

void launcher_draw_verdict(const Launcher *game, Canvas *canvas, Area area)
{
    char headline[48];
    char detail[48] = "";
    if (game->mode == MODE_TARGETS && game->phase == PHASE_LANDED) {
        snprintf(headline, sizeof headline, "+%d", game->shot.points);
    } else if (game->mode == MODE_TARGETS && game->phase == PHASE_OVER) {
        snprintf(headline, sizeof headline, "Game over");
        snprintf(detail, sizeof detail, "%d points", game->score);
    } else if (game->phase == PHASE_OVER) {
        const int winner = !game->victim;
        snprintf(headline, sizeof headline, "%s won", cannon_name(game, winner));
        snprintf(detail, sizeof detail, "%d rounds to %d", game->cannons[winner].wins,
                 game->cannons[!winner].wins);
    } else if (game->victim != NOBODY) {
        snprintf(headline, sizeof headline, game->victim == game->turn ? "Own goal!" : "A hit!");
    } else {
        return;
    }
    write_card(canvas, area_take_top(&area, area.rows * 2 / 3), headline, detail);
}
