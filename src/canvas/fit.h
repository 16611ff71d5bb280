/* Chooses the glyph and two colours that come closest to what is painted in a cell. */
#ifndef CAROM_CANVAS_FIT_H
#define CAROM_CANVAS_FIT_H

#include "paint.h"

Cell fit_cell(const Paint *paint, Style style);

/* A cell that shows only this shade. */
Cell fit_blank(Shade paper, ColourDepth depth);

#endif
