#pragma once

#include "experiment/trials.h"

/* The tuner's way through the factors' ranges. */
typedef struct TemperSearch TemperSearch;

typedef struct {
  double values[TEMPER_MOST_FACTORS];
  double shortfall;
  double change; /* from the scenario's own values, in shares of the ranges */
} TemperCandidate;

struct TemperSearch {
  const TemperDesign *design;
  TemperTrials *trials;
  TemperWork *work;
  void (*on_try) (const TemperSearch *self, void *data);
  void *data;

  TemperCandidate best;
  int n_tries;
};

/* The tries that temper_search_find takes when it finds nothing. */
int temper_search_budget (const TemperDesign *design);

/* Tries the scenario's own values, or the nearest in their ranges. */
void temper_search_begin (TemperSearch *self);

/* Goes on from the best point, which it first tries again, since seeds may have been added. Ends at
 * the first point without a shortfall. */
void temper_search_find (TemperSearch *self);

/* Moves the best point towards the scenario's own values, and onto round ones, as far as that adds
 * no shortfall. */
void temper_search_shrink (TemperSearch *self);
