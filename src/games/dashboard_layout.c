#include "dashboard_layout.h"

enum {
    MARGIN_COLS = 1,   /* between a card's edge and its text */
    GUTTER_COLS = 3,   /* between columns */
    LINE_GAP_COLS = 2, /* between items on the single line */
    SHORT_METER_COLS = 5,
    EXTRA_COLS = 10, /* that a column may grow by, into room that the field cannot use */
};

/* Below this share of the cells that it has with a single line, a field is cramped. */
static const double least_field_share = 0.6;

/* A full column beside the field reads better than a strip, and is worth this much of the field. */
static const double worth_of_column = 0.25;

typedef struct {
    int lines, blocks;
    int block_rows, tallest_block; /* at their least */
} Needs;

static bool is_line(const DashboardItem *item)
{
    return item->kind == DASHBOARD_FIGURE || item->kind == DASHBOARD_METER;
}

static Needs needs_of(const Dashboard *dashboard)
{
    Needs needs = {0};
    for (int i = 0; i < dashboard->count; i++) {
        const DashboardItem *item = &dashboard->items[i];
        needs.lines += is_line(item);
        if (item->kind == DASHBOARD_BLOCK) {
            needs.blocks++;
            needs.block_rows += item->least_rows;
            needs.tallest_block = max_int(needs.tallest_block, item->least_rows);
        }
    }
    needs.lines = max_int(needs.lines, dashboard->lines);
    return needs;
}

static Area field_in(const Canvas *canvas, Area area, double shape)
{
    return shape > 0 && area.cols > 0 && area.rows > 0
               ? view_fitting(canvas, area, (Vec2){0, 0}, (Vec2){shape, 1}).area
               : area;
}

static int cells_of(Area area)
{
    return area.cols * area.rows;
}

/* Takes rows from those to spare, if there are that many. */
static int afford(int *spare_rows, int rows)
{
    rows = rows <= *spare_rows ? rows : 0;
    *spare_rows -= rows;
    return rows;
}

static void afford_each(Dashboard *dashboard, DashboardKind kind, int *spare_rows)
{
    for (int i = 0; i < dashboard->count; i++) {
        DashboardItem *item = &dashboard->items[i];
        if (item->kind == kind) {
            const int more = item->most_rows - item->area.rows;
            item->area.rows +=
                afford(spare_rows, kind == DASHBOARD_BLOCK ? min_int(more, *spare_rows) : more);
        }
    }
}

/* Rows go first to what matters most, and the card ends where its contents do. */
static void stack(Dashboard *dashboard, DashboardLayout *layout)
{
    Area rest = area_inset(layout->card, MARGIN_COLS, 0);
    int spare_rows = rest.rows;
    for (int i = 0; i < dashboard->count; i++) {
        DashboardItem *item = &dashboard->items[i];
        item->area.rows = is_line(item) ? afford(&spare_rows, 1) : 0;
    }
    for (int i = 0; i < dashboard->count; i++) {
        DashboardItem *item = &dashboard->items[i];
        item->area.rows +=
            item->kind == DASHBOARD_BLOCK ? afford(&spare_rows, item->least_rows) : 0;
    }
    const int title_rows = afford(&spare_rows, spare(dashboard->title));
    afford_each(dashboard, DASHBOARD_GAP, &spare_rows);
    const int note_rows =
        dashboard->note ? afford(&spare_rows, 1 + wrapped_rows(dashboard->note, rest.cols)) : 0;
    const int title_gap = afford(&spare_rows, title_rows);
    const int margin_rows = afford(&spare_rows, 2) / 2;
    afford_each(dashboard, DASHBOARD_BLOCK, &spare_rows);
    afford_each(dashboard, DASHBOARD_NUMBER, &spare_rows);

    area_take_top(&rest, margin_rows);
    layout->title = area_take_top(&rest, title_rows + title_gap);
    for (int i = 0; i < dashboard->count; i++) {
        dashboard->items[i].area = area_take_top(&rest, dashboard->items[i].area.rows);
    }
    layout->note = area_take_top(&rest, note_rows);
    area_take_top(&layout->note, 1);
    layout->card.rows -= spare_rows;
}

static int columns_in(const Dashboard *dashboard, Area area)
{
    return (area.cols - 2 * MARGIN_COLS + GUTTER_COLS) / (dashboard->cols + GUTTER_COLS);
}

static int divide_up(int total, int parts)
{
    return (total + parts - 1) / parts;
}

