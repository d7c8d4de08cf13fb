#pragma once

#include "paint/theme.h"

typedef struct {
  TemperVec centre;
  double radius;
  TemperColour colour;
} TemperDisc;

void temper_discs_draw (cairo_t *cr, const TemperDisc *discs, int n_discs);

/* The same straight into the pixels of an ARGB32 image, in its own units. For discs a few pixels
 * wide this is many times faster than cairo's paths. */
void temper_discs_stamp (cairo_surface_t *image, const TemperDisc *discs, int n_discs);
