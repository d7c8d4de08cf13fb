#pragma once

#include "paint/chart/chart.h"

/* The parts of a chart's drawing. */

void temper_chart_use_pen (cairo_t *cr, const TemperChart *self, int series);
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
