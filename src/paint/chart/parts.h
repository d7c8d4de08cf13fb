#pragma once

#include "paint/chart/chart.h"

/* The parts of a chart's drawing. */

/* In pixels, across the column of names: a gap, a swatch of the line, a gap, and the name. */
enum { TEMPER_LABEL_GAP = 5, TEMPER_SWATCH = 17, TEMPER_LABEL_INDENT = TEMPER_SWATCH + 4 };

/* In lines: how close one name may come under another. */
#define TEMPER_LABEL_PITCH 0.88

void temper_chart_use_pen (cairo_t *cr, const TemperChart *self, int series);

/* For a panel's threshold or base point. */
void temper_chart_use_mark_pen (cairo_t *cr, const TemperChart *self, int panel, bool is_base,
                                double strength);

void temper_chart_draw_level_axis (cairo_t *cr, const TemperChart *self,
                                   const TemperChartLayout *layout, int panel);
void temper_chart_draw_time_axis (cairo_t *cr, const TemperChart *self,
                                  const TemperChartLayout *layout);
void temper_chart_draw_panel (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout,
                              int panel);
void temper_chart_draw_ribbon (cairo_t *cr, const TemperChart *self,
                               const TemperChartLayout *layout, int index);
void temper_chart_draw_labels (cairo_t *cr, const TemperChart *self,
                               const TemperChartLayout *layout, int panel);
void temper_chart_draw_ghost_label (cairo_t *cr, const TemperChart *self,
                                    const TemperChartLayout *layout);
void temper_chart_draw_read_out (cairo_t *cr, const TemperChart *self,
                                 const TemperChartLayout *layout);

/* In the column of names, in the present colour. Its x is an indent. */
void temper_chart_draw_name (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout,
                             const char *name, bool is_bold, TemperVec at);
