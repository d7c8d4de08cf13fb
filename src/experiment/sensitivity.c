#include "experiment/sensitivity.h"

#include <stdlib.h>

#include "experiment/sampling.h"
#include "run/csv.h"

/* With 199 resamples, the fifth from each end bounds 95%. */
enum { N_RESAMPLES = 199, TAIL = 5 };
enum { MOST_TERMS = 3 * TEMPER_MOST_FACTORS };

typedef enum { FIRST_ORDER, TOTAL, MU_STAR, MU, SIGMA, N_INDICES } Index;

/* Every index is a function of the means of terms that each block gives, so a resample only adds up
 * rows. */
typedef struct {
  const TemperDesign *design;
  GArray *terms;
  int width, n_rows;
} Table;

typedef double Indices[TEMPER_MOST_FACTORS][N_INDICES];

/* False if some point has no value. */
static bool
read_block (const TemperResults *results, int output, int block, double *means)
{
  const int size = temper_design_block_size (results->design);

  for (int i = 0; i < size; i++) {
    means[i] = temper_results_summarise (results, block * size + i, output).mean.value;
    if (isnan (means[i]))
      return false;
  }
  return true;
}

/* Saltelli's estimator for the first order and Jansen's for the total. Taking a typical value off
 * the output changes neither's expectation, and keeps a large mean from drowning them. */
static void
sobol_terms (const TemperDesign *design, const double *means, double centre, double *terms)
{
  const double a = means[0] - centre;
  const double b = means[1] - centre;

  for (int i = 0; i < design->n_factors; i++) {
    const double change = means[i + 2] - means[0];
    *terms++ = b * change;
    *terms++ = change * change / 2;
  }
  terms[0] = (a + b) / 2;
  terms[1] = (a * a + b * b) / 2;
}

static void
morris_terms (const TemperDesign *design, const double *means, int trajectory, double *terms)
{
  const int first = trajectory * temper_design_block_size (design);
  double start[TEMPER_MOST_FACTORS];
  double end[TEMPER_MOST_FACTORS];

  temper_design_point (design, first, start);
  temper_design_point (design, first + design->n_factors, end);
  for (int i = 0; i < design->n_factors; i++) {
    const TemperFactor *factor = &design->factors[i];
    const int step = temper_sample_morris_step (trajectory, i, design->n_factors);
    const double effect =
        (means[step + 1] - means[step]) * (factor->high - factor->low) / (end[i] - start[i]);
    *terms++ = effect;
    *terms++ = fabs (effect);
    *terms++ = effect * effect;
  }
}

static Table
table_of (const TemperResults *results, int output, int n_blocks)
{
  const TemperDesign *design = results->design;
  const bool is_sobol = design->kind == TEMPER_DESIGN_SOBOL;
  const double centre =
      temper_summarise (results->values + output, results->n_done, results->n_outputs).mean.value;
  Table table = { design, g_array_new (FALSE, FALSE, sizeof (double)),
                  is_sobol ? 2 * design->n_factors + 2 : 3 * design->n_factors };

  for (int block = 0; block < n_blocks; block++) {
    double means[TEMPER_MOST_FACTORS + 2] = { 0 };
    double terms[MOST_TERMS];
    if (!read_block (results, output, block, means))
      continue;
    if (is_sobol)
      sobol_terms (design, means, centre, terms);
    else
      morris_terms (design, means, block, terms);
    g_array_append_vals (table.terms, terms, (guint)table.width);
    table.n_rows++;
  }
  return table;
}

/* An output that never varies has no variance to share out, and no factor matters to it. */
static void
sobol_indices (int n_factors, const double *means, Indices indices)
{
  const double *own = means + 2 * (gsize)n_factors;
  const double variance = own[1] - own[0] * own[0];

  for (int i = 0; i < n_factors; i++, means += 2) {
    indices[i][FIRST_ORDER] = variance > 0 ? means[0] / variance : 0;
    indices[i][TOTAL] = variance > 0 ? means[1] / variance : 0;
  }
}

static void
morris_indices (int n_factors, int n_rows, const double *means, Indices indices)
{
  for (int i = 0; i < n_factors; i++, means += 3) {
    const double variance = means[2] - means[0] * means[0];
    indices[i][MU] = means[0];
    indices[i][MU_STAR] = means[1];
    indices[i][SIGMA] = variance > 1e-12 * means[2] ? sqrt (variance * n_rows / (n_rows - 1)) : 0;
  }
}

