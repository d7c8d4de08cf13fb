/* The paper's story must come from the gauges and plans, and change with them. */

#include "experiment/probes.h"
#include "support/support.h"

enum { FEW_SEEDS = 10 };

static TestRun *
load (const char *const *overrides)
{
  g_autofree char *text = test_read_source_file ("data/examples/dog-world.xml");

  return test_run_new_full (text, overrides, NULL);
}

static int
count_stories (const char *const *overrides, int n_seeds)
{
  g_autoptr (TestRun) run = load (overrides);
  int count = 0;

  for (int seed = 1; seed <= n_seeds; seed++) {
    g_autoptr (TemperSim) sim = temper_sim_new (run->model, seed, NULL, NULL);
    g_autoptr (TemperProbes) probes = temper_probes_new (run->model);
    bool is_told = run->model->n_expectations > 0;
    while (temper_sim_tick (sim) < run->model->last_tick && temper_sim_step (sim))
      temper_probes_observe_expectations (probes, sim);
    for (int i = 0; i < run->model->n_expectations; i++)
      is_told &= temper_probes_is_met (probes, i);
    count += is_told;
  }
  return count;
}

/* Starts the run again with this seed, and gives the time of the first meal. */
static double
first_meal (TestRun *run, int seed, const char *meals)
{
  temper_sim_free (run->sim);
  run->sim = temper_sim_new (run->model, seed, NULL, NULL);
  while (temper_sim_tick (run->sim) < run->model->last_tick && temper_sim_step (run->sim))
    if (test_run_number (run, meals) > 0)
      return temper_sim_time (run->sim);
  return INFINITY;
}

static void
test_story (void)
{
  g_autoptr (TestRun) run = load (NULL);

  g_assert_cmpint (run->model->n_interventions, ==, 0);
  g_assert_cmpint (count_stories (NULL, 100), >=, 95);
}

static void
test_fearless_max_eats_sooner (void)
{
  g_autoptr (TestRun) timid = load (NULL);
  g_autoptr (TestRun) bold = load ((const char *[]){ "Max.fear.rise=0", NULL });

  for (int seed = 1; seed <= FEW_SEEDS; seed++)
    g_assert_cmpfloat (first_meal (bold, seed, "Max.meals"), <,
                       first_meal (timid, seed, "Max.meals"));
}

static void
test_threshold_changes_the_story (void)
{
  g_assert_cmpint (count_stories ((const char *[]){ "Max.fear.threshold=0.95", NULL }, FEW_SEEDS),
                   ==, 0);
}

static GStrv
swap_temperaments (TestRun *run)
{
  static const char *const dogs[] = { "Max", "Fido" };
  static const char *const emotions[] = { "fear", "anger" };
  static const char *const settings[] = { "base", "threshold", "rise", "decay" };
  GStrv overrides = g_new0 (char *, 17);

  for (int i = 0; i < 16; i++) {
    g_autofree char *tail = g_strjoin (".", emotions[i / 2 % 2], settings[i / 4], NULL);
    g_autofree char *theirs = g_strjoin (".", dogs[1 - i % 2], tail, NULL);
    overrides[i] = g_strdup_printf ("%s.%s=%f", dogs[i % 2], tail, test_run_number (run, theirs));
  }
  return overrides;
}

static void
test_swapping_swaps_the_roles (void)
{
  g_autoptr (TestRun) usual = load (NULL);
  g_auto (GStrv) overrides = swap_temperaments (usual);
  g_autoptr (TestRun) swapped = load ((const char *const *)overrides);

  test_run_to (swapped, swapped->model->duration);
  g_assert_nonnull (test_run_event (swapped, "Max", TEMPER_EVENT_SOUND, "bark", 0));
  g_assert_nonnull (test_run_event (swapped, "Fido", TEMPER_EVENT_GOAL_ADOPTED, "escape", 0));
  g_assert_null (test_run_event (swapped, "Max", TEMPER_EVENT_GOAL_ADOPTED, "escape", 0));
  for (int seed = 1; seed <= FEW_SEEDS; seed++) {
    const double max_eats = first_meal (swapped, seed, "Max.meals");
    g_assert_cmpfloat (max_eats, <, first_meal (swapped, seed, "Fido.meals"));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dog-world/story", test_story);
  g_test_add_func ("/dog-world/fearless-max-eats-sooner", test_fearless_max_eats_sooner);
  g_test_add_func ("/dog-world/threshold-changes-the-story", test_threshold_changes_the_story);
  g_test_add_func ("/dog-world/swapping-swaps-the-roles", test_swapping_swaps_the_roles);
  return g_test_run ();
}
