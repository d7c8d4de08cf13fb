#pragma once

#include "experiment/results.h"

/* A value with its 95% confidence interval. Each is NAN while there is too little to go by. */
typedef struct {
  double value, low, high;
} TemperEstimate;

typedef struct {
  TemperEstimate mean;
  double least, most;
  int n_values, n_missing;
} TemperSummary;

/* Skips NANs. The interval is Student's. */
TemperSummary temper_summarise (const double *values, int count, int stride);

/* Wilson's interval. */
TemperEstimate temper_estimate_share (int n_met, int n_tried);

/* Over the seeds of a point that are done, in a whole sweep. For an expectation it is a share. */
TemperSummary temper_results_summarise (const TemperResults *self, int point, int output);
