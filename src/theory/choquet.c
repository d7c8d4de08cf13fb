#include "theory/choquet.h"

#include "base/maths.h"

#define MARGIN 1e-6 /* by which a hierarchy's interactions stay inside 0 to 1 */

static double
base_of (double interaction)
{
  const double odds = (1 - interaction) / interaction;

  return odds * odds;
}

static bool
is_minimum (double interaction)
{
  return temper_equal (interaction, 0);
}

double
temper_phi (double interaction, double share)
{
  if (is_minimum (interaction))
    return temper_at_least (share, 1);
  if (temper_equal (interaction, 1))
    return share > 0;

  const double base = base_of (interaction);
  /* Here the quotient is nearly 0 / 0, and the start of its series is more exact. */
  if (fabs (base - 1) < 1e-5)
    return share * (1 + (share - 1) * (base - 1) / 2);
  return (temper_power (base, share) - 1) / (base - 1);
}

static void
share_out (TemperHierarchy *self)
{
  double total = 0;

  for (int i = 0; i < self->n_criteria; i++)
    total += self->criteria[i].weight;
  for (int i = 0; i < self->n_sets; i++)
    self->sets[i].share = 0;
  for (int i = 0; i < self->n_criteria; i++) {
    TemperCriterion *criterion = &self->criteria[i];
    criterion->share = total > 0 ? criterion->weight / total : 0;
    self->sets[criterion->set].share += criterion->share;
  }
  for (int i = self->n_sets - 1; i > 0; i--)
    self->sets[self->sets[i].parent].share += self->sets[i].share;
}

void
temper_hierarchy_prepare (TemperHierarchy *self)
{
  share_out (self);
  for (int i = 0; i < self->n_sets; i++) {
    TemperCriteriaSet *set = &self->sets[i];
    if (self->n_sets > 1)
      set->interaction = temper_clamp (set->interaction, MARGIN, 1 - MARGIN);
    set->lambda = is_minimum (set->interaction) ? INFINITY : base_of (set->interaction) - 1;

    const double whole = i > 0 ? temper_phi (set->interaction, set->share) : 0;
    set->conversion =
        whole > 0 ? temper_phi (self->sets[set->parent].interaction, set->share) / whole : 0;
  }
  for (int i = 0; i < self->n_criteria; i++) {
    TemperCriterion *criterion = &self->criteria[i];
    criterion->measure = temper_phi (self->sets[criterion->set].interaction, criterion->share);
  }
}

/* Sugeno's rule. It gives phi of a sum from phi of its parts, so phi is never inverted. */
static double
unite (const TemperCriteriaSet *set, double a, double b)
{
  return a + b + set->lambda * a * b;
}

static double
sum_shares (const TemperHierarchy *self, const TemperPartial *partials, int count)
{
  double sum = 0;

  for (int i = 0; i < count; i++)
    sum += self->criteria[partials[i].criterion].share;
  return sum;
}

double
temper_hierarchy_measure (const TemperHierarchy *self, const TemperPartial *partials, int count)
{
  double measures[TEMPER_MOST_CRITERIA_SETS];

  if (is_minimum (self->sets[0].interaction))
    return temper_phi (0, sum_shares (self, partials, count));

  measures[0] = 0;
  for (int i = 1; i < self->n_sets; i++)
    measures[i] = 0;
  for (int i = 0; i < count; i++) {
    const TemperCriterion *criterion = &self->criteria[partials[i].criterion];
    const int set = criterion->set;
    measures[set] = unite (&self->sets[set], measures[set], criterion->measure);
  }
  for (int i = self->n_sets - 1; i > 0; i--) {
    const int parent = self->sets[i].parent;
    measures[parent] =
        unite (&self->sets[parent], measures[parent], self->sets[i].conversion * measures[i]);
  }
  return MIN (measures[0], 1);
}

static void
sort_ascending (TemperPartial *partials, int count)
{
  for (int i = 1; i < count; i++) {
    const TemperPartial partial = partials[i];
    int place = i;
    for (; place > 0 && partials[place - 1].value > partial.value; place--)
      partials[place] = partials[place - 1];
    partials[place] = partial;
  }
}

double
temper_choquet (const TemperHierarchy *self, TemperPartial *partials, int count)
{
  double integral = 0;
  double reached = 0;

  sort_ascending (partials, count);
  for (int i = 0; i < count; i++) {
    if (partials[i].value > reached)
      integral +=
          (partials[i].value - reached) * temper_hierarchy_measure (self, partials + i, count - i);
    reached = partials[i].value;
  }
  return integral;
}
