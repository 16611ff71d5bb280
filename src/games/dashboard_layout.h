/* Shares a stage between a field and a dashboard. */
#ifndef CAROM_GAMES_DASHBOARD_LAYOUT_H
#define CAROM_GAMES_DASHBOARD_LAYOUT_H

#include "dashboard.h"

typedef struct {
    Area field;
    Area card; /* all that the dashboard covers */
    Area title, note;
} DashboardLayout;

/* Also gives each item its area. */
DashboardLayout dashboard_lay_out(Dashboard *dashboard, const Canvas *canvas, Area stage,
                                  double shape);

#endif
