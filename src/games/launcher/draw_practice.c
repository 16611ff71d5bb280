#include "draw_practice.h"

#include "../arrow.h"
#include "../dashboard.h"
#include "carom/base/readable.h"
#include "figures.h"
#include "landscape.h"

#define ACROSS INK_OR(95, 255, 175, BASIC_GREEN)
#define UPWARD INK_OR(255, 175, 255, BASIC_MAGENTA)

/* In the view's units. */
enum { SHORTEST_AIM = 60, LONGEST_ARROW = 180, USUAL_ARROW = 90 };

/* So that it reaches well past the barrel. */
enum { LEAST_USUAL_ARROW_COLS = 8 };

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

/* Through `count` of its points, and on to `end`. */
static void draw_path(const Picture *picture, const PracticeShot *shot, int count, Vec2 end,
                      Colour colour)
{
    Vec2 points[TRAIL_POINTS + 1];
    for (int i = 0; i < count; i++) {
        points[i] = scaled(picture, shot->trail[i]);
    }
    points[count] = scaled(picture, end);
    draw_curve(picture->canvas, &picture->view, points, count + 1, colour);
}

static void draw_heights(const Picture *picture)
{
    const int interval = picture->view.area.rows >= 14 ? 100 : 200;
    for (int y = interval; y < picture->view.high.y; y += interval) {
        write_at(picture->canvas, &picture->view, (Vec2){picture->view.high.x, y}, COLOUR_TEXT,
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
    const double enlarged = fmax(1, LEAST_USUAL_ARROW_COLS * picture->cell.x / USUAL_ARROW);
    const Vec2 arrow = vec_scale(moment.velocity, enlarged * length / fastest);
    const Vec2 from = scaled(picture, moment.place);

    /* The components have no heads, which would tangle with the arrow's. */
    draw_line(picture->canvas, &picture->view, from, (Vec2){from.x + arrow.x, from.y}, ACROSS);
    draw_line(picture->canvas, &picture->view, from, (Vec2){from.x, from.y + arrow.y}, UPWARD);
    draw_arrow(picture->canvas, &picture->view, from, arrow, COLOUR_ACCENT);
    return vec_add(from, arrow);
}

void draw_practice_field(const Picture *picture)
{
    const Practice *practice = &picture->game->practice;
    const Moment moment = practice_moment(practice);
    Cannon cannon = practice_cannon(&practice->quantities);
    cannon.place = scaled(picture, cannon.place);
    for (int age = practice->past_count - 1; age >= 0; age--) {
        const PracticeShot *shot = &practice->past[age];
        draw_path(picture, shot, TRAIL_POINTS - 1, shot->trail[TRAIL_POINTS - 1],
                  trail_colour(COLOUR_BRIGHT, age));
    }
    if (practice->flying) {
        const int passed = 1 + (int)((TRAIL_POINTS - 1) * moment.time / practice->shot.time);
        draw_path(picture, &practice->shot, passed, moment.place, COLOUR_BRIGHT);
    }
    draw_land(picture);
    draw_tower(picture, cannon.place.y);
    if (picture->game->purpose != PURPOSE_PREVIEW) {
        draw_heights(picture);
    }
    const Vec2 tip = draw_velocity(picture, moment);
    draw_cannon(picture, &cannon, SHOT_RADIUS, 0);
    if (practice->flying || practice->just_landed) {
        const Vec2 place = practice->flying ? moment.place : practice->path.landing.place;
        draw_missile(picture, scaled(picture, place), 0.7 * SHOT_RADIUS);
    }
    if (!practice->flying && !practice->by_gunner) {
        write_aim(picture, &practice->editor, &cannon, tip);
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

static void draw_status(const Practice *practice, Canvas *canvas, Area motion, Area line)
{
    const bool landed = practice->just_landed && !practice->flying;
    const Moment shown = landed ? practice->path.landing : practice_moment(practice);
    figures_draw_aim(canvas, line, practice_cannon(&practice->quantities).aim, shown.place,
                     practice_pace(practice));

    const bool wide = motion.cols > 60;
    const int cols = wide ? 6 : 5;
    const Vec2 velocity = shown.velocity;
    area_take_left(&motion, spare(wide));
    write_figure(
        canvas, &motion, COLOUR_BRIGHT,
        message_of("%st=%s ", wide && landed ? " Landed " : " ", fitted(shown.time, cols).text));
    write_figure(canvas, &motion, COLOUR_ACCENT,
                 message_of("v=%s ", fitted(vec_length(velocity), cols).text));
    write_figure(canvas, &motion, ACROSS, message_of("vx=%s ", fitted(velocity.x, cols).text));
    write_figure(canvas, &motion, UPWARD,
                 message_of("vy=%s ", fitted(velocity.y, cols + (velocity.y < 0)).text));
    if (*practice->editor.typed) {
        const OptionRow *row = &practice->limits[practice->editor.marked];
        write_figure(canvas, &motion, COLOUR_DIM, message_of(" (%s) ", option_allowed(row).text));
    }
}

static void list_quantity(const Practice *practice, Dashboard *dashboard, AimNumber number)
{
    const double value = practice->quantities.of[number];
    const char *label = captions[number].label;
    Message figure = aim_editor_figure(&practice->editor, number, value, captions[number].unit);
    if (text_width(label) + 1 + text_width(figure.text) > dashboard->cols) {
        figure = aim_editor_figure(&practice->editor, number, value, "");
    }
    dashboard_figure(dashboard, label, "%s", figure.text)->brief =
        number == practice->editor.marked;
}

static ShotRow row_of(const PracticeShot *shot)
{
    return (ShotRow){{shot->aim.angle, shot->aim.speed, shot->range, shot->apex, shot->time}};
}

static void list_last_shot(const Practice *practice, Dashboard *dashboard)
{
    const ShotRow row = row_of(practice->past);
    for (int i = 0; i < COLUMNS; i++) {
        dashboard_figure(dashboard, headings[i], "%s",
                         practice->past_count ? fitted(row.of[i], dashboard->cols / 2).text : "-");
    }
}

static void tabulate_shots(const Practice *practice, Canvas *canvas, Area table)
{
    static const int least_cols[COLUMNS] = {5, 6, 7, 6, 6};
    const int extra = (table.cols - TABLE_COLS) / COLUMNS;
    for (int i = 0; i < COLUMNS; i++) {
        Area column = area_take_left(&table, least_cols[i] + extra);
        write_text(canvas, area_take_top(&column, 1), ALIGN_RIGHT, COLOUR_DIM, headings[i]);
        for (int age = 0; age < SHOTS_KEPT; age++) {
            const bool fired = age < practice->past_count;
            write_text(canvas, area_take_top(&column, 1), ALIGN_RIGHT,
                       colour_blend(COLOUR_BRIGHT, COLOUR_RULE, fired ? 0.18 * age : 1),
                       fired
                           ? fitted(row_of(&practice->past[age]).of[i], column.cols - (i > 0)).text
                           : "-");
        }
    }
}

/* Where lines are few, the list of quantities scrolls to the marked one. */
Area draw_practice_figures(const Practice *practice, const Stage *stage)
{
    enum { LEAST_FIELD_COLS = 38, LIST_COLS = 19, LIST_MARGINS = 8 };
    Area area = stage->area;
    const Area line = area_take_bottom(&area, 1);
    draw_status(practice, stage->canvas, area_take_bottom(&area, 1), line);

    const int shown = clamp_int(area.rows - (SHOTS_KEPT + 2), 1, AIM_NUMBER_COUNT);
    const bool has_table = area.cols >= TABLE_COLS + LEAST_FIELD_COLS;
    Dashboard dashboard = {
        .title = "Practice",
        .cols = has_table ? TABLE_COLS : clamp_int((area.cols - LIST_MARGINS) / 2, 1, LIST_COLS)};
    dashboard_figure(&dashboard, "Object", "%s", practice_object_name(practice));
    const int first = max_int(0, (int)practice->editor.marked + 1 - shown);
    for (int number = first; number < first + shown; number++) {
        list_quantity(practice, &dashboard, (AimNumber)number);
    }
    dashboard_gap(&dashboard);
    const DashboardItem *table =
        has_table ? dashboard_block(&dashboard, SHOTS_KEPT + 1, SHOTS_KEPT + 1) : NULL;
    if (!table) {
        list_last_shot(practice, &dashboard);
    }
    dashboard_note(&dashboard, practice->quantities.of[AIM_DRAG] > 0
                                   ? "Shots are in metres and seconds."
                                   : "Mass, diameter and air count only with drag.");
    const Area field = dashboard_draw(&dashboard, stage->canvas, area, ANY_SHAPE);
    if (table && table->area.rows > 0) {
        tabulate_shots(practice, stage->canvas, table->area);
    }
    return field;
}
