#pragma once

#include <gio/gio.h>

#include "experiment/subject.h"

/* Runs a scenario on its own seed, tries its expectations on seeds 1 to n_seeds, and gives it all
 * as a PDF. NULL if it is cancelled, or with diagnostics if the run meets a fault. Any thread may
 * call it. */
GBytes *temper_report_write (TemperSubject *subject, int n_seeds, int n_jobs,
                             GCancellable *cancellable, TemperDiagnostics *diagnostics);
