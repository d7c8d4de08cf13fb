#include "paint/axis.h"

#include <math.h>

#include "base/i18n.h"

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
  return TEMPER_DAY * temper_axis_round_step (least_seconds / TEMPER_DAY);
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

bool
temper_axis_has_clock (const TemperModel *model)
{
  return model->duration >= TEMPER_DAY / 4;
}

static int
day_of (double seconds)
{
  return (int)floor (seconds / TEMPER_DAY + 1e-9) + 1;
}

static char *
time_of_day (double seconds, bool has_seconds)
{
  const int whole = (int)fmod (seconds + 1e-4, TEMPER_DAY);

  return has_seconds ? g_strdup_printf ("%02d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60)
                     : g_strdup_printf ("%02d:%02d", whole / 3600, whole / 60 % 60);
}

char *
temper_axis_clock_label (double seconds, double step)
{
  return fmod (seconds, TEMPER_DAY) == 0 ? g_strdup_printf (_ ("day %d"), day_of (seconds))
                                         : time_of_day (seconds, step < 60);
}

char *
temper_axis_clock_title (double from, double to)
{
  return day_of (from) == day_of (to) ? g_strdup_printf (_ ("time on day %d"), day_of (from))
                                      : g_strdup (_ ("time (shaded from 22:00 to 06:00)"));
}

char *
temper_axis_moment (const TemperModel *model, double seconds)
{
  if (!temper_axis_has_clock (model))
    return g_strdup (temper_digits_time (seconds, 1).text);

  g_autofree char *time = time_of_day (model->clock + seconds, false);
  return g_strdup_printf (_ ("day %d, %s"), day_of (model->clock + seconds), time);
}
