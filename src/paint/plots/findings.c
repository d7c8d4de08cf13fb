/* From a sweep's results to a plot. */

#include "paint/plots/findings.h"

#include "base/i18n.h"
#include "paint/plots/pools.h"

bool
temper_findings_can_take (const TemperFindings *self, TemperPlotForm form)
{
  const TemperDesign *design = self->results->design;

  if (form == TEMPER_PLOT_BARS)
    return temper_design_has_sensitivity (design);
  return design->n_factors >= (form == TEMPER_PLOT_HEAT ? 2 : form == TEMPER_PLOT_CURVE ? 1 : 0);
}

TemperFindings
temper_findings (const TemperResults *results, const TemperModel *model, int output)
{
  static const TemperPlotForm forms[] = { TEMPER_PLOT_BARS, TEMPER_PLOT_HEAT, TEMPER_PLOT_CURVE };
  TemperFindings self = { results, model, TEMPER_PLOT_SCATTER, output, 0, 1 };

  for (int i = G_N_ELEMENTS (forms) - 1; i >= 0; i--)
    if (temper_findings_can_take (&self, forms[i]))
      self.form = forms[i];
  return self;
}

const TemperProbe *
temper_findings_probe (const TemperFindings *self)
{
  return temper_findings_is_of_expectation (self)
             ? &self->model->expectations[self->output - self->results->n_measures]
             : &self->model->measures[self->output];
}

static TemperPlotAxis
axis_of_factor (const TemperFindings *self, TemperPlot *plot, int index)
{
  const TemperFactor *factor = &self->results->design->factors[index];
  const TemperSettingInfo *info = temper_setting_info (factor->setting);
  const char *unit = temper_unit_symbol (info->unit);
  const bool is_heat = self->form == TEMPER_PLOT_HEAT;
  const double first = is_heat ? temper_pools_middle (self, index, 0) : factor->low;
  const double last = is_heat
                          ? temper_pools_middle (self, index, temper_pools_count (self, index) - 1)
                          : factor->high;

  return (TemperPlotAxis){ temper_plot_printf (plot, *unit ? "%s (%s)" : "%s", factor->path, unit),
                           MIN (first, last), MAX (first, last),
                           factor->is_whole ? TEMPER_SCALE_WHOLE : TEMPER_SCALE_PLAIN };
}

static const char *
title_of_values (const TemperFindings *self, TemperPlot *plot)
{
  const TemperProbe *probe = temper_findings_probe (self);

  if (temper_findings_is_of_expectation (self))
    return self->form == TEMPER_PLOT_SCATTER
               ? temper_plot_printf (plot, "%s", probe->label)
               : temper_plot_printf (plot, _ ("%s (share of runs)"), probe->label);
  return temper_plot_printf (plot,
                             probe->how == TEMPER_SETTING_FIRST    ? _ ("%s (s)")
                             : probe->how == TEMPER_SETTING_SHARE  ? _ ("%s (share of the time)")
                             : probe->how == TEMPER_SETTING_ONSETS ? _ ("%s (times)")
                             : probe->how == TEMPER_SETTING_PEAK   ? _ ("%s (peak)")
                             : probe->how == TEMPER_SETTING_MEAN   ? _ ("%s (mean over time)")
                                                                   : _ ("%s (at the end)"),
                             probe->label);
}

static void
set_up_values (const TemperFindings *self, TemperPlot *plot)
{
  const TemperProbe *probe = temper_findings_probe (self);
  const bool is_time = probe->how == TEMPER_SETTING_FIRST && self->results->n_faults == 0;

  plot->value.title = title_of_values (self, plot);
  plot->value.scale = temper_probe_scale (probe);
  plot->no_value = is_time ? _ ("never") : _ ("no value");
  plot->partial = is_time ? _ ("never in some runs") : _ ("no value in some runs");
  if (self->form == TEMPER_PLOT_SCATTER)
    return;
  if (plot->value.scale == TEMPER_SCALE_WHOLE)
    plot->value.scale = TEMPER_SCALE_PLAIN;
  if (temper_findings_is_of_expectation (self))
    plot->value = (TemperPlotAxis){ plot->value.title, 0, 1, TEMPER_SCALE_PERCENT };
  if (temper_findings_is_of_expectation (self) && self->form == TEMPER_PLOT_CURVE) {
    plot->goal = probe->share_of_seeds;
    plot->goal_name = temper_plot_printf (
        plot, _ ("needs %s"), temper_plot_digits (plot->goal, TEMPER_SCALE_PERCENT).text);
  }
}