/* Lines run down each column in turn, and each block has a column to itself after them. */
static void flow(Dashboard *dashboard, DashboardLayout *layout, Needs needs, int rows)
{
    Area rest = area_inset(layout->card, MARGIN_COLS, 0);
    const int columns = max_int(1, divide_up(needs.lines, rows) + needs.blocks);
    const int cols =
        min_int(dashboard->cols + EXTRA_COLS, (rest.cols + GUTTER_COLS) / columns - GUTTER_COLS);
    const int note_rows = dashboard->note ? wrapped_rows(dashboard->note, rest.cols) : 0;
    const bool has_note = note_rows > 0 && rows + note_rows <= rest.rows;
    layout->card.rows = rest.rows = rows + (has_note ? note_rows : 0);
    layout->note = area_take_bottom(&rest, rest.rows - rows);
    Area column = {0};
    for (int i = 0; i < dashboard->count; i++) {
        if (is_line(&dashboard->items[i])) {
            if (column.rows == 0) {
                column = area_take_left(&rest, cols);
                area_take_left(&rest, GUTTER_COLS);
            }
            dashboard->items[i].area = area_take_top(&column, 1);
        }
    }
    for (int i = 0; i < dashboard->count; i++) {
        if (dashboard->items[i].kind == DASHBOARD_BLOCK) {
            dashboard->items[i].area = area_take_left(&rest, cols);
            area_take_left(&rest, GUTTER_COLS);
        }
    }
}

static void line_up(Dashboard *dashboard, Area card)
{
    bool any_brief = false;
    for (int i = 0; i < dashboard->count; i++) {
        any_brief |= dashboard->items[i].brief;
    }
    Area rest = area_inset(card, MARGIN_COLS, 0);
    for (int i = 0; i < dashboard->count; i++) {
        DashboardItem *item = &dashboard->items[i];
        const int label = text_width(item->label);
        const int value =
            item->kind == DASHBOARD_METER ? SHORT_METER_COLS : text_width(item->value);
        const int cols = label + spare(label > 0 && value > 0) + value;
        if (is_line(item) && (item->brief || !any_brief) && cols <= rest.cols) {
            item->area = area_take_left(&rest, cols);
            area_take_left(&rest, LINE_GAP_COLS);
        }
    }
}

DashboardLayout dashboard_lay_out(Dashboard *dashboard, const Canvas *canvas, Area stage,
                                  double shape)
{
    const Needs needs = needs_of(dashboard);
    const int card_cols = dashboard->cols + 2 * MARGIN_COLS;
    const int line_columns = columns_in(dashboard, stage) - needs.blocks;
    const int strip_rows = line_columns > 0 ? max_int(max_int(1, needs.tallest_block),
                                                      divide_up(needs.lines, line_columns))
                                            : stage.rows;
    Area left = stage;
    area_take_right(&left, card_cols);
    Area above = stage;
    area_take_bottom(&above, strip_rows);
    Area most = stage;
    const Area line = area_take_bottom(&most, 1);
    left = field_in(canvas, left, shape);
    above = field_in(canvas, above, shape);
    most = field_in(canvas, most, shape);

    const double least_cells = fmax(1, least_field_share * cells_of(most));
    const bool fits_beside = needs.lines <= stage.rows && cells_of(left) >= least_cells;
    const bool fits_under = cells_of(above) >= least_cells;
    const double fullness =
        fmin(1, (needs.lines + needs.block_rows) * 2.0 / max_int(1, stage.rows));
    DashboardLayout layout = {.place = DASHBOARD_ON_A_LINE, .field = most, .card = line};
    if (fits_beside &&
        (!fits_under || cells_of(left) * (1 + worth_of_column * fullness) >= cells_of(above))) {
        Area both = area_centred(stage, left.cols + card_cols + EXTRA_COLS, left.rows);
        layout.place = DASHBOARD_BESIDE;
        layout.field = area_take_left(&both, left.cols);
        both.rows = stage.row + stage.rows - both.row;
        layout.card = both;
        stack(dashboard, &layout);
    } else if (fits_under) {
        Area rest = stage;
        layout.place = DASHBOARD_UNDER;
        layout.field = area_centred(area_take_top(&rest, above.rows), above.cols, above.rows);
        layout.card = rest;
        flow(dashboard, &layout, needs, strip_rows);
    } else {
        line_up(dashboard, line);
    }
    return layout;
}
