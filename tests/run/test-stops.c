#include "run/stops.h"
#include "support/support.h"

/* A's fear is on from 2 s until it falls below 0.5 at 5.1 s. B's is on from 3 s to the end. */
static const char scene[] =
    "<scenario duration='10s'><agent name='A'><emotion name='fear' decay='0.1'/></agent>"
    "<agent name='B'><emotion name='fear' decay='0'/><goal name='g' when='time is 7'/>"
    "<plan goal='g'><say text='hi'/><wait for='1s'/></plan></agent>"
    "<at time='2s'><stir agent='A' emotion='fear' amount='0.8'/></at>"
    "<at time='3s'><stir agent='B' emotion='fear' amount='0.8'/></at></scenario>";

static gint64
next (TemperJournal *journal, TemperStopKinds kinds, TemperThingId agent, gint64 after, gint64 last)
{
  TemperEvent event;

  return temper_stops_next_event (journal, (TemperStopEvents){ kinds, agent }, after, last, &event)
             ? event.tick
             : TEMPER_NONE;
}

static gint64
previous_crossing (TemperJournal *journal, gint64 before)
{
  TemperEvent event;

  return temper_stops_previous_event (journal, (TemperStopEvents){ TEMPER_STOP_CROSSING, 0 },
                                      before, &event)
             ? event.tick
             : TEMPER_NONE;
}

static void
test_events (void)
{
  g_autoptr (TemperTrace) trace = test_trace_new (scene);
  g_autoptr (TemperJournal) journal = temper_journal_new (trace);

  g_assert_cmpint (next (journal, TEMPER_STOP_CROSSING, 0, 0, 100), ==, 20);
  g_assert_cmpint (next (journal, TEMPER_STOP_CROSSING, 0, 20, 100), ==, 51);
  g_assert_cmpint (next (journal, TEMPER_STOP_CROSSING, 0, 20, 50), ==, TEMPER_NONE);
  g_assert_cmpint (next (journal, TEMPER_STOP_CROSSING, TEMPER_NONE, 20, 100), ==, 30);
  g_assert_cmpint (next (journal, TEMPER_STOP_VOICE | TEMPER_STOP_OUTCOME, 1, 0, 100), ==, 70);
  g_assert_cmpint (next (journal, TEMPER_STOP_OUTCOME, 1, 0, 100), ==, 80);
  g_assert_cmpint (next (journal, 0, TEMPER_NONE, 0, 100), ==, TEMPER_NONE);
  g_assert_cmpint (previous_crossing (journal, 100), ==, 51);
  g_assert_cmpint (previous_crossing (journal, 51), ==, 20);
  g_assert_cmpint (previous_crossing (journal, 20), ==, TEMPER_NONE);
}

static gint64
first_tick (TemperTrace *trace, const char *text, gint64 after)
{
  g_autofree char *problem = NULL;
  g_autoptr (TemperStopCondition) condition = temper_stop_condition_new (trace, text, &problem);

  return temper_stop_condition_next (condition, after, 1000);
}

static void
test_conditions (void)
{
  g_autoptr (TemperTrace) trace = test_trace_new (scene);
  g_autofree char *problem = NULL;

  g_assert_cmpint (first_tick (trace, "B.fear above A.fear", 0), ==, 30);
  g_assert_cmpint (first_tick (trace, "B.fear above A.fear", 30), ==, TEMPER_NONE);
  g_assert_cmpint (first_tick (trace, "A.fear below 0.3", 0), ==, 71);
  g_assert_cmpint (first_tick (trace, "1 / B.fear", 0), ==, 30);
  g_assert_null (temper_stop_condition_new (trace, "A.feer", &problem));
  g_assert_true (g_str_has_suffix (problem, "“fear”?"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stops/events", test_events);
  g_test_add_func ("/stops/conditions", test_conditions);
  return g_test_run ();
}
