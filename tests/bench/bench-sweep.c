/* Whole commands on Dog World: 10,000 runs on one core and on two, and tuning from spoiled values.
 */

#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/resource.h>

#define SWEEP                                                                                      \
  "sweep \"$1\" --vary Max.fear.threshold=0.2:0.8:25 --vary Max.fear.decay=0.01:0.1:20 --seeds 20 --csv /dev/null"
#define TUNE                                                                                       \
  "tune \"$1\" --jobs 2 --output /dev/null --vary Max.fear.threshold=0:1 --vary Max.fear.rise=0:3 --vary Max.fear.decay=0:0.3 --vary Max.fear.base=0:1"

typedef struct {
  double wall, processor;
} Seconds;

static Seconds
now (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return (Seconds){ (double)g_get_monotonic_time () / 1e6,
                    (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                        (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6 };
}

static double
time_command (const char *title, const char *arguments)
{
  g_autofree char *line = g_strconcat ("exec \"$TEMPER_CLI\" ", arguments, NULL);
  const char *command[] = { "/bin/sh", "-c", line, "sh", g_getenv ("DOG_WORLD"), NULL };
  const Seconds start = now ();
  int status = -1;

  g_spawn_sync (NULL, (char **)command, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, NULL,
                &status, NULL);
  g_assert_cmpint (status, ==, 0);

  const Seconds end = now ();
  printf ("%-58s %6.1f s, %6.1f s of processor time\n", title, end.wall - start.wall,
          end.processor - start.processor);
  fflush (stdout);
  return end.wall - start.wall;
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

  printf ("Two jobs are %.2f times as fast as one\n", on_one / on_two);
  for (gsize i = 0; i < G_N_ELEMENTS (spoiled); i++) {
    const double seconds = time_tuning (spoiled[i]);
    slowest = MAX (slowest, seconds);
  }
  printf ("Wanted on two idle cores: under 30 s, 1.7 times, and tuning under 10 s\n");
  return on_two < 30 && on_one / on_two >= 1.7 && slowest < 10 ? 0 : 1;
}
