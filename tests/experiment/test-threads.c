/* Sweeps and tuning on many threads. This program also runs under ThreadSanitizer. */

#include "experiment/merge.h"
#include "experiment/statistics.h"
#include "experiment/subjects.h"
#include "experiment/tuner.h"

#define DOGS                                                                                          \
  "<scenario duration='4s'><object name='bowl' kind='bowl'/><agent name='pup' kind='dog' count='2'/>" \
  "<measure name='east' final='pup1.x'/><measure name='near' first='distance(pup1, bowl) below 4'/>"  \
  "<expect name='left' eventually='pup1.x below 10' in='10%'/></scenario>"
#define RANGES "dog.speed=0.5:2:3 dog.fear.decay=0:1:2"
#define ENDLESS                                                                                    \
  "<scenario duration='1000d'><agent name='Ann'/><expect name='far' eventually='Ann.x is 0'/></scenario>"

static char *
csv_of (TemperSubject *subject, const TemperDesign *design, int n_jobs)
{
  g_autoptr (TemperResults) results = results_of (subject, design, TEMPER_WHOLE_SWEEP, n_jobs);

  return temper_results_to_csv (results);
}

static char *
merged_csv_of (TemperSubject *subject, const TemperDesign *design, int n_shards)
{
  TemperShardFile files[64];
  g_autoptr (TemperManifest) manifest = NULL;
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();

  for (int i = 0; i < n_shards; i++) {
    g_autoptr (TemperResults) results =
        results_of (subject, design, (TemperShard){ n_shards - i, n_shards }, 3);
    g_autofree char *text = temper_manifest_text (subject, results);
    files[i] = (TemperShardFile){ "shard", temper_results_to_csv (results), 0,
                                  temper_manifest_read (text) };
    files[i].length = strlen (files[i].text);
  }

  char *merged = temper_merge (files, n_shards, &manifest, diagnostics);
  assert_no_diagnostics (diagnostics);
  for (int i = 0; i < n_shards; i++) {
    g_free (files[i].text);
    temper_manifest_free (files[i].manifest);
  }
  return merged;
}

static void
test_same_bytes (void)
{
  g_autoptr (TemperSubject) subject = subject_of (DOGS);

  for (TemperDesignKind kind = TEMPER_DESIGN_GRID; kind <= TEMPER_DESIGN_SOBOL; kind++) {
    g_autoptr (TemperDesign) design = design_of (subject, kind, RANGES, 3, 4);
    g_autofree char *by_one = csv_of (subject, design, 1);
    g_autofree char *by_many = csv_of (subject, design, 7);
    g_autofree char *by_few_shards = merged_csv_of (subject, design, 5);
    g_autofree char *by_more_shards_than_runs = merged_csv_of (subject, design, 50);
    g_assert_cmpstr (by_many, ==, by_one);
    g_assert_cmpstr (by_few_shards, ==, by_one);
    g_assert_cmpstr (by_more_shards_than_runs, ==, by_one);
  }
}

/* Between them the examples reach every model, and any state that one shares between runs. */
static void
test_examples (void)
{
  g_auto (GStrv) examples = test_list_examples ();

  for (int i = 0; examples[i]; i++) {
    g_autofree char *path = g_build_filename (g_getenv ("TEMPER_SOURCE_ROOT"), examples[i], NULL);
    g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
    g_autoptr (TemperModel) model = temper_load_file (path, NULL, diagnostics);
    g_autoptr (TemperSubject) subject = temper_subject_new (model, NULL);
    g_autofree char *range =
        g_strconcat ("duration=0:", temper_digits (30 * model->step).text, ":2", NULL);
    g_autoptr (TemperDesign) design = design_of (subject, TEMPER_DESIGN_GRID, range, 0, 3);
    g_autofree char *by_many = csv_of (subject, design, 4);
    g_autofree char *by_one = csv_of (subject, design, 1);
    g_assert_cmpstr (by_many, ==, by_one);
    temper_design_check_saved (model, diagnostics);
    assert_no_diagnostics (diagnostics);
  }
}

static void
test_cancel_and_go_on (void)
{
  g_autoptr (TemperSubject) subject = subject_of (DOGS);
  g_autoptr (TemperDesign) design = design_of (subject, TEMPER_DESIGN_GRID, RANGES, 0, 30);
  g_autoptr (TemperResults) results = temper_results_new_for_model (
      design, TEMPER_WHOLE_SWEEP, temper_subject_model (subject), true);
  g_autofree char *whole = csv_of (subject, design, 2);

  while (results->n_done < results->n_rows) {
    const int n_before = results->n_done;
    g_autoptr (TemperSweep) sweep = temper_sweep_start (subject, results, 4);
    while (results->n_done == n_before)
      temper_sweep_poll (sweep, 0.001);
    temper_results_summarise (results, 0, 0);
  }

  g_autofree char *resumed = temper_results_to_csv (results);
  g_assert_cmpstr (resumed, ==, whole);
}

