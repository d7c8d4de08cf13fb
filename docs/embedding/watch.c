/* Runs a scenario and prints a reading at each tick, as "temper-cli run --csv -" would.
 *
 *   cc watch.c $(pkg-config --cflags --libs temper) -o watch
 *   ./watch dog-world.xml Max.fear Max.fear.threshold=0.7 */

#include <stdio.h>
#include <temper.h>

static int
watch (TemperRun *run, const TemperScenarioInfo *info, const char *path)
{
  printf ("time,%s\n", path);
  while (temper_run_tick (run) < info->last_tick) {
    double value = 0;
    if (temper_run_step (run) != TEMPER_OK || temper_run_read (run, path, &value) != TEMPER_OK) {
      fprintf (stderr, "%s\n", temper_run_error (run));
      return 2;
    }
    printf ("%.12g,%.12g\n", (double)temper_run_tick (run) * info->step, value);
  }
  return 0;
}

static void
report (TemperProblems *problems)
{
  fputs (temper_problems_text (problems), stderr);
  temper_problems_free (problems);
}

int
main (int argc, char **argv)
{
  if (argc < 3) {
    fputs ("usage: watch FILE PATH [PATH=VALUE...]\n", stderr);
    return 2;
  }

  TemperProblems *problems = NULL;
  const char *const *overrides = (const char *const *)argv + 3;
  TemperScenario *scenario = temper_scenario_load_file (argv[1], overrides, &problems);
  report (problems);
  if (!scenario)
    return 2;

  const TemperScenarioInfo *info = temper_scenario_info (scenario);
  TemperRun *run = temper_run_new (scenario, info->seed, &problems);
  report (problems);

  const int status = run ? watch (run, info, argv[2]) : 2;
  temper_run_free (run);
  temper_scenario_free (scenario);
  return status;
}
