#pragma once

#include "paint/plots/plot.h"

/* The marks of a plot, and the pieces of them that its key repeats. */

void temper_plot_draw_marks (cairo_t *cr, const TemperPlot *self, const TemperTheme *theme,
                             const TemperPlotLayout *layout);

void temper_pen_goal (cairo_t *cr, const TemperTheme *theme, TemperVec from, TemperVec to);
void temper_pen_point (cairo_t *cr, const TemperTheme *theme, TemperVec at, bool is_hollow);
void temper_pen_bar (cairo_t *cr, const TemperTheme *theme, TemperBox box, int series);

/* A heat map's signs for a cell without a value, and for one where some runs have none. */
void temper_pen_hatch (cairo_t *cr, const TemperTheme *theme, TemperBox box);
void temper_pen_corner (cairo_t *cr, const TemperTheme *theme, TemperBox box);

/* These use the present path. */
void temper_pen_line (cairo_t *cr, const TemperTheme *theme);
void temper_pen_band (cairo_t *cr, const TemperTheme *theme);
