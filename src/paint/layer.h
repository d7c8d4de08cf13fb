#pragma once

#include "paint/theme.h"

/* A clear image to draw on, with so many of the screen's pixels to a unit. GTK records what is
 * drawn on its own context and replays it, which doubles the cost of each stroke. */
cairo_t *temper_layer_begin (TemperVec size, int density);

/* Destroys the context, and gives its image. */
cairo_surface_t *temper_layer_end (cairo_t *layer);

void temper_layer_show (cairo_t *cr, cairo_surface_t *image);
