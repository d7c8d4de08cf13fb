/* A wrong call is refused with its cause, and changes nothing. Any GLib warning is fatal here. */

#include <limits.h>

#include "playing.h"

static void
test_null_handles (void)
{
  g_autoptr (TemperProblems) problems = NULL;
  double value = 0;
  int thing = 0;
  const TemperResult results[] = {
    temper_run_step (NULL),
    temper_run_copy (NULL, NULL),
    temper_run_read (NULL, "time", &value),
    temper_run_read_thing (NULL, "time", &thing),
    temper_run_set (NULL, "a.x", 1),
    temper_run_set_thing (NULL, "a.b", 0),
    temper_run_stir (NULL, "a.fear", 1, 0),
    temper_run_steer (NULL, 0, 0, 1),
    temper_run_answer (NULL, 0, TEMPER_ANSWER_DONE),
    temper_run_set_position (NULL, 0, 0, 0, 0, 0),
    temper_run_perceive (NULL, 0, 1, TEMPER_SENSE_SIGHT, 0, 0),
  };
  const void *pointers[] = {
    temper_problems_get (NULL, 0),
    temper_scenario_load_file (NULL, NULL, NULL),
    temper_scenario_load_text (NULL, "<scenario/>", 11, NULL, NULL),
    temper_scenario_load_text ("a.xml", NULL, 11, NULL, NULL),
    temper_scenario_info (NULL),
    temper_scenario_thing (NULL, 0),
    temper_run_new (NULL, 1, &problems),
    temper_run_new_in_world (NULL, 1, NULL, NULL, NULL, NULL),
    temper_run_position (NULL, 0),
    temper_run_event (NULL, 0),
    temper_run_action (NULL, 0),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (results); i++)
    g_assert_cmpint (results[i], ==, TEMPER_BAD_ARGUMENT);
  for (gsize i = 0; i < G_N_ELEMENTS (pointers); i++)
    g_assert_null (pointers[i]);
  g_assert_cmpstr (temper_problems_get (problems, 0)->message, ==, "The scenario is NULL.");
  g_assert_cmpstr (temper_problems_text (NULL), ==, "");
  g_assert_cmpstr (temper_run_error (NULL), ==, "The run is NULL.");
  g_assert_cmpint (temper_run_tick (NULL), ==, -1);
  g_assert_cmpint (temper_scenario_find_thing (NULL, "a"), ==, TEMPER_NO_THING);
  temper_problems_free (NULL);
  temper_scenario_free (NULL);
  temper_run_free (NULL);
}

static void
check_refused (const char *text, size_t length, const char *override, const char *pattern)
{
  g_autoptr (TemperProblems) problems = NULL;

  g_assert_null (temper_scenario_load_text ("a.xml", text, length,
                                            (const char *const[]){ override, NULL }, &problems));
  if (!g_pattern_match_simple (pattern, temper_problems_text (problems)))
    g_error ("“%s” does not match “%s”", temper_problems_text (problems), pattern);
}

static void
test_bad_files (void)
{
  static const char text[] = "<scenario>\n  <agent name='A' kind='dgo'/></scenario>";
  g_autoptr (TemperProblems) problems = NULL;
  g_autoptr (TemperProblems) missing = NULL;

  g_assert_null (temper_scenario_load_text ("a.xml", text, strlen (text), NULL, &problems));

  const TemperProblemInfo *problem = temper_problems_get (problems, 0);
  g_assert_true (problem->is_error && problem->line == 2 && problem->column > 2);
  g_assert_cmpstr (problem->file, ==, "a.xml");
  g_assert_nonnull (strstr (problem->message, "“dog”"));
  g_assert_null (temper_problems_get (problems, 1));
  g_assert_null (temper_problems_get (problems, -1));
  g_assert_null (temper_scenario_load_file ("no such file.xml", NULL, &missing));
  g_assert_cmpstr (temper_problems_get (missing, 0)->file, ==, "no such file.xml");

  check_refused ("", 0, NULL, "a.xml*error*");
  check_refused (text, 5, NULL, "a.xml:1*error*");
  check_refused (text, (size_t)-1, NULL, "*16 MB*");
  check_refused ("<scenario title='\xff'/>", 21, NULL, "*UTF-8*");
  check_refused ("<library/>", 10, NULL, "*library*");
  check_refused ("<scenario/>", 11, "Max.fear.threshold=1", "*Max*");
  check_refused ("<scenario/>", 11, "\xff", "*PATH=VALUE*");
}