/* Resample 0 is the table itself. */
static void
estimate (const Table *table, int resample, Indices indices)
{
  double means[MOST_TERMS] = { 0 };

  for (int i = 0; i < table->n_rows; i++) {
    const int row = resample == 0
                        ? i
                        : (int)(table->n_rows *
                                temper_sample_uniform ("bootstrap", (guint64)resample, (guint64)i));
    const double *terms = &g_array_index (table->terms, double, (gsize)row *(gsize)table->width);
    for (int term = 0; term < table->width; term++)
      means[term] += terms[term];
  }
  for (int term = 0; term < table->width; term++)
    means[term] /= table->n_rows;
  if (table->design->kind == TEMPER_DESIGN_SOBOL)
    sobol_indices (table->design->n_factors, means, indices);
  else
    morris_indices (table->design->n_factors, table->n_rows, means, indices);
}

static int
compare_numbers (const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static bool
has_index (const TemperDesign *design, Index index)
{
  return temper_design_has_sensitivity (design) &&
         (design->kind == TEMPER_DESIGN_SOBOL) == (index <= TOTAL);
}

static TemperEstimate
percentiles (Indices *resamples, int factor, Index index)
{
  double values[N_RESAMPLES];

  for (int i = 0; i < N_RESAMPLES; i++)
    values[i] = resamples[i + 1][factor][index];
  qsort (values, N_RESAMPLES, sizeof *values, compare_numbers);
  return (TemperEstimate){ resamples[0][factor][index], values[TAIL - 1],
                           values[N_RESAMPLES - TAIL] };
}

static TemperEstimate *
estimate_in (TemperInfluence *influence, Index index)
{
  TemperEstimate *const estimates[N_INDICES] = { &influence->first_order, &influence->total,
                                                 &influence->mu_star, &influence->mu,
                                                 &influence->sigma };

  return estimates[index];
}

TemperSensitivity
temper_sensitivity (const TemperResults *results, int output)
{
  const TemperDesign *design = results->design;
  const int n_blocks = temper_design_has_sensitivity (design)
                           ? results->n_done / design->n_seeds / temper_design_block_size (design)
                           : 0;
  const Table table = table_of (results, output, n_blocks);
  Indices *resamples = g_new0 (Indices, N_RESAMPLES + 1);
  TemperSensitivity sensitivity = { .n_used = table.n_rows, .n_dropped = n_blocks - table.n_rows };

  for (int i = 0; table.n_rows > 1 && i <= N_RESAMPLES; i++)
    estimate (&table, i, resamples[i]);
  for (int factor = 0; factor < design->n_factors; factor++)
    for (Index index = 0; index < N_INDICES; index++)
      *estimate_in (&sensitivity.factors[factor], index) =
          table.n_rows > 1 && has_index (design, index) ? percentiles (resamples, factor, index)
                                                        : (TemperEstimate){ NAN, NAN, NAN };
  g_free (resamples);
  g_array_unref (table.terms);
  return sensitivity;
}

static void
append_estimate (GString *text, TemperEstimate estimate)
{
  const double numbers[] = { estimate.value, estimate.low, estimate.high };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    g_string_append_printf (text, ",%s", isnan (numbers[i]) ? "" : temper_digits (numbers[i]).text);
}

static void
append_output (GString *text, const TemperResults *results, int output)
{
  static const char *const names[N_INDICES] = { "first_order", "total", "mu_star", "mu", "sigma" };
  TemperSensitivity sensitivity = temper_sensitivity (results, output);

  for (int factor = 0; factor < results->design->n_factors; factor++) {
    for (Index index = 0; index < N_INDICES; index++) {
      if (!has_index (results->design, index))
        continue;
      temper_csv_append_text (text, results->outputs[output]);
      temper_csv_append_text (g_string_append_c (text, ','), results->design->factors[factor].path);
      g_string_append_printf (text, ",%s", names[index]);
      append_estimate (text, *estimate_in (&sensitivity.factors[factor], index));
      g_string_append_printf (text, ",%d\n", sensitivity.n_used);
    }
  }
}

char *
temper_sensitivity_to_csv (const TemperResults *results)
{
  GString *text = g_string_new ("measure,path,index,value,low,high,samples\n");

  for (int output = 0; output < results->n_outputs; output++)
    append_output (text, results, output);
  return g_string_free (text, FALSE);
}
