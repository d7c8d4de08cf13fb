#pragma once

#include "experiment/probes.h"
#include "run/csv.h"
#include "support/support.h"

/* Runs to the end, and gives the hash of every gauge at every tick and of every event, to the last
 * printed digit. The probes, which may be NULL, follow the run. */
static inline char *
test_run_fingerprint (TestRun *run, TemperProbes *probes)
{
  g_autoptr (TemperColumns) gauges = temper_columns_new (run->model, NULL, NULL);
  g_autoptr (GString) record = g_string_new (NULL);

  for (gint64 tick = 0; tick <= run->model->last_tick; tick++) {
    test_run_to (run, (double)tick * run->model->step);
    temper_columns_append_row (gauges, run->sim, record);
    if (probes) {
      temper_probes_observe_expectations (probes, run->sim);
      temper_probes_observe_measures (probes, run->sim);
    }
  }
  for (guint i = 0; i < run->events->len; i++)
    temper_csv_append_event (record, run->model, &g_array_index (run->events, TemperEvent, i));
  return g_compute_checksum_for_string (G_CHECKSUM_SHA1, record->str, -1);
}
