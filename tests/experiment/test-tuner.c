#include "experiment/nearness.h"
#include "experiment/subjects.h"
#include "experiment/tuner.h"

/* Ann's hunger is time * rate, and she has numbers to tune. */
#define ANN                                                                                        \
  "<scenario duration='10s' step='0.5s'><agent name='Ann'><need name='hunger' rate='0.01'/>"       \
  "<belief name='a' value='0'/><belief name='b' value='0'/><belief name='c' value='0'/></agent>"

static TemperSubject *
subject_expecting (const char *expectations)
{
  g_autofree char *text = g_strconcat (ANN, expectations, "</scenario>", NULL);

  return subject_of (text);
}

/* Of the first expectation. */
static double
nearness_with (const TemperSubject *subject, const char *override)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperModel) model =
      temper_subject_load (subject, (const char *const[]){ override, NULL }, diagnostics);
  g_autoptr (TemperSim) sim = temper_sim_new (model, 1, NULL, diagnostics);
  g_autoptr (TemperNearness) nearness = temper_nearness_new (model);

  while (temper_sim_tick (sim) < model->last_tick && temper_sim_step (sim))
    temper_nearness_observe (nearness, sim);
  g_assert_false (temper_sim_has_fault (sim));
  return temper_nearness_of (nearness, 0);
}

