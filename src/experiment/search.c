#include "experiment/search.h"

#include <nlopt.h>

#include "experiment/decimal.h"

/* Changing one more setting is as bad as moving another by this share of its range. */
#define COST_OF_A_CHANGE 0.05

/* A round value may lie this share of the range further out than the edge that was found. */
#define ROUNDING_ROOM 0.03

/* A change that is smaller by less than this is not worth the runs that would prove it. */
#define SMALLEST_GAIN 0.005

/* An answer that fails on new seeds is most likely just over an edge. */
#define REACH_OF_REPAIR 0.2

/* Where nothing meets the expectations, shortfalls this near are alike. */
#define NEGLIGIBLE 1e-4

enum { N_SCAN_STEPS = 8, N_HALVINGS = 7, LEAST_HALVINGS = 3, TRIES_TO_TRADE = 8, RANDOM_SEED = 1 };

typedef struct {
  nlopt_algorithm algorithm;
  int n_tries; /* for each factor, and once more */
} Method;

/* Subplex climbs from the best point so far. DIRECT covers the box evenly, and controlled random
 * search follows narrow valleys that lie across its axes. */
static const Method methods[] = {
  { NLOPT_LN_SBPLX, 12 },   { NLOPT_GN_DIRECT_L, 40 }, { NLOPT_LN_SBPLX, 12 },
  { NLOPT_GN_CRS2_LM, 60 }, { NLOPT_LN_SBPLX, 20 },
};

typedef struct {
  TemperSearch *search;
  nlopt_opt optimiser;
} Errand;

static double
width_of (const TemperFactor *factor)
{
  return factor->high - factor->low;
}

static double
home_of (const TemperFactor *factor)
{
  return temper_factor_settle (factor, isnan (factor->present) ? factor->low + width_of (factor) / 2
                                                               : factor->present);
}

/* A value without needless digits, and the scenario's own if it is all but that. */
static double
tidy (const TemperFactor *factor, double value)
{
  const double grain = temper_decade_of (width_of (factor)) / 1e5;

  return fabs (value - home_of (factor)) < grain
             ? home_of (factor)
             : temper_factor_settle (factor, temper_round_to (value, grain));
}

static double
shift_of (const TemperFactor *factor, double value)
{
  return fabs (value - home_of (factor)) / width_of (factor);
}

static double
change_of (const TemperDesign *design, const double *values)
{
  double change = 0;

  for (int i = 0; i < design->n_factors; i++) {
    const double shift = shift_of (&design->factors[i], values[i]);
    change += shift > 0 ? COST_OF_A_CHANGE + shift : 0;
  }
  return change;
}

static void
try_point (TemperSearch *self, TemperCandidate *point, double bar)
{
  point->change = change_of (self->design, point->values);
  point->shortfall = temper_trials_shortfall (self->trials, point->values, bar);
  self->n_tries++;
  self->on_try (self, self->data);
}

/* On a plateau every point ties with the best, and none is worth all the seeds. */
static double
offer (TemperSearch *self, TemperCandidate point)
{
  const double bar = fmax (self->best.shortfall - NEGLIGIBLE, 0);

  try_point (self, &point, bar);
  if (point.shortfall <= bar)
    self->best = point;
  return point.shortfall;
}

static bool
is_over (const TemperSearch *self)
{
  return self->best.shortfall == 0 || temper_work_is_cancelled (self->work);
}

static TemperCandidate
home (const TemperDesign *design)
{
  TemperCandidate point = { 0 };

  for (int i = 0; i < design->n_factors; i++)
    point.values[i] = home_of (&design->factors[i]);
  return point;
}

static void
start_at (TemperSearch *self, TemperCandidate point)
{
  self->best = point;
  self->best.shortfall = INFINITY;
  offer (self, point);
}

void
temper_search_begin (TemperSearch *self)
{
  start_at (self, home (self->design));
}

/* One setting at a time, nearest first, since that is the change that people like best. The reach
 * is a share of the ranges. */
static void
scan_axes (TemperSearch *self, double reach)
{
  const TemperCandidate start = self->best;

  for (int step = 1; step <= N_SCAN_STEPS; step++) {
    for (int way = 0; way < 2 * self->design->n_factors && !is_over (self); way++) {
      const TemperFactor *factor = &self->design->factors[way / 2];
      const double shift = (way % 2 ? -step : step) * reach * width_of (factor) / N_SCAN_STEPS;
      TemperCandidate point = start;
      point.values[way / 2] = tidy (factor, start.values[way / 2] + shift);
      offer (self, point);
    }
  }
}

/* NLopt works in the unit cube. */
static TemperCandidate
point_at (const TemperDesign *design, const double *shares)
{
  TemperCandidate point = { 0 };

  for (int i = 0; i < design->n_factors; i++)
    point.values[i] = tidy (&design->factors[i],
                            design->factors[i].low + shares[i] * width_of (&design->factors[i]));
  return point;
}

static void
optimise (TemperSearch *self, Method method, nlopt_func objective, double first_step)
{
  const TemperDesign *design = self->design;
  Errand errand = { self, nlopt_create (method.algorithm, (unsigned)design->n_factors) };
  double shares[TEMPER_MOST_FACTORS];
  double least = 0;

  for (int i = 0; i < design->n_factors; i++)
    shares[i] = temper_clamp (
        (self->best.values[i] - design->factors[i].low) / width_of (&design->factors[i]), 0, 1);
  nlopt_set_min_objective (errand.optimiser, objective, &errand);
  nlopt_set_lower_bounds1 (errand.optimiser, 0);
  nlopt_set_upper_bounds1 (errand.optimiser, 1);
  nlopt_set_initial_step1 (errand.optimiser, first_step);
  nlopt_set_maxeval (errand.optimiser, method.n_tries * (design->n_factors + 1));
  nlopt_srand (RANDOM_SEED);
  /* However it ends, the best point has been kept along the way. */
  nlopt_optimize (errand.optimiser, shares, &least);
  nlopt_destroy (errand.optimiser);
}

