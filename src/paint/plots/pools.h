#pragma once

#include "paint/plots/findings.h"

/* The points of a design that fall together in a curve or a heat map: those with the same value in
 * a grid, and otherwise those in the same interval. A pool's number is its mark's id. */

/* Whether the factors take only a few values each, so that no intervals are needed. */
bool temper_pools_are_levels (const TemperFindings *findings);

/* Along one factor. */
int temper_pools_count (const TemperFindings *findings, int factor);
double temper_pools_width (const TemperFindings *findings, int factor);
double temper_pools_middle (const TemperFindings *findings, int factor, int nth);

/* The number of the pool that holds a point with these values. */
int temper_pools_find (const TemperFindings *findings, const double *values);

typedef struct {
  GArray *points; /* ints: those of which a run is done. NULL if there are none */
  double across;  /* their mean */
} TemperPool;

/* An array of TemperPool, row by row. */
GArray *temper_pools_gather (const TemperFindings *findings);

/* Its counts are of runs. */
TemperSummary temper_pool_summarise (const TemperPool *self, const TemperFindings *findings);

/* Appends the runs that are done. */
void temper_pool_list_runs (const TemperPool *self, const TemperFindings *findings, GArray *runs);
