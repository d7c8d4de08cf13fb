#pragma once

#include "paint/figures/figure.h"

/* A user's PNG, JPEG or SVG, standing in for a figure. Sizes are in metres. */

bool temper_picture_can_be_read (const char *path);
TemperFigureExtent temper_picture_extent (const char *path, double width);

/* As temper_figure_draw. One that cannot be read is drawn as a placeholder. */
void temper_picture_draw (cairo_t *cr, const char *path, double width, const TemperFigure *figure);
