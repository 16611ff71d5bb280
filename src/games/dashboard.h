/* The figures that a game shows with its field. A game lists them afresh for each frame:
 *
 *     Dashboard dashboard = {.title = "Chase", .cols = 18};
 *     dashboard_figure(&dashboard, "Score", "%d", score)->brief = true;
 *     dashboard_note(&dashboard, "Eat every dot.");
 *     const Area field = dashboard_draw(&dashboard, canvas, stage->area, WIDTH / HEIGHT);
 *
 * They go beside the field, under it in columns, or on one line, whichever suits the screen. */
#ifndef CAROM_GAMES_DASHBOARD_H
#define CAROM_GAMES_DASHBOARD_H

#include "carom/canvas/write.h"

enum { DASHBOARD_MAX_ITEMS = 32, DASHBOARD_TEXT_BYTES = 96 };

/* For a field that fills whatever area it is given. */
#define ANY_SHAPE 0.0

typedef enum {
    DASHBOARD_FIGURE,
    DASHBOARD_METER,
    DASHBOARD_BLOCK,
    DASHBOARD_NUMBER,
    DASHBOARD_GAP,
} DashboardKind;

/* The functions that add an item return it, so that the caller can change its looks. */
typedef struct {
    DashboardKind kind;
    char label[DASHBOARD_TEXT_BYTES], value[DASHBOARD_TEXT_BYTES];
    Colour label_colour, value_colour;
    bool brief;   /* it is on the single line; if no item is, that has as many as fit */
    double share; /* of a meter */
    int number;
    int least_rows, most_rows;
    Area area; /* where dashboard_draw put it; empty if it was left out */
} DashboardItem;

typedef struct {
    const char *title; /* may be NULL */
    int cols;          /* what its widest line needs */
    int lines;         /* if figures and meters come and go, their most, so the field holds still */
    const char *note;
    DashboardItem items[DASHBOARD_MAX_ITEMS];
    int count;
} Dashboard;

/* A dim label on the left, and a bright value on the right. */
DashboardItem *dashboard_figure(Dashboard *dashboard, const char *label, const char *format, ...)
    PRINTF_LIKE(3);

/* A line in one colour, for a player, a legend or a choice. The value may be "". */
DashboardItem *dashboard_entry(Dashboard *dashboard, Colour colour, const char *label,
                               const char *value);

/* A bar that is filled to a share from 0 to 1, after a label that may be "". */
DashboardItem *dashboard_meter(Dashboard *dashboard, Colour colour, const char *label,
                               double share);

/* Rows for the game to draw in, such as a chart or a table. After dashboard_draw they are the
 * item's `area`, which is empty if there was no room. */
DashboardItem *dashboard_block(Dashboard *dashboard, int least_rows, int most_rows);

/* These three show only where there is room to spare. The note's text must outlive the dashboard.
 */
void dashboard_number(Dashboard *dashboard, int number, Colour colour);
void dashboard_gap(Dashboard *dashboard);
void dashboard_note(Dashboard *dashboard, const char *text);

/* Draws the dashboard in part of the stage, and returns the field's part. `shape` is the field's
 * width over its height; view_fitting fills the part with a field of that shape. */
Area dashboard_draw(Dashboard *dashboard, Canvas *canvas, Area stage, double shape);

#endif
