/* Expectations and measures over the eleven ticks from 0 to 1 s. */

#include "experiment/probes.h"
#include "scenario/cases.h"

#define EXPECT(attributes)                                                                         \
  "<expect name='e' " attributes                                                                   \
  "/><expect name='half' eventually='time is 0.5'/><expect name='none' eventually='0'/>"
#define MEASURE(attribute) "<measure name='m' " attribute "/>"

typedef struct {
  const char *name, *body;
  double result;
} ProbeCase;

static const ProbeCase cases[] = {
  { "/eventually/at-start", EXPECT ("eventually='time is 0'"), true },
  { "/eventually/at-end", EXPECT ("eventually='time is 1'"), true },
  { "/eventually/not", EXPECT ("eventually='time above 1'"), false },
  { "/always/holds", EXPECT ("always='time at_most 1'"), true },
  { "/always/broken", EXPECT ("always='not time is 0.3'"), false },
  { "/never/holds", EXPECT ("never='time above 1'"), true },
  { "/never/broken", EXPECT ("never='time is 0.3'"), false },
  { "/window/includes-ends", EXPECT ("eventually='time is 0.3' from='0.3' by='0.3'"), true },
  { "/window/too-late", EXPECT ("eventually='time is 0.3' by='0.29'"), false },
  { "/window/too-early", EXPECT ("eventually='time is 0.3' from='0.31'"), false },
  { "/after/later", EXPECT ("eventually='time is 0.6' after='half'"), true },
  { "/after/earlier", EXPECT ("eventually='time is 0.4' after='half'"), false },
  { "/after/always", EXPECT ("always='time at_least 0.5' after='HALF'"), true },
  { "/after/unmet", EXPECT ("always='1' after='none'"), false },
  { "/measure/first", MEASURE ("first='time above 0.25'"), 0.3 },
  { "/measure/first-never", MEASURE ("first='0'"), NAN },
  { "/measure/share", MEASURE ("share='time below 0.3'"), 3.0 / 11 },
  { "/measure/count", MEASURE ("count='time below 0.3 or time above 0.6'"), 2 },
  { "/measure/final", MEASURE ("final='3 - time'"), 2 },
  { "/measure/peak", MEASURE ("peak='-1 - abs(time - 0.5)'"), -1 },
  { "/measure/mean", MEASURE ("mean='time'"), 0.5 },
};

static void
check_probe (gconstpointer data)
{
  const ProbeCase *each = data;
  g_autofree char *text = in_scenario (each->body);
  g_autoptr (TestRun) run = test_run_new (text);
  g_autoptr (TemperProbes) probes = temper_probes_new (run->model);

  for (int tick = 0; tick <= 10; tick++) {
    test_run_to (run, tick / 10.0);
    temper_probes_observe_expectations (probes, run->sim);
    temper_probes_observe_measures (probes, run->sim);
  }

  const double result = run->model->n_measures > 0 ? temper_probes_measure (probes, 0)
                                                   : temper_probes_is_met (probes, 0);
  if (isnan (each->result))
    g_assert_true (isnan (result));
  else
    g_assert_cmpfloat_with_epsilon (result, each->result, 1e-12);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases (cases, check_probe);
  return g_test_run ();
}
