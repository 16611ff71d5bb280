#include "banner.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"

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

static Body orb_at(const Banner *banner, int orb, double ahead)
{
    const double spin = 2 * PI * banner->speed * TICKS_PER_SECOND / STEPS_PER_LAP;
    const double angle =
        2 * PI * banner->progress / STEPS_PER_LAP + spin * ahead + PI * (orb - 0.5);
    return (Body){
        .name = orb == 0 ? "green" : "blue",
        .position = orbit_point(banner->radius, angle),
        .velocity = vec_polar(banner->radius * spin, angle + PI / 2),
        .radius = ORB_RADIUS,
    };
}

void banner_bodies(const Banner *banner, double ahead, BodySink sink)
{
    for (int orb = 0; orb < ORBS; orb++) {
        report_body(sink, orb_at(banner, orb, ahead));
    }
}

void banner_draw(const Banner *banner, const Stage *stage)
{
    Canvas *canvas = stage->canvas;
    const View view = orbit_view(stage->canvas, stage->area);
    if (banner->captioned && stage->area.cols - view.area.cols >= 12) {
        Area margins = area_inset(stage->area, 1, 0);
        const Area line = area_take_bottom(&margins, 1);
        write_format(canvas, line, ALIGN_LEFT, COLOUR_DIM, "%d rpm", banner->speed * 60 / 100);
        write_format(canvas, line, ALIGN_RIGHT, COLOUR_DIM, "radius %d", banner->radius);
    }
    orbit_draw_track(canvas, &view, banner->radius);
    for (int orb = 0; orb < ORBS; orb++) {
        const Vec2 place = orb_at(banner, orb, 0).position;
        const Colour colour = orb == 0 ? ORB_GREEN : ORB_BLUE;
        if (banner->as_glyphs) {
            write_at(canvas, &view, place, colour, banner->glyph);
        } else {
            draw_disc(canvas, &view, place, ORB_RADIUS, colour);
        }
    }
    orbit_draw_banner(canvas, &view, banner->text);
}
