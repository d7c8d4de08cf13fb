#include "base/maths.h"
#include "theory/composite.h"

enum { FACE = 1, UPPER = 2, LOWER = 4 };

static void
assert_offers (const double *scores, double similarity, const char *expected)
{
  TemperParallel offered[TEMPER_MOST_PARALLELS];
  char digits[TEMPER_MOST_PARALLELS + 1] = "";

  for (int i = temper_choice_offer (scores, similarity, offered) - 1; i >= 0; i--)
    digits[i] = (char)('0' + offered[i]);
  g_assert_cmpstr (digits, ==, expected);
}

static void
test_choice (void)
{
  assert_offers ((double[]){ 0.8, 0.78, 0.5 }, 0.95, "123");
  assert_offers ((double[]){ 0.8, 0.76, 0.5 }, 0.95, "13"); /* 0.95 itself is not above */
  assert_offers ((double[]){ 0.5, 0.5, 0.5 }, 1, "1234567");
  assert_offers ((double[]){ 0, 0.4, 0.1 }, 0, "246");
  assert_offers ((double[]){ 0, 0, 0 }, 0.95, "");
  g_assert_cmpfloat_with_epsilon (temper_parallel_score (FACE | LOWER, (double[]){ 0.8, 0.7, 0.5 }),
                                  0.65, 1e-12);
}

static void
test_sequence (void)
{
  const double scores[] = { 0.3, 0.6, 0.2 };

  g_assert_cmpfloat_with_epsilon (
      temper_effectiveness ((double[]){ 0.2, -0.1, 0 }, (double[]){ -0.5, -0.3, 1 }, 3), 0.07,
      1e-12);
  g_assert_cmpint (temper_sequence_pick (scores, (double[]){ -0.1, 0.2, 0.1 }), ==, UPPER | LOWER);
  g_assert_cmpint (temper_sequence_pick (scores, (double[]){ 0, 0.2, 0 }), ==, UPPER);
  g_assert_cmpint (temper_sequence_pick (scores, (double[]){ -0.1, 0, 0 }), ==, 0);
  g_assert_cmpint (temper_sequence_pick ((double[]){ 0, 0.6, 0 }, (double[]){ 1, -1, 1 }), ==, 0);
}

static void
test_wills (void)
{
  g_assert_cmpfloat_with_epsilon (temper_will_update (0.2, 0.7, 0.1, 0.3), 0.55, 1e-12);
  g_assert_cmpfloat (temper_will_update (0.9, 1, 0.5, 0.3), ==, 1);
  g_assert_cmpfloat (temper_will_update (0.1, 0, 0.5, -0.3), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/choice", test_choice);
  g_test_add_func ("/sequence", test_sequence);
  g_test_add_func ("/wills", test_wills);
  return g_test_run ();
}
