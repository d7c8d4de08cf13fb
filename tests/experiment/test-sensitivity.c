/* The estimators, on the real designs, against functions whose answers are known. */

#include "experiment/sensitivity.h"
#include "experiment/subjects.h"

#define ANN "<agent name='Ann'><belief name='a'/><belief name='b'/><belief name='c'/></agent>"
#define PI_RANGE "=-3.14159265359:3.14159265359"

static TemperResults *
tabulate (TemperDesignKind kind, const char *ranges, int n_samples,
          double (*function) (const double *x))
{
  g_autoptr (TemperSubject) subject = subject_of_body (ANN);
  g_autoptr (TemperDesign) design = design_of (subject, kind, ranges, n_samples, 1);
  TemperResults *results =
      temper_results_new (design, TEMPER_WHOLE_SWEEP, (const char *const[]){ "y", NULL }, 1);

  for (; results->n_done < results->n_rows; results->n_done++) {
    double x[TEMPER_MOST_FACTORS];
    temper_design_point (design, results->n_done, x);
    results->values[results->n_done] = function (x);
  }
  return results;
}

static double
ishigami (const double *x)
{
  return sin (x[0]) + 7 * pow (sin (x[1]), 2) + 0.1 * pow (x[2], 4) * sin (x[0]);
}

static double
raised_ishigami (const double *x)
{
  return 1e6 + ishigami (x);
}

static void
assert_finds (TemperEstimate estimate, double truth, double tolerance)
{
  g_test_message ("%.4f (%.4f to %.4f) for %.4f", estimate.value, estimate.low, estimate.high,
                  truth);
  g_assert_cmpfloat_with_epsilon (estimate.value, truth, tolerance);
  g_assert_cmpfloat (estimate.low, <=, truth + 1e-9);
  g_assert_cmpfloat (estimate.high, >=, truth - 1e-9);
}

/* The parts of its variance follow from integrating it. */
static void
check_ishigami (int n_samples, double (*function) (const double *x))
{
  const double alone[] = { pow (1 + 0.1 * pow (G_PI, 4) / 5, 2) / 2, 49.0 / 8, 0 };
  const double joint = 0.01 * pow (G_PI, 8) * 8 / 225;
  const double variance = alone[0] + alone[1] + joint;
  g_autoptr (TemperResults) results =
      tabulate (TEMPER_DESIGN_SOBOL, "Ann.a" PI_RANGE " Ann.b" PI_RANGE " Ann.c" PI_RANGE,
                n_samples, function);
  const TemperSensitivity found = temper_sensitivity (results, 0);

  g_assert_cmpint (found.n_used, ==, n_samples);
  for (int i = 0; i < 3; i++) {
    const TemperEstimate total = found.factors[i].total;
    assert_finds (found.factors[i].first_order, alone[i] / variance, 0.03);
    assert_finds (total, (alone[i] + (i == 1 ? 0 : joint)) / variance, 0.03);
    g_assert_cmpfloat (total.high - total.low, <, 7 / sqrt (n_samples));
  }
}

static void
test_ishigami (void)
{
  check_ishigami (1024, ishigami);
  check_ishigami (4096, ishigami);
  check_ishigami (1024, raised_ishigami);
}

