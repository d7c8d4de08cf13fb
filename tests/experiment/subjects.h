#pragma once

/* Subjects and designs from text, as the command line makes them. */

#include "experiment/sweep.h"
#include "scenario/cases.h"

static inline void
assert_no_diagnostics (const TemperDiagnostics *diagnostics)
{
  g_autofree char *text = temper_diagnostics_to_text (diagnostics);

  g_assert_cmpstr (text, ==, "");
}

static inline TemperSubject *
subject_of (const char *text)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperModel) model = temper_load_text ("test.xml", text, NULL, diagnostics);

  assert_no_diagnostics (diagnostics);
  return temper_subject_new (model, NULL);
}

static inline TemperSubject *
subject_of_body (const char *body)
{
  g_autofree char *text = in_scenario (body);

  return subject_of (text);
}

/* The ranges have spaces between them. The design is not yet checked. */
static inline TemperDesign *
parse_design (const TemperSubject *subject, const char *ranges, TemperDiagnostics *diagnostics)
{
  TemperDesign *design = temper_design_new ();
  g_auto (GStrv) each = g_strsplit (ranges, " ", -1);

  for (int i = 0; each[i]; i++)
    temper_design_parse_factor (design, subject, each[i], diagnostics);
  return design;
}

static inline TemperDesign *
design_of (const TemperSubject *subject, TemperDesignKind kind, const char *ranges, int n_samples,
           int n_seeds)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  TemperDesign *design = parse_design (subject, ranges, diagnostics);

  design->kind = kind;
  design->n_samples = n_samples;
  design->n_seeds = n_seeds;
  temper_design_check (design, subject, diagnostics);
  assert_no_diagnostics (diagnostics);
  return design;
}

static inline TemperWorkState
wait_for (TemperSweep *sweep)
{
  TemperWorkState state;

  while ((state = temper_sweep_poll (sweep, 0.001)) == TEMPER_WORK_RUNNING)
    temper_sweep_seconds_left (sweep);
  return state;
}

static inline TemperResults *
results_of (TemperSubject *subject, const TemperDesign *design, TemperShard shard, int n_jobs)
{
  TemperResults *results =
      temper_results_new_for_model (design, shard, temper_subject_model (subject), true);
  g_autoptr (TemperSweep) sweep = temper_sweep_start (subject, results, n_jobs);

  g_assert_cmpint (wait_for (sweep), ==, TEMPER_WORK_DONE);
  return results;
}