static void
test_nobody (void)
{
  g_autoptr (TemperScenario) scenario = load ("<scenario/>");
  g_autoptr (TemperRun) run = temper_run_new (scenario, UINT64_MAX, NULL);

  step_to (run, 2);
  g_assert_null (temper_run_position (run, 0));
  g_assert_null (temper_run_event (run, 0));
}

static void
make_bad_changes (TemperRun *run)
{
  assert_fails (run, temper_run_set (run, NULL, 1), TEMPER_BAD_ARGUMENT, "NULL");
  assert_fails (run, temper_run_set (run, "Max.fear", NAN), TEMPER_BAD_ARGUMENT, "finite");
  assert_fails (run, temper_run_set (run, "Max.x", INFINITY), TEMPER_BAD_ARGUMENT, "finite");
  assert_fails (run, temper_run_set (run, "Max.faer", 1), TEMPER_BAD_PATH, "“fear”");
  assert_fails (run, temper_run_set (run, "", 1), TEMPER_BAD_PATH, "not a path");
  assert_fails (run, temper_run_set (run, "Max.\xff", 1), TEMPER_BAD_PATH, "Max");
  assert_fails (run, temper_run_set (run, temper_run_error (run), 1), TEMPER_BAD_PATH, "Max");
  assert_fails (run, temper_run_set (run, "Max.fear.on", 1), TEMPER_BAD_PATH, "read but not set");
  assert_fails (run, temper_run_set (run, "time", 1), TEMPER_BAD_PATH, "read but not set");
  assert_fails (run, temper_run_set (run, "Max", 1), TEMPER_BAD_PATH, "read but not set");
  assert_fails (run, temper_run_set (run, "Max.fear.start", 1), TEMPER_BAD_PATH, "during a run");
  assert_fails (run, temper_run_set (run, "Max.fear.threshold", 7), TEMPER_BAD_PATH, "7");
  assert_fails (run, temper_run_set (run, "Max.speed", 1e300), TEMPER_BAD_PATH, "Max.speed");
  assert_fails (run, temper_run_set_thing (run, "Max.fear", 0), TEMPER_BAD_PATH, "belief");
  assert_fails (run, temper_run_set_thing (run, "Max.meals", 3), TEMPER_BAD_ARGUMENT, "thing 3");
  assert_fails (run, temper_run_stir (run, "Max.meals", 1, -1), TEMPER_BAD_PATH, "stirred");
  assert_fails (run, temper_run_stir (run, "world.wind.speed", 1, -1), TEMPER_BAD_PATH, "stirred");
  assert_fails (run, temper_run_stir (run, "Max.fear", 1, -2), TEMPER_BAD_ARGUMENT, "thing -2");
  assert_fails (run, temper_run_stir (run, "Max.fear", NAN, 0), TEMPER_BAD_ARGUMENT, "finite");
  assert_fails (run, temper_run_steer (run, 2, 0, 1), TEMPER_BAD_ARGUMENT, "not an agent");
  assert_fails (run, temper_run_steer (run, 0, NAN, 1), TEMPER_BAD_ARGUMENT, "finite");
  assert_fails (run, temper_run_steer (run, 0, 0, -1), TEMPER_BAD_ARGUMENT, "from 0");
  assert_fails (run, temper_run_steer (run, 0, 0, NAN), TEMPER_BAD_ARGUMENT, "from 0");
}

