#pragma once

#include <stdatomic.h>

#include "engine/sim.h"

/* Warnings of what loads and runs, but is unlikely to be what was meant. Each names a mend. Nothing
 * is said of the built-in library, nor of a part of a kind that works for any one agent. */

/* What shows in the model itself. */
void temper_lint_model (const TemperModel *model, TemperDiagnostics *diagnostics);

/* What shows only in a run: dithering, and plans that are never used. */
typedef struct TemperRunLint TemperRunLint;

/* All that it needs to hear of to report dithering. */
#define TEMPER_DITHERING_EVENTS                                                                    \
  (TEMPER_EVENTS_OF (TEMPER_EVENT_GOAL_SUSPENDED) |                                                \
   TEMPER_EVENTS_OF (TEMPER_EVENT_GOAL_ACHIEVED) | TEMPER_EVENTS_OF (TEMPER_EVENT_GOAL_FAILED))

TemperRunLint *temper_run_lint_new (TemperModel *model);
void temper_run_lint_free (TemperRunLint *self);
void temper_run_lint_add_event (const TemperEvent *event, void *lint);
void temper_run_lint_report_dithering (TemperRunLint *self, TemperDiagnostics *diagnostics);

/* Call it after a whole run. A plan may wait on chance, so a short scenario is first tried on other
 * seeds. The flag, which may be NULL, stops that from another thread. */
void temper_run_lint_report_unused (TemperRunLint *self, const atomic_bool *is_cancelled,
                                    TemperDiagnostics *diagnostics);

/* Runs the model and reports both. A run that meets a fault says nothing of unused plans. */
void temper_lint_run (TemperModel *model, const atomic_bool *is_cancelled,
                      TemperDiagnostics *diagnostics);
