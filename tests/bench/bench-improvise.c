/* What a day of improvising costs: as the example has it, and with one tick for each choice, which
 * leaves little but the choices. */

#include <stdio.h>

#include "bench/timing.h"
#include "support/support.h"

static double
time_day (const char *text, const char *step)
{
  g_autoptr (TestRun) run = test_run_new_full (text, (const char *[]){ step, NULL }, NULL);
  g_autoptr (TemperSim) sim = temper_sim_new (run->model, 1, NULL, NULL);
  const double start = bench_own_seconds ();

  while (temper_sim_tick (sim) < run->model->last_tick)
    g_assert_true (temper_sim_step (sim));
  return bench_own_seconds () - start;
}

int
main (void)
{
  static const char *const steps[] = { "step=4s", "step=1min" };
  g_autofree char *text = test_read_source_file ("data/examples/dd-at-home.xml");

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
    double best = INFINITY;
    for (int repeat = 0; repeat < BENCH_REPEATS; repeat++)
      best = fmin (best, time_day (text, steps[i]));
    printf ("%s: %.0f ms for a day of 1,440 choices\n", steps[i], 1000 * best);
  }
  return 0;
}
