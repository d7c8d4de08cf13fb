#include "theory/composite.h"

#include "base/maths.h"

double
temper_will_update (double level, double base, double gain, double change)
{
  const double next = level + gain * (base - level) + change;

  /* Without an end to a will's fading, it would sink into slow subnormal numbers. */
  return next < 1e-100 ? 0 : MIN (next, 1);
}

static double
sum_over (TemperParallel parallel, const double values[TEMPER_N_BODY_PARTS])
{
  double sum = 0;

  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++)
    sum += temper_parallel_has (parallel, part) ? values[part] : 0;
  return sum;
}

double
temper_parallel_score (TemperParallel self, const double scores[TEMPER_N_BODY_PARTS])
{
  int count = 0;

  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++) {
    if (temper_parallel_has (self, part) && !temper_above (scores[part], 0))
      return 0;
    count += temper_parallel_has (self, part);
  }
  return count > 0 ? sum_over (self, scores) / count : 0;
}

int
temper_choice_offer (const double scores[TEMPER_N_BODY_PARTS], double similarity,
                     TemperParallel offered[TEMPER_MOST_PARALLELS])
{
  double best = 0;
  int count = 0;

  /* A mean never beats its largest term. */
  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++)
    best = MAX (best, scores[part]);
  for (int parts = 1; parts <= TEMPER_MOST_PARALLELS; parts++) {
    const TemperParallel parallel = (TemperParallel)parts;
    const double score = temper_parallel_score (parallel, scores);
    if (score > 0 && (temper_above (score / best, similarity) || temper_equal (score / best, 1)))
      offered[count++] = parallel;
  }
  return count;
}

double
temper_effectiveness (const double *first, const double *second, int n_wills)
{
  double sum = 0;

  for (int i = 0; i < n_wills; i++)
    sum -= first[i] * second[i];
  return sum;
}

TemperParallel
temper_sequence_pick (const double scores[TEMPER_N_BODY_PARTS],
                      const double effectiveness[TEMPER_N_BODY_PARTS])
{
  TemperParallel best = 0;

  for (int parts = 1; parts <= TEMPER_MOST_PARALLELS; parts++) {
    const TemperParallel parallel = (TemperParallel)parts;
    const double score = temper_parallel_score (parallel, scores);
    const double own = sum_over (parallel, effectiveness);
    const double most = sum_over (best, effectiveness);
    const bool wins_tie = best != 0 && temper_equal (own, most) &&
                          temper_above (score, temper_parallel_score (best, scores));
    if (score > 0 && (temper_above (own, most) || wins_tie))
      best = parallel;
  }
  return best;
}
