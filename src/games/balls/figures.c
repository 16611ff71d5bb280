#include "figures.h"

#include "../dashboard_layout.h"
#include "carom/base/readable.h"
#include "carom/canvas/draw.h"
#include "chart.h"
#include "table.h"

enum { DIGITS = 4, ROUGH_DIGITS = 3, GAS_STATUS_ROWS = 2 };

static Readable pressure_text(const Gauges *gauges, int digits)
{
    return gauges->has_pressure ? readable(gauges->pressure, digits) : (Readable){"-"};
}

static double single_speed(const Balls *game)
{
    return vec_length(discs_get(game->discs, 0).velocity);
}

static void list_crowd(const Balls *game, Dashboard *dashboard)
{
    const Gauges *gauges = &game->gauges;
    dashboard_figure(dashboard, "Count", "%zu%s", discs_count(game->discs),
                     game->full ? " (full)" : "");
    dashboard_figure(dashboard, "Energy", "%s", readable(gauges->energy, DIGITS).text);
    if (balls_readout(game) == READOUT_GAS) {
        dashboard_figure(dashboard, "Temperature", "%s",
                         readable(gauges->temperature, DIGITS).text);
        dashboard_figure(dashboard, "Pressure", "%s", pressure_text(gauges, DIGITS).text);
        dashboard_figure(dashboard, "Area", "%s", readable(gauges->area, DIGITS).text);
        dashboard_figure(dashboard, "PA/NkT", gauges->has_pressure ? "%.3f +-%.3f" : "-",
                         gauges->compressibility, gauges->compressibility_error);
    }
    dashboard_figure(dashboard, "Collisions/s", "%s",
                     readable(round(10 * gauges->collisions_per_second) / 10, ROUGH_DIGITS).text);
}

static void list_settings(const Balls *game, Dashboard *dashboard)
{
    const DiscRules rules = game->rules;
    dashboard_figure(dashboard, "Restitution", "%s", readable(rules.restitution, DIGITS).text);
    dashboard_figure(dashboard, "Gravity", "%s",
                     rules.gravity > 0 ? readable(rules.gravity, DIGITS).text : "off");
    if (game->mode == MODE_CROWD) {
        dashboard_figure(dashboard, "Rule", "%s", collisions_names[rules.collisions]);
    }
    dashboard_figure(dashboard, "Edges", "%s", edges_names[rules.edges]);
    dashboard_figure(dashboard, "Pace", "%gx", game->pace);
}

/* A large screen can spare the chart more columns. */
static int gas_panel_cols(Area stage)
{
    return clamp_int(stage.cols / 6, 20, 36);
}

/* Returns the chart's item, if there is one. */
static const DashboardItem *list_figures(const Balls *game, Dashboard *dashboard, Area stage)
{
    const bool single = game->mode == MODE_SINGLE;
    const bool gas = balls_readout(game) == READOUT_GAS;
    *dashboard = (Dashboard){.title = single ? "One ball" : "Balls",
                             .cols = gas ? gas_panel_cols(stage) : 18};
    if (single) {
        dashboard_figure(dashboard, "Speed", "%.0f", single_speed(game));
    } else {
        list_crowd(game, dashboard);
    }
    dashboard_gap(dashboard);
    list_settings(game, dashboard);
    if (!gas) {
        return NULL;
    }
    dashboard_gap(dashboard);
    const int chart_rows = max_int(CHART_LEAST_ROWS, min_int(stage.rows / 3 + 1, dashboard->cols));
    return dashboard_block(dashboard, min_int(chart_rows, CHART_LEAST_ROWS + 3), chart_rows);
}

/* The essentials, where there is no space for a panel. */
static void draw_status(const Balls *game, Canvas *canvas, Area area)
{
    const Gauges *gauges = &game->gauges;
    draw_fill(canvas, area, COLOUR_PANEL);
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
        MESSAGE_ADD(text, "Speed %4.0f  ", single_speed(game));
    }
    if (game->rules.restitution < 1) {
        MESSAGE_ADD(text, "e=%s  ", readable(game->rules.restitution, ROUGH_DIGITS).text);
    }
    write_format(canvas, area, ALIGN_CENTRE, COLOUR_DIM, "%s%s  %gx%s", text.text,
                 edges_names[game->rules.edges], game->pace,
                 game->rules.gravity > 0 ? "  gravity" : "");
}

/* The table goes under the field and the panel, and is as wide as both. */
static Area table_under(DashboardLayout layout, int rows, Area stage)
{
    const Area field = layout.field;
    const Area card = layout.card;
    const int cols =
        max_int(field.col + field.cols, card.col + card.cols) - min_int(field.col, card.col);
    Area table = area_centred(stage, max_int(cols, TABLE_FULL_COLS), rows);
    table.row = max_int(field.row + field.rows, card.row + card.rows);
    return table;
}

Area balls_draw_readings(const Balls *game, Canvas *canvas, Area stage, double shape)
{
    const Readout readout = balls_readout(game);
    const int table_rows =
        readout == READOUT_EACH_BALL ? min_int(balls_table_rows(game), (stage.rows + 1) / 2) : 0;
    Area rest = stage;
    Area table = area_take_bottom(&rest, table_rows);
    Dashboard dashboard;
    const DashboardItem *chart = list_figures(game, &dashboard, stage);

    /* The dashboard's single line cannot hold both the readings and the settings. */
    Dashboard trial = dashboard;
    const DashboardLayout layout = dashboard_lay_out(&trial, canvas, rest, shape);
    if (layout.card.rows > 1) {
        table = table_under(layout, table_rows, stage);
        rest = dashboard_draw(&dashboard, canvas, rest, shape);
    } else {
        draw_status(game, canvas,
                    area_take_bottom(&rest, readout == READOUT_GAS ? GAS_STATUS_ROWS : 1));
    }
    if (chart && chart->area.rows > 0 && game->gauges.temperature > 0) {
        balls_draw_chart(&game->gauges.histogram, canvas, chart->area);
    }
    if (table_rows > 0) {
        balls_draw_table(game, canvas, table);
    }
    return rest;
}

Area balls_beside_readings(Area stage)
{
    enum { PANEL_FROM_COLS = 64, PANEL_FROM_ROWS = 12, PANEL_MARGIN_COLS = 2 };
    if (stage.cols >= PANEL_FROM_COLS && stage.rows >= PANEL_FROM_ROWS) {
        area_take_right(&stage, gas_panel_cols(stage) + PANEL_MARGIN_COLS);
    } else {
        area_take_bottom(&stage, GAS_STATUS_ROWS);
    }
    return stage;
}
