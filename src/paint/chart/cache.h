#pragma once

#include "paint/chart/chart.h"

/* Keeps the picture of a chart's lines, ribbons and axes while only its playhead or pointer moves.
 * It holds no run, so clear it whenever one that it has drawn may have been freed. */
typedef struct {
  cairo_surface_t *image;
  GBytes *key;
} TemperChartCache;

void temper_chart_cache_clear (TemperChartCache *self);

/* Paints the paper too. The density is in the screen's pixels to a unit. */
void temper_chart_cache_draw (TemperChartCache *self, cairo_t *cr, const TemperChart *chart,
                              const TemperChartLayout *layout, TemperVec size, int density);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TemperChartCache, temper_chart_cache_clear)
