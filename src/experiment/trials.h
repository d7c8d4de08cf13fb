#pragma once

#include "experiment/statistics.h"
#include "experiment/work.h"

/* Tries points for the tuner, on the task of its work. It remembers their runs. */
typedef struct TemperTrials TemperTrials;

/* Borrows all three. It starts with the design's seeds. */
TemperTrials *temper_trials_new (const TemperSubject *subject, const TemperDesign *design,
                                 TemperWork *work);
void temper_trials_free (TemperTrials *self);

/* Puts a seed that has shown itself hard before the others, so that a point which fails it is
 * dropped soon. */
void temper_trials_add_seed (TemperTrials *self, int seed);

/* How far the point is from meeting the expectations with seeds to spare: 0 if it does, up to 1,
 * and 2 at a fault. It gives up as soon as a few seeds put that above the bar. */
double temper_trials_shortfall (TemperTrials *self, const double *values, double bar);

/* The verdict on each expectation over a row of seeds. The seeds that fail an expectation which
 * does not pass are appended to the array of int, which may be NULL. False, with diagnostics, at a
 * fault. */
bool temper_trials_judge (TemperTrials *self, const double *values, int first_seed, int n_seeds,
                          TemperVerdict *verdicts, GArray *failing_seeds,
                          TemperDiagnostics *diagnostics);

/* PATH=VALUE for each factor whose value is not the scenario's own. */
char **temper_trials_changes (const TemperDesign *design, const double *values);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperTrials, temper_trials_free)
