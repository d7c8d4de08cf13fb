#pragma once

#include "experiment/results.h"
#include "experiment/work.h"

/* Fills a table of results on threads of its own. Each run is what "temper-cli run" gives with the
 * point's overrides and the seed. One thread starts, polls and frees it, and reads the results. */
typedef struct TemperSweep TemperSweep;

/* Does the rows from n_done on, so it also resumes. The results' design must have passed its check,
 * and they must outlive the sweep. No jobs means one for each core. */
TemperSweep *temper_sweep_start (TemperSubject *subject, TemperResults *results, int n_jobs);

/* Waits for the end for at most this long, which may be 0, and brings n_done up to date. Rows come
 * in order. A run that meets a fault does not stop the others, but the end is TEMPER_WORK_FAILED.
 */
TemperWorkState temper_sweep_poll (TemperSweep *self, double seconds);

/* NAN until there is something to go by. */
double temper_sweep_seconds_left (const TemperSweep *self);

/* The first fault among the rows that it has done, if any, then the point and seed of that run. */
void temper_sweep_report_fault (const TemperSweep *self, TemperDiagnostics *diagnostics);

/* Both take effect within a tick. Freeing cancels too. */
void temper_sweep_cancel (TemperSweep *self);
void temper_sweep_free (TemperSweep *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperSweep, temper_sweep_free)
