#include "landscape.h"

#include "carom/base/readable.h"
#include "carom/canvas/depth.h"

#define NIGHT BACKDROP_OR(0, 0, 95, BASIC_BLACK)
#define ZENITH BACKDROP(10, 15, 70)
#define TWILIGHT BACKDROP(70, 40, 125)
#define AFTERGLOW BACKDROP(180, 85, 115)
#define STAR INK(175, 175, 215)

/* Each is near enough to the colour behind it for a thin line to cross its edge. */
#define SUN BACKDROP(225, 125, 110)
#define FAR_RANGE BACKDROP(120, 60, 112)
#define NEAR_RANGE BACKDROP(68, 38, 98)

/* The nearest of the 256 would be grey. */
#define FAR_RANGE_256 BACKDROP(135, 95, 135)
#define NEAR_RANGE_256 BACKDROP(95, 0, 95)

#define TURF BACKDROP_OR(40, 140, 85, BASIC_GREEN)
#define EARTH BACKDROP_OR(20, 105, 75, BASIC_GREEN)
#define BEDROCK BACKDROP_OR(10, 75, 65, BASIC_GREEN)
#define SHADOW BACKDROP_OR(15, 35, 50, BASIC_BLUE)

/* A sun with a radius of fewer columns would not look round. */
enum { SUN_RADIUS = 32, LEAST_SUN_COLS = 2 };

/* Each costs a shape in every frame. */
enum { MOST_SLOPES = 128, RANGE_SLOPES = 48, STARS = 24 };

/* Scenery needs solid colour, to be told from the ground that a shot can hit. */
static bool has_scenery(const Picture *picture)
{
    return canvas_has_effects(picture->canvas) && has_solid_colour(picture);
}

static void draw_stars(const Picture *picture, Area sky)
{
    Random random = random_seeded(1);
    for (int star = 0; star < min_int(STARS, sky.cols * sky.rows / 50); star++) {
        const int col = sky.col + (int)random_between(&random, 0, sky.cols);
        const int row = sky.row + (int)random_between(&random, 0, sky.rows);
        write_text(picture->canvas, (Area){col, row, 1, 1}, ALIGN_LEFT, STAR, ".");
    }
}

/* From 0 to 1 and back in each unit. */
static double zigzag(double x)
{
    return 2 * fabs(remainder(x, 1));
}

/* Peaks of up to `height`, which are about twice that apart. */
static void draw_range(const Picture *picture, double foot, double height, double phase,
                       Colour colour)
{
    const View *view = &picture->view;
    double heights[RANGE_SLOPES + 1];
    for (int i = 0; i <= RANGE_SLOPES; i++) {
        const double x = view->low.x + (view->high.x - view->low.x) * i / RANGE_SLOPES;
        const double along = x / (2 * height) + phase;
        heights[i] = foot + height * (0.25 + 0.4 * zigzag(along) + 0.35 * zigzag(0.43 * along));
    }
    draw_ground(picture->canvas, view, heights, RANGE_SLOPES + 1, colour);
}

void draw_distance(const Picture *picture, double scale)
{
    const View *view = &picture->view;
    if (!has_scenery(picture)) {
        draw_fill(picture->canvas, view->area, NIGHT);
        return;
    }
    /* What is far off changes less with the zoom than what is near. */
    const double size = clamp(pow(scale, -0.4), 0.25, 1.6);
    const double foot = picture->game->mode == MODE_DUEL ? 85 : 0;
    const double horizon = foot + 70 * size;
    Area low_sky = view->area;
    low_sky.rows = view_cell(view, (Vec2){0, horizon}).row + 1 - low_sky.row;
    const Area high_sky = area_take_top(&low_sky, low_sky.rows * 3 / 5);
    draw_fill(picture->canvas, view->area, AFTERGLOW);
    draw_sky(picture->canvas, high_sky, ZENITH, colour_blend(TWILIGHT, ZENITH, 0.1));
    draw_sky(picture->canvas, low_sky, TWILIGHT, AFTERGLOW);
    draw_stars(picture, high_sky);
    if (SUN_RADIUS > LEAST_SUN_COLS * picture->cell.x) {
        const Vec2 sun = {0.69 * FIELD_WIDTH, horizon + 38 * size};
        draw_disc(picture->canvas, view, sun, SUN_RADIUS + 2 * picture->cell.x, AFTERGLOW);
        draw_disc(picture->canvas, view, sun, SUN_RADIUS, SUN);
    }
    const bool exact = canvas_style(picture->canvas).depth == DEPTH_DIRECT;
    draw_range(picture, foot, 130 * size, 0.3, exact ? FAR_RANGE : FAR_RANGE_256);
    draw_range(picture, foot, 70 * size, 1.6, exact ? NEAR_RANGE : NEAR_RANGE_256);
}