static void
test_nearness_rises_towards_the_goal (void)
{
  /* An expectation, then a far miss, a near miss and a hit. */
  static const char *const cases[][4] = {
    { "eventually='Ann.a above 5'", "a=1", "a=4", "a=6" },
    { "eventually='Ann.a above 0'", "a=-9", "a=-1", "a=1" },
    { "eventually='not (Ann.a at_most 5 or Ann.b is 1)'", "a=1", "a=4", "a=6" },
    { "eventually='Ann.b is 9 or Ann.a is 2'", "a=4", "a=2.5", "a=2" },
    { "eventually='Ann.a above 0 and 1 / Ann.a below 0.2'", "a=0", "a=4", "a=6" },
    { "eventually='Ann.hunger.on'", "hunger.rate=0.01", "hunger.rate=0.04", "hunger.rate=0.05" },
    { "eventually='time at_least Ann.a' by='2s'", "a=9", "a=3", "a=2" },
    { "eventually='(time is Ann.a) * 1' by='2s'", "a=9", "a=3", "a=2" },
    { "eventually='(time is Ann.a) * 1' from='8s'", "a=1", "a=7", "a=8" },
    { "never='Ann.hunger.on'", "hunger.rate=0.09", "hunger.rate=0.06", "hunger.rate=0.04" },
    { "always='(time below Ann.a) * 1' by='8s'", "a=2", "a=7", "a=9" },
    { "eventually='time at_most Ann.a' after='late'/><expect name='late' eventually='time is 5'",
      "a=-9", "a=5", "a=6" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *expectation = g_strconcat ("<expect name='it' ", cases[i][0], "/>", NULL);
    g_autoptr (TemperSubject) subject = subject_expecting (expectation);
    double nearness[3];
    g_test_message ("%s", cases[i][0]);
    for (int step = 0; step < 3; step++) {
      g_autofree char *override = g_strconcat ("Ann.", cases[i][step + 1], NULL);
      nearness[step] = nearness_with (subject, override);
    }
    g_assert_cmpfloat (nearness[0], <, nearness[1]);
    g_assert_cmpfloat (nearness[1], <=, 0.9);
    g_assert_cmpfloat (nearness[2], ==, 1);
  }
}

/* The verdicts are gone by the time that it returns. */
static TemperTuning
tune (TemperSubject *subject, const char *ranges, int n_seeds, TemperEdit *edit)
{
  g_autoptr (TemperDesign) design = design_of (subject, TEMPER_DESIGN_LATIN, ranges, 0, n_seeds);
  g_autoptr (TemperTuner) tuner = temper_tuner_start (subject, design, 2);
  TemperTuning tuning;

  g_assert_cmpint (temper_tuner_poll (tuner, 1000, &tuning), ==, TEMPER_WORK_DONE);
  g_assert_cmpint (tuning.first_checked_seed, >, n_seeds);
  if (edit)
    g_assert_true (temper_tuning_apply (&tuning, design, subject, edit));
  return tuning;
}

static void
test_smallest_round_change (void)
{
  static const struct {
    const char *expectation, *ranges;
    double values[3];
  } cases[] = {
    { "eventually='Ann.hunger.on' by='5s'", "Ann.hunger.rate=0:1 Ann.a=0:1", { 0.1, 0 } },
    { "always='Ann.a at_least 0.689'", "Ann.a=0:1 Ann.b=-1:1", { 0.7, 0 } },
    { "always='Ann.a + 4 * Ann.b at_least 0.8'", "Ann.a=0:1 Ann.b=0:1", { 0, 0.2 } },
    { "always='abs(Ann.a - 1) at_least 3'", "Ann.a=-10:10", { -2 } },
    { "always='abs(Ann.a - 612.34) below 0.02'", "Ann.a=0:1000", { 612.35 } },
    { "always='Ann.a at_least 0.5 and Ann.c at_most -0.3'",
      "Ann.a=-1:1 Ann.b=-1:1 Ann.c=-1:1",
      { 0.5, 0, -0.3 } },
    { "always='Ann.senses.sight is 0'", "Ann.a=0:1 Ann.senses.sight=0:9", { 0, 0 } },
    { "always='Ann.a above 1'", "Ann.a=2:5", { 2 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *expectation =
        g_strconcat ("<expect name='it' ", cases[i].expectation, "/>", NULL);
    g_autoptr (TemperSubject) subject = subject_expecting (expectation);
    const TemperTuning tuning = tune (subject, cases[i].ranges, 2, NULL);
    g_test_message ("%s", cases[i].expectation);
    g_assert_true (tuning.is_met);
    for (int factor = 0; factor < 3; factor++)
      g_assert_cmpfloat (tuning.values[factor], ==, cases[i].values[factor]);
  }
}

/* The share of seeds that meet it is a itself. */
static void
test_answer_holds_on_other_seeds (void)
{
  g_autoptr (TemperSubject) subject =
      subject_expecting ("<expect name='it' eventually='random() below Ann.a' by='0' in='60%'/>");
  const TemperTuning tuning = tune (subject, "Ann.a=0:1", 20, NULL);

  g_assert_true (tuning.is_met);
  g_assert_cmpfloat_with_epsilon (tuning.values[0], 0.72, 0.18);
}

static void
test_closest (void)
{
  g_autoptr (TemperSubject) subject =
      subject_expecting ("<expect name='it' always='Ann.a above 5'/>");
  const TemperTuning tuning = tune (subject, "Ann.a=0:2 Ann.b=-1:1", 2, NULL);

  g_assert_false (tuning.is_met);
  g_assert_cmpfloat (tuning.values[0], ==, 2);
  g_assert_cmpfloat (tuning.values[1], ==, 0);
}

static void
test_steers_round_faults (void)
{
  g_autoptr (TemperSubject) subject =
      subject_expecting ("<expect name='it' always='1 / Ann.a at_most 2'/>");
  const TemperTuning tuning = tune (subject, "Ann.a=0:4", 2, NULL);

  g_assert_true (tuning.is_met);
  g_assert_cmpfloat (tuning.values[0], ==, 0.5);
}

static void
test_sees_a_fault_after_all_is_met (void)
{
  g_autoptr (TemperSubject) subject = subject_expecting (
      "<expect name='it' eventually='Ann.a at_least 1'/><at time='9s'><set path='Ann.b' to='1 / (Ann.a at_least 2)'/></at>");
  const TemperTuning tuning = tune (subject, "Ann.a=0:4", 2, NULL);

  g_assert_true (tuning.is_met);
  g_assert_cmpfloat (tuning.values[0], ==, 2);
}

static bool
tells_its_story (TemperSubject *subject)
{
  const TemperModel *model = temper_subject_model (subject);
  g_autoptr (TemperDesign) seeds = design_of (subject, TEMPER_DESIGN_GRID, "", 0, 4);
  g_autoptr (TemperResults) results = results_of (subject, seeds, TEMPER_WHOLE_SWEEP, 2);
  bool passes = true;

  for (int i = 0; i < model->n_expectations; i++)
    passes &= temper_results_judge (results, model, i).passes;
  return passes;
}

static void
test_restores_dog_world (gconstpointer data)
{
  g_autofree char *text = test_read_source_file ("data/examples/dog-world.xml");
  g_autoptr (TemperSubject) sound = subject_of (text);
  g_autoptr (TemperEdit) edit = temper_edit_new (text);
  g_auto (GStrv) spoiling = g_strsplit (data, " ", -1);

  g_assert_true (temper_subject_write (sound, (const char *const *)spoiling, edit));

  g_autoptr (TemperSubject) spoiled = subject_of (temper_edit_text (edit));
  g_assert_false (tells_its_story (spoiled));
  g_assert_true (
      tune (spoiled, "Max.fear.threshold=0:1 Max.fear.rise=0:3 Max.fear.decay=0:0.3", 4, edit)
          .is_met);

  g_autoptr (TemperSubject) restored = subject_of (temper_edit_text (edit));
  g_assert_true (tells_its_story (restored));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tuner/nearness-rises-towards-the-goal", test_nearness_rises_towards_the_goal);
  g_test_add_func ("/tuner/smallest-round-change", test_smallest_round_change);
  g_test_add_func ("/tuner/answer-holds-on-other-seeds", test_answer_holds_on_other_seeds);
  g_test_add_func ("/tuner/closest", test_closest);
  g_test_add_func ("/tuner/steers-round-faults", test_steers_round_faults);
  g_test_add_func ("/tuner/sees-a-fault-after-all-is-met", test_sees_a_fault_after_all_is_met);
  g_test_add_data_func ("/tuner/dog-world/unshakable", "Max.fear.threshold=0.99",
                        test_restores_dog_world);
  g_test_add_data_func ("/tuner/dog-world/fearless", "Max.fear.threshold=0.95 Max.fear.rise=0.2",
                        test_restores_dog_world);
  return g_test_run ();
}