/* For a + 2b on unit ranges the variances are 1/12 and 4/12, and the effects are 1 and 2. */
static void
test_through_runs (void)
{
  g_autoptr (TemperSubject) subject = subject_of (
      "<scenario duration='0'>" ANN
      "<measure name='y' final='Ann.a - 2 * Ann.b'/><measure name='flat' final='3'/></scenario>");
  const char *ranges = "Ann.a=0:1 Ann.b=5:6 Ann.c=0:1";
  g_autoptr (TemperDesign) sobol = design_of (subject, TEMPER_DESIGN_SOBOL, ranges, 128, 2);
  g_autoptr (TemperDesign) morris = design_of (subject, TEMPER_DESIGN_MORRIS, ranges, 6, 1);
  g_autoptr (TemperResults) of_sobol = results_of (subject, sobol, TEMPER_WHOLE_SWEEP, 2);
  g_autoptr (TemperResults) of_morris = results_of (subject, morris, TEMPER_WHOLE_SWEEP, 2);
  const double shares[] = { 0.2, 0.8, 0 };
  const double effects[] = { 1, -2, 0 };

  for (int i = 0; i < 3; i++) {
    const TemperInfluence by_morris = temper_sensitivity (of_morris, 0).factors[i];
    assert_finds (temper_sensitivity (of_sobol, 0).factors[i].first_order, shares[i], 0.03);
    assert_finds (temper_sensitivity (of_sobol, 1).factors[i].total, 0, 1e-9);
    assert_finds (by_morris.mu, effects[i], 1e-9);
    assert_finds (by_morris.mu_star, fabs (effects[i]), 1e-9);
    assert_finds (by_morris.sigma, 0, 1e-9);
  }
}

static double
product (const double *x)
{
  return x[0] * x[1];
}

/* Over its range of 2, a's effect is 2b, and b is ±1 or ±1/3 alike. */
static void
test_morris_sees_interaction (void)
{
  g_autoptr (TemperResults) results =
      tabulate (TEMPER_DESIGN_MORRIS, "Ann.a=-1:1 Ann.b=-1:1", 1000, product);
  const TemperInfluence found = temper_sensitivity (results, 0).factors[0];

  g_assert_cmpfloat_with_epsilon (found.mu.value, 0, 0.15);
  g_assert_cmpfloat_with_epsilon (found.mu_star.value, 4.0 / 3, 0.07);
  g_assert_cmpfloat_with_epsilon (found.sigma.value, sqrt (20.0 / 9), 0.07);
}

static void
test_gaps (void)
{
  g_autoptr (TemperResults) results =
      tabulate (TEMPER_DESIGN_SOBOL, "Ann.a=0:1 Ann.b=0:1", 8, product);

  results->values[5] = NAN;
  results->values[9] = INFINITY;
  results->n_done = 4 * 6 + 3;
  g_assert_cmpint (temper_sensitivity (results, 0).n_used, ==, 4);
  g_assert_cmpint (temper_sensitivity (results, 0).n_dropped, ==, 2);
  results->n_done = 4;
  g_assert_true (isnan (temper_sensitivity (results, 0).factors[0].total.value));
}

/* Student's points are from printed tables, and Wilson's intervals from his formula. */
static void
test_intervals (void)
{
  static const double points[][2] = { { 2, 12.706 }, { 6, 2.571 }, { 10, 2.262 }, { 30, 2.045 } };
  const double gappy[] = { 4, NAN, 8 };
  double values[30];

  for (int i = 0; i < 30; i++)
    values[i] = 1e9 + (i % 2 ? 1 : -1);
  for (gsize i = 0; i < G_N_ELEMENTS (points); i++) {
    const TemperEstimate mean = temper_summarise (values, (int)points[i][0], 1).mean;
    g_assert_cmpfloat_with_epsilon ((mean.high - 1e9) * sqrt (points[i][0] - 1), points[i][1],
                                    0.002);
  }
  g_assert_cmpfloat (temper_summarise (gappy, 3, 1).mean.value, ==, 6);
  g_assert_cmpint (temper_summarise (gappy, 3, 1).n_missing, ==, 1);
  g_assert_true (isnan (temper_summarise (gappy, 1, 1).mean.low));
  g_assert_cmpfloat_with_epsilon (temper_estimate_share (0, 10).high, 0.2775, 1e-4);
  g_assert_cmpfloat_with_epsilon (temper_estimate_share (5, 10).low, 0.2366, 1e-4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sensitivity/ishigami", test_ishigami);
  g_test_add_func ("/sensitivity/through-runs", test_through_runs);
  g_test_add_func ("/sensitivity/morris-sees-interaction", test_morris_sees_interaction);
  g_test_add_func ("/sensitivity/gaps", test_gaps);
  g_test_add_func ("/sensitivity/intervals", test_intervals);
  return g_test_run ();
}