/* Beyond the field the hills are mirrored. */
static double land_height(const Launcher *game, double x)
{
    return game->mode == MODE_DUEL
               ? hills_height(&game->duel.hills, FIELD_WIDTH * zigzag(x / (2 * FIELD_WIDTH)))
               : -SHOT_RADIUS;
}

/* Fills the view from `depth` under the surface. */
static void draw_stratum(const Picture *picture, const View *view, double depth, Colour colour)
{
    const int slopes =
        picture->game->mode == MODE_DUEL ? clamp_int(2 * view->area.cols, 1, MOST_SLOPES) : 1;
    double heights[MOST_SLOPES + 1];
    for (int i = 0; i <= slopes; i++) {
        const double x = view->low.x + (view->high.x - view->low.x) * i / slopes;
        heights[i] = land_height(picture->game, x) - depth;
    }
    draw_ground(picture->canvas, view, heights, slopes + 1, colour);
}

/* The columns of the view that the field is in, with a few more for a cannon at its edge. */
static View view_of_field(const Picture *picture)
{
    enum { BORDER_COLS = 3 };
    const View *view = &picture->view;
    const double col = picture->cell.x;
    const int before = max_int(0, (int)(-view->low.x / col));
    const int after = max_int(0, (int)((view->high.x - FIELD_WIDTH) / col));
    const bool is_cut = picture->game->mode != MODE_PRACTICE && after > BORDER_COLS;
    const int left = is_cut && picture->game->mode == MODE_DUEL ? before : 0;
    const int right = is_cut ? after : 0;
    Area area = view->area;
    area_take_left(&area, left);
    area_take_right(&area, right);
    return view_filling(area, (Vec2){view->low.x + left * col, view->low.y},
                        (Vec2){view->high.x - right * col, view->high.y});
}

void draw_land(const Picture *picture)
{
    const View field = view_of_field(picture);
    if (canvas_style(picture->canvas).depth == DEPTH_MONO) {
        /* Only a crust, so that the cannons stand out. */
        draw_stratum(picture, &field, 0, COLOUR_TEXT);
        draw_stratum(picture, &field, picture->cell.y / 2, COLOUR_PAGE);
        return;
    }
    if (field.area.cols < picture->view.area.cols) {
        draw_stratum(picture, &picture->view, 0, SHADOW);
    }
    draw_stratum(picture, &field, 0, TURF);
    /* A stratum of less than a row would put three colours in a cell. */
    const double thickness = fmax(12, picture->cell.y);
    if (has_scenery(picture)) {
        draw_stratum(picture, &field, thickness, EARTH);
        draw_stratum(picture, &field, 2 * thickness + 20, BEDROCK);
    }
}

void draw_ruler(const Picture *picture, double scale)
{
    enum { LEAST_COLS_APART = 6 };
    const View *view = &picture->view;
    const int interval = 100 * (int)ceil(LEAST_COLS_APART * picture->cell.x / 100);
    const double end =
        picture->game->mode == MODE_PRACTICE ? view->high.x - 2 * picture->cell.x : FIELD_WIDTH;
    for (int x = 0; x < end; x += interval) {
        write_at(picture->canvas, view, (Vec2){x, view->low.y}, COLOUR_TEXT,
                 readable(x * scale, 3).text);
    }
}