static void
test_cancel_within_a_run (void)
{
  g_autoptr (TemperSubject) subject = subject_of (ENDLESS);
  g_autoptr (TemperDesign) design = design_of (subject, TEMPER_DESIGN_LATIN, "Ann.speed=0:1", 4, 2);
  g_autoptr (TemperResults) results =
      temper_results_new_for_expectations (design, temper_subject_model (subject));
  g_autoptr (TemperSweep) sweep = temper_sweep_start (subject, results, 2);
  g_autoptr (TemperTuner) tuner = temper_tuner_start (subject, design, 2);
  TemperTuning tuning;

  g_assert_cmpint (temper_sweep_poll (sweep, 0.02), ==, TEMPER_WORK_RUNNING);
  temper_sweep_cancel (sweep);
  temper_tuner_cancel (tuner);
  g_assert_cmpint (wait_for (sweep), ==, TEMPER_WORK_CANCELLED);
  g_assert_cmpint (results->n_done, ==, 0);
  g_assert_cmpint (temper_tuner_poll (tuner, 100, &tuning), ==, TEMPER_WORK_CANCELLED);
  g_assert_false (tuning.is_met);
}

static void
test_faults (void)
{
  g_autoptr (TemperSubject) subject = subject_of (
      "<scenario duration='1s'><agent name='Ann'><belief name='a' value='1'/></agent><measure name='y' final='1 / Ann.a'/></scenario>");
  g_autoptr (TemperDesign) design = design_of (subject, TEMPER_DESIGN_GRID, "Ann.a=-2:2:3", 0, 2);
  g_autoptr (TemperResults) results = temper_results_new_for_model (
      design, TEMPER_WHOLE_SWEEP, temper_subject_model (subject), false);
  g_autoptr (TemperSweep) sweep = temper_sweep_start (subject, results, 6);
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();

  g_assert_cmpint (wait_for (sweep), ==, TEMPER_WORK_FAILED);
  temper_sweep_report_fault (sweep, diagnostics);

  g_autofree char *csv = temper_results_to_csv (results);
  g_autofree char *report = temper_diagnostics_to_text (diagnostics);
  g_assert_cmpstr (
      csv, ==,
      "run,seed,Ann.a,y\n1,1,-2,-0.5\n2,2,-2,-0.5\n3,1,0,NaN\n4,2,0,NaN\n5,1,2,0.5\n6,2,2,0.5\n");
  g_assert_cmpint (results->n_faults, ==, 2);
  assert_contains (report, "seed 1 and Ann.a=0");
  assert_contains (report, "test.xml:1:");
}

static void
test_tuning_is_repeatable (void)
{
  g_autoptr (TemperSubject) subject = subject_of (
      "<scenario duration='0'><agent name='Ann'><belief name='a'/><belief name='b'/></agent>"
      "<expect name='both' always='abs(Ann.a + Ann.b - 1.3) + abs(Ann.a - Ann.b) below 0.1 + 0.05 * random()' in='80%'/></scenario>");
  g_autoptr (TemperDesign) design =
      design_of (subject, TEMPER_DESIGN_LATIN, "Ann.a=0:1 Ann.b=0:1", 0, 8);
  TemperTuning tunings[2];

  for (int i = 0; i < 2; i++) {
    g_autoptr (TemperTuner) tuner = temper_tuner_start (subject, design, 1 + 4 * i);
    while (temper_tuner_poll (tuner, 0.001, &tunings[i]) == TEMPER_WORK_RUNNING)
      g_assert_cmpfloat (tunings[i].progress, <=, 1);
    g_assert_true (tunings[i].is_met);
  }
  g_assert_cmpint (tunings[0].n_tries, ==, tunings[1].n_tries);
  g_assert_cmpmem (tunings[0].values, 2 * sizeof (double), tunings[1].values, 2 * sizeof (double));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/threads/same-bytes", test_same_bytes);
  g_test_add_func ("/threads/examples", test_examples);
  g_test_add_func ("/threads/cancel-and-go-on", test_cancel_and_go_on);
  g_test_add_func ("/threads/cancel-within-a-run", test_cancel_within_a_run);
  g_test_add_func ("/threads/faults", test_faults);
  g_test_add_func ("/threads/tuning-is-repeatable", test_tuning_is_repeatable);
  return g_test_run ();
}
