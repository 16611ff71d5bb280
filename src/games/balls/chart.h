/* The histogram of a gas, against the Maxwell-Boltzmann curve. */
#ifndef CAROM_GAMES_BALLS_CHART_H
#define CAROM_GAMES_BALLS_CHART_H

#include "carom/canvas/canvas.h"
#include "gauges.h"

enum { CHART_LEAST_ROWS = 5 };

void balls_draw_chart(const Histogram *histogram, Canvas *canvas, Area area);

#endif
