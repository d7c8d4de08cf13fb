/* A recorded run gives back just what running straight through gives, within its budget. */

#include <malloc.h>

#include "run/playhead.h"
#include "scenario/timeline-edit.h"
#include "support/support.h"

enum { N_SEEKS = 1000 };

static void
mix (GChecksum *sum, double value)
{
  g_checksum_update (sum, (const guchar *)&value, sizeof value);
}

static void
mix_agent (GChecksum *sum, TemperSim *sim, TemperThingId agent)
{
  const TemperBlueprint *blueprint = temper_sim_model (sim)->things[agent].blueprint;
  g_autoptr (GArray) channels = temper_channels_of (blueprint);
  g_autoptr (GArray) pursuits = temper_sim_pursuits (sim, agent);

  for (guint i = 0; i < channels->len; i++) {
    const TemperRef ref = g_array_index (channels, TemperChannel, i).ref;
    mix (sum, temper_sim_read (sim, agent, ref.reading, ref.index).number);
  }
  for (int i = 0; i < blueprint->n_beliefs; i++)
    mix (sum, temper_sim_read (sim, agent, TEMPER_READING_VALUE, i).number);
  for (guint i = 0; i < pursuits->len; i++) {
    const TemperPursuit *pursuit = &g_array_index (pursuits, TemperPursuit, i);
    mix (sum, pursuit->priority);
    mix (sum, pursuit->goal);
    mix (sum, pursuit->step);
  }
}

/* Of readings rather than of the state's bytes, some of which are padding. */
static char *
fingerprint (TemperSim *sim)
{
  const TemperModel *model = temper_sim_model (sim);
  const TemperHeader *header = temper_sim_state (sim);
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);

  mix (sum, (double)header->tick);
  mix (sum, (double)header->next_event);
  for (TemperThingId thing = 0; thing < model->n_things; thing++) {
    const TemperBody *body = temper_sim_body (sim, thing);
    mix (sum, body->place.x);
    mix (sum, body->place.y);
    mix (sum, body->facing.x);
    if (temper_model_is_agent (model, thing))
      mix_agent (sum, sim, thing);
  }
  return g_strdup (g_checksum_get_string (sum));
}

/* The straight run has no trace and no sink, so this also shows that recording changes nothing. */
static void
assert_seeks_like_a_straight_run (TemperTrace *trace, int n_seeks)
{
  TemperModel *model = temper_trace_model (trace);
  g_autoptr (TemperSim) straight = temper_sim_new (model, model->seed, NULL, NULL);
  g_autoptr (TemperPlayhead) playhead = temper_playhead_new (trace);
  g_autoptr (GHashTable) expected = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GRand) luck = g_rand_new_with_seed (7);
  int ticks[N_SEEKS];

  for (int i = 0; i < n_seeks; i++) {
    ticks[i] = g_rand_int_range (luck, 0, (int)model->last_tick + 1);
    g_hash_table_insert (expected, GINT_TO_POINTER (ticks[i]), NULL);
  }
  for (int tick = 0; tick <= model->last_tick; tick++) {
    g_assert_true (temper_sim_step (straight));
    if (g_hash_table_contains (expected, GINT_TO_POINTER (tick)))
      g_hash_table_insert (expected, GINT_TO_POINTER (tick), fingerprint (straight));
  }
  for (int i = 0; i < n_seeks; i++) {
    temper_playhead_seek (playhead, ticks[i]);

    g_autofree char *found = fingerprint (temper_playhead_sim (playhead));
    g_assert_cmpstr (found, ==, g_hash_table_lookup (expected, GINT_TO_POINTER (ticks[i])));
  }
}

static void
test_seeking_in_an_example (gconstpointer path)
{
  g_autofree char *text = test_read_source_file (path);
  g_autoptr (TemperTrace) trace = test_trace_new (text);

  assert_seeks_like_a_straight_run (trace, N_SEEKS);
}

static gsize
bytes_allocated (void)
{
  const struct mallinfo2 heap = mallinfo2 ();

  return heap.uordblks + heap.hblkhd;
}

/* It has more of everything than is kept: samples, bytes of state, and events. The allocator's own
 * count checks the trace's, except under a sanitizer, where it stays at nothing. */
static void
test_thirty_days_keep_to_the_budget (void)
{
  const gsize budget = TEMPER_SAMPLE_BUDGET + TEMPER_KEYFRAME_BUDGET + TEMPER_EVENT_BUDGET;
  g_autoptr (GString) text = g_string_new (
      "<scenario duration='30d' step='10s'><object name='stone' count='3'/>"
      "<agent name='a'><emotion name='grudge' per='stone' capacity='3'/><goal name='g'/>"
      "<plan goal='g'><repeat><say text='x'/><wait for='10s'/></repeat></plan>");

  for (int i = 0; i < 1200; i++)
    g_string_append_printf (text, "<belief name='b%d'/>", i);
  g_string_append (text, "</agent></scenario>");

  const gsize before = bytes_allocated ();
  g_autoptr (TemperTrace) trace = test_trace_new (text->str);
  g_autoptr (TemperJournal) journal = temper_journal_new (trace);
  const gsize counted = temper_trace_size (trace);

  g_test_message ("%zu bytes counted, %zu allocated", counted, bytes_allocated () - before);
  g_assert_cmpint (temper_trace_last_tick (trace), ==, 30 * 8640);
  g_assert_true (temper_trace_has_lost_events (trace));
  g_assert_cmpuint (counted, >, 0.95 * (TEMPER_KEYFRAME_BUDGET + TEMPER_EVENT_BUDGET));
  g_assert_cmpuint (counted, <=, budget);
  g_assert_cmpuint (bytes_allocated () - before, <=, counted + (4 << 20));
  g_assert_cmpint (temper_journal_event (journal, temper_journal_end (journal) - 1)->tick, ==,
                   30 * 8640);
}

