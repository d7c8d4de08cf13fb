/* The whole of "temper-cli run --quiet" on crowds, goals and a body, against flocking alone in
 * plain C. Each time is the best of several, taken in turn with the baseline's. */

#include <math.h>

#include "bench/baseline.h"
#include "bench/timing.h"
#include "support/support.h"

enum { FEW = 10000, MANY = 100000, N_THINKERS = 100 };

static char *
flock_text (int count)
{
  const TemperDigits side = temper_digits (sqrt (count / BENCH_DENSITY));

  return g_strdup_printf (
      "<scenario step='1s' duration='%ds'><world width='%s' height='%s' edges='wrap'/>"
      "<agent name='bird' count='%d'><senses sight='%d'/><emotion name='fear' start='0.4'/>"
      "<goal name='fly'/><plan goal='fly'><flock/></plan></agent></scenario>",
      BENCH_STEPS, side.text, side.text, count, BENCH_SIGHT);
}

static char *
goals_text (int count)
{
  return g_strdup_printf (
      "<scenario step='1s' duration='%ds'><agent name='thinker' count='%d'>"
      "<belief name='done' value='0'/><goal name='work'/>"
      "<plan goal='work'><repeat><achieve goal='task'/></repeat></plan>"
      "<plan goal='task' when='done at_least 0'><set belief='done' to='done + 1'/></plan>"
      "</agent></scenario>",
      BENCH_STEPS, count);
}

/* All the agents are alike. */
static double
count_goals (const char *text)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperModel) model = temper_load_text ("goals.xml", text, NULL, diagnostics);
  g_autoptr (TemperSim) sim = temper_sim_new (model, 1, NULL, diagnostics);

  while (temper_sim_tick (sim) < model->last_tick)
    g_assert_true (temper_sim_step (sim));
  return model->n_agents * temper_sim_read (sim, 0, TEMPER_READING_VALUE, 0).number;
}

static double
state_size (const char *text)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperModel) model = temper_load_text ("flock.xml", text, NULL, diagnostics);
  g_autoptr (TemperSim) sim = temper_sim_new (model, 1, NULL, diagnostics);

  return (double)temper_sim_state_size (sim);
}

static double
time_baseline (void)
{
  const double start = bench_own_seconds ();

  g_assert_true (isfinite (bench_baseline_flock (FEW)));
  return bench_own_seconds () - start;
}

int
main (void)
{
  g_autofree char *few = flock_text (FEW);
  g_autofree char *many = flock_text (MANY);
  g_autofree char *goals = goals_text (N_THINKERS);
  g_autofree char *day = test_read_source_file ("data/examples/day-in-the-life.xml");
  struct {
    double baseline, few, many, goals, day;
  } best = { INFINITY, INFINITY, INFINITY, INFINITY, INFINITY };

  for (int i = 0; i < BENCH_REPEATS; i++) {
    best.baseline = fmin (best.baseline, time_baseline ());
    best.few = fmin (best.few, bench_time_run (few, NULL));
    best.many = fmin (best.many, bench_time_run (many, NULL));
    best.goals = fmin (best.goals, bench_time_run (goals, NULL));
    best.day = fmin (best.day, bench_time_run (day, "--duration=3d") / 3);
  }

  const double baseline_step = best.baseline / (FEW * BENCH_STEPS);
  g_print ("The baseline takes %.0f ns to step one bird.\n", 1e9 * baseline_step);
  bench_report ("10,000 flocking agents: share of the baseline's speed", best.baseline / best.few,
                BENCH_AT_LEAST, 0.45);
  bench_report ("100,000: cost of an agent, against one among 10,000",
                best.many / MANY / (best.few / FEW), BENCH_AT_MOST, 1.6);
  bench_report ("100,000: bytes of state for each", state_size (many) / MANY, BENCH_AT_MOST, 1000);
  bench_report ("Goals achieved in a step of the baseline",
                count_goals (goals) / best.goals * baseline_step, BENCH_AT_LEAST, 1);
  bench_report ("A Day in the Life: ms for a simulated day", 1000 * best.day, BENCH_AT_MOST, 50);
  return bench_status ();
}
