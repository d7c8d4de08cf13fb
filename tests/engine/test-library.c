/* The built-in kinds, and the examples that ship with them. */

#include <string.h>

#include "engine/rules.h"
#include "experiment/probes.h"

enum { N_SEEDS = 20 };

static void
count_met (TemperModel *model, guint64 seed, int *counts)
{
  g_autoptr (TemperSim) sim = temper_sim_new (model, seed, NULL, NULL);
  g_autoptr (TemperProbes) probes = temper_probes_new (model);

  while (temper_sim_tick (sim) < model->last_tick) {
    g_assert_true (temper_sim_step (sim));
    temper_probes_observe_expectations (probes, sim);
  }
  g_assert_null (temper_sim_validate (sim));
  for (int i = 0; i < model->n_expectations; i++)
    counts[i] += temper_probes_is_met (probes, i);
}

static void
check_example (const char *path)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperModel) model = temper_load_file (path, NULL, diagnostics);

  g_test_message ("%s", path);
  g_assert_cmpint (temper_diagnostics_count (diagnostics), ==, 0);
  g_assert_true (model->title && *model->notes);
  g_assert_cmpint (model->n_expectations, >, 0);

  g_autofree int *counts = g_new0 (int, model->n_expectations);
  for (guint64 seed = 1; seed <= N_SEEDS; seed++)
    count_met (model, seed, counts);
  for (int i = 0; i < model->n_expectations; i++)
    if (!temper_at_least (counts[i], N_SEEDS * model->expectations[i].share_of_seeds))
      g_test_fail_printf ("%s: “%s” holds on %d seeds", path, model->expectations[i].name,
                          counts[i]);
}

static void
test_examples_meet_their_expectations (void)
{
  g_auto (GStrv) examples = test_list_examples ();

  for (int i = 0; examples[i]; i++) {
    g_autofree char *path = g_build_filename (g_getenv ("TEMPER_SOURCE_ROOT"), examples[i], NULL);
    check_example (path);
  }
  g_assert_cmpuint (g_strv_length (examples), >=, 5);
}

/* A count scatters them, so each seed is another placing. */
static void
test_cat_chases_mouse_from_anywhere (void)
{
  for (int seed = 1; seed <= 40; seed++) {
    g_autofree char *text = g_strdup_printf (
        "<scenario seed='%d'><agent name='c' kind='cat' count='1'/><agent name='m' kind='mouse' count='1'/>"
        "<object name='food' kind='cheese' count='1'/></scenario>",
        seed);
    g_autoptr (TestRun) run = test_run_new (text);
    test_run_to (run, 30);
    if (test_run_count (run, "c1", TEMPER_EVENT_STEP_STARTED, "chase") == 0 ||
        test_run_count (run, "m1", TEMPER_EVENT_GOAL_ADOPTED, "escape") == 0)
      g_test_fail_printf ("no chase on seed %d", seed);
  }
}

static const char *const creatures[] = { "cat", "dog", "lamp", "mouse", "person" };
static const char *const objects[] = { "ball", "bowl", "box", "cheese", "tree" };

static void
test_each_moves_at_once_when_alone (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (creatures); i++) {
    g_autofree char *scene = g_strdup_printf ("<agent name='A' kind='%s'/>", creatures[i]);
    g_autoptr (TestRun) run = run_scene (scene);
    test_run_to (run, 1);
    g_assert_cmpfloat (test_run_number (run, "abs(A.x - 10) + abs(A.y - 6)"), >, 0.2);
  }
}

static void
test_a_crowd_of_all_kinds_keeps_going (void)
{
  g_autoptr (GString) scene = g_string_new ("<wall x1='6' y1='3' x2='12' y2='8'/>");

  for (gsize i = 0; i < G_N_ELEMENTS (creatures); i++)
    g_string_append_printf (
        scene, "<agent name='%s' kind='%s' count='2'/><object name='%s' kind='%s' count='2'/>",
        creatures[i], creatures[i], objects[i], objects[i]);

  g_autoptr (TestRun) run = run_scene (scene->str);
  test_run_to (run, 120);
  g_assert_cmpint (test_run_count (run, NULL, TEMPER_EVENT_WARNING, NULL), ==, 0);
  for (TemperThingId id = 0; id < run->model->n_agents; id++)
    g_assert_cmpint (
        test_run_count (run, run->model->things[id].name, TEMPER_EVENT_GOAL_ACHIEVED, NULL), >, 2);
  assert_causes_are_earlier (run);
}

static void
test_names_of_kinds (void)
{
  static const struct {
    const char *scene;
    bool loads;
  } cases[] = {
    { "<agent name='cat'/><object name='ball'/><place name='box'/>", true },
    { "<agent name='mouse'/><agent name='Tom' kind='cat'/>", true },
    { "<agent name='cat'/><agent name='Tom' kind='cat'/>", false },
    { "<kind name='lion' extends='cat'/><agent name='cat'/><agent name='Leo' kind='lion'/>",
      false },
    { "<kind name='cat'/><agent name='cat'/>", false },
    { "<agent name='dog'/>", false },
    { "<object name='bowl'/>", false },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat ("<scenario>", cases[i].scene, "</scenario>", NULL);
    g_autofree char *report = test_check (text);
    if (cases[i].loads ? *report != '\0' : !strstr (report, "is also the name of a kind"))
      g_test_fail_printf ("%s gives “%s”", cases[i].scene, report);
  }
}

static void
test_a_group_shadows_a_kind (void)
{
  g_autoptr (TestRun) run =
      run_scene ("<agent name='mouse' count='3'/>" AGENT ("<senses sight='30'/>"));

  assert_reads (run, "A.sees(mouse)", 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/library/examples-meet-their-expectations",
                   test_examples_meet_their_expectations);
  g_test_add_func ("/library/cat-chases-mouse-from-anywhere", test_cat_chases_mouse_from_anywhere);
  g_test_add_func ("/library/each-moves-at-once-when-alone", test_each_moves_at_once_when_alone);
  g_test_add_func ("/library/a-crowd-of-all-kinds-keeps-going",
                   test_a_crowd_of_all_kinds_keeps_going);
  g_test_add_func ("/library/names-of-kinds", test_names_of_kinds);
  g_test_add_func ("/library/a-group-shadows-a-kind", test_a_group_shadows_a_kind);
  return g_test_run ();
}
