/* How a crowd scales: whole "temper-cli run" on flocks, against flocking alone in plain C. */

#include <glib/gstdio.h>
#include <math.h>
#include <stdio.h>
#include <sys/resource.h>

#include "bench/baseline.h"
#include "engine/sim.h"
#include "scenario/load.h"

enum { REPEATS = 3 };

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

static double
processor_seconds (int whose)
{
  struct rusage usage;

  getrusage (whose, &usage);
  return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static double
time_temper (const char *path)
{
  const char *command[] = { g_getenv ("TEMPER_CLI"), "run", path, "--quiet", NULL };
  const double start = processor_seconds (RUSAGE_CHILDREN);
  int status = -1;

  g_spawn_sync (NULL, (char **)command, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL, &status,
                NULL);
  g_assert_cmpint (status, ==, 0);
  return processor_seconds (RUSAGE_CHILDREN) - start;
}

static double
time_baseline (int count)
{
  const double start = processor_seconds (RUSAGE_SELF);

  g_assert_true (isfinite (bench_baseline_flock (count)));
  return processor_seconds (RUSAGE_SELF) - start;
}

static gsize
state_size (const char *text)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperModel) model = temper_load_text ("flock.xml", text, NULL, diagnostics);
  g_autoptr (TemperSim) sim = temper_sim_new (model, 1, NULL, diagnostics);

  return temper_sim_state_size (sim);
}

/* Returns Temper's seconds for one agent. */
static double
measure (int count, const char *path)
{
  g_autofree char *text = flock_text (count);
  double temper = INFINITY;
  double baseline = INFINITY;

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  for (int i = 0; i < REPEATS; i++) {
    temper = fmin (temper, time_temper (path));
    baseline = fmin (baseline, time_baseline (count));
  }
  printf ("%d agents: %.2f of the baseline's speed, %zu bytes of state each\n", count,
          baseline / temper, state_size (text) / count);
  return temper / count;
}

int
main (void)
{
  g_autofree char *folder = g_dir_make_tmp ("temper-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "flock.xml", NULL);
  const double few = measure (10000, path);
  const double many = measure (100000, path);

  printf ("an agent among 100000 costs %.2f times one among 10000\n", many / few);
  g_unlink (path);
  g_rmdir (folder);
  return 0;
}
