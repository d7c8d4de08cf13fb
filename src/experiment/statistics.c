#include "experiment/statistics.h"

/* The point of the normal distribution with 2.5% above it. */
#define Z 1.959963984540054

/* The same point of Student's distribution. From five degrees of freedom on, the Cornish-Fisher
 * series is within 0.001 of it. */
static double
student (int freedom)
{
  static const double exact[] = { NAN, 12.706205, 4.302653, 3.182446, 2.776445 };
  const double square = Z * Z;
  const double terms[] = {
    (square + 1) / 4,
    ((5 * square + 16) * square + 3) / 96,
    (((3 * square + 19) * square + 17) * square - 15) / 384,
    ((((79 * square + 776) * square + 1482) * square - 1920) * square - 945) / 92160,
  };
  double sum = 0;

  if (freedom < (int)G_N_ELEMENTS (exact))
    return exact[freedom];
  for (int i = G_N_ELEMENTS (terms) - 1; i >= 0; i--)
    sum = (sum + terms[i]) / freedom;
  return Z * (1 + sum);
}

/* Welford's update, which loses no digits to a large mean. */
TemperSummary
temper_summarise (const double *values, int count, int stride)
{
  TemperSummary summary = { { NAN, NAN, NAN } };
  double mean = 0;
  double squares = 0;

  for (int i = 0; i < count; i++, values += stride) {
    if (!isfinite (*values))
      continue;

    const double offset = *values - mean;
    mean += offset / ++summary.n_values;
    squares += offset * (*values - mean);
  }
  summary.n_missing = count - summary.n_values;
  if (summary.n_values > 0) {
    const int freedom = summary.n_values - 1;
    const double reach = student (freedom) * sqrt (squares / MAX (freedom, 1) / summary.n_values);
    summary.mean = (TemperEstimate){ mean, mean - reach, mean + reach };
  }
  return summary;
}

TemperEstimate
temper_estimate_share (int n_met, int n_tried)
{
  if (n_tried == 0)
    return (TemperEstimate){ NAN, NAN, NAN };

  const double share = (double)n_met / n_tried;
  const double middle = (n_met + Z * Z / 2) / (n_tried + Z * Z);
  const double reach = Z * sqrt (n_met * (1 - share) + Z * Z / 4) / (n_tried + Z * Z);
  return (TemperEstimate){ share, n_met > 0 ? middle - reach : 0,
                           n_met < n_tried ? middle + reach : 1 };
}

TemperSummary
temper_results_summarise (const TemperResults *self, int point, int output)
{
  const int first = point * self->design->n_seeds;
  const int count = CLAMP (self->n_done - first, 0, self->design->n_seeds);
  TemperSummary summary =
      temper_summarise (temper_results_row (self, first) + output, count, self->n_outputs);

  if (output >= self->n_measures && count > 0)
    summary.mean = temper_estimate_share ((int)round (summary.mean.value * count), count);
  return summary;
}

void
temper_verdict_add (TemperVerdict *self, const TemperProbe *expectation, int seed, bool is_met)
{
  self->n_tried++;
  self->n_met += is_met;
  if (!is_met && self->failing_seed == 0)
    self->failing_seed = seed;
  self->passes = temper_at_least ((double)self->n_met / self->n_tried, expectation->share_of_seeds);
}

TemperVerdict
temper_results_judge (const TemperResults *self, const TemperModel *model, int expectation)
{
  TemperVerdict verdict = { 0 };

  for (int row = 0; row < self->n_done; row++)
    temper_verdict_add (&verdict, &model->expectations[expectation],
                        temper_results_run (self, row) % self->design->n_seeds + 1,
                        temper_results_row (self, row)[self->n_measures + expectation] != 0);
  return verdict;
}
