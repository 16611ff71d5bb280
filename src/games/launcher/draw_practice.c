#include "draw_practice.h"

#include "../arrow.h"
#include "../sidebar.h"
#include "carom/base/readable.h"
#include "figures.h"

#define ACROSS INK(0, 255, 95)
#define UPWARD INK(255, 175, 255)

/* In the view's units. */
enum { SHORTEST_AIM = 40, LONGEST_ARROW = 180, USUAL_ARROW = 90 };

static const struct {
    const char *label, *unit;
} captions[AIM_NUMBER_COUNT] = {
    [AIM_ANGLE] = {"Angle", "°"},        [AIM_SPEED] = {"Speed", " m/s"},
    [AIM_HEIGHT] = {"Height", " m"},     [AIM_GRAVITY] = {"Gravity", " m/s2"},
    [AIM_DRAG] = {"Drag", ""},           [AIM_MASS] = {"Mass", " kg"},
    [AIM_DIAMETER] = {"Diameter", " m"}, [AIM_AIR] = {"Air", " kg/m3"},
};

enum { COLUMNS = 5, TABLE_COLS = 30 };
static const char *const headings[COLUMNS] = {"angle", "speed", "range", "apex", "time"};

typedef struct {
    double of[COLUMNS];
} ShotRow;

static Vec2 scaled(const Picture *picture, Vec2 place)
{
    return vec_scale(place, 1 / picture->game->practice.scale);
}

static void draw_trail(const Picture *picture, const PracticeShot *shot, int dots, Colour colour)
{
    for (int dot = 0; dot < dots; dot++) {
        const Vec2 place = scaled(picture, shot->trail[dot]);
        if (place.x <= picture->view.high.x && place.y <= picture->view.high.y) {
            draw_dot(picture->canvas, &picture->view, place, colour);
        }
    }
}

static void draw_heights(const Picture *picture)
{
    const int interval = picture->view.area.rows >= 14 ? 100 : 200;
    for (int y = interval; y < picture->view.high.y; y += interval) {
        write_at(picture->canvas, &picture->view, (Vec2){picture->view.high.x, y}, COLOUR_BRIGHT,
                 readable(y * picture->game->practice.scale, 3).text);
    }
}

/* Returns its tip. Lengths keep one scale through a flight, and 50 m/s is the usual one. */
static Vec2 draw_velocity(const Picture *picture, Moment moment)
{
    const Practice *practice = &picture->game->practice;
    const double launch = practice->quantities.of[AIM_SPEED];
    const double fastest =
        practice->flying ? fmax(launch, vec_length(practice->path.landing.velocity)) : launch;
    const double length = clamp(fastest * USUAL_ARROW / 50,
                                practice->flying ? USUAL_ARROW : SHORTEST_AIM, LONGEST_ARROW);
    const Vec2 arrow = vec_scale(moment.velocity, length / fastest);
    const Vec2 from = scaled(picture, moment.place);
    draw_arrow(picture->canvas, &picture->view, from, (Vec2){arrow.x, 0}, ACROSS);
    draw_arrow(picture->canvas, &picture->view, from, (Vec2){0, arrow.y}, UPWARD);
    draw_arrow(picture->canvas, &picture->view, from, arrow, COLOUR_ACCENT);
    return vec_add(from, arrow);
}

void draw_practice_field(const Picture *picture)
{
    const Practice *practice = &picture->game->practice;
    const double *of = practice->quantities.of;
    const Moment moment = practice_moment(practice);
    draw_fill(picture->canvas, picture->view.area, SKY);
    for (int age = practice->past_count - 1; age >= 0; age--) {
        draw_trail(picture, &practice->past[age], TRAIL_DOTS, trail_colour(age));
    }
    if (practice->flying) {
        draw_trail(picture, &practice->shot, (int)(TRAIL_DOTS * moment.time / practice->shot.time),
                   COLOUR_BRIGHT);
    }
    draw_tower(picture, of[AIM_HEIGHT] / practice->scale);
    if (picture->game->purpose != PURPOSE_PREVIEW) {
        draw_heights(picture);
    }
    const Vec2 tip = draw_velocity(picture, moment);
    draw_missile(picture, scaled(picture, moment.place), SHOT_RADIUS);
    if (!practice->flying && !practice->by_gunner) {
        write_aim(picture, &practice->editor, practice_cannon(&practice->quantities).aim, tip,
                  of[AIM_HEIGHT] / practice->scale);
    }
}

/* With as many digits as the columns hold. */
static Readable fitted(double value, int cols)
{
    enum { MOST_DIGITS = 6 };
    for (int digits = MOST_DIGITS; digits > 0; digits--) {
        const Readable number = readable(value, digits);
        if (text_width(number.text) <= cols) {
            return number;
        }
    }
    return readable(fabs(value) < 1 ? 0 : value, 1);
}

