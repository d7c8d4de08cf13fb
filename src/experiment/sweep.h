#pragma once

#include "experiment/results.h"

/* Fills a table of results on threads of its own. Each run is what "temper-cli run" gives with the
 * point's overrides and the seed. One thread starts, polls and frees it, and reads the results. */
typedef struct TemperSweep TemperSweep;

typedef enum {
  TEMPER_WORK_RUNNING,
  TEMPER_WORK_DONE,
  TEMPER_WORK_CANCELLED,
  TEMPER_WORK_FAILED, /* a run met a fault */
} TemperWorkState;

/* Does the rows from n_done on, so it also resumes. The results' design must have passed its check,
 * and they must outlive the sweep. No jobs means one for each core. */
TemperSweep *temper_sweep_start (TemperSubject *subject, TemperResults *results, int n_jobs);

/* Waits for the end for at most this long, which may be 0, and brings n_done up to date. Rows come
 * in order, and end before a run that met a fault. */
TemperWorkState temper_sweep_poll (TemperSweep *self, double seconds);

/* NAN until there is something to go by. */
double temper_sweep_seconds_left (const TemperSweep *self);

/* After TEMPER_WORK_FAILED: the fault, then the point and seed of its run. */
void temper_sweep_report_fault (const TemperSweep *self, TemperDiagnostics *diagnostics);

/* Both take effect within a tick. Freeing cancels too. */
void temper_sweep_cancel (TemperSweep *self);
void temper_sweep_free (TemperSweep *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperSweep, temper_sweep_free)
