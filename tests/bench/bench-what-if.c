/* The processor time of a recompute and of the slowest seek, in every example. */

#include "app/session/recompute.h"
#include "bench/timing.h"
#include "support/support.h"

enum { N_SEEKS = 1000 };

#define MOST_FOR_A_SEEK 50.0
#define MOST_FOR_DOG_WORLD 5.0

static double
milliseconds_since (double start)
{
  return 1000.0 * (bench_own_seconds () - start);
}

static void
on_report (TemperReport *report, void *finished)
{
  if (report->diagnostics)
    *(TemperTrace **)finished = temper_trace_ref (report->trace);
}

/* From the text to the last report, as the window does it: the slowest of several, after one that
 * reads the built-in library. */
static TemperTrace *
time_recompute (const char *text, double *slowest)
{
  g_autoptr (GHashTable) unsaved = g_hash_table_new (g_str_hash, g_str_equal);
  TemperTrace *trace = NULL;
  TemperRecompute *recompute = temper_recompute_new (on_report, &trace);

  for (int i = 0; i <= BENCH_REPEATS; i++) {
    const double start = bench_own_seconds ();

    g_clear_pointer (&trace, temper_trace_unref);
    temper_recompute_start (
        recompute, &(TemperOrder){ "bench.xml", text, unsaved, (const char *const[]){ NULL } });
    while (!trace)
      g_main_context_iteration (NULL, TRUE);
    *slowest = i > 0 ? MAX (*slowest, milliseconds_since (start)) : 0;
  }
  temper_recompute_free (recompute);
  return trace;
}

static double
time_slowest_seek (TemperTrace *trace)
{
  g_autoptr (TemperPlayhead) playhead = temper_playhead_new (trace);
  g_autoptr (GRand) luck = g_rand_new_with_seed (1);
  double slowest = 0;

  for (int i = 0; i < N_SEEKS; i++) {
    const int tick = g_rand_int_range (luck, 0, (int)temper_trace_last_tick (trace) + 1);
    const double start = bench_own_seconds ();

    temper_playhead_seek (playhead, tick);
    slowest = MAX (slowest, milliseconds_since (start));
  }
  return slowest;
}

int
main (void)
{
  g_auto (GStrv) examples = test_list_examples ();
  double slowest_seek = 0;
  double dog_world = 0;

  g_print ("%-28s %14s %18s %10s\n", "example", "recompute (ms)", "slowest seek (ms)",
           "trace (MB)");
  for (int i = 0; examples[i]; i++) {
    g_autofree char *text = test_read_source_file (examples[i]);
    g_autofree char *name = g_path_get_basename (examples[i]);
    double recompute = 0;
    g_autoptr (TemperTrace) trace = time_recompute (text, &recompute);
    const double seek = time_slowest_seek (trace);

    g_print ("%-28s %14.1f %18.2f %10.1f\n", name, recompute, seek,
             (double)temper_trace_size (trace) / (1 << 20));
    slowest_seek = MAX (slowest_seek, seek);
    dog_world = g_str_equal (name, "dog-world.xml") ? recompute : dog_world;
  }
  bench_report ("Dog World recomputed with its trace: ms", dog_world, BENCH_AT_MOST,
                MOST_FOR_DOG_WORLD);
  bench_report ("The slowest seek: ms", slowest_seek, BENCH_AT_MOST, MOST_FOR_A_SEEK);
  return bench_status ();
}
