#include <string.h>

#include "experiment/training.h"
#include "scenario/network-edit.h"
#include "support/support.h"

#define BOLD "fear_rules='M L L / L L L'"
#define SMALL ((TemperTrainingPlan){ 8, 400, 200, 1 })

static const TemperAmygdala *
amygdala_of (const TestRun *run, const char *agent)
{
  return run->model->things[temper_model_find_thing (run->model, agent)].blueprint->amygdala;
}

/* On samples of the test's own drawing, so that it does not rest on training's measure. */
static double
measure (const TemperNetwork *network, const TemperAmygdalaRules *rules)
{
  g_autoptr (GRand) lot = g_rand_new_with_seed (7);
  double sum = 0;

  for (int i = 0; i < 20000; i++) {
    double inputs[TEMPER_N_AMYGDALA_INPUTS];
    double outputs[TEMPER_N_AMYGDALA_OUTPUTS];
    for (int j = 0; j < TEMPER_N_AMYGDALA_INPUTS; j++)
      inputs[j] = g_rand_double (lot);
    temper_network_respond (network, inputs, outputs);

    const TemperAmygdalaResponse wanted = temper_amygdala_respond (rules, inputs);
    for (int j = 0; j < TEMPER_N_AMYGDALA_OUTPUTS; j++)
      sum += pow (outputs[j] - wanted.outputs[j], 2);
  }
  return sqrt (sum / 20000 / TEMPER_N_AMYGDALA_OUTPUTS);
}

static void
test_the_standard_network (void)
{
  g_autoptr (TestRun) run =
      test_run_new ("<scenario><agent name='A'><amygdala/></agent></scenario>");
  const TemperStoredNetwork *standard = amygdala_of (run, "A")->network;
  const double error = measure (&standard->network, temper_amygdala_paper_rules ());

  g_assert_true (temper_amygdala_rules_equal (&standard->rules, temper_amygdala_paper_rules ()));
  g_assert_cmpfloat (error, <, 0.02);
  g_assert_cmpfloat_with_epsilon (standard->error, error, 0.0005);
}

static void
test_fits_other_rules_and_repeats (void)
{
  g_autoptr (TestRun) run =
      test_run_new ("<scenario><agent name='A'><amygdala " BOLD "/></agent></scenario>");
  const TemperAmygdala *amygdala = amygdala_of (run, "A");
  g_autofree TemperFit *fit = temper_train (&amygdala->rules, &SMALL, NULL, NULL);
  g_autofree TemperFit *again = temper_train (&amygdala->rules, &SMALL, NULL, NULL);
  const double error = measure (&(TemperNetwork){ fit->n_hidden, fit->weights }, &amygdala->rules);

  g_assert_cmpfloat (error, <, 0.04);
  g_assert_cmpfloat (measure (&amygdala->network->network, &amygdala->rules), >, 0.1);
  g_assert_cmpfloat_with_epsilon (fit->error, error, 0.001);
  g_assert_true (fit->error == again->error);
}

static bool
cancel_at_ten (int step, double error, void *data)
{
  *(int *)data = step;
  return step < 10;
}

static void
test_cancel (void)
{
  int last = 0;

  g_assert_null (temper_train (temper_amygdala_paper_rules (), &SMALL, cancel_at_ten, &last));
  g_assert_cmpint (last, ==, 10);
}

/* Trains A, checks that the text then loads with the very weights, and gives that text. */
static char *
store (const char *text, const char *expected_name)
{
  g_autoptr (TestRun) before = test_run_new (text);
  g_autofree TemperFit *fit = temper_train (&amygdala_of (before, "A")->rules,
                                            &(TemperTrainingPlan){ 2, 20, 10, 1 }, NULL, NULL);
  g_autoptr (TemperEdit) edit = temper_edit_new (text);
  g_autofree char *name = temper_edit_store_network (
      edit, before->model, temper_model_find_thing (before->model, "A"),
      &(TemperStoredNetwork){ NULL, { 2, fit->weights }, fit->rules, fit->error });
  g_autoptr (TestRun) after = test_run_new (temper_edit_text (edit));
  g_autofree char *said = test_check (temper_edit_text (edit));
  const TemperStoredNetwork *stored = amygdala_of (after, "A")->network;

  g_assert_cmpstr (name, ==, expected_name);
  g_assert_cmpstr (stored->name, ==, expected_name);
  g_assert_cmpstr (said, ==, "");
  for (int i = 0; i < temper_network_count_weights (2); i++)
    g_assert_cmpfloat (stored->network.weights[i], ==, fit->weights[i]);
  return g_strdup (temper_edit_text (edit));
}

static void
test_storing_replaces_the_network_in_use (void)
{
  g_autofree char *once =
      store ("<scenario>\n  <!-- kept -->\n  <agent name='A'><amygdala engine='neural' " BOLD
             "/></agent>\n</scenario>",
             "standard");
  g_autofree char *twice = store (once, "standard");

  g_assert_nonnull (strstr (once, "<!-- kept -->"));
  g_assert_cmpstr (once, ==, twice);
}

static void
test_storing_leaves_others_their_network (void)
{
  g_autofree char *text = store (
      "<scenario><kind name='bold'><amygdala engine='neural' " BOLD
      "/></kind><agent name='A' kind='bold'/>"
      "<agent name='ram' kind='bold' count='3'/><agent name='B'><amygdala engine='neural'/></agent></scenario>",
      "trained");
  g_autoptr (TestRun) run = test_run_new (text);

  g_assert_cmpstr (amygdala_of (run, "ram2")->network->name, ==, "trained");
  g_assert_cmpstr (amygdala_of (run, "B")->network->name, ==, "standard");
  g_assert_null (strstr (text, "ram2"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/training/standard-network", test_the_standard_network);
  g_test_add_func ("/training/fits-other-rules", test_fits_other_rules_and_repeats);
  g_test_add_func ("/training/cancel", test_cancel);
  g_test_add_func ("/training/storing-replaces", test_storing_replaces_the_network_in_use);
  g_test_add_func ("/training/storing-leaves-others", test_storing_leaves_others_their_network);
  return g_test_run ();
}
