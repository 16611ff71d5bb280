#include "banner.h"

#include "carom/base/random.h"
#include "carom/canvas/depth.h"
#include "carom/canvas/write.h"
#include "sign.h"

enum {
    ORBS = 2,
    STEPS_PER_LAP = 100 * TICKS_PER_SECOND,
    FIRST_SPEED = 25,
    TOP_SPEED = 150,
    SPEED_STEP = 5,
    SMALLEST_RADIUS = 130,
    LARGEST_RADIUS = 180,
    RADIUS_STEP = 5,
};

Banner banner_start(const char *text, const char *glyph, bool as_glyphs, bool captioned)
{
    return (Banner){
        .text = text,
        .glyph = glyph,
        .as_glyphs = as_glyphs,
        .captioned = captioned,
        .speed = FIRST_SPEED,
        .radius = ORBIT_RADIUS,
    };
}

void banner_act(Banner *banner, Action action)
{
    const int faster = (action == ACTION_RIGHT) - (action == ACTION_LEFT);
    const int wider = (action == ACTION_UP) - (action == ACTION_DOWN);
    banner->speed = clamp_int(banner->speed + faster * SPEED_STEP, -TOP_SPEED, TOP_SPEED);
    banner->radius =
        clamp_int(banner->radius + wider * RADIUS_STEP, SMALLEST_RADIUS, LARGEST_RADIUS);
    banner->as_glyphs ^= action == ACTION_GLYPHS;
}

void banner_tick(Banner *banner)
{
    banner->progress = (banner->progress + banner->speed) % STEPS_PER_LAP;
}

/* In radians a second. */
static double spin_of(const Banner *banner)
{
    return 2 * PI * banner->speed * TICKS_PER_SECOND / STEPS_PER_LAP;
}

static double angle_of(const Banner *banner, int orb, double ahead)
{
    return 2 * PI * banner->progress / STEPS_PER_LAP + spin_of(banner) * ahead + PI * (orb - 0.5);
}

static Body orb_at(const Banner *banner, int orb, double ahead)
{
    const double angle = angle_of(banner, orb, ahead);
    return (Body){
        .name = orb == 0 ? "green" : "blue",
        .position = orbit_point(banner->radius, angle),
        .velocity = vec_polar(banner->radius * spin_of(banner), angle + PI / 2),
        .radius = ORB_RADIUS,
    };
}

void banner_bodies(const Banner *banner, double ahead, BodySink sink)
{
    for (int orb = 0; orb < ORBS; orb++) {
        report_body(sink, orb_at(banner, orb, ahead));
    }
}

/* They stand still, clear of the orbit, so they cost no bytes after the first frame. */
static void draw_stars(Canvas *canvas, Area area, const View *view)
{
    enum { CELLS_PER_STAR = 45, MOST_STARS = 200, ONE_BRIGHT_IN = 6 };
    if (!canvas_begin_part(canvas, "stars",
                           (PartInputs){view->area, {area.col, area.row, area.cols, area.rows}})) {
        return;
    }
    const Vec2 centre = view_to_screen(view, ORBIT_CENTRE);
    const int stars = min_int(MOST_STARS, area.cols * area.rows / CELLS_PER_STAR);
    Random random = random_seeded(1);
    for (int i = 0; i < stars; i++) {
        const int col = area.col + (int)random_between(&random, 0, area.cols);
        const int row = area.row + (int)random_between(&random, 0, area.rows);
        const Vec2 offset = {(col + 0.5 - centre.x) / view->cells_per_unit.x,
                             (row + 0.5 - centre.y) / view->cells_per_unit.y};
        const bool bright = i % ONE_BRIGHT_IN == 0;
        if (vec_length(offset) > LARGEST_RADIUS) {
            write_text(canvas, (Area){col, row, 1, 1}, ALIGN_LEFT,
                       bright ? COLOUR_DIM : COLOUR_RULE, bright ? "+" : "·");
        }
    }
    canvas_end_part(canvas);
}

