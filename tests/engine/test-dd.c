/* DD's library against the paper's tables, and its day against the paper's experiments. */

#include "experiment/census.h"
#include "model/path.h"
#include "support/support.h"

enum { N_SEEDS = 3 };

static TestRun *
load_day (const char *override)
{
  g_autofree char *text = test_read_source_file ("data/examples/dd-at-home.xml");

  return test_run_new_full (text, (const char *[]){ override, NULL }, NULL);
}

static const TemperBlueprint *
dd_of (const TestRun *run)
{
  return run->model->things[temper_model_find_thing (run->model, "DD")].blueprint;
}

static int
find_atom (const TestRun *run, const char *name)
{
  g_autofree char *path = g_strconcat ("atom.", name, NULL);

  return temper_blueprint_find_part (dd_of (run), path)->index;
}

static void
test_the_tables_are_whole (void)
{
  g_autoptr (TestRun) run = load_day (NULL);
  const TemperRepertoire *repertoire = dd_of (run)->repertoire;
  int atoms[TEMPER_N_BODY_PARTS] = { 0 };
  int contexts[TEMPER_N_CATEGORIES] = { 0 };

  for (int i = 0; i < repertoire->n_atoms; i++) {
    atoms[repertoire->atoms[i].body_part]++;
    g_assert_cmpint (repertoire->atoms[i].gesture, !=, TEMPER_GESTURE_NONE);
  }
  for (int i = 0; i < repertoire->n_contexts; i++)
    contexts[repertoire->contexts[i].category]++;
  g_assert_cmpint (repertoire->n_wills, ==, 15);
  g_assert_true (atoms[0] == 12 && atoms[1] == 37 && atoms[2] == 15);
  g_assert_true (contexts[0] == 4 && contexts[1] == 4 && contexts[2] == 27);
}

static TemperCensus *
take_census (const TestRun *run)
{
  TemperCensus *census = temper_census_new (dd_of (run)->repertoire);

  census->with.is_named[find_atom (run, "work_hard")] = true;
  census->with.is_named[find_atom (run, "work_roughly")] = true;
  census->after.is_named[find_atom (run, "exercise_cheerfully")] = true;
  census->after.is_named[find_atom (run, "exercise_normal")] = true;
  census->after.is_named[find_atom (run, "exercise_slowly")] = true;
  for (guint64 seed = 1; seed <= N_SEEDS; seed++)
    g_assert_true (temper_census_run (census, run->model,
                                      temper_model_find_thing (run->model, "DD"), seed, NULL));
  return census;
}

static double
share_of (const TestRun *run, const TemperCompany *company, const char *names)
{
  g_auto (GStrv) atoms = g_strsplit (names, " ", -1);
  int count = 0;

  for (int i = 0; atoms[i]; i++)
    count += company->counts[find_atom (run, atoms[i])];
  return count / (double)company->n_behaviours;
}

static void
test_the_three_experiments (void)
{
  g_autoptr (TestRun) run = load_day (NULL);
  g_autoptr (TestRun) plain = load_day ("DD.repertoire.composite=false");
  g_autoptr (TemperCensus) census = take_census (run);
  g_autoptr (TemperCensus) control = take_census (plain);

  g_assert_cmpint (census->n_behaviours, ==, (gint64)N_SEEDS * 1440);
  g_assert_cmpint (control->n_distinct[1] + control->n_distinct[2], ==, 0);
  g_assert_cmpint (census->fewest, >=, (gint64)4 * control->most);
  g_assert_cmpfloat (share_of (run, &census->with, "look_at observe mumble"), >, 0.25);
  g_assert_cmpfloat (share_of (run, &census->with, "sit stand"), >, 0.25);
  g_assert_cmpfloat (share_of (run, &census->with, "watch_tv follow_closely follow_slowly"), ==, 0);
  g_assert_cmpfloat (share_of (run, &census->after, "wash_quickly wash_slowly drink"), >, 0.6);
}

static void
test_it_needs_no_home (void)
{
  g_autoptr (TestRun) run =
      test_run_new ("<scenario step='1s'><agent name='DD' kind='dd'/></scenario>");

  test_run_to (run, 3600);
  g_assert_cmpint (test_run_count (run, "DD", TEMPER_EVENT_BEHAVIOUR, NULL), ==, 61);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/the-tables-are-whole", test_the_tables_are_whole);
  g_test_add_func ("/the-three-experiments", test_the_three_experiments);
  g_test_add_func ("/it-needs-no-home", test_it_needs_no_home);
  return g_test_run ();
}