static const char *
explain_pools (const TemperFindings *self)
{
  const TemperDesign *design = self->results->design;
  const bool has_others = design->n_factors > (self->form == TEMPER_PLOT_HEAT ? 2 : 1);

  if (design->kind == TEMPER_DESIGN_LATIN || design->kind == TEMPER_DESIGN_SOBOL)
    return has_others
               ? _ ("Samples with nearby values are averaged, whatever their other settings.")
               : _ ("Samples with nearby values are averaged.");
  return has_others ? _ ("Averaged over the settings that are not shown.") : NULL;
}

/* A time or a count is never negative, and a share never over 1, whatever Student's t says. */
static TemperPlotMark
mark_of_summary (const TemperFindings *self, const TemperSummary *summary)
{
  const TemperSetting how = temper_findings_probe (self)->how;
  const bool is_free =
      how == TEMPER_SETTING_FINAL || how == TEMPER_SETTING_PEAK || how == TEMPER_SETTING_MEAN;
  const double least = is_free ? -INFINITY : 0;
  const double most = how == TEMPER_SETTING_SHARE ? 1 : INFINITY;

  return (TemperPlotMark){ .value = summary->mean.value,
                           .low = temper_clamp (summary->mean.low, least, most),
                           .high = temper_clamp (summary->mean.high, least, most),
                           .n_runs = summary->n_values + summary->n_missing,
                           .n_missing = summary->n_missing };
}

static void
plot_pools (const TemperFindings *self, TemperPlot *plot)
{
  g_autoptr (GArray) pools = temper_pools_gather (self);
  const int n_columns = temper_pools_count (self, self->across);

  plot->series[0] = temper_findings_is_of_expectation (self) ? _ ("share") : _ ("mean");
  /* xgettext:no-c-format */
  plot->series[1] = _ ("95% interval");
  plot->note = explain_pools (self);
  plot->x = axis_of_factor (self, plot, self->across);
  if (self->form == TEMPER_PLOT_HEAT) {
    plot->y = axis_of_factor (self, plot, self->up);
    plot->cell =
        (TemperVec){ temper_pools_width (self, self->across), temper_pools_width (self, self->up) };
  }
  for (int id = 0; id < (int)pools->len; id++) {
    const TemperPool *pool = &g_array_index (pools, TemperPool, id);
    if (!pool->points)
      continue;

    const TemperSummary summary = temper_pool_summarise (pool, self);
    TemperPlotMark mark = mark_of_summary (self, &summary);
    mark.id = id;
    mark.x = pool->across;
    if (self->form == TEMPER_PLOT_HEAT) {
      mark.x = temper_pools_middle (self, self->across, id % n_columns);
      mark.y = temper_pools_middle (self, self->up, id / n_columns);
    }
    temper_plot_add (plot, &mark);
  }
}

/* Spread evenly, by the golden ratio, and always the same for a run. */
static double
nudge_of (int number)
{
  return 2 * fmod (0.5 + 0.6180339887498949 * number, 1) - 1;
}

static void
plot_runs (const TemperFindings *self, TemperPlot *plot)
{
  const TemperDesign *design = self->results->design;
  const bool has_factors = design->n_factors > 0;
  const bool has_columns = has_factors && temper_pools_are_levels (self);
  double values[TEMPER_MOST_FACTORS];

  plot->x = has_factors ? axis_of_factor (self, plot, self->across)
                        : (TemperPlotAxis){ _ ("seed"), 1, design->n_seeds, TEMPER_SCALE_WHOLE };
  plot->cell.x = has_columns ? fabs (temper_pools_width (self, self->across)) : 0;
  plot->note = has_columns ? _ ("A dot is a run. Those with the same value are set a little apart.")
                           : _ ("A dot is a run.");
  for (int run = 0; run < self->results->n_done; run++) {
    if (run % design->n_seeds == 0)
      temper_design_point (design, run / design->n_seeds, values);
    temper_plot_add (plot, &(TemperPlotMark){ has_factors ? values[self->across] : run + 1, 0,
                                              temper_findings_value (self, run), NAN, NAN,
                                              nudge_of (run), .id = run });
  }
}

static void
add_bar (TemperPlot *plot, int factor, int series, TemperEstimate estimate)
{
  if (isfinite (estimate.value))
    temper_plot_add (plot,
                     &(TemperPlotMark){ 0, factor, estimate.value, estimate.low, estimate.high,
                                        .series = series, .id = 2 * factor + series });
}

