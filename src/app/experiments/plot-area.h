#pragma once

#include <gtk/gtk.h>

#include "paint/plots/findings.h"

/* A plot with a read-out for the mark under the pointer, or the one that the arrow keys reached.
 *
 * Signal: "chosen" (int id), for a click on a mark or Enter. */
#define TEMPER_TYPE_PLOT_AREA (temper_plot_area_get_type ())
G_DECLARE_FINAL_TYPE (TemperPlotArea, temper_plot_area, TEMPER, PLOT_AREA, GtkDrawingArea)

/* The results and the model must last until the next call. NULL shows nothing. */
void temper_plot_area_show (TemperPlotArea *self, const TemperFindings *findings);

/* Catches up with runs that have come in, as often as leaves the window responsive. */
void temper_plot_area_refresh (TemperPlotArea *self);

/* Rings the mark with this id, or none for TEMPER_NONE. */
void temper_plot_area_ring (TemperPlotArea *self, int id);
