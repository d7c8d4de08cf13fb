/* A plot's marks in words. */

#include "base/i18n.h"
#include "paint/plots/pools.h"

TemperScale
temper_probe_scale (const TemperProbe *probe)
{
  switch (probe->how) {
  case TEMPER_SETTING_EVENTUALLY:
  case TEMPER_SETTING_ALWAYS:
  case TEMPER_SETTING_NEVER:
    return TEMPER_SCALE_YES_NO;
  case TEMPER_SETTING_SHARE:
    return TEMPER_SCALE_PERCENT;
  case TEMPER_SETTING_ONSETS:
    return TEMPER_SCALE_WHOLE;
  default:
    return TEMPER_SCALE_PLAIN;
  }
}

char *
temper_probe_format (const TemperProbe *probe, double value)
{
  const bool is_time = probe->how == TEMPER_SETTING_FIRST;
  const TemperDigits digits =
      is_time ? temper_digits (value) : temper_plot_digits (value, temper_probe_scale (probe));

  if (isnan (value))
    return g_strdup (is_time ? _ ("never") : _ ("no value"));
  return is_time ? g_strdup_printf (_ ("%s s"), digits.text) : g_strdup (digits.text);
}

static void add_line (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add_line (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, '\n');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static char *
describe_run (const TemperFindings *self, int run)
{
  const TemperDesign *design = self->results->design;
  const TemperProbe *probe = temper_findings_probe (self);
  g_autofree char *value = temper_probe_format (probe, temper_findings_value (self, run));
  GString *text = g_string_new (NULL);
  double values[TEMPER_MOST_FACTORS];

  temper_design_point (design, run / design->n_seeds, values);
  add_line (text, _ ("Run %d, seed %d"), run + 1, run % design->n_seeds + 1);
  add_line (text, _ ("%s: %s"), probe->label,
            self->results->faults[run] ? _ ("the run stopped") : value);
  for (int i = 0; i < design->n_factors; i++)
    add_line (text, "%s = %s", design->factors[i].path,
              temper_plot_digits (values[i], TEMPER_SCALE_PLAIN).text);
  return g_string_free (text, FALSE);
}

static void
add_place (GString *text, const TemperFindings *self, int factor, double value)
{
  add_line (text, temper_pools_are_levels (self) ? "%s = %s" : "%s ≈ %s",
            self->results->design->factors[factor].path,
            temper_plot_digits (value, TEMPER_SCALE_PLAIN).text);
}

static void
add_estimate (GString *text, const char *name, const TemperPlot *plot, const TemperPlotMark *mark)
{
  const TemperScale scale = plot->value.scale;

  add_line (text, _ ("%s: %s"), name,
            isnan (mark->value) ? plot->no_value : temper_plot_digits (mark->value, scale).text);
  if (!isnan (mark->low))
    add_line (text, _ ("95%% interval: %s to %s"), temper_plot_digits (mark->low, scale).text,
              temper_plot_digits (mark->high, scale).text);
}

char *
temper_findings_describe (const TemperFindings *self, const TemperPlot *plot, int mark)
{
  const TemperPlotMark *it = &plot->marks[mark];

  if (self->form == TEMPER_PLOT_SCATTER)
    return describe_run (self, it->id);

  GString *text = g_string_new (NULL);
  if (self->form == TEMPER_PLOT_BARS) {
    add_line (text, "%s", plot->rows[it->id / 2]);
    add_estimate (text, plot->series[it->series], plot, it);
    return g_string_free (text, FALSE);
  }
  add_place (text, self, self->across, it->x);
  if (self->form == TEMPER_PLOT_HEAT)
    add_place (text, self, self->up, it->y);
  add_estimate (text, plot->value.title, plot, it);
  if (it->n_missing > 0)
    add_line (text,
              ngettext ("%d run, %d without a value", "%d runs, %d without a value", it->n_runs),
              it->n_runs, it->n_missing);
  else
    add_line (text, ngettext ("%d run", "%d runs", it->n_runs), it->n_runs);
  return g_string_free (text, FALSE);
}
