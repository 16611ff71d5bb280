#include "chart.h"

#include "carom/base/readable.h"
#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"

#define BAR_COLOUR INK_OR(0, 135, 215, BASIC_CYAN)
#define OTHER_BAR_COLOUR INK_OR(0, 95, 175, BASIC_CYAN)

enum { CURVE_POINTS = 33, AXIS_DIGITS = 2 };

/* The plot's height over the curve's, so that a bar can be seen to overshoot. */
static const double headroom = 1.25;

/* The share of balls to a bin that the law gives. */
static double law_at(const Histogram *histogram, double bin)
{
    const double sliver = 0.01;
    return histogram_expected(histogram, bin, bin + sliver) / sliver;
}

/* A cell cannot hold both the curve and a bar's top, so there the bar ends on a whole row. */
static double clear_of_curve(double height, double curve_left, double curve_right, double row)
{
    const double top_row = floor(height / row);
    const double margin = 0.25; /* in rows: a dot of the curve */
    const bool crossed = top_row >= floor(fmin(curve_left, curve_right) / row - margin) &&
                         top_row <= floor(fmax(curve_left, curve_right) / row + margin);
    return crossed ? round(height / row) * row : height;
}

/* The world is in bins across, and in the share of balls to a bin up. */
static void draw_plot(const Histogram *histogram, Canvas *canvas, Area area)
{
    Vec2 curve[CURVE_POINTS];
    double peak = 1e-9;
    for (int i = 0; i < CURVE_POINTS; i++) {
        const double bin = (double)HISTOGRAM_BINS * i / (CURVE_POINTS - 1);
        curve[i] = (Vec2){bin, law_at(histogram, bin)};
        peak = fmax(peak, curve[i].y);
    }
    const View view = view_filling(area, (Vec2){0, 0}, (Vec2){HISTOGRAM_BINS, peak * headroom});
    const double width = (double)HISTOGRAM_BINS / area.cols;
    for (int col = 0; col < area.cols; col++) {
        const double from = col * width;
        const double to = from + width;
        const double seen = fmin(histogram_seen(histogram, from, to) / width, view.high.y);
        const double height = clear_of_curve(seen, law_at(histogram, from), law_at(histogram, to),
                                             view.high.y / area.rows);
        if (height > peak / 50) {
            draw_bar(canvas, &view, (Vec2){from, 0}, (Vec2){to, height},
                     col % 2 ? OTHER_BAR_COLOUR : BAR_COLOUR);
        }
    }
    draw_curve(canvas, &view, curve, CURVE_POINTS, COLOUR_ACCENT);
}

static void draw_axis(const Histogram *histogram, Canvas *canvas, Area line)
{
    write_on(canvas, &line, COLOUR_DIM, "0");
    const Readable end = readable(HISTOGRAM_BINS * histogram->bin_width, AXIS_DIGITS);
    area_take_right(&line, write_text(canvas, line, ALIGN_RIGHT, COLOUR_DIM, end.text));
    write_rule(canvas, line, COLOUR_RULE);
}

void balls_draw_chart(const Histogram *histogram, Canvas *canvas, Area area)
{
    write_text(canvas, area_take_top(&area, 1), ALIGN_RIGHT, COLOUR_ACCENT, "Maxwell-Boltzmann");
    write_text(canvas, area_take_bottom(&area, 1), ALIGN_CENTRE, COLOUR_DIM, "speed x sqrt(mass)");
    draw_axis(histogram, canvas, area_take_bottom(&area, 1));
    draw_plot(histogram, canvas, area);
}