/* Behind a large orb it has three strands, which meet at its tip. */
static void draw_tail(const Banner *banner, int orb, Canvas *canvas, const View *view,
                      Colour colour)
{
    enum { POINTS = 8, COLS_FOR_STRANDS = 90 };
    const double seconds = 0.5;
    const double longest = 1; /* radians */
    const double sweep = clamp(spin_of(banner) * seconds, -longest, longest);
    const int outermost = spare(view->area.cols >= COLS_FOR_STRANDS && !banner->as_glyphs);
    for (int strand = -outermost; strand <= outermost; strand++) {
        Vec2 points[POINTS];
        for (int i = 0; i < POINTS; i++) {
            const double along = (double)i / (POINTS - 1);
            points[i] = orbit_point(banner->radius + strand * (1 - along) * ORB_RADIUS * 0.7,
                                    angle_of(banner, orb, 0) - sweep * along);
        }
        draw_trail(canvas, view, points, POINTS, colour_lit(colour, 1, canvas_style(canvas).depth),
                   COLOUR_PAGE);
    }
}

static void draw_orb(const Banner *banner, int orb, Canvas *canvas, const View *view)
{
    const Colour colour = orb == 0 ? ORB_GREEN : ORB_BLUE;
    const Vec2 place = orb_at(banner, orb, 0).position;
    draw_tail(banner, orb, canvas, view, colour);
    if (banner->as_glyphs) {
        write_at(canvas, view, place, colour, banner->glyph);
    } else {
        draw_ball(canvas, view, place, ORB_RADIUS, colour);
    }
}

/* The banner grows taller, with its corners inside the usual orbit, if that enlarges its words. */
static Lettering lay_out_words(const Canvas *canvas, const View *view, const char *text)
{
    static const Vec2 taller_sizes[] = {{250, 115}, {235, 145}, {220, 175}};
    Lettering best = sign_lay_out(canvas, view, BANNER_SIZE, text);
    for (size_t i = 0; i < COUNT_OF(taller_sizes); i++) {
        const Lettering tried = sign_lay_out(canvas, view, taller_sizes[i], text);
        best = lettering_dot_area(&tried) > lettering_dot_area(&best) ? tried : best;
    }
    return best;
}

/* Large words are repeated as text, which can be searched, copied and read aloud. */
static void draw_caption(const Banner *banner, const Lettering *words, Canvas *canvas, Area line)
{
    enum { FIGURE_COLS = 11 };
    const char *text = lettering_dot_area(words) > 0 ? banner->text : "";
    write_text(canvas, line, ALIGN_CENTRE, COLOUR_DIM, text);
    if (text_width(text) + 2 * FIGURE_COLS <= line.cols) {
        write_format(canvas, line, ALIGN_LEFT, COLOUR_DIM, "%d rpm", banner->speed * 60 / 100);
        write_format(canvas, line, ALIGN_RIGHT, COLOUR_DIM, "radius %d", banner->radius);
    }
}

/* An odd number of rows lets one line of text stand exactly in the middle. */
static View view_in(const Canvas *canvas, Area area)
{
    const Area fitted = view_fitting(canvas, area, ORBIT_FIELD.low, ORBIT_FIELD.high).area;
    area = area_centred(area, area.cols, fitted.rows - (fitted.rows % 2 == 0));
    return view_fitting(canvas, area, ORBIT_FIELD.low, ORBIT_FIELD.high);
}

static void draw_words(const Banner *banner, Canvas *canvas, Area stage, const View *view)
{
    PartInputs inputs = {stage, {banner->captioned, banner->speed, banner->radius}};
    part_depends_on(&inputs, banner->text);
    if (!canvas_begin_part(canvas, "words", inputs)) {
        return;
    }
    const Lettering words = lay_out_words(canvas, view, banner->text);
    if (banner->captioned) {
        draw_caption(banner, &words, canvas, area_inset(area_take_bottom(&stage, 1), 1, 0));
    }
    sign_draw(&words, canvas, view, 0);
    canvas_end_part(canvas);
}

void banner_draw(const Banner *banner, const Stage *stage)
{
    Canvas *canvas = stage->canvas;
    const View view = view_in(canvas, stage->area);
    Area sky = stage->area;
    area_take_bottom(&sky, spare(banner->captioned));
    if (canvas_has_effects(canvas)) {
        draw_stars(canvas, sky, &view);
    }
    orbit_draw_track(canvas, &view, banner->radius);
    for (int orb = 0; orb < ORBS; orb++) {
        draw_orb(banner, orb, canvas, &view);
    }
    draw_words(banner, canvas, stage->area, &view);
}
