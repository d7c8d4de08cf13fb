/* Whole commands on Dog World: 10,000 runs on one core and on two, and tuning from spoiled values.
 */

#include <math.h>

#include "bench/timing.h"

#define SWEEP                                                                                      \
  "sweep \"$1\" --vary Max.fear.threshold=0.2:0.8:25 --vary Max.fear.decay=0.01:0.1:20 --seeds 20 --csv /dev/null"
#define TUNE                                                                                       \
  "tune \"$1\" --jobs 2 --output /dev/null --vary Max.fear.threshold=0:1 --vary Max.fear.rise=0:3 --vary Max.fear.decay=0:0.3 --vary Max.fear.base=0:1"

static double
time_command (const char *title, const char *arguments)
{
  g_autofree char *line = g_strconcat ("exec \"$TEMPER_CLI\" ", arguments, NULL);
  const char *command[] = { "/bin/sh", "-c", line, "sh", g_getenv ("DOG_WORLD"), NULL };
  const gint64 start = g_get_monotonic_time ();
  const double processor = bench_time_command (command);
  const double wall = (double)(g_get_monotonic_time () - start) / G_USEC_PER_SEC;

  g_print ("%-58s %6.1f s, %6.1f s of processor time\n", title, wall, processor);
  return wall;
}

static double
time_tuning (const char *spoiled)
{
  g_auto (GStrv) values = g_strsplit (spoiled, " ", -1);
  g_autofree char *settings = g_strjoinv (" --set Max.fear.", values);
  g_autofree char *arguments = g_strconcat (TUNE " --set Max.fear.", settings, NULL);
  g_autofree char *title = g_strconcat ("Tuning from ", spoiled, NULL);

  return time_command (title, arguments);
}

int
main (void)
{
  static const char *const spoiled[] = { "threshold=0.99", "decay=0.3", "threshold=0.95 rise=0.2",
                                         "base=0.9 threshold=0.1 rise=3 decay=0",
                                         "base=0 threshold=1 rise=0.05 decay=0.3" };
  const double on_one = time_command ("10,000 runs, one job", SWEEP " --jobs 1");
  const double on_two = time_command ("10,000 runs, two jobs", SWEEP " --jobs 2");
  double slowest = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (spoiled); i++)
    slowest = fmax (slowest, time_tuning (spoiled[i]));
  bench_report ("10,000 runs on two idle cores: seconds", on_two, BENCH_AT_MOST, 30);
  bench_report ("Two jobs: times as fast as one", on_one / on_two, BENCH_AT_LEAST, 1.7);
  bench_report ("The slowest tuning: seconds", slowest, BENCH_AT_MOST, 10);
  return bench_status ();
}