static void
test_samples_keep_to_their_budget (void)
{
  g_autoptr (TestRun) run = test_run_new (
      "<scenario duration='30d' step='1s'><agent name='a' kind='dog' count='60'/></scenario>");
  const TemperThingId wanted = temper_model_find_thing (run->model, "a60");
  g_autoptr (TemperTrace) trace = temper_trace_new (run->model, run->sim, &wanted, 1);

  g_assert_cmpuint (temper_trace_size (trace), >, TEMPER_SAMPLE_BUDGET / 2);
  g_assert_cmpuint (temper_trace_size (trace), <=, TEMPER_SAMPLE_BUDGET);
  g_assert_nonnull (temper_trace_track_named (trace, "a60"));
  g_assert_null (temper_trace_track_named (trace, "a59"));
}

static char *
dogs_with (const char *entries, const char *decay)
{
  return g_strdup_printf (
      "<scenario duration='30min'><object name='bowl' kind='bowl'/>"
      "<agent name='pup' kind='dog' count='2'><emotion name='fear' decay='%s'/></agent>"
      "<at time='10s'><set path='pup2.speed' to='2'/></at>%s</scenario>",
      decay, entries);
}

static void
assert_same_samples (const TemperTrace *trace, const TemperTrace *expected)
{
  const TemperTrack *track = temper_trace_track (trace, 0);
  const TemperTrack *twin = temper_trace_track (expected, 0);
  const gsize count = temper_trace_count_samples (expected);

  g_assert_cmpint (temper_trace_count_samples (trace), ==, count);
  g_assert_cmpmem (track->samples, count * sizeof *track->samples, twin->samples,
                   count * sizeof *twin->samples);
  for (int i = 0; i < track->n_channels; i++)
    g_assert_cmpmem (track->gauges[i], count * sizeof **track->gauges, twin->gauges[i],
                     count * sizeof **twin->gauges);
}

/* The entry gives pup1 a row of settings of its own, which moves pup2's. */
static void
test_a_resumed_run_equals_a_whole_one (void)
{
  g_autofree char *plain = dogs_with ("", "0.05");
  g_autofree char *changed =
      dogs_with ("<at time='20min'><set path='pup1.fear.base' to='0.9'/></at>", "0.05");
  g_autoptr (TemperTrace) with = test_trace_new (changed);
  g_autoptr (TemperTrace) without = test_trace_new (plain);
  TemperTrace *const traces[] = { without, with };

  for (int i = 0; i < 2; i++) {
    TemperModel *model = temper_trace_model (traces[i]);
    const gint64 change = temper_timeline_first_change (temper_trace_model (traces[1 - i]), model);
    g_autoptr (TemperSim) sim = temper_sim_new (model, model->seed, NULL, NULL);
    g_autoptr (TemperTrace) resumed = temper_trace_new (model, sim, NULL, 0);

    g_assert_cmpint (change, ==, 12000);
    temper_sim_step (sim);
    g_assert_true (temper_trace_resume (resumed, sim, traces[1 - i], change));
    g_assert_cmpint (temper_sim_tick (sim), >, 11900);
    while (temper_sim_tick (sim) < model->last_tick && temper_sim_step (sim))
      temper_trace_add_tick (resumed, sim);
    temper_trace_finish (resumed);
    assert_same_samples (resumed, traces[i]);
    assert_seeks_like_a_straight_run (resumed, 100);
  }
}

static void
test_only_entries_may_differ_for_resuming (void)
{
  g_autofree char *plain = dogs_with ("", "0.05");
  g_autofree char *other = dogs_with ("", "0.06");
  g_autoptr (TestRun) one = test_run_new (plain);
  g_autoptr (TestRun) changed = test_run_new (other);
  g_autoptr (TestRun) reseeded =
      test_run_new_full (plain, (const char *const[]){ "seed=2", NULL }, NULL);

  g_assert_cmpint (temper_timeline_first_change (one->model, changed->model), ==, 0);
  g_assert_cmpint (temper_timeline_first_change (one->model, reseeded->model), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_auto (GStrv) examples = test_list_examples ();
  for (int i = 0; examples[i]; i++) {
    g_autofree char *name = g_strconcat ("/seeking/", examples[i], NULL);
    g_test_add_data_func (name, examples[i], test_seeking_in_an_example);
  }
  g_test_add_func ("/budget/thirty-days", test_thirty_days_keep_to_the_budget);
  g_test_add_func ("/budget/samples", test_samples_keep_to_their_budget);
  g_test_add_func ("/resuming/equals-a-whole-run", test_a_resumed_run_equals_a_whole_one);
  g_test_add_func ("/resuming/only-entries-may-differ", test_only_entries_may_differ_for_resuming);
  return g_test_run ();
}