static void
make_bad_readings (TemperRun *run)
{
  double value = 5;

  assert_fails (run, temper_run_read (run, NULL, &value), TEMPER_BAD_ARGUMENT, "NULL");
  assert_fails (run, temper_run_read (run, "time", NULL), TEMPER_BAD_ARGUMENT, "NULL");
  assert_fails (run, temper_run_read_thing (run, "Max", NULL), TEMPER_BAD_ARGUMENT, "NULL");
  assert_fails (run, temper_run_read (run, "Mxa.fear", &value), TEMPER_BAD_PATH, "“Max”");
  assert_fails (run, temper_run_read (run, "dog.fear", &value), TEMPER_BAD_PATH, "several");
  assert_fails (run, temper_run_read (run, "%s%n(", &value), TEMPER_BAD_PATH, "%s%n(");
  assert_fails (run, temper_run_read (run, "1 / (time - time)", &value), TEMPER_FAULT, "by zero");
  g_assert_cmpfloat (value, ==, 5);
  g_assert_null (temper_run_position (run, INT_MAX));
  g_assert_null (temper_run_event (run, -1));
  g_assert_null (temper_run_event (run, INT_MAX));
}

static void
test_wrong_calls_change_nothing (void)
{
  g_autoptr (TemperScenario) scenario = load_example ("dog-world");
  g_autoptr (TemperScenario) twin = load_example ("dog-world");
  g_autoptr (TemperRun) run = temper_run_new (scenario, 1, NULL);
  g_autoptr (TemperRun) untouched = temper_run_new (twin, 1, NULL);

  g_assert_cmpstr (temper_run_error (run), ==, "");
  g_assert_cmpint (temper_scenario_find_thing (scenario, "\xff"), ==, TEMPER_NO_THING);
  g_assert_cmpint (temper_scenario_find_thing (scenario, NULL), ==, TEMPER_NO_THING);
  g_assert_null (temper_scenario_thing (scenario, 3));
  for (int64_t tick = 50; tick <= 100; tick += 50) {
    make_bad_changes (run);
    make_bad_readings (run);
    assert_fails (run, temper_run_copy (run, NULL), TEMPER_BAD_ARGUMENT, "NULL");
    assert_fails (run, temper_run_copy (run, untouched), TEMPER_BAD_ARGUMENT, "different");
    assert_fails (run, temper_run_answer (run, 0, TEMPER_ANSWER_DONE), TEMPER_OUT_OF_ORDER, "act");
    assert_fails (run, temper_run_set_position (run, 0, 1, 1, 0, 0), TEMPER_OUT_OF_ORDER, "act");
    assert_fails (run, temper_run_perceive (run, 0, 1, 1, 1, 1), TEMPER_OUT_OF_ORDER, "sense");
    g_assert_null (temper_run_action (run, 0));
    assert_same_to (run, untouched, tick);
  }
}

static void
test_a_fault_and_the_way_back (void)
{
  g_autoptr (TemperScenario) scenario =
      load ("<scenario><agent name='Ann'><belief name='b' value='1'/>\n"
            "<goal name='g' when='1 / b below 0'/><plan goal='g'/></agent></scenario>");
  g_autoptr (TemperRun) run = temper_run_new (scenario, 1, NULL);
  g_autoptr (TemperRun) saved = temper_run_new (scenario, 1, NULL);

  step_to (run, 3);
  assert_ok (temper_run_copy (saved, run));
  assert_ok (temper_run_set (run, "Ann.b", 0));
  assert_fails (run, temper_run_step (run), TEMPER_FAULT, "test.xml:2:");
  assert_near (number (run, "Ann.b"), 0);
  assert_fails (run, temper_run_step (run), TEMPER_FAULT, "Ann meets a division by zero");
  assert_fails (saved, temper_run_copy (saved, run), TEMPER_FAULT, "division by zero");
  assert_ok (temper_run_copy (run, saved));
  step_to (run, 10);
}

typedef struct {
  TemperRun *other;
  int n_calls;
} Meddler;

static void
meddle (TemperRun *run, Meddler *self)
{
  self->n_calls++;
  assert_fails (run, temper_run_step (run), TEMPER_OUT_OF_ORDER, "within its step");
  assert_fails (run, temper_run_copy (run, self->other), TEMPER_OUT_OF_ORDER, "between steps");
  g_assert_cmpint (temper_run_copy (self->other, run), ==, TEMPER_OUT_OF_ORDER);
  g_assert_null (temper_run_event (run, 0));
  make_bad_changes (run);
  make_bad_readings (run);
}

