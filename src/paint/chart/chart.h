#pragma once

#include "paint/theme.h"
#include "run/trace.h"

enum {
  TEMPER_MOST_SERIES = 24,
  TEMPER_MOST_PANELS = 6,
  TEMPER_MOST_RIBBONS = 6,
  TEMPER_MOST_ZONES = 8,
};

typedef struct {
  TemperThingId agent;
  int channel, panel; /* a gauge's channel is its own index */
} TemperSeries;

/* A band of values, shaded behind the lines. Either end may be infinite. */
typedef struct {
  double low, high;
  const char *label; /* may be NULL */
  TemperColour colour;
  double strength; /* its opacity */
} TemperZone;

/* The texts are translated, and outlast the chart. */
typedef struct {
  const char *title, *unit; /* the unit may be NULL */
  double low, high;         /* NAN fits that end to the lines */
  int decimals;             /* in the read-out */
  bool widens;              /* even an end that is given yields to a line that passes it */
  TemperZone zones[TEMPER_MOST_ZONES];
  int n_zones;

  /* Each of these may be NULL. */
  const char *brief_title; /* for a panel that is too low for the title, if there is no unit */
  const char *threshold_name, *base_name;
  const char *shading_name; /* what the read-out adds while the subject is shaded */
  const char *tide;         /* the path of the subject's channel that lifts the zones */
  const char *lanes;        /* a legend, if each series is filled in a lane of its own */
} TemperChartAxis;

TemperChartAxis temper_chart_intensity_axis (void);

/* Charts over a ribbon of goals, on one time axis. The first series of each panel is its subject:
 * it has its threshold and base lines, and the shading while it is on. */
typedef struct {
  const TemperTheme *theme;
  const TemperTrace *trace;
  TemperSeries series[TEMPER_MOST_SERIES];
  TemperChartAxis axes[TEMPER_MOST_PANELS]; /* at first, each an intensity from 0 to 1 */
  TemperThingId ribbons[TEMPER_MOST_RIBBONS];
  int n_series, n_panels, n_ribbons;
  double from, to; /* the seconds in view */
  double playhead; /* NAN for none */
  double hover;    /* likewise */
  bool hides_future;

  /* Another run, drawn faintly behind this one, or NULL. Agents and channels match by name. */
  const TemperTrace *ghost;
  const char *ghost_name;
  double parting; /* when the two first decide differently, or NAN */
} TemperChart;

/* The whole run with nothing in it yet. */
TemperChart temper_chart (const TemperTheme *theme, const TemperTrace *trace);

/* These pass over what is there already, is not tracked, or does not fit. */
void temper_chart_add_series (TemperChart *self, TemperThingId agent, int channel, int panel);
void temper_chart_add_ribbon (TemperChart *self, TemperThingId agent);

/* Shows another run in the same way, leaving out whatever it has no namesake for. */
void temper_chart_change_trace (TemperChart *self, const TemperTrace *trace);

typedef struct {
  double low, high;
} TemperChartRange;

typedef struct {
  TemperBox panels[TEMPER_MOST_PANELS];
  TemperChartRange ranges[TEMPER_MOST_PANELS];
  TemperBox ribbons[TEMPER_MOST_RIBBONS];
  TemperBox all; /* from the first panel's top to the last ribbon's bottom */
  TemperVec size;
  double text_scale; /* under 1 where the names would not fit in the theme's font */
  double line_height, label_width;
  double strip_height; /* of the ghost's goals, under each ribbon */
} TemperChartLayout;

/* The names get the width that they need, and all text shrinks before the lines lose too much. */
TemperChartLayout temper_chart_lay_out (const TemperChart *self, double width, double height);
double temper_chart_x_of (const TemperChart *self, const TemperChartLayout *layout, double seconds);
double temper_chart_y_of (const TemperChartLayout *layout, int panel, double value);

/* The part of its panel that a series is drawn in: its lane, or else all of it. */
TemperBox temper_chart_box_of (const TemperChart *self, const TemperChartLayout *layout,
                               int series);

/* The first series of a panel, or TEMPER_NONE. */
int temper_chart_subject_of (const TemperChart *self, int panel);
double temper_chart_time_at (const TemperChart *self, const TemperChartLayout *layout, double x);

/* The last time that may be shown. */
double temper_chart_horizon (const TemperChart *self);

const TemperGaugeSample *temper_chart_samples (const TemperChart *self, const TemperSeries *series);
char *temper_chart_series_name (const TemperChart *self, const TemperSeries *series);
char *temper_chart_ribbon_name (const TemperChart *self, TemperThingId agent);

/* NULL if there is no ghost, or it has nothing of that name. */
const TemperTrack *temper_chart_ghost_track (const TemperChart *self, TemperThingId agent);
const TemperGaugeSample *temper_chart_ghost_samples (const TemperChart *self,
                                                     const TemperSeries *series);

/* On the theme's paper, which the caller has painted. */
void temper_chart_draw (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout);

/* Its halves: the lines, ribbons and axes, and then the marks of time that lie over them. */
void temper_chart_draw_record (cairo_t *cr, const TemperChart *self,
                               const TemperChartLayout *layout);
void temper_chart_draw_marks (cairo_t *cr, const TemperChart *self,
                              const TemperChartLayout *layout);

/* One of those marks: a diamond for each column of pixels that has an intervention. */
void temper_chart_draw_interventions (cairo_t *cr, const TemperChart *self,
                                      const TemperChartLayout *layout);
