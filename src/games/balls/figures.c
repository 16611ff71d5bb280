#include "figures.h"

#include "../sidebar.h"
#include "carom/base/readable.h"
#include "carom/canvas/draw.h"

enum { DIGITS = 4, ROUGH_DIGITS = 3, LOWEST_CHART = 4 };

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

static void draw_chart(const Histogram *histogram, Sidebar *bar)
{
    Area chart = area_take_bottom(&bar->rest, 2 + bar->rest.cols / 2);
    if (chart.rows < LOWEST_CHART) {
        return;
    }
    write_text(bar->canvas, area_take_bottom(&chart, 1), ALIGN_LEFT, COLOUR_ACCENT,
               "* Maxwell-Boltzmann");
    write_text(bar->canvas, area_take_bottom(&chart, 1), ALIGN_LEFT, COLOUR_DIM,
               "speed x sqrt(mass) →");
    draw_histogram(histogram, bar->canvas, chart);
}

static Readable pressure_text(const Gauges *gauges, int digits)
{
    return gauges->has_pressure ? readable(gauges->pressure, digits) : (Readable){"-"};
}

static void draw_gas(const Gauges *gauges, Sidebar *bar)
{
    sidebar_figure(bar, "Temperature", "%s", readable(gauges->temperature, DIGITS).text);
    sidebar_figure(bar, "Pressure", "%s", pressure_text(gauges, DIGITS).text);
    sidebar_figure(bar, "Area", "%s", readable(gauges->area, DIGITS).text);
    sidebar_figure(bar, "PA/NkT", gauges->has_pressure ? "%.3f +-%.3f" : "-",
                   gauges->compressibility, gauges->compressibility_error);
}

void balls_draw_sidebar(const Balls *game, Canvas *canvas, Area area)
{
    const Gauges *gauges = &game->gauges;
    const bool gas = balls_readout(game) == READOUT_GAS;
    Sidebar bar = sidebar_open(canvas, area, "Balls");
    sidebar_figure(&bar, "Count", "%zu%s", discs_count(game->discs), game->full ? " (full)" : "");
    sidebar_figure(&bar, "Energy", "%s", readable(gauges->energy, DIGITS).text);
    if (gas) {
        draw_gas(gauges, &bar);
    }
    sidebar_figure(&bar, "Collisions/s", "%s",
                   readable(round(10 * gauges->collisions_per_second) / 10, ROUGH_DIGITS).text);
    sidebar_gap(&bar);
    sidebar_figure(&bar, "Restitution", "%s", readable(game->rules.restitution, DIGITS).text);
    sidebar_figure(&bar, "Gravity", "%s",
                   game->rules.gravity > 0 ? readable(game->rules.gravity, DIGITS).text : "off");
    sidebar_figure(&bar, "Rule", "%s", collisions_names[game->rules.collisions]);
    sidebar_figure(&bar, "Edges", "%s", edges_names[game->rules.edges]);
    sidebar_figure(&bar, "Pace", "%gx", game->pace);
    if (gas && gauges->temperature > 0) {
        draw_chart(&gauges->histogram, &bar);
    }
}

int balls_status_rows(const Balls *game)
{
    return balls_readout(game) == READOUT_GAS ? 2 : 1;
}

void balls_draw_status(const Balls *game, Canvas *canvas, Area area)
{
    const Gauges *gauges = &game->gauges;
    if (balls_readout(game) == READOUT_GAS) {
        const Area line = area_take_top(&area, 1);
        Message gas = {{0}};
        MESSAGE_ADD(gas, "T %s P %s A %s", readable(gauges->temperature, ROUGH_DIGITS).text,
                    pressure_text(gauges, ROUGH_DIGITS).text,
                    readable(gauges->area, ROUGH_DIGITS).text);
        write_format(canvas, line, ALIGN_CENTRE, COLOUR_TEXT,
                     gauges->has_pressure ? "%s PA/NkT %.2f" : "%s", gas.text,
                     gauges->compressibility);
    }
    Message text = {{0}};
    if (game->mode == MODE_CROWD) {
        MESSAGE_ADD(text, "%zu balls  ", discs_count(game->discs));
        if (game->rules.collisions == COLLISIONS_REVERSE || game->rules.restitution == 1) {
            MESSAGE_ADD(text, "%s  ", collisions_names[game->rules.collisions]);
        }
    } else {
        MESSAGE_ADD(text, "Speed %4.0f  ", vec_length(discs_get(game->discs, 0).velocity));
    }
    if (game->rules.restitution < 1) {
        MESSAGE_ADD(text, "e=%s  ", readable(game->rules.restitution, ROUGH_DIGITS).text);
    }
    write_format(canvas, area, ALIGN_CENTRE, COLOUR_DIM, "%s%s  %gx%s", text.text,
                 edges_names[game->rules.edges], game->pace,
                 game->rules.gravity > 0 ? "  gravity" : "");
}
