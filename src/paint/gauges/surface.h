#pragma once

#include "paint/data-table.h"
#include "paint/theme.h"

enum { TEMPER_SURFACE_SIDE = 21 };

/* A function of two inputs, all from 0 to 1, drawn as a landscape with one point marked. */
typedef struct {
  const char *title, *x_title, *y_title;
  double heights[TEMPER_SURFACE_SIDE][TEMPER_SURFACE_SIDE]; /* by x, then y */
  TemperVec mark;
  double mark_height;
} TemperSurface;

/* The inputs at its lowest corner, from where the most of it can be seen. */
TemperVec temper_surface_best_front (const TemperSurface *self);

/* The front is the corner that is nearest to the viewer. */
void temper_surface_draw (cairo_t *cr, const TemperTheme *theme, const TemperSurface *self,
                          TemperVec front, TemperBox box);

/* Surfaces over the same inputs, with a row for each point and a column for each surface. */
TemperDataTable *temper_surface_table (const TemperSurface *surfaces, int count, const char *title);
