#include "scenario/cases.h"

#define PAIR                                                                                       \
  "<agent name='A' x='1' y='1'><senses sight='6'/></agent><agent name='B' x='4' y='5' speed='distance(A) above 1e300'/>"

static const TruthCase cases[] = {
  { "/arithmetic", "",
    "1 + 2 * 3 is 7; (1 + 2) * 3 is 9; 8 - 3 - 2 is 3; 8 / 4 / 2 is 1; -2 * -3 is 6; 3 \u2212 1 is 2" },
  { "/functions", "", "min(3, 1, 2) is 1; max(1, 3, 2) is 3; abs(2 - 5) is 3; 6/min(2, 3) is 3" },
  { "/functions-of-one-value", "", "min(4) is 4; 2 * max(time + 3) is 6; min(max(1, 2)) is 2" },
  { "/logic", "",
    "1 or 1 and 0; not 1 is 2; not (not 0 and 0); (2 and 3) is 1; (1 above 2) is 0; TRUE AND NOT false" },
  { "/comparisons", "",
    "1 below 2; 2 above 1; 2 at_least 2; 2 at_most 2; not 2 below 2; not 2 above 2; not 1 at_least 2; not 2 at_most 1; 1 < 2; 2 > 1; 2 <= 2; 2 >= 2; 2 == 2; 1 != 2" },
  { "/tolerance", "",
    "0.1 + 0.7 at_least 0.8; not 0.1 + 0.7 below 0.8; not 0.1 + 0.2 above 0.3; 1 is 1 + 5e-10; not 1 is 1 + 2e-9; time is 0.3",
    0.3 },
  { "/units", "",
    "2min is 120; 3 min is 180; 500ms is 0.5; 1d is 24h; 50% is .5; 2 * 3/min is 0.1; 36/h is 0.01" },
  { "/perception", PAIR,
    "A.sees(B); not B.sees(A); not A.smells(B); not A.hears(bark); A.distance(B) is 5; B.speed is 1" },
};

static const struct {
  const char *text, *complaint;
} mistakes[] = {
  { "", "ends too soon" },
  { "1 +", "ends too soon" },
  { "(1", "Close the bracket" },
  { "1 2", "operator missing" },
  { "1 + 0,5", "with a point" },
  { "1,000", "ambiguous" },
  { "NaN", "not a finite" },
  { "1 + 1e308d", "no sense" },
  { "1 &amp;&amp; 1", "“and”" },
  { "1 below 2 below 3", "do not chain" },
  { "mxa(1, 2)", "“max”" },
  { "abs(1, 2)", "wrong number" },
  { "A.sees(1)", "not an agent" },
  { "A.hedaing", "“heading”" },
  { "tiem", "“time”" },
  { "target", "no “target” here" },
};

static void
test_mistakes (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++) {
    g_autofree char *text = g_strdup_printf (
        "<scenario><agent name='A'/>\n<measure name='m' peak='%s'/></scenario>", mistakes[i].text);
    g_autofree char *report = test_check (text);
    assert_contains (report, "test.xml:2:19: error: ");
    assert_contains (report, mistakes[i].complaint);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases (cases, check_truths);
  g_test_add_func ("/mistakes", test_mistakes);
  return g_test_run ();
}
