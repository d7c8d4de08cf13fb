#pragma once

#include "experiment/results.h"

/* A value with its 95% confidence interval. Each is NAN while there is too little to go by. */
typedef struct {
  double value, low, high;
} TemperEstimate;

typedef struct {
  TemperEstimate mean;
  int n_values, n_missing;
} TemperSummary;

/* Skips what is not finite. The interval is Student's. */
TemperSummary temper_summarise (const double *values, int count, int stride);

/* Wilson's interval. */
TemperEstimate temper_estimate_share (int n_met, int n_tried);

/* Over the seeds of a point that are done, in a whole sweep. For an expectation it is a share. */
TemperSummary temper_results_summarise (const TemperResults *self, int point, int output);

/* How an expectation fares over seeds. */
typedef struct {
  int n_met, n_tried;
  int failing_seed; /* the first, or 0 */
  bool passes;
} TemperVerdict;

void temper_verdict_add (TemperVerdict *self, const TemperProbe *expectation, int seed,
                         bool is_met);

/* Over the rows that are done, in a sweep that has the model's expectations among its outputs. */
TemperVerdict temper_results_judge (const TemperResults *self, const TemperModel *model,
                                    int expectation);
