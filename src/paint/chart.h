#pragma once

#include "paint/theme.h"
#include "run/trace.h"

enum { TEMPER_MOST_SERIES = 16, TEMPER_MOST_PANELS = 4, TEMPER_MOST_RIBBONS = 6 };

typedef struct {
  TemperThingId agent;
  int gauge, panel;
} TemperSeries;

/* Intensity charts over a ribbon of goals, on one time axis. The first series of each panel is its
 * subject: it has its threshold and base lines, and the shading while it is on. */
typedef struct {
  const TemperTheme *theme;
  const TemperTrace *trace;
  TemperSeries series[TEMPER_MOST_SERIES];
  TemperThingId ribbons[TEMPER_MOST_RIBBONS];
  int n_series, n_panels, n_ribbons;
  double from, to; /* the seconds in view */
  double playhead; /* NAN for none */
  double hover;    /* likewise */
  bool hides_future;
} TemperChart;

/* The whole run with nothing in it yet. */
TemperChart temper_chart (const TemperTheme *theme, const TemperTrace *trace);

/* These pass over what is there already, is not tracked, or does not fit. */
void temper_chart_add_series (TemperChart *self, TemperThingId agent, int gauge, int panel);
void temper_chart_add_ribbon (TemperChart *self, TemperThingId agent);

typedef struct {
  TemperBox panels[TEMPER_MOST_PANELS];
  TemperBox ribbons[TEMPER_MOST_RIBBONS];
  TemperBox all; /* from the first panel's top to the last ribbon's bottom */
  double line_height, label_width;
} TemperChartLayout;

TemperChartLayout temper_chart_lay_out (const TemperChart *self, double width, double height);
double temper_chart_x_of (const TemperChart *self, const TemperChartLayout *layout, double seconds);
double temper_chart_time_at (const TemperChart *self, const TemperChartLayout *layout, double x);

/* The recorded sample that holds a time, or the nearest; -1 if there is none yet. */
int temper_chart_sample_at (const TemperChart *self, double seconds);
double temper_chart_time_of_sample (const TemperChart *self, int sample);

/* The last time that may be shown. */
double temper_chart_horizon (const TemperChart *self);

const TemperGaugeSample *temper_chart_samples (const TemperChart *self, const TemperSeries *series);
char *temper_chart_series_name (const TemperChart *self, const TemperSeries *series);

/* On the theme's paper, which the caller has painted. */
void temper_chart_draw (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout);

/* The parts of that drawing. */
void temper_chart_use_pen (cairo_t *cr, const TemperChart *self, int series);
void temper_chart_draw_panel (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout,
                              int panel);
void temper_chart_draw_labels (cairo_t *cr, const TemperChart *self,
                               const TemperChartLayout *layout, int panel);
void temper_chart_draw_read_out (cairo_t *cr, const TemperChart *self,
                                 const TemperChartLayout *layout);
