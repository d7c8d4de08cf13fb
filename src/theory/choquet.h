#pragma once

/* The degree of consideration-based mechanism of thought: criteria that overlap or reinforce each
 * other are weighed by a Sugeno measure, and summed up by the Choquet integral. */

enum { TEMPER_MOST_CRITERIA = 256, TEMPER_MOST_CRITERIA_SETS = 64 };

/* The measure of criteria whose weights sum to this share of the whole. An interaction of 0.5 gives
 * the share itself; towards 0 only all criteria together count, and towards 1 any one is enough. */
double temper_phi (double interaction, double share);

typedef struct {
  int parent; /* an earlier set; the first is the root, and has none */
  double interaction;

  /* Set by preparing */
  double share, lambda;
  double conversion; /* from this set's measure to its parent's */
} TemperCriteriaSet;

typedef struct {
  int set;
  double weight;

  /* Set by preparing */
  double share, measure;
} TemperCriterion;

typedef struct {
  int n_sets, n_criteria;
  TemperCriteriaSet sets[TEMPER_MOST_CRITERIA_SETS];
  TemperCriterion criteria[TEMPER_MOST_CRITERIA];
} TemperHierarchy;

/* Call it once the sets and criteria are filled in. Where there is more than the root, it moves an
 * interaction of 0 or 1 just inside, since those have no conversion. */
void temper_hierarchy_prepare (TemperHierarchy *self);

/* A partial evaluation: how well something does by one criterion. */
typedef struct {
  int criterion;
  double value;
} TemperPartial;

/* Of the criteria that the partials name, each at most once. */
double temper_hierarchy_measure (const TemperHierarchy *self, const TemperPartial *partials,
                                 int count);

/* Criteria without a partial count as 0. Sorts the partials. */
double temper_choquet (const TemperHierarchy *self, TemperPartial *partials, int count);
