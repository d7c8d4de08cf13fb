#pragma once

#include "paint/theme.h"

/* The six set-point zones of a bodily need, as gauges and charts both show them. */

/* The internal level behind a need. Its texts are translated, and the unit may be NULL. */
typedef struct {
  const char *name, *unit;
  int decimals;
} TemperMeasure;

TemperMeasure temper_urge_measure (TemperUrge urge);

/* Such as "29600 ml", as a new string. */
char *temper_urge_describe_level (TemperUrge urge, double level);

/* From calm to alarming, and from light to dark, so that it does not rest on hue. */
TemperColour temper_grade_colour (int grade);

/* A need as it stands. The zones are drawn equally wide, so the scale changes at each bound. */
typedef struct {
  TemperUrge urge;
  double level, urgency;
  double bounds[TEMPER_TOP_GRADE]; /* where grades 1 to 5 begin */
  int grade;
  bool wins;
} TemperNeedGauge;

TemperNeedGauge temper_need_gauge (const TemperPhysique *physique, const TemperLevels *levels,
                                   TemperUrge urge);

typedef struct {
  const char *title, *feeling;
  TemperColour colour; /* the agent's */
  bool is_second;      /* it stands under another agent's, and its title is a name */
} TemperNeedCaption;

double temper_need_gauge_height (const TemperTheme *theme);
double temper_need_gauge_x_of (double width, double urgency);
void temper_need_gauge_draw (cairo_t *cr, const TemperTheme *theme, const TemperNeedGauge *gauge,
                             const TemperNeedCaption *caption, double width);
