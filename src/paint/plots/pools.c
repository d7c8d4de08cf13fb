#include "paint/plots/pools.h"

enum { MORRIS_LEVELS = 4, SAMPLES_PER_POOL = 4, MOST_POOLS_ALONG = 16 };

static bool
is_grid (const TemperFindings *findings)
{
  return findings->results->design->kind == TEMPER_DESIGN_GRID;
}

int
temper_pools_count (const TemperFindings *findings, int factor)
{
  const TemperDesign *design = findings->results->design;
  const double n_pools = (double)temper_design_samples (design) / SAMPLES_PER_POOL;

  if (is_grid (findings))
    return MAX (design->factors[factor].count, 1);
  if (design->kind == TEMPER_DESIGN_MORRIS)
    return MORRIS_LEVELS;
  return (int)temper_clamp (findings->form == TEMPER_PLOT_HEAT ? sqrt (n_pools) : n_pools, 2,
                            MOST_POOLS_ALONG);
}

bool
temper_pools_are_levels (const TemperFindings *findings)
{
  return is_grid (findings) || findings->results->design->kind == TEMPER_DESIGN_MORRIS;
}

double
temper_pools_width (const TemperFindings *findings, int factor)
{
  const TemperFactor *range = &findings->results->design->factors[factor];
  const int n_steps = temper_pools_count (findings, factor) - temper_pools_are_levels (findings);

  return range->high != range->low ? (range->high - range->low) / MAX (n_steps, 1) : 1;
}

double
temper_pools_middle (const TemperFindings *findings, int factor, int nth)
{
  return findings->results->design->factors[factor].low +
         (nth + (temper_pools_are_levels (findings) ? 0 : 0.5)) *
             temper_pools_width (findings, factor);
}

static int
place_along (const TemperFindings *findings, int factor, const double *values)
{
  const double steps = (values[factor] - temper_pools_middle (findings, factor, 0)) /
                       temper_pools_width (findings, factor);

  return (int)temper_clamp (round (steps), 0, temper_pools_count (findings, factor) - 1);
}

int
temper_pools_find (const TemperFindings *findings, const double *values)
{
  const int row =
      findings->form == TEMPER_PLOT_HEAT ? place_along (findings, findings->up, values) : 0;

  return row * temper_pools_count (findings, findings->across) +
         place_along (findings, findings->across, values);
}

static void
pool_clear (gpointer pool)
{
  g_clear_pointer (&((TemperPool *)pool)->points, g_array_unref);
}

GArray *
temper_pools_gather (const TemperFindings *findings)
{
  const TemperResults *results = findings->results;
  const bool has_rows = findings->form == TEMPER_PLOT_HEAT;
  const int n_columns = temper_pools_count (findings, findings->across);
  GArray *pools = g_array_new (FALSE, TRUE, sizeof (TemperPool));
  double values[TEMPER_MOST_FACTORS];

  g_array_set_clear_func (pools, pool_clear);
  g_array_set_size (pools,
                    n_columns * (has_rows ? temper_pools_count (findings, findings->up) : 1));
  for (int point = 0; point * results->design->n_seeds < results->n_done; point++) {
    temper_design_point (results->design, point, values);

    TemperPool *pool = &g_array_index (pools, TemperPool, temper_pools_find (findings, values));
    if (!pool->points)
      pool->points = g_array_new (FALSE, FALSE, sizeof (int));
    g_array_append_val (pool->points, point);
    pool->across += (values[findings->across] - pool->across) / pool->points->len;
  }
  return pools;
}

void
temper_pool_list_runs (const TemperPool *self, const TemperFindings *findings, GArray *runs)
{
  const int n_seeds = findings->results->design->n_seeds;

  for (guint i = 0; self->points && i < self->points->len; i++) {
    const int first = g_array_index (self->points, int, i) * n_seeds;
    for (int run = first; run < MIN (first + n_seeds, findings->results->n_done); run++)
      g_array_append_val (runs, run);
  }
}

typedef struct {
  double sum;
  int n_values;
} Draw;

/* Runs that share a seed, a point or a block are not independent. So the interval is over the means
 * of what was drawn at random: the seeds in a grid, and the samples in any other design. */
static GArray *
gather_draws (const TemperPool *self, const TemperFindings *findings, TemperSummary *counts)
{
  const TemperDesign *design = findings->results->design;
  const int runs_per_sample = design->n_seeds * temper_design_block_size (design);
  const bool is_by_seed = is_grid (findings) || self->points->len == 1;
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (int));
  GArray *draws = g_array_new (FALSE, TRUE, sizeof (Draw));
  int last_sample = TEMPER_NONE;

  temper_pool_list_runs (self, findings, runs);
  g_array_set_size (draws, is_by_seed ? design->n_seeds : 0);
  for (guint i = 0; i < runs->len; i++) {
    const int run = g_array_index (runs, int, i);
    const double value = temper_findings_value (findings, run);
    if (!isfinite (value))
      continue;
    if (!is_by_seed && run / runs_per_sample != last_sample)
      g_array_set_size (draws, draws->len + 1);
    last_sample = run / runs_per_sample;

    Draw *draw =
        &g_array_index (draws, Draw, is_by_seed ? run % design->n_seeds : (int)draws->len - 1);
    draw->sum += value;
    draw->n_values++;
    counts->n_values++;
  }
  counts->n_missing = (int)runs->len - counts->n_values;
  return draws;
}

static GArray *
means_of_draws (const TemperPool *self, const TemperFindings *findings, TemperSummary *counts)
{
  g_autoptr (GArray) draws = gather_draws (self, findings, counts);
  GArray *means = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < draws->len; i++) {
    const Draw *draw = &g_array_index (draws, Draw, i);
    if (draw->n_values > 0)
      g_array_append_vals (means, &(double){ draw->sum / draw->n_values }, 1);
  }
  return means;
}

TemperSummary
temper_pool_summarise (const TemperPool *self, const TemperFindings *findings)
{
  TemperSummary summary = { 0 };
  g_autoptr (GArray) means = means_of_draws (self, findings, &summary);
  const int n_draws = (int)means->len;

  summary.mean = temper_summarise ((const double *)means->data, n_draws, 1).mean;
  if (temper_findings_is_of_expectation (findings)) {
    const TemperEstimate share =
        temper_estimate_share ((int)round (summary.mean.value * n_draws), n_draws);
    summary.mean = (TemperEstimate){ summary.mean.value, share.low, share.high };
  }
  return summary;
}
