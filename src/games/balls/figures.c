/* The physics bench's readings. */
#include "../sidebar.h"
#include "balls.h"

#include "carom/canvas/draw.h"

static void draw_histogram(const Histogram *histogram, Canvas *canvas, Area area)
{
    const double bins_per_col = (double)HISTOGRAM_BINS / area.cols;
    double peak = 1e-9;
    for (int col = 0; col < area.cols; col++) {
        const double from = col * bins_per_col;
        peak = fmax(peak, histogram_expected(histogram, from, from + bins_per_col));
    }
    const View view = view_filling(area, (Vec2){0, 0}, (Vec2){area.cols, peak * 1.3});
    for (int col = 0; col < area.cols; col++) {
        const double from = col * bins_per_col;
        const double seen = fmin(histogram_seen(histogram, from, from + bins_per_col), view.high.y);
        const double expected = histogram_expected(histogram, from, from + bins_per_col);
        if (seen > peak / 50) {
            draw_bar(canvas, &view, (Vec2){col, 0}, (Vec2){col + 1, seen}, INK(0, 135, 215));
        }
        write_at(canvas, &view, (Vec2){col + 0.5, expected}, COLOUR_ACCENT, "*");
    }
}

void balls_draw_sidebar(const Balls *game, Canvas *canvas, Area area)
{
    const Gauges *gauges = &game->gauges;
    Sidebar bar = sidebar_open(canvas, area, "Balls");
    sidebar_figure(&bar, "Count", "%zu%s", discs_count(game->discs), game->full ? " (full)" : "");
    sidebar_figure(&bar, "Energy", "%.4e", gauges->energy);
    sidebar_figure(&bar, "Collisions/s", "%.*f", gauges->collisions_per_second < 100 ? 1 : 0,
                   gauges->collisions_per_second);
    sidebar_gap(&bar);
    sidebar_figure(&bar, "Rule", "%s", collisions_names[game->rules.collisions]);
    sidebar_figure(&bar, "Edges", "%s", edges_names[game->rules.edges]);
    sidebar_figure(&bar, "Gravity", game->rules.gravity > 0 ? "%g" : "off", game->rules.gravity);
    sidebar_figure(&bar, "Pace", "%gx", game->pace);
    sidebar_gap(&bar);

    Area chart = area_take_bottom(&bar.rest, 2 + bar.rest.cols / 2);
    write_text(canvas, area_take_bottom(&chart, 1), ALIGN_LEFT, COLOUR_ACCENT,
               "* Maxwell-Boltzmann");
    write_text(canvas, area_take_bottom(&chart, 1), ALIGN_LEFT, COLOUR_DIM, "speed x sqrt(mass) →");
    if (chart.rows > 0) {
        draw_histogram(&gauges->histogram, canvas, chart);
    }
}

void balls_draw_status(const Balls *game, Canvas *canvas, Area line)
{
    Message text = {{0}};
    if (game->mode == MODE_CROWD) {
        MESSAGE_ADD(text, "%zu balls  %s  ", discs_count(game->discs),
                    collisions_names[game->rules.collisions]);
    } else {
        MESSAGE_ADD(text, "Speed %4.0f  ", vec_length(discs_get(game->discs, 0).velocity));
    }
    write_format(canvas, line, ALIGN_CENTRE, COLOUR_DIM, "%s%s  %gx%s", text.text,
                 edges_names[game->rules.edges], game->pace,
                 game->rules.gravity > 0 ? "  gravity" : "");
}
