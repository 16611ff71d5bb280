#include "dashboard_layout.h"

enum {
    MARGIN_COLS = 1,   /* between a card's edge and its text */
    GUTTER_COLS = 3,   /* between columns */
    LINE_GAP_COLS = 2, /* between items on the single line */
    SHORT_METER_COLS = 5,
    EXTRA_COLS = 10, /* that a column may grow by, into room that the field cannot use */
    EXTRA_ROWS = 5,  /* the same for a strip, to hold its note and margins */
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
    /* A card that stopped just short of the field's edge would look like a mistake. */
    layout->card.rows -= 4 * spare_rows > layout->card.rows ? spare_rows : 0;
}

static int columns_in(const Dashboard *dashboard, Area area)
{
    return (area.cols - 2 * MARGIN_COLS + GUTTER_COLS) / (dashboard->cols + GUTTER_COLS);
}

static int divide_up(int total, int parts)
{
    return (total + parts - 1) / parts;
}

/* Whether columns of this height would part a meter without a label from the line that names it. */
static bool strands_a_meter(const Dashboard *dashboard, int rows)
{
    int line = 0;
    for (int i = 0; i < dashboard->count; i++) {
        const DashboardItem *item = &dashboard->items[i];
        if (item->kind == DASHBOARD_METER && !item->label[0] && line > 0 && line % rows == 0) {
            return true;
        }
        line += is_line(item);
    }
    return false;
}

/* Lines run down each column in turn, and each block has a column to itself after them. */
static void flow(Dashboard *dashboard, DashboardLayout *layout, Needs needs, int rows)
{
    Area rest = area_inset(layout->card, MARGIN_COLS, 0);
    rows += spare(rows < rest.rows && strands_a_meter(dashboard, rows));
    const int columns = max_int(1, divide_up(needs.lines, rows) + needs.blocks);
    const int cols =
        min_int(dashboard->cols + EXTRA_COLS, (rest.cols + GUTTER_COLS) / columns - GUTTER_COLS);
    int spare_rows = rest.rows - rows;
    const int note_rows =
        dashboard->note ? afford(&spare_rows, wrapped_rows(dashboard->note, rest.cols)) : 0;
    const int note_gap = afford(&spare_rows, spare(note_rows > 0));
    const int margin_rows = afford(&spare_rows, 2) / 2;
    layout->card.rows -= spare_rows;
    area_take_top(&rest, margin_rows);
    area_take_bottom(&rest, spare_rows + margin_rows);
    layout->note = area_take_bottom(&rest, note_rows);
    area_take_bottom(&rest, note_gap);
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

static int cols_on_line(const DashboardItem *item, int label_cols)
{
    const int label = min_int(text_width(item->label), label_cols);
    const int value = item->kind == DASHBOARD_METER ? SHORT_METER_COLS : text_width(item->value);
    return label + spare(label > 0 && value > 0) + value;
}

/* Zero if no item is brief. */
static int brief_cols(const Dashboard *dashboard, int label_cols)
{
    int cols = 0;
    for (int i = 0; i < dashboard->count; i++) {
        const DashboardItem *item = &dashboard->items[i];
        cols += item->brief ? cols_on_line(item, label_cols) + (cols > 0 ? LINE_GAP_COLS : 0) : 0;
    }
    return cols;
}

/* Labels are cut short before a brief item, which may be a player's score, is left out. */
static void line_up(Dashboard *dashboard, Area card)
{
    Area rest = area_inset(card, MARGIN_COLS, 0);
    int label_cols = min_int(rest.cols, DASHBOARD_TEXT_BYTES);
    while (label_cols > 1 && brief_cols(dashboard, label_cols) > rest.cols) {
        label_cols--;
    }
    const bool any_brief = brief_cols(dashboard, label_cols) > 0;
    for (int i = 0; i < dashboard->count; i++) {
        DashboardItem *item = &dashboard->items[i];
        const int cols = cols_on_line(item, label_cols);
        if (is_line(item) && (item->brief || !any_brief) && cols > 0 && cols <= rest.cols) {
            item->area = area_take_left(&rest, cols);
            area_take_left(&rest, LINE_GAP_COLS);
        }
    }
}

/* These three place the field and the card. The field is empty if they do not fit. */
static DashboardLayout beside(const Dashboard *dashboard, Needs needs, const Canvas *canvas,
                              Area stage, double shape)
{
    const int card_cols = dashboard->cols + 2 * MARGIN_COLS;
    Area left = stage;
    area_take_right(&left, needs.lines <= stage.rows ? card_cols : stage.cols);
    Area field = field_in(canvas, left, shape);
    Area card = area_centred(stage, field.cols + card_cols + EXTRA_COLS,
                             max_int(field.rows, needs.lines + needs.block_rows + 1));
    field.col = area_take_left(&card, field.cols).col;
    return (DashboardLayout){.field = field, .card = card};
}

static DashboardLayout under(const Dashboard *dashboard, int strip_rows, const Canvas *canvas,
                             Area stage, double shape)
{
    Area above = stage;
    area_take_bottom(&above, strip_rows);
    Area field = field_in(canvas, above, shape);
    const bool as_many_columns = columns_in(dashboard, field) == columns_in(dashboard, stage);
    Area card = area_centred(stage, as_many_columns ? field.cols : stage.cols,
                             field.rows + strip_rows + EXTRA_ROWS);
    field.row = area_take_top(&card, field.rows).row;
    return (DashboardLayout){.field = field, .card = card};
}

static DashboardLayout on_a_line(const Canvas *canvas, Area stage, double shape)
{
    const Area card = area_take_bottom(&stage, 1);
    return (DashboardLayout){.field = field_in(canvas, stage, shape), .card = card};
}

DashboardLayout dashboard_lay_out(Dashboard *dashboard, const Canvas *canvas, Area stage,
                                  double shape)
{
    const Needs needs = needs_of(dashboard);
    const int line_columns = columns_in(dashboard, stage) - needs.blocks;
    const int strip_rows = line_columns > 0 ? max_int(max_int(1, needs.tallest_block),
                                                      divide_up(needs.lines, line_columns))
                                            : stage.rows;
    DashboardLayout column = beside(dashboard, needs, canvas, stage, shape);
    DashboardLayout strip = under(dashboard, strip_rows, canvas, stage, shape);
    const DashboardLayout line = on_a_line(canvas, stage, shape);

    const double least_cells = fmax(1, least_field_share * cells_of(line.field));
    const double fullness =
        fmin(1, (needs.lines + needs.block_rows) * 2.0 / max_int(1, stage.rows));
    if (cells_of(column.field) >= least_cells &&
        cells_of(column.field) * (1 + worth_of_column * fullness) >= cells_of(strip.field)) {
        stack(dashboard, &column);
        return column;
    }
    if (cells_of(strip.field) >= least_cells) {
        flow(dashboard, &strip, needs, strip_rows);
        return strip;
    }
    line_up(dashboard, line.card);
    return line;
}
