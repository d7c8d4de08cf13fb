/* Every lesson fails each of its expectations at first, and has a solution that meets them all. */

#include <string.h>

#include "experiment/probes.h"
#include "support/support.h"

enum { N_SEEDS = 3 };

static int
count_met (const char *text, int *n_expectations)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperModel) model = temper_load_text ("lesson.xml", text, NULL, diagnostics);
  int n_met = 0;

  g_assert_cmpint (temper_diagnostics_count (diagnostics), ==, 0);
  for (guint64 seed = 1; seed <= N_SEEDS; seed++) {
    g_autoptr (TemperSim) sim = temper_sim_new (model, seed, NULL, NULL);
    g_autoptr (TemperProbes) probes = temper_probes_new (model);
    while (temper_sim_tick (sim) < model->last_tick) {
      g_assert_true (temper_sim_step (sim));
      temper_probes_observe_expectations (probes, sim);
    }
    for (int i = 0; i < model->n_expectations; i++)
      n_met += temper_probes_is_met (probes, i);
  }
  *n_expectations = model->n_expectations;
  return n_met;
}

static void
check_lesson (gconstpointer name)
{
  g_autofree char *lesson_path = g_build_filename ("data", "lessons", name, NULL);
  g_autofree char *solution_path = g_build_filename ("tests", "lessons", name, NULL);
  g_autofree char *lesson = test_read_source_file (lesson_path);
  g_autofree char *solution = test_read_source_file (solution_path);
  g_autoptr (GString) solved = g_string_new (solution);
  int n_expectations = 0;

  g_assert_cmpint (count_met (lesson, &n_expectations), ==, 0);
  g_assert_cmpint (n_expectations, >=, 3);
  g_assert_cmpuint (g_string_replace (solved, "</scenario>", strstr (lesson, "<expect "), 1), ==,
                    1);
  g_assert_cmpint (count_met (solved->str, &n_expectations), ==, N_SEEDS * n_expectations);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autofree char *folder =
      g_build_filename (g_getenv ("TEMPER_SOURCE_ROOT"), "data", "lessons", NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  int count = 0;
  for (const char *name; (name = g_dir_read_name (listing)); count++) {
    g_autofree char *path = g_strconcat ("/lessons/", name, NULL);
    g_test_add_data_func_full (path, g_strdup (name), check_lesson, g_free);
  }
  g_assert_cmpint (count, >=, 7);
  return g_test_run ();
}