/* Not every method stops at once when it is told to. */
static double
shortfall_at (unsigned n, const double *shares, G_GNUC_UNUSED double *gradient, void *data)
{
  const Errand *errand = data;

  if (!is_over (errand->search))
    return offer (errand->search, point_at (errand->search->design, shares));
  nlopt_force_stop (errand->optimiser);
  return 0;
}

int
temper_search_budget (const TemperDesign *design)
{
  int n_tries = 2 * N_SCAN_STEPS * design->n_factors;

  for (gsize i = 0; i < G_N_ELEMENTS (methods); i++)
    n_tries += methods[i].n_tries * (design->n_factors + 1);
  return n_tries;
}

void
temper_search_find (TemperSearch *self)
{
  const bool was_an_answer = self->best.shortfall == 0;

  start_at (self, self->best);
  scan_axes (self, was_an_answer ? REACH_OF_REPAIR : 1);
  for (gsize i = 0; i < G_N_ELEMENTS (methods) && !is_over (self); i++)
    optimise (self, methods[i], shortfall_at, 0.25);
}

/* Takes the point if it falls no shorter than the best. */
static bool
move_to (TemperSearch *self, TemperCandidate point)
{
  const double bar = self->best.shortfall > 0 ? self->best.shortfall + NEGLIGIBLE : 0;

  try_point (self, &point, bar);
  if (point.shortfall <= bar)
    self->best = point;
  return point.shortfall <= bar;
}

static bool
move_one (TemperSearch *self, int factor, double value)
{
  TemperCandidate point = self->best;

  point.values[factor] = value;
  return value == self->best.values[factor] || move_to (self, point);
}

/* Points that would be hardly a smaller change need no run. */
static double
change_at (unsigned n, const double *shares, G_GNUC_UNUSED double *gradient, void *data)
{
  TemperSearch *self = ((const Errand *)data)->search;
  const TemperCandidate point = point_at (self->design, shares);
  const double change = change_of (self->design, point.values);

  if (change > self->best.change - 4 * SMALLEST_GAIN || move_to (self, point))
    return change;
  return 2 * self->best.change - change;
}

/* Finds the edge between the best point and home, along one factor, or along all for TEMPER_NONE.
 */
static void
halve (TemperSearch *self, int factor)
{
  const TemperCandidate start = self->best;
  const double span = factor == TEMPER_NONE
                          ? start.change / 4
                          : shift_of (&self->design->factors[factor], start.values[factor]);
  double near = 0;
  double far = 1;

  for (int n_left = N_HALVINGS;
       n_left > 0 && (n_left > N_HALVINGS - LEAST_HALVINGS || (far - near) * span > SMALLEST_GAIN);
       n_left--) {
    const double share = (near + far) / 2;
    TemperCandidate point = start;
    for (int i = 0; i < self->design->n_factors; i++) {
      const TemperFactor *each = &self->design->factors[i];
      if (factor == TEMPER_NONE || factor == i)
        point.values[i] = tidy (each, home_of (each) + share * (start.values[i] - home_of (each)));
    }
    *(move_to (self, point) ? &far : &near) = share;
  }
}

/* The roundest value that will do: a multiple of 1, 0.5, 0.1, 0.05 and so on, just beyond the edge.
 */
static void
round_off (TemperSearch *self, int index)
{
  const TemperFactor *factor = &self->design->factors[index];
  const double value = self->best.values[index];
  const double room = fmin (ROUNDING_ROOM * width_of (factor), fabs (value - home_of (factor)) / 2);
  double unit = temper_decade_of (width_of (factor));

  for (int i = 0; i < 10; i++) {
    const double below = temper_round_to (value - unit * (0.5 - 1e-6), unit);
    const double sides[] = { below, temper_as_printed (below + unit) };
    for (int side = 0; side < 2; side++) {
      const double rounded = sides[value > home_of (factor) ? side : 1 - side];
      if (fabs (rounded - value) <= room && rounded == temper_factor_settle (factor, rounded) &&
          move_one (self, index, rounded))
        return;
    }
    unit /= i % 2 ? 5 : 2;
  }
}

static int
count_changed (const TemperSearch *self)
{
  int count = 0;

  for (int i = 0; i < self->design->n_factors; i++)
    count += self->best.values[i] != home_of (&self->design->factors[i]);
  return count;
}

void
temper_search_shrink (TemperSearch *self)
{
  const TemperDesign *design = self->design;

  for (int i = 0; i < design->n_factors; i++)
    move_one (self, i, home_of (&design->factors[i]));
  if (count_changed (self) > 1 && self->best.shortfall == 0) {
    halve (self, TEMPER_NONE);
    optimise (self, (Method){ NLOPT_LN_SBPLX, TRIES_TO_TRADE }, change_at, 0.1);
  }
  for (int i = 0; i < design->n_factors; i++) {
    if (move_one (self, i, home_of (&design->factors[i])))
      continue;
    halve (self, i);
    round_off (self, i);
  }
}