/* Whole or not at all, because a clipped number would be a wrong one. */
static void write_figure(Canvas *canvas, Area *line, Colour colour, Message figure)
{
    if (text_width(figure.text) <= line->cols) {
        write_on(canvas, line, colour, figure.text);
    }
}

void draw_practice_status(const Practice *practice, Canvas *canvas, Area rule, Area line)
{
    const bool landed = practice->just_landed && !practice->flying;
    const Moment shown = landed ? practice->path.landing : practice_moment(practice);
    figures_draw_aim(canvas, line, practice_cannon(&practice->quantities).aim, shown.place,
                     practice_pace(practice));

    const bool wide = rule.cols > 60;
    const int cols = wide ? 6 : 5;
    const Vec2 velocity = shown.velocity;
    area_take_left(&rule, spare(wide));
    write_figure(
        canvas, &rule, COLOUR_BRIGHT,
        message_of("%st=%s ", wide && landed ? " Landed " : " ", fitted(shown.time, cols).text));
    write_figure(canvas, &rule, COLOUR_ACCENT,
                 message_of("v=%s ", fitted(vec_length(velocity), cols).text));
    write_figure(canvas, &rule, ACROSS, message_of("vx=%s ", fitted(velocity.x, cols).text));
    write_figure(canvas, &rule, UPWARD,
                 message_of("vy=%s ", fitted(velocity.y, cols + (velocity.y < 0)).text));
    if (*practice->editor.typed) {
        const OptionRow *row = &practice->limits[practice->editor.marked];
        write_figure(canvas, &rule, COLOUR_DIM, message_of(" (%s) ", option_allowed(row).text));
    }
}

static void list_quantity(const Practice *practice, Sidebar *bar, AimNumber number)
{
    const double value = practice->quantities.of[number];
    const char *label = captions[number].label;
    Message figure = aim_editor_figure(&practice->editor, number, value, captions[number].unit);
    if (text_width(label) + 1 + text_width(figure.text) > bar->rest.cols) {
        figure = aim_editor_figure(&practice->editor, number, value, "");
    }
    sidebar_figure(bar, label, "%s", figure.text);
}

static ShotRow row_of(const PracticeShot *shot)
{
    return (ShotRow){{shot->aim.angle, shot->aim.speed, shot->range, shot->apex, shot->time}};
}

static void list_last_shot(const PracticeShot *shot, Sidebar *bar)
{
    const ShotRow row = row_of(shot);
    for (int i = 0; i < COLUMNS; i++) {
        sidebar_figure(bar, headings[i], "%s", fitted(row.of[i], bar->rest.cols / 2).text);
    }
}

static void tabulate_shots(const Practice *practice, Sidebar *bar)
{
    static const int least_cols[COLUMNS] = {5, 6, 7, 6, 6};
    const int extra = (bar->rest.cols - TABLE_COLS) / COLUMNS;
    for (int i = 0; i < COLUMNS; i++) {
        Area column = area_take_left(&bar->rest, least_cols[i] + extra);
        write_text(bar->canvas, area_take_top(&column, 1), ALIGN_RIGHT, COLOUR_DIM, headings[i]);
        for (int age = 0; age < practice->past_count; age++) {
            write_text(bar->canvas, area_take_top(&column, 1), ALIGN_RIGHT,
                       colour_blend(COLOUR_BRIGHT, COLOUR_RULE, 0.18 * age),
                       fitted(row_of(&practice->past[age]).of[i], column.cols - (i > 0)).text);
        }
    }
}

/* Where lines are few, the list of quantities scrolls to the marked one. */
void draw_practice_sidebar(const Practice *practice, Canvas *canvas, Area area)
{
    Sidebar bar = sidebar_open(canvas, area,
                               area.cols >= PRACTICE_SIDEBAR_COLS
                                   ? message_of("Practice: %s", practice_object_name(practice)).text
                                   : practice_object_name(practice));
    const int shown = clamp_int(bar.rest.rows - (SHOTS_KEPT + 1), 1, AIM_NUMBER_COUNT);
    const int first = max_int(0, (int)practice->editor.marked + 1 - shown);
    for (int number = first; number < first + shown; number++) {
        list_quantity(practice, &bar, (AimNumber)number);
    }
    area_take_top(&bar.rest, spare(bar.rest.rows > SHOTS_KEPT));
    Sidebar shots = {canvas, area_take_top(&bar.rest, SHOTS_KEPT + 1)};
    if (shots.rest.cols >= TABLE_COLS) {
        tabulate_shots(practice, &shots);
    } else if (practice->past_count > 0) {
        list_last_shot(practice->past, &shots);
    }
    sidebar_note(&bar, practice->quantities.of[AIM_DRAG] > 0
                           ? "Shots are in metres and seconds."
                           : "Mass, diameter and air count only with drag.");
}
