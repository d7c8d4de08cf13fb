#include "paint/axis.h"

#include <math.h>

#include "base/i18n.h"

#define DAY 86400.0

double
temper_axis_round_step (double least)
{
  const double power = pow (10, floor (log10 (least)));
  const double digit = least / power;

  return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

double
temper_axis_time_step (double least_seconds)
{
  static const double steps[] = { 15,   30,   60,   120,   300,   600,  900,
                                  1800, 3600, 7200, 10800, 21600, 43200 };

  if (least_seconds <= 10)
    return temper_axis_round_step (least_seconds);
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (steps[i] >= least_seconds)
      return steps[i];
  return DAY * temper_axis_round_step (least_seconds / DAY);
}

TemperDigits
temper_axis_time_label (double seconds, double step)
{
  return temper_digits_time (seconds, step >= 1 ? 0 : (int)ceil (-log10 (step) - 1e-6));
}

const char *
temper_axis_time_title (double duration)
{
  return duration >= 3600 ? _ ("time (h:min:s)") : _ ("time (min:s)");
}
