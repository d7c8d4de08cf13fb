#pragma once

#include "base/source.h"

/* An <experiment> as the file gives it. Its paths are checked only when it is run, so one that has
 * gone stale does not keep the scenario from opening. */

typedef struct {
  const char *path, *low, *high;
  int count; /* 0 if it is not given */
  TemperPlace place;
} TemperVary;

typedef struct {
  const char *name, *label;
  int design;    /* the number of the choice */
  int n_samples; /* 0 if it is not given */
  int n_seeds;
  TemperVary *varies;
  int n_varies;
  TemperPlace place;
} TemperExperiment;
