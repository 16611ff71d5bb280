/* Works out which samples of a row's cells a shape covers. */
#ifndef CAROM_CANVAS_RASTER_H
#define CAROM_CANVAS_RASTER_H

#include "paint.h"

/* Paints the shape into those cells of the row that `cols` lists, in rising order.
 * `paints` runs parallel to `cols`. */
void raster_row(const Shape *shape, int row, const int *cols, Paint *paints, int count,
                Style style);

#endif