static void
act_wrongly (TemperRun *run, void *data)
{
  meddle (run, data);
  assert_fails (run, temper_run_perceive (run, 0, 1, 1, 1, 1), TEMPER_OUT_OF_ORDER, "sense");
  assert_fails (run, temper_run_set_position (run, 3, 1, 1, 0, 0), TEMPER_BAD_ARGUMENT, "thing 3");
  assert_fails (run, temper_run_set_position (run, 0, -1, 1, 0, 0), TEMPER_BAD_ARGUMENT, "(15, 8)");
  assert_fails (run, temper_run_set_position (run, 0, 1, NAN, 0, 0), TEMPER_BAD_ARGUMENT, "Fido");
  assert_fails (run, temper_run_set_position (run, 0, 1, 1, NAN, 0), TEMPER_BAD_ARGUMENT, "finite");
  assert_fails (run, temper_run_set_position (run, 0, 1, 1, 0, -1), TEMPER_BAD_ARGUMENT, "least 0");
  assert_fails (run, temper_run_answer (run, -1, 1), TEMPER_BAD_ARGUMENT, "no action -1");
  assert_fails (run, temper_run_answer (run, 9, 1), TEMPER_BAD_ARGUMENT, "no action 9");
  if (temper_run_tick (run) != 1)
    return;
  assert_fails (run, temper_run_answer (run, 0, 3), TEMPER_BAD_ARGUMENT, "not an answer");
  assert_ok (temper_run_answer (run, 0, TEMPER_ANSWER_DONE));
  assert_fails (run, temper_run_answer (run, 0, 2), TEMPER_OUT_OF_ORDER, "already");
}

static void
sense_wrongly (TemperRun *run, void *data)
{
  meddle (run, data);
  g_assert_null (temper_run_action (run, 0));
  assert_fails (run, temper_run_set_position (run, 0, 1, 1, 0, 0), TEMPER_OUT_OF_ORDER, "act");
  assert_fails (run, temper_run_perceive (run, 2, 1, 1, 1, 1), TEMPER_BAD_ARGUMENT, "not an agent");
  assert_fails (run, temper_run_perceive (run, 0, -1, 1, 1, 1), TEMPER_BAD_ARGUMENT, "thing -1");
  assert_fails (run, temper_run_perceive (run, 0, 1, 16, 1, 1), TEMPER_BAD_ARGUMENT, "senses");
  assert_fails (run, temper_run_perceive (run, 0, 1, 1, NAN, 1), TEMPER_BAD_ARGUMENT, "Max");
}

static void
test_wrong_calls_in_a_world (void)
{
  g_autoptr (TemperScenario) scenario = load_example ("dog-world");
  g_autoptr (TemperRun) on_plane = temper_run_new (scenario, 1, NULL);
  g_autoptr (TemperRun) other =
      temper_run_new_in_world (scenario, 1, act_wrongly, sense_wrongly, NULL, NULL);
  Meddler meddler = { other };
  g_autoptr (TemperRun) run =
      temper_run_new_in_world (scenario, 1, act_wrongly, sense_wrongly, &meddler, NULL);

  step_to (run, 2);
  g_assert_cmpint (meddler.n_calls, ==, 6);
  assert_near (number (run, "Fido.x + Fido.sees(Max)"), 13.8);
  assert_fails (run, temper_run_copy (run, on_plane), TEMPER_BAD_ARGUMENT, "callback");
}

static void
quit (TemperRun *run, void *n_calls)
{
  ++*(int *)n_calls;
  temper_run_free (run);
}

static void
test_freeing_within_a_step (void)
{
  g_autoptr (TemperScenario) scenario = load_example ("dog-world");
  int n_calls = 0;

  assert_ok (temper_run_step (temper_run_new_in_world (scenario, 1, quit, quit, &n_calls, NULL)));
  g_assert_cmpint (n_calls, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/null-handles", test_null_handles);
  g_test_add_func ("/bad-files", test_bad_files);
  g_test_add_func ("/nobody", test_nobody);
  g_test_add_func ("/wrong-calls-change-nothing", test_wrong_calls_change_nothing);
  g_test_add_func ("/a-fault-and-the-way-back", test_a_fault_and_the_way_back);
  g_test_add_func ("/wrong-calls-in-a-world", test_wrong_calls_in_a_world);
  g_test_add_func ("/freeing-within-a-step", test_freeing_within_a_step);
  return g_test_run ();
}
