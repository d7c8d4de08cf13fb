#include "bench/timing.h"

#include <glib/gstdio.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/resource.h>

static bool has_missed;

static double
processor_seconds (int whose)
{
  struct rusage usage;

  getrusage (whose, &usage);
  return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

double
bench_own_seconds (void)
{
  return processor_seconds (RUSAGE_SELF);
}

double
bench_time_command (const char *const *command)
{
  const double start = processor_seconds (RUSAGE_CHILDREN);
  int status = -1;

  g_spawn_sync (NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL,
                NULL, NULL, NULL, NULL, &status, NULL);
  g_assert_cmpint (status, ==, 0);
  return processor_seconds (RUSAGE_CHILDREN) - start;
}

double
bench_time_run (const char *text, const char *option)
{
  g_autofree char *folder = g_dir_make_tmp ("temper-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "bench.xml", NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));

  const double seconds = bench_time_command (
      (const char *const[]){ g_getenv ("TEMPER_CLI"), "run", path, "--quiet", option, NULL });
  g_unlink (path);
  g_rmdir (folder);
  return seconds;
}

void
bench_report (const char *title, double figure, BenchBound bound, double must)
{
  const bool holds = bound == BENCH_AT_LEAST ? figure >= must : figure <= must;

  printf ("%-66s %8.2f  (at %s %g)%s\n", title, figure, bound == BENCH_AT_LEAST ? "least" : "most",
          must, holds ? "" : "  MISSED");
  fflush (stdout);
  has_missed |= !holds;
}

int
bench_status (void)
{
  return has_missed;
}
