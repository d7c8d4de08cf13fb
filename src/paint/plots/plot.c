/* What a plot holds, and its numbers as text and colour. */

#include "paint/plots/plot.h"

#include "base/i18n.h"

TemperPlot *
temper_plot_new (TemperPlotForm form)
{
  TemperArena *arena = temper_arena_new ();
  TemperPlot *self = TEMPER_NEW (arena, TemperPlot, 1);

  *self = (TemperPlot){ arena, form, .value = { "", NAN, NAN }, .goal = NAN };
  return self;
}

void
temper_plot_free (TemperPlot *self)
{
  temper_arena_free (self->arena);
}

static void
widen (TemperPlotAxis *axis, double value)
{
  axis->low = fmin (axis->low, value);
  axis->high = fmax (axis->high, value);
}

/* So that the length of an axis is a number too. */
static double
tame (double value)
{
  return isfinite (value) ? temper_clamp (value, -1e300, 1e300) : NAN;
}

void
temper_plot_add (TemperPlot *self, const TemperPlotMark *mark)
{
  TemperPlotMark *kept = TEMPER_APPEND (self->arena, self->marks, self->n_marks);

  *kept = *mark;
  kept->value = tame (mark->value);
  kept->low = isfinite (mark->high) ? tame (mark->low) : NAN;
  kept->high = isfinite (mark->low) ? tame (mark->high) : NAN;
  widen (&self->value, kept->value);
  if (self->form == TEMPER_PLOT_HEAT)
    return;
  widen (&self->value, kept->low);
  widen (&self->value, kept->high);
}

const char *
temper_plot_printf (TemperPlot *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return temper_arena_strdup (self->arena, text);
}

int
temper_plot_find (const TemperPlot *self, int id)
{
  for (int i = 0; i < self->n_marks; i++)
    if (self->marks[i].id == id)
      return i;
  return TEMPER_NONE;
}

static TemperDigits
in_scale (double value, double precision, TemperScale scale)
{
  const double factor = scale == TEMPER_SCALE_PERCENT ? 100 : 1;
  TemperDigits digits = temper_digits (round (value / precision) * precision * factor + 0.0);

  if (scale == TEMPER_SCALE_PERCENT)
    g_strlcat (digits.text, "%", sizeof digits.text);
  if (scale == TEMPER_SCALE_YES_NO)
    g_strlcpy (digits.text, value > 0.5 ? _ ("met") : _ ("not met"), sizeof digits.text);
  return digits;
}

TemperDigits
temper_plot_digits (double value, TemperScale scale)
{
  if (!isfinite (value))
    return temper_digits (value);

  const double precision = fabs (value) > 1e-12 ? pow (10, floor (log10 (fabs (value))) - 2) : 1;
  return in_scale (value, scale == TEMPER_SCALE_PERCENT ? 0.001 : MIN (precision, 1), scale);
}

double
temper_ruler_tick (const TemperRuler *self, int nth)
{
  const double index = ceil (self->from / self->step - 1e-6) + nth;

  return index <= self->to / self->step + 1e-6 ? index * self->step : NAN;
}

TemperDigits
temper_ruler_label (const TemperRuler *self, TemperScale scale, double tick)
{
  return in_scale (tick, self->step, scale);
}
