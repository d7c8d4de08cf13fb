#pragma once

#include <glib.h>

#include "theory/network.h"

/* Fits a network to a fuzzy amygdala by L-BFGS, on inputs drawn uniformly. */

typedef struct {
  int n_hidden, n_samples, n_steps, seed;
} TemperTrainingPlan;

#define TEMPER_USUAL_TRAINING ((TemperTrainingPlan){ 32, 4000, 1500, 1 })

enum { TEMPER_FRESH_SAMPLES = 10000 };

typedef struct {
  TemperAmygdalaRules rules;
  int n_hidden;
  int n_steps;  /* that were taken: the fit may settle early */
  double error; /* RMS, on fresh samples */
  double weights[];
} TemperFit;

/* Called after each step with the least RMS error on the samples so far. False cancels. */
typedef bool (*TemperTrainingProgress) (int step, double error, void *data);

/* Free the fit with g_free. NULL if it was cancelled, or NLopt could not start. Progress may be
 * NULL. The weights are rounded as a file holds them, so the error is that of the stored network.
 */
TemperFit *temper_train (const TemperAmygdalaRules *rules, const TemperTrainingPlan *plan,
                         TemperTrainingProgress progress, void *data);
