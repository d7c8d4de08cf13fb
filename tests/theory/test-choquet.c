/* The measure and the integral against worked figures, and against the equations as printed. */

#include "base/maths.h"
#include "theory/choquet.h"

static double
integrate (TemperHierarchy *hierarchy, const double *values)
{
  TemperPartial partials[TEMPER_MOST_CRITERIA];

  for (int i = 0; i < hierarchy->n_criteria; i++)
    partials[i] = (TemperPartial){ i, values[i] };
  temper_hierarchy_prepare (hierarchy);
  return temper_choquet (hierarchy, partials, hierarchy->n_criteria);
}

static void
test_flat (void)
{
  static const double expected[] = { 0.2, 0.457777, 0.63, 0.778341, 0.9 };

  for (int i = 0; i < 5; i++) {
    TemperHierarchy flat = { 1, 3, { { -1, i / 4.0 } }, { { 0, 5 }, { 0, 3 }, { 0, 2 } } };
    g_assert_cmpfloat_with_epsilon (integrate (&flat, (double[]){ 0.9, 0.2, 0.6 }), expected[i],
                                    5e-7);
  }
}

static void
test_groups (void)
{
  TemperHierarchy grouped = { 3,
                              4,
                              { { -1, 0.75 }, { 0, 0.25 }, { 0, 0.5 } },
                              { { 1, 0.4 }, { 1, 0.2 }, { 2, 0.3 }, { 2, 0.1 } } };

  g_assert_cmpfloat_with_epsilon (integrate (&grouped, (double[]){ 0.9, 0.2, 0.6, 0.4 }), 0.640228,
                                  5e-7);
}

static void
test_no_weight (void)
{
  TemperHierarchy none = { 2, 2, { { -1, 0.75 }, { 0, 0.3 } }, { { 0, 0 }, { 1, 0 } } };
  TemperHierarchy least = { 1, 2, { { -1, 0 } }, { { 0, 0 }, { 0, 1 } } };
  TemperHierarchy most = { 1, 2, { { -1, 1 } }, { { 0, 0 }, { 0, 1 } } };

  g_assert_cmpfloat (integrate (&none, (double[]){ 0.5, 0.7 }), ==, 0);
  g_assert_cmpfloat_with_epsilon (integrate (&least, (double[]){ 0.1, 0.7 }), 0.7, 1e-12);
  g_assert_cmpfloat_with_epsilon (integrate (&most, (double[]){ 0.9, 0.7 }), 0.7, 1e-12);
}

static void
test_phi_is_smooth (void)
{
  for (int i = 0; i < 25; i++) {
    const double offset = 1e-12 * pow (3, i);
    const double exponent = 2 * log1p (-2 * offset / (0.5 + offset));
    g_assert_cmpfloat_with_epsilon (temper_phi (0.5 + offset, 0.3),
                                    expm1 (0.3 * exponent) / expm1 (exponent), 1e-10);
  }
}

static double
base_of (const TemperHierarchy *hierarchy, int set)
{
  return pow (1 / hierarchy->sets[set].interaction - 1, 2);
}

static double
plain_phi (double base, double share)
{
  return (pow (base, share) - 1) / (base - 1);
}

/* Equations 7 to 10 with libm: what a set's children pass up, for the criteria in the mask. */
static double
passed_up (const TemperHierarchy *hierarchy, int set, guint mask)
{
  const double outer = base_of (hierarchy, set);
  double sum = 0;

  for (int i = 0; i < hierarchy->n_criteria; i++)
    if (hierarchy->criteria[i].set == set && (mask >> i & 1))
      sum += hierarchy->criteria[i].share;
  for (int i = set + 1; i < hierarchy->n_sets; i++) {
    const double share = hierarchy->sets[i].share;
    const double inner = base_of (hierarchy, i);
    if (hierarchy->sets[i].parent != set || share == 0)
      continue;

    const double ratio = plain_phi (outer, share) / plain_phi (inner, share);
    sum += log (1 + ratio * plain_phi (inner, passed_up (hierarchy, i, mask)) * (outer - 1)) /
           log (outer);
  }
  return sum;
}

static void
test_any_hierarchy (void)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (1);

  for (int round = 0; round < 500; round++) {
    TemperHierarchy hierarchy = { g_rand_int_range (chance, 1, 6), 8 };
    const guint mask = round % 10 == 0 ? 255 : g_rand_int (chance);
    TemperPartial partials[8];
    int count = 0;

    for (int i = 0; i < hierarchy.n_sets; i++)
      hierarchy.sets[i] = (TemperCriteriaSet){ i > 0 ? g_rand_int_range (chance, 0, i) : -1,
                                               g_rand_double_range (chance, 0.05, 0.95) };
    for (int i = 0; i < 8; i++) {
      hierarchy.criteria[i] = (TemperCriterion){ g_rand_int_range (chance, 0, hierarchy.n_sets),
                                                 g_rand_double (chance) };
      if (mask >> i & 1)
        partials[count++] = (TemperPartial){ i, 1 };
    }
    temper_hierarchy_prepare (&hierarchy);

    const double expected =
        count == 8 ? 1 : plain_phi (base_of (&hierarchy, 0), passed_up (&hierarchy, 0, mask));
    g_assert_cmpfloat_with_epsilon (temper_hierarchy_measure (&hierarchy, partials, count),
                                    expected, 1e-9);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flat", test_flat);
  g_test_add_func ("/groups", test_groups);
  g_test_add_func ("/no-weight", test_no_weight);
  g_test_add_func ("/phi-is-smooth", test_phi_is_smooth);
  g_test_add_func ("/any-hierarchy", test_any_hierarchy);
  return g_test_run ();
}
