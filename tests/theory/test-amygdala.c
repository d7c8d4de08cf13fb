#include "base/random.h"
#include "support/support.h"
#include "theory/network.h"

static double
draw (int row, int column)
{
  return temper_random (1, 0, TEMPER_DRAW_CHOICE, row, column);
}

/* Well-being, satiety, intrusion, smelled fear and joy; anger, fear and joy. fuzzylite 6.0 gives
 * the same to 1e-8. */
static void
test_reference_values (void)
{
  static const TemperLesson cases[] = {
    { { 1, 1, 0, 0, 1 }, { 0, 0, 1 } },
    { { 1, 1, 0, 0, 0 }, { 0, 0, 1 } },
    { { 1, 1, 1, 0, 0 }, { 0.5, 1, 1 } },
    { { 1, 1, 0.5, 0, 0 }, { 0.25, 0.5, 1 } },
    { { 1, 1, 0, 1, 0 }, { 0, 0.5, 0.5 } },
    { { 1, 1, 1, 1, 0 }, { 0.5, 1, 0.5 } },
    { { 0, 0, 0, 0, 0 }, { 0.5, 0, 0.5 } },
    { { 0, 0, 1, 0, 0 }, { 1, 1, 0.5 } },
    { { 1, 0, 1, 0, 0 }, { 0.5, 1, 0.5 } },
    { { 0, 0, 1, 1, 0 }, { 1, 1, 0 } },
    { { 0.5, 0.5, 0.5, 0.5, 0.5 }, { 0.25, 0.5, 0.5 } },
    { { 0.8, 0.3, 0.25, 0.6, 0.1 }, { 0.144736842, 0.383064028, 0.341581448 } },
    { { 0.2, 0.9, 0.7, 0.1, 0.8 }, { 0.332644628, 0.543159316, 0.783519553 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const TemperAmygdalaResponse response =
        temper_amygdala_respond (temper_amygdala_paper_rules (), cases[i].inputs);
    for (int j = 0; j < TEMPER_N_AMYGDALA_OUTPUTS; j++)
      g_assert_cmpfloat_with_epsilon (response.outputs[j], cases[i].outputs[j], 1e-8);
  }
}

static void
test_centroid_is_that_of_the_cut_triangles (void)
{
  for (int i = 0; i < 50; i++) {
    const double heights[] = { draw (i, 0), draw (i, 1), draw (i, 2) };
    double mass = 0;
    double moment = 0;
    for (int slice = -20000; slice <= 20000; slice++) {
      const double y = slice / 1e4;
      double height = 0;
      for (int set = 0; set < 3; set++)
        height = fmax (height, fmin (heights[set], 1 - fabs (y - (set - 1))));
      mass += height;
      moment += height * y;
    }
    g_assert_cmpfloat_with_epsilon (temper_fuzzy_centroid (heights[0], heights[1], heights[2]),
                                    moment / mass, 1e-6);
  }
}

static void
test_any_rules_stay_in_range_and_heed_their_own_inputs (void)
{
  for (int i = 0; i < 2000; i++) {
    TemperAmygdalaRules rules = *temper_amygdala_paper_rules ();
    const TemperAmygdalaInput changed = i % TEMPER_N_AMYGDALA_INPUTS;
    double inputs[TEMPER_N_AMYGDALA_INPUTS];
    for (int cell = 0; cell < 9 * TEMPER_N_RULE_TABLES; cell++)
      rules.tables[cell / 9].cells[cell / 3 % 3][cell % 3] = (int)(3 * draw (i, 10 + cell));
    for (int j = 0; j < TEMPER_N_AMYGDALA_INPUTS; j++)
      inputs[j] = temper_clamp (1.4 * draw (i, j) - 0.2, 0, 1);

    const TemperAmygdalaResponse before = temper_amygdala_respond (&rules, inputs);
    inputs[changed] = draw (i, 9);
    const TemperAmygdalaResponse after = temper_amygdala_respond (&rules, inputs);
    for (int j = 0; j < TEMPER_N_AMYGDALA_OUTPUTS; j++) {
      g_assert_true (before.outputs[j] >= 0 && before.outputs[j] <= 1);
      g_assert_true (temper_amygdala_heeds (j, changed) || before.outputs[j] == after.outputs[j]);
    }
  }
}

/* What the built-in sheep relies on, and the gain that decides whether fear echoes. */
static void
test_scent_alone_gives_half_at_most (void)
{
  const TemperAmygdalaRules *rules = temper_amygdala_paper_rules ();
  const double faint[] = { 1, 1, 0, 1e-6, 0 };

  g_assert_cmpfloat_with_epsilon (
      temper_amygdala_respond (rules, faint).outputs[TEMPER_AMYGDALA_FEAR] / 1e-6, 9.0 / 8, 1e-4);
  for (int i = 0; i < 2000; i++) {
    const double inputs[] = { draw (i, 0), draw (i, 1), 0, draw (i, 2), draw (i, 3) };
    g_assert_cmpfloat (temper_amygdala_respond (rules, inputs).outputs[TEMPER_AMYGDALA_FEAR], <=,
                       0.5);
  }
}

static void
test_tanh (void)
{
  for (int i = -30000; i <= 30000; i++) {
    g_assert_cmpfloat_with_epsilon (temper_tanh (i / 1e3), tanh (i / 1e3), 2e-15);
    g_assert_cmpfloat (fabs (temper_tanh (i / 1e3)), <=, 1);
  }
  g_assert_cmpfloat_with_epsilon (temper_tanh (-1e300), -1, 1e-15);
}

static void
test_network_follows_the_papers_equation (void)
{
  static const double weights[] = { 0.1, 1, -2, 0.5, 0, 3, 1, -1, 2, 0.2, 0, -0.3 };
  static const double inputs[] = { 1, 0.75, 0, 0.3, 0.5 };
  const double hidden = tanh (0.1 + 1 - 2 * 0.5 - 0.5);
  double outputs[TEMPER_N_AMYGDALA_OUTPUTS];

  temper_network_respond (&(TemperNetwork){ 1, weights }, inputs, outputs);
  g_assert_cmpfloat_with_epsilon (outputs[0], (tanh (0.2 + hidden) + 1) / 2, 1e-12);
  g_assert_cmpfloat_with_epsilon (outputs[1], (tanh (-hidden) + 1) / 2, 1e-12);
  g_assert_cmpfloat_with_epsilon (outputs[2], (tanh (2 * hidden - 0.3) + 1) / 2, 1e-12);
}

static void
test_gradient_is_the_slope_of_the_error (void)
{
  static const TemperLesson lessons[] = { { { 0.8, 0.3, 0.25, 0.6, 0.1 }, { 0.1, 0.4, 0.3 } },
                                          { { 0.2, 0.9, 0.7, 0.1, 0.8 }, { 0.3, 0.5, 0.8 } } };
  double weights[4 * TEMPER_WEIGHTS_PER_UNIT + TEMPER_N_AMYGDALA_OUTPUTS];
  double gradient[G_N_ELEMENTS (weights)];
  const TemperNetwork network = { 4, weights };

  for (int i = 0; i < (int)G_N_ELEMENTS (weights); i++)
    weights[i] = 2 * draw (0, i) - 1;
  temper_network_error (&network, lessons, 2, gradient);
  for (gsize i = 0; i < G_N_ELEMENTS (weights); i++) {
    weights[i] += 1e-6;
    const double above = temper_network_error (&network, lessons, 2, NULL);
    weights[i] -= 2e-6;
    const double below = temper_network_error (&network, lessons, 2, NULL);
    weights[i] += 1e-6;
    g_assert_cmpfloat_with_epsilon (gradient[i], (above - below) / 2e-6, 1e-8);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fuzzy/reference-values", test_reference_values);
  g_test_add_func ("/fuzzy/centroid", test_centroid_is_that_of_the_cut_triangles);
  g_test_add_func ("/fuzzy/any-rules", test_any_rules_stay_in_range_and_heed_their_own_inputs);
  g_test_add_func ("/fuzzy/scent-alone", test_scent_alone_gives_half_at_most);
  g_test_add_func ("/network/tanh", test_tanh);
  g_test_add_func ("/network/equation", test_network_follows_the_papers_equation);
  g_test_add_func ("/network/gradient", test_gradient_is_the_slope_of_the_error);
  return g_test_run ();
}