static void
name_bars (const TemperFindings *self, TemperPlot *plot, bool is_sobol)
{
  const char *label = temper_findings_probe (self)->label;

  plot->series[0] = is_sobol ? _ ("alone (first order)") : _ ("size of effect (μ*)");
  plot->series[1] = is_sobol ? _ ("with others (total)") : _ ("spread of effect (σ)");
  if (is_sobol)
    plot->value =
        (TemperPlotAxis){ temper_plot_printf (plot, _ ("share of the variance of %s"), label), 0, 1,
                          TEMPER_SCALE_PERCENT };
  else
    plot->value =
        (TemperPlotAxis){ temper_plot_printf (plot, _ ("change in %s over the whole range"),
                                              title_of_values (self, plot)),
                          0, 0 };
}

static void
plot_sensitivity (const TemperFindings *self, TemperPlot *plot)
{
  const TemperDesign *design = self->results->design;
  const bool is_sobol = design->kind == TEMPER_DESIGN_SOBOL;
  const TemperSensitivity found = temper_sensitivity (self->results, self->output);
  const char *used =
      temper_plot_printf (plot,
                          ngettext ("Lines are 95%% intervals, from %d sample.",
                                    "Lines are 95%% intervals, from %d samples.", found.n_used),
                          found.n_used);
  const char *dropped = temper_plot_printf (
      plot,
      ngettext ("%d is left out, because a run in it had no value.",
                "%d are left out, because a run in each had no value.", found.n_dropped),
      found.n_dropped);

  name_bars (self, plot, is_sobol);
  plot->note = found.n_dropped > 0 ? temper_plot_printf (plot, "%s %s", used, dropped) : used;
  if (self->results->n_done == self->results->n_rows)
    plot->blank = found.n_used < 2
                      ? _ ("Too few runs have a value. Choose another outcome, or narrower ranges.")
                      : _ ("This outcome is the same at every point, so no setting matters to it.");
  plot->n_rows = design->n_factors;
  plot->rows = TEMPER_NEW (plot->arena, const char *, design->n_factors);
  for (int i = 0; i < design->n_factors; i++) {
    plot->rows[i] = temper_plot_printf (plot, "%s", design->factors[i].path);
    add_bar (plot, i, 0, is_sobol ? found.factors[i].first_order : found.factors[i].mu_star);
    add_bar (plot, i, 1, is_sobol ? found.factors[i].total : found.factors[i].sigma);
  }
}

TemperPlot *
temper_findings_plot (const TemperFindings *self)
{
  TemperPlot *plot = temper_plot_new (self->form);

  plot->blank = _ ("No results yet");
  if (self->form == TEMPER_PLOT_BARS) {
    plot_sensitivity (self, plot);
    return plot;
  }
  set_up_values (self, plot);
  if (self->form == TEMPER_PLOT_SCATTER)
    plot_runs (self, plot);
  else
    plot_pools (self, plot);
  return plot;
}

static int
compare_runs (gconstpointer a, gconstpointer b, gpointer findings)
{
  const double left = temper_findings_value (findings, *(const int *)a);
  const double right = temper_findings_value (findings, *(const int *)b);

  if (isnan (left) || isnan (right))
    return !!isnan (left) - !!isnan (right);
  return (left > right) - (left < right);
}

GArray *
temper_findings_runs_of (const TemperFindings *self, int id)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (int));

  if (self->form == TEMPER_PLOT_SCATTER) {
    g_array_append_val (runs, id);
  } else if (self->form != TEMPER_PLOT_BARS) {
    g_autoptr (GArray) pools = temper_pools_gather (self);
    temper_pool_list_runs (&g_array_index (pools, TemperPool, id), self, runs);
    g_array_sort_with_data (runs, compare_runs, (gpointer)self);
  }
  return runs;
}

int
temper_findings_mark_of (const TemperFindings *self, int run)
{
  double values[TEMPER_MOST_FACTORS];

  if (self->form == TEMPER_PLOT_BARS || run >= self->results->n_done)
    return TEMPER_NONE;
  if (self->form == TEMPER_PLOT_SCATTER)
    return run;
  temper_design_point (self->results->design, run / self->results->design->n_seeds, values);
  return temper_pools_find (self, values);
}

int
temper_findings_typical (const TemperFindings *self, const GArray *runs)
{
  return temper_findings_is_of_expectation (self) ? 0 : ((int)runs->len - 1) / 2;
}
