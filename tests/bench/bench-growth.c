/* Whether loading grows in step with a file's size, and a run with its duration. Each figure is
 * the time for ten times the work over ten times the time for the work: 1 if it is linear. */

#include <math.h>
#include <string.h>

#include "bench/timing.h"
#include "support/support.h"

enum { FACTOR = 10 };

#define MOST_GROWTH 1.5

static char *
largest_example (void)
{
  g_auto (GStrv) examples = test_list_examples ();
  char *largest = g_strdup ("");

  for (int i = 0; examples[i]; i++) {
    char *text = test_read_source_file (examples[i]);
    const bool is_larger = strlen (text) > strlen (largest);
    g_free (is_larger ? largest : text);
    largest = is_larger ? text : largest;
  }
  return largest;
}

/* The example, with agents of its own kinds and bodies under new names until it is so many times as
 * long. */
static char *
enlarge (const char *text, int factor)
{
  g_autoptr (GRegex) agent =
      g_regex_new ("<agent name=\"\\w+(\"[^>]*[^/]>.*?</agent>)", G_REGEX_DOTALL, 0, NULL);
  GString *larger = g_string_new_len (text, strstr (text, "</scenario>") - text);

  for (int copy = 0; factor > 1 && larger->len < factor * strlen (text);) {
    g_autoptr (GMatchInfo) match = NULL;
    g_assert_true (g_regex_match (agent, text, 0, &match));
    for (; g_match_info_matches (match) && larger->len < factor * strlen (text);
         g_match_info_next (match, NULL)) {
      g_autofree char *rest = g_match_info_fetch (match, 1);
      g_string_append_printf (larger, "<agent name=\"copy_%d%s\n", ++copy, rest);
    }
  }
  return g_string_free (g_string_append (larger, "</scenario>"), FALSE);
}

/* Seconds for a byte. */
static double
time_load (const char *example, int factor)
{
  g_autofree char *text = enlarge (example, factor);
  double best = INFINITY;

  for (int i = 0; i < BENCH_REPEATS; i++) {
    g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
    const double start = bench_own_seconds ();
    g_autoptr (TemperModel) model = temper_load_text ("bench.xml", text, NULL, diagnostics);

    best = fmin (best, bench_own_seconds () - start);
    g_assert_nonnull (model);
  }
  g_print ("%zu bytes load in %.1f ms.\n", strlen (text), 1000 * best);
  return best / (double)strlen (text);
}

/* Seconds for a tick. */
static double
time_run (TemperModel *model, int factor)
{
  const gint64 n_ticks = factor * model->last_tick;
  double best = INFINITY;

  for (int i = 0; i < BENCH_REPEATS; i++) {
    g_autoptr (TemperSim) sim = temper_sim_new (model, model->seed, NULL, NULL);
    const double start = bench_own_seconds ();

    while (temper_sim_tick (sim) < n_ticks)
      g_assert_true (temper_sim_step (sim));
    best = fmin (best, bench_own_seconds () - start);
  }
  return best / (double)n_ticks;
}

int
main (void)
{
  g_auto (GStrv) examples = test_list_examples ();
  g_autofree char *largest = largest_example ();
  const double once = time_load (largest, 1);
  const double ten_times = time_load (largest, FACTOR);

  bench_report ("Loading 10 times the largest example", ten_times / once, BENCH_AT_MOST,
                MOST_GROWTH);
  bench_report ("Loading 100 times it, against 10",
                time_load (largest, FACTOR * FACTOR) / ten_times, BENCH_AT_MOST, MOST_GROWTH);
  for (int i = 0; examples[i]; i++) {
    g_autofree char *text = test_read_source_file (examples[i]);
    g_autofree char *title =
        g_strdup_printf ("Running 10 times as long: %s", strrchr (examples[i], '/') + 1);
    g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
    g_autoptr (TemperModel) model = temper_load_text ("bench.xml", text, NULL, diagnostics);

    bench_report (title, time_run (model, FACTOR) / time_run (model, 1), BENCH_AT_MOST,
                  MOST_GROWTH);
  }
  return bench_status ();
}
