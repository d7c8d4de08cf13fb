#pragma once

#include "paint/theme.h"

typedef enum {
  TEMPER_MARK_THRESHOLD,
  TEMPER_MARK_BASE,
  TEMPER_MARK_RELEASE,
  TEMPER_N_MARKS
} TemperGaugeMark;

/* PAC's gauge: a bar with the level, and marks that can be dragged. */
typedef struct {
  double level;
  double marks[TEMPER_N_MARKS]; /* NAN for one that is not shown */
  bool is_on;
  TemperColour colour;
  int lit_mark; /* TEMPER_NONE, or the one under the pointer */
} TemperGaugeBar;

void temper_gauge_bar_draw (cairo_t *cr, const TemperTheme *theme, const TemperGaugeBar *bar,
                            TemperVec size);

/* The mark near a point, or TEMPER_NONE. */
int temper_gauge_bar_mark_at (const TemperGaugeBar *bar, TemperVec size, TemperVec point);
double temper_gauge_bar_level_at (TemperVec size, double x);

/* A bar that grows to either side of its middle, with its value written beside the middle. */
typedef struct {
  double share; /* from -1 to 1 */
  const char *text;
  TemperColour colour;
  bool stands_out;
  bool is_own; /* a dot marks a value that is not inherited */
} TemperSignedBar;

void temper_signed_bar_draw (cairo_t *cr, const TemperTheme *theme, const TemperSignedBar *bar,
                             TemperVec size);
