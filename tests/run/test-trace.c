#include "run/playhead.h"
#include "support/support.h"

static void
test_seeking_equals_running_there (void)
{
  g_autofree char *text = test_read_source_file ("data/examples/dog-world.xml");
  g_autoptr (TemperTrace) trace = test_trace_new (text);
  g_autoptr (TemperPlayhead) playhead = temper_playhead_new (trace);
  g_autoptr (GRand) luck = g_rand_new_with_seed (7);
  const TemperModel *model = temper_trace_model (trace);

  for (int i = 0; i < 300; i++) {
    const int tick = g_rand_int_range (luck, 0, (int)model->last_tick + 1);
    TemperSim *sim = temper_playhead_sim (playhead);

    temper_playhead_seek (playhead, tick);
    g_assert_cmpint (temper_sim_tick (sim), ==, tick);
    for (TemperThingId agent = 0; agent < model->n_agents; agent++) {
      const TemperTrack *track = temper_trace_track (trace, agent);
      g_assert_cmpfloat ((float)temper_sim_body (sim, agent)->place.x, ==, track->samples[tick].x);
      g_assert_cmpfloat ((float)temper_sim_feeling (sim, agent, 0)->level, ==,
                         track->gauges[0][tick].last);
      g_assert_cmpint (temper_sim_running_goal (sim, agent), ==, track->samples[tick].goal);
    }
  }
  temper_playhead_seek (playhead, G_MAXINT);
  g_assert_cmpint (temper_sim_tick (temper_playhead_sim (playhead)), ==, model->last_tick);
}

static void
test_a_long_run_keeps_a_one_tick_spike (void)
{
  g_autoptr (TemperTrace) trace = test_trace_new (
      "<scenario duration='30000s' step='1s'><agent name='a'><emotion name='e' decay='1'/></agent>"
      "<at time='12345s'><stir agent='a' emotion='e' amount='0.75'/></at></scenario>");
  const gint64 width = temper_trace_ticks_per_sample (trace);
  const TemperGaugeSample *sample = &temper_trace_track (trace, 0)->gauges[0][12345 / width];

  g_assert_cmpint (width, >, 1);
  g_assert_cmpint (temper_trace_count_samples (trace), ==, 30000 / width + 1);
  g_assert_cmpfloat (sample->high, ==, 0.75);
  g_assert_cmpfloat (sample->low, ==, 0);
  g_assert_true (sample->was_on);
  g_assert_false (sample[1].was_on);
}

static void
test_a_flood_of_events_is_cut_off (void)
{
  g_autoptr (TemperTrace) trace = test_trace_new (
      "<scenario duration='30s'><agent name='a'><goal name='g'/><plan goal='g'><repeat><say text='x'/></repeat></plan></agent></scenario>");

  g_assert_true (temper_trace_has_lost_events (trace));
  g_assert_cmpint (temper_trace_count_events (trace), <, 300 * TEMPER_MOST_STEPS_A_TICK);
  g_assert_cmpint (temper_trace_last_tick (trace), ==, 300);
}

static void
assert_journal_has (TemperJournal *journal, const TemperEvent *expected)
{
  const TemperEvent *event = temper_journal_event (journal, expected->id);

  g_assert_nonnull (event);
  g_assert_cmpuint (event->id, ==, expected->id);
  g_assert_cmpint (event->tick, ==, expected->tick);
  g_assert_cmpint (event->agent, ==, expected->agent);
  g_assert_cmpstr (temper_event_name (event), ==, temper_event_name (expected));
  g_assert_cmpuint (event->causes.ids[0], ==, expected->causes.ids[0]);
}

/* One flood runs over many ticks, and the other overflows the trace within the tick of time 0. */
static void
test_dropped_events_are_made_again (void)
{
  static const char *const casts[] = { "duration='14s'><agent name='a' count='4'",
                                       "duration='0.1s'><agent name='a' count='500'" };
  g_autoptr (GRand) luck = g_rand_new_with_seed (3);

  for (gsize i = 0; i < G_N_ELEMENTS (casts); i++) {
    g_autofree char *text = g_strdup_printf (
        "<scenario %s><goal name='g'/><plan goal='g'><repeat><say text='x'/></repeat></plan></agent></scenario>",
        casts[i]);
    g_autoptr (TemperTrace) trace = test_trace_new (text);
    g_autoptr (TemperJournal) journal = temper_journal_new (trace);
    g_autoptr (TestRun) run = test_run_new (text);

    test_run_to (run, run->model->duration);

    const TemperEvent *all = (const TemperEvent *)run->events->data;
    const int count = (int)run->events->len;
    g_assert_true (temper_trace_has_lost_events (trace));
    g_assert_cmpuint (temper_journal_end (journal), ==, count + 1);
    g_assert_null (temper_journal_event (journal, count + 1));
    for (int j = 0; j < 12; j++) {
      const TemperEvent *event = &all[g_rand_int_range (luck, 0, count)];
      const TemperEventId first = temper_journal_first_from (journal, event->tick);

      g_assert_cmpint (all[first - 1].tick, ==, event->tick);
      g_assert_true (first == 1 || all[first - 2].tick < event->tick);
      assert_journal_has (journal, event);
    }
    for (int j = 0; j < 40000; j++)
      assert_journal_has (journal, &all[count - 1 - j]);
    for (int j = count - 40000; j < count; j++)
      assert_journal_has (journal, &all[j]);
  }
}

static void
test_bodies_glide_between_ticks (void)
{
  g_autoptr (TemperTrace) trace = test_trace_new (
      "<scenario step='1s'><agent name='a' x='1' y='1'><goal name='g'/><plan goal='g'><move x='9' y='1'/></plan></agent></scenario>");
  g_autoptr (TemperPlayhead) playhead = temper_playhead_new (trace);

  temper_playhead_seek (playhead, 3);
  g_assert_cmpfloat_with_epsilon (temper_playhead_body (playhead, 0, 0.25).place.x, 3.75, 1e-9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace/seeking-equals-running-there", test_seeking_equals_running_there);
  g_test_add_func ("/trace/a-long-run-keeps-a-one-tick-spike",
                   test_a_long_run_keeps_a_one_tick_spike);
  g_test_add_func ("/trace/a-flood-of-events-is-cut-off", test_a_flood_of_events_is_cut_off);
  g_test_add_func ("/trace/dropped-events-are-made-again", test_dropped_events_are_made_again);
  g_test_add_func ("/trace/bodies-glide-between-ticks", test_bodies_glide_between_ticks);
  return g_test_run ();
}
