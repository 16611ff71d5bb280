#include "picture.h"

#include "../sides.h"
#include "carom/canvas/depth.h"
#include "landscape.h"

#define STONE INK_OR(108, 108, 108, BASIC_WHITE)
#define WHITE_HOT INK_OR(255, 255, 215, BASIC_WHITE)

enum { BARREL = 34, SHORTEST_BARREL_COLS = 4 };

/* With more metres than this in a column, a cannon of its true size would be a smudge. */
static const double coarsest_true_cannon = 5.5;

Vec2 muzzle_of(const Picture *picture, const Cannon *cannon)
{
    return cannon_along_aim(cannon, fmax(BARREL, SHORTEST_BARREL_COLS * picture->cell.x));
}

double middle_of_column(const Picture *picture, double x)
{
    const double left = picture->view.low.x;
    return left + (floor((x - left) / picture->cell.x) + 0.5) * picture->cell.x;
}

/* A cell has two colours, so this keeps to one row, and its tracks reach down to the ground. */
static void draw_small_hull(const Picture *picture, Vec2 foot, Colour colour, const char *mark)
{
    const View *view = &picture->view;
    const Vec2 cell = picture->cell;
    const Vec2 base = {foot.x, view->low.y + round((foot.y - view->low.y) / cell.y) * cell.y};
    const Vec2 middle = {base.x, base.y + cell.y / 2};
    if (!has_solid_colour(picture)) {
        write_label(picture->canvas, view, middle, colour, message_of("[%s]", mark).text);
        return;
    }
    if (base.y - foot.y > cell.y / 8) {
        draw_box(picture->canvas, view, (Vec2){base.x - 1.5 * cell.x, foot.y},
                 (Vec2){base.x + 1.5 * cell.x, base.y}, colour_blend(colour, COLOUR_PAGE, 0.4));
    }
    draw_box(picture->canvas, view, (Vec2){base.x - 2 * cell.x, base.y},
             (Vec2){base.x + 2 * cell.x, base.y + cell.y / 2}, colour);
    draw_box(picture->canvas, view, (Vec2){base.x - cell.x, base.y},
             (Vec2){base.x + cell.x, base.y + cell.y}, colour);
    write_at(picture->canvas, view, middle, COLOUR_PAGE, mark);
}

static void draw_large_hull(const Picture *picture, Vec2 foot, Colour colour, const char *mark)
{
    static const Vec2 outline[] = {{-15, -1}, {15, -1}, {20, 6}, {16, 11}, {-16, 11}, {-20, 6}};
    Vec2 hull[COUNT_OF(outline)];
    for (size_t i = 0; i < COUNT_OF(outline); i++) {
        hull[i] = vec_add(foot, outline[i]);
    }
    const Vec2 middle = {foot.x, foot.y + 8};
    draw_disc(picture->canvas, &picture->view, (Vec2){foot.x, foot.y + 10}, 10, colour);
    draw_solid(picture->canvas, &picture->view, middle, hull, COUNT_OF(hull), colour);
    write_at(picture->canvas, &picture->view, middle, COLOUR_PAGE, mark);
}

/* Solid, to stand out from the trail and the line of aim that start from it. */
static void draw_barrel(const Picture *picture, const Cannon *cannon, Colour colour)
{
    const Vec2 muzzle = muzzle_of(picture, cannon);
    if (!has_solid_colour(picture)) {
        draw_line(picture->canvas, &picture->view, cannon->place, muzzle, colour);
        return;
    }
    const Vec2 dot = pixel_in_world(picture->canvas, &picture->view);
    const Vec2 barrel = vec_sub(muzzle, cannon->place);
    const int dots = (int)ceil(fmax(fabs(barrel.x) / dot.x, fabs(barrel.y) / dot.y));
    for (int i = 1; i <= dots; i++) {
        draw_dot(picture->canvas, &picture->view,
                 vec_advance(cannon->place, barrel, (double)i / dots), colour);
    }
}

void draw_cannon(const Picture *picture, const Cannon *cannon, double clearance, Seat seat)
{
    const bool wrecked = seat == NO_SEAT;
    const Colour colour = wrecked ? IRON : side_colour(seat);
    const bool is_small = picture->cell.x > coarsest_true_cannon || !has_solid_colour(picture);
    if (!wrecked) {
        draw_barrel(picture, cannon, colour);
    }
    (is_small ? draw_small_hull : draw_large_hull)(
        picture, (Vec2){middle_of_column(picture, cannon->place.x), cannon->place.y - clearance},
        colour, wrecked ? "x" : side_mark(picture->canvas, seat));
}

void draw_tower(const Picture *picture, double height)
{
    const double reach = fmax(CANNON_RADIUS + 4, 1.5 * picture->cell.x);
    if (height > 0) {
        draw_box(picture->canvas, &picture->view, (Vec2){-reach, -SHOT_RADIUS},
                 (Vec2){reach, height - SHOT_RADIUS}, STONE);
    }
}

void draw_missile(const Picture *picture, Vec2 place, double radius)
{
    if (place.y > picture->view.high.y) {
        write_at(picture->canvas, &picture->view, place, COLOUR_BRIGHT, "▲");
    } else {
        draw_ball(picture->canvas, &picture->view, place, fmax(radius, picture->cell.x / 2),
                  WHITE_HOT);
    }
}

void draw_blast(const Picture *picture, Vec2 place, double radius, double age, Colour colour)
{
    if (age < 1) {
        const double swollen = radius * sin(PI * sqrt(age));
        draw_disc(picture->canvas, &picture->view, place, swollen, colour);
        draw_disc(picture->canvas, &picture->view, place, swollen * (1 - age) * 0.85,
                  age < 0.15 ? WHITE_HOT : COLOUR_ACCENT);
    }
}

Colour trail_colour(Colour fresh, int age)
{
    return colour_blend(fresh, DUSK, 0.15 + 0.1 * age);
}

void write_aim(const Picture *picture, const AimEditor *editor, const Cannon *cannon, Vec2 tip)
{
    const Vec2 above = {tip.x, fmax(tip.y, cannon->place.y + fmax(BARREL, picture->cell.y)) +
                                   picture->cell.y};
    write_at(picture->canvas, &picture->view, above, COLOUR_BRIGHT,
             message_of("%s %s", aim_editor_figure(editor, AIM_ANGLE, cannon->aim.angle, "°").text,
                        aim_editor_figure(editor, AIM_SPEED, cannon->aim.speed, "").text)
                 .text);
}
