/* Finds a disc's next event and queues it. */
#ifndef CAROM_PHYSICS_DISCS_FORECAST_H
#define CAROM_PHYSICS_DISCS_FORECAST_H

#include "axis.h"
#include "carom/physics/discs.h"

#include <stdint.h>

/* Assumes nothing about earlier forecasts. Returns how many discs this one may touch. */
int forecast_afresh(Discs *world, uint32_t index);

/* For a disc that has entered a cell on an unchanged course: only new neighbours are tested. */
void forecast_onward(Discs *world, uint32_t index, Heading heading);

#endif
