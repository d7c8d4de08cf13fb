#pragma once

#include "experiment/statistics.h"

/* How much each factor of a Morris or Sobol design matters to one output's mean over the seeds.
 * The intervals come from a bootstrap with a fixed seed. */

typedef struct {
  /* Sobol: shares of the variance, by the factor alone and with its interactions */
  TemperEstimate first_order, total;

  /* Morris: the mean size, mean and spread of the effects, for a step over the whole range */
  TemperEstimate mu_star, mu, sigma;
} TemperInfluence;

typedef struct {
  TemperInfluence factors[TEMPER_MOST_FACTORS];
  int n_used;    /* blocks or trajectories that are done and have a value at every point */
  int n_dropped; /* those that are done and have not */
} TemperSensitivity;

/* Works on the part of a whole sweep that is done. Its time grows with that, and is about 10 ms for
 * 1,000 blocks of three factors, so do not call it for every frame. */
TemperSensitivity temper_sensitivity (const TemperResults *results, int output);

/* As a new string: measure,path,index,value,low,high,samples */
char *temper_sensitivity_to_csv (const TemperResults *results);
