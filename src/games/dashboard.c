#include "dashboard.h"

#include "carom/canvas/draw.h"
#include "dashboard_layout.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

enum { DIGIT_ROWS = 3 };

static DashboardItem *add(Dashboard *dashboard, DashboardKind kind, const char *label,
                          Colour colour)
{
    assert(dashboard->count < DASHBOARD_MAX_ITEMS);
    DashboardItem *item = &dashboard->items[dashboard->count++];
    *item = (DashboardItem){
        .kind = kind, .label_colour = colour, .value_colour = colour, .most_rows = 1};
    snprintf(item->label, sizeof item->label, "%s", label);
    return item;
}

DashboardItem *dashboard_figure(Dashboard *dashboard, const char *label, const char *format, ...)
{
    DashboardItem *item = add(dashboard, DASHBOARD_FIGURE, label, COLOUR_DIM);
    item->value_colour = COLOUR_BRIGHT;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(item->value, sizeof item->value, format, arguments);
    va_end(arguments);
    return item;
}

DashboardItem *dashboard_entry(Dashboard *dashboard, Colour colour, const char *label,
                               const char *value)
{
    DashboardItem *item = add(dashboard, DASHBOARD_FIGURE, label, colour);
    snprintf(item->value, sizeof item->value, "%s", value);
    return item;
}

DashboardItem *dashboard_meter(Dashboard *dashboard, Colour colour, const char *label, double share)
{
    DashboardItem *item = add(dashboard, DASHBOARD_METER, label, colour);
    item->share = clamp(share, 0, 1);
    return item;
}

DashboardItem *dashboard_block(Dashboard *dashboard, int least_rows, int most_rows)
{
    DashboardItem *item = add(dashboard, DASHBOARD_BLOCK, "", COLOUR_TEXT);
    item->least_rows = least_rows;
    item->most_rows = most_rows;
    return item;
}

void dashboard_number(Dashboard *dashboard, int number, Colour colour)
{
    DashboardItem *item = add(dashboard, DASHBOARD_NUMBER, "", colour);
    item->number = number;
    item->most_rows = DIGIT_ROWS + 1;
}

void dashboard_gap(Dashboard *dashboard)
{
    add(dashboard, DASHBOARD_GAP, "", COLOUR_TEXT);
}

void dashboard_note(Dashboard *dashboard, const char *text)
{
    dashboard->note = text;
}

static void draw_figure(Canvas *canvas, const DashboardItem *item)
{
    Area line = item->area;
    const int cols = write_text(canvas, line, ALIGN_RIGHT, item->value_colour, item->value);
    area_take_right(&line, cols + spare(cols > 0));
    write_text(canvas, line, ALIGN_LEFT, item->label_colour, item->label);
}

static void draw_meter(Canvas *canvas, const DashboardItem *item)
{
    Area line = item->area;
    const int cols = write_text(canvas, line, ALIGN_LEFT, item->label_colour, item->label);
    area_take_left(&line, cols + spare(cols > 0));
    const Style style = canvas_style(canvas);
    const bool ascii = style.graphics == GRAPHICS_ASCII || style.wide_ambiguous;
    for (int filled = (int)ceil(item->share * line.cols); line.cols > 0; filled--) {
        const char *full = ascii ? "=" : "■";
        write_text(canvas, area_take_left(&line, 1), ALIGN_LEFT,
                   filled > 0 ? item->value_colour : COLOUR_RULE, filled > 0 ? full : "-");
    }
}

static void draw_item(Canvas *canvas, const DashboardItem *item)
{
    if (item->kind == DASHBOARD_FIGURE) {
        draw_figure(canvas, item);
    } else if (item->kind == DASHBOARD_METER) {
        draw_meter(canvas, item);
    } else if (item->kind == DASHBOARD_NUMBER) {
        const View view = view_of_area(item->area);
        draw_number(canvas, &view, (Vec2){view.high.x / 2, view.high.y}, 2 * DIGIT_ROWS,
                    item->number, item->value_colour);
    }
}

Area dashboard_draw(Dashboard *dashboard, Canvas *canvas, Area stage, double shape)
{
    const DashboardLayout layout = dashboard_lay_out(dashboard, canvas, stage, shape);
    draw_fill(canvas, layout.card, COLOUR_PANEL);
    if (layout.title.rows > 0) {
        write_text(canvas, layout.title, ALIGN_LEFT, COLOUR_ACCENT, dashboard->title);
    }
    for (int i = 0; i < dashboard->count; i++) {
        if (dashboard->items[i].area.rows > 0) {
            draw_item(canvas, &dashboard->items[i]);
        }
    }
    if (layout.note.rows > 0) {
        write_wrapped(canvas, layout.note, ALIGN_LEFT, COLOUR_DIM, dashboard->note);
    }
    return layout.field;
}
