#pragma once

#include "experiment/sensitivity.h"
#include "paint/page.h"
#include "paint/plots/plot.h"

/* One way of looking at the runs of a whole sweep that are done. */
typedef struct {
  const TemperResults *results;
  const TemperModel *model; /* the subject's */
  TemperPlotForm form;
  int output;
  int across, up; /* factors; only a heat map has the second */
} TemperFindings;

/* In the form that suits the design best. */
TemperFindings temper_findings (const TemperResults *results, const TemperModel *model, int output);
bool temper_findings_can_take (const TemperFindings *self, TemperPlotForm form);

/* A dot's id is its run, and a bar's is twice its factor plus its series. */
TemperPlot *temper_findings_plot (const TemperFindings *self);

/* The runs that a mark stands for, as ints from the lowest value to the highest, and then those
 * without one. A bar has none. */
GArray *temper_findings_runs_of (const TemperFindings *self, int id);

/* The id of the mark that stands for a run, or TEMPER_NONE. */
int temper_findings_mark_of (const TemperFindings *self, int run);

/* The place among a mark's runs of the one to show first: the median, or for an expectation a
 * failure. */
int temper_findings_typical (const TemperFindings *self, const GArray *runs);

/* Read-outs, as new strings with a line for each fact. */
char *temper_findings_describe (const TemperFindings *self, const TemperPlot *plot, int mark);

/* The plot by itself, or each output of a sweep as it is best seen. NULL if cairo fails. */
GBytes *temper_export_findings (const TemperFindings *self, TemperImageFormat format);
GBytes *temper_export_sweep (const TemperResults *results, const TemperModel *model,
                             TemperImageFormat format);

/* The expectation or measure behind the output, and how one run's value of it reads. */
const TemperProbe *temper_findings_probe (const TemperFindings *self);
TemperScale temper_probe_scale (const TemperProbe *probe);
char *temper_probe_format (const TemperProbe *probe, double value);

static inline bool
temper_findings_is_of_expectation (const TemperFindings *self)
{
  return self->output >= self->results->n_measures;
}

static inline double
temper_findings_value (const TemperFindings *self, int run)
{
  return temper_results_row (self->results, run)[self->output];
}
