/* Loading, reading, changing and copying. */

#include "playing.h"

#define CAST                                                                                       \
  "<scenario title='Two' seed='7' duration='20s'><world width='30' height='10'/>"                  \
  "<object name='bowl' kind='bowl' x='8' y='4' label='The bowl'/><place name='den' x='2' y='2'/>"  \
  "<agent name='Max' kind='dog' x='3' y='4' heading='90'><belief name='friend'/></agent>"          \
  "<agent name='pup' kind='dog' count='3'/>"

static void
test_description (void)
{
  g_autoptr (TemperScenario) scenario = load (CAST "</scenario>");
  const TemperScenarioInfo *info = temper_scenario_info (scenario);
  const TemperThingInfo *pup = temper_scenario_thing (scenario, 2);
  const TemperThingInfo *bowl = temper_scenario_thing (scenario, 4);

  g_assert_cmpint (temper_api_version (), ==, TEMPER_API_VERSION);
  g_assert_cmpstr (info->title, ==, "Two");
  g_assert_true (info->seed == 7 && info->last_tick == 200 && info->step == 0.1);
  g_assert_true (info->width == 30 && info->height == 10);
  g_assert_true (info->n_things == 6 && info->n_agents == 4);
  g_assert_cmpint (temper_scenario_find_thing (scenario, "PUP2"), ==, 2);
  g_assert_cmpstr (pup->name, ==, "pup2");
  g_assert_cmpstr (pup->kind, ==, "dog");
  g_assert_true (pup->type == TEMPER_THING_AGENT && pup->radius == 0.5);
  g_assert_cmpstr (bowl->label, ==, "The bowl");
  g_assert_cmpint (bowl->type, ==, TEMPER_THING_OBJECT);
  g_assert_cmpint (temper_scenario_thing (scenario, 5)->type, ==, TEMPER_THING_PLACE);
}

static void
test_text_is_read_like_a_file (void)
{
  gsize length = 0;
  g_autofree char *wide =
      g_convert ("<scenario title='Zoë'/>and more", -1, "UTF-16", "UTF-8", NULL, &length, NULL);
  g_autofree char *cut = g_memdup2 (wide, length - 2 * strlen ("and more"));
  g_autoptr (TemperScenario) scenario =
      temper_scenario_load_text ("a.xml", cut, length - 2 * strlen ("and more"),
                                 (const char *const[]){ "seed=5", NULL }, NULL);

  g_assert_cmpstr (temper_scenario_info (scenario)->title, ==, "Zoë");
  g_assert_cmpuint (temper_scenario_info (scenario)->seed, ==, 5);
}

static void
test_reading (void)
{
  TemperScenario *scenario = load (CAST "</scenario>");
  g_autoptr (TemperRun) run = temper_run_new (scenario, 1, NULL);
  int thing = 0;

  temper_scenario_free (scenario);
  g_assert_cmpint (temper_run_tick (run), ==, -1);
  assert_near (number (run, "distance(Max, bowl)"), 5);
  assert_ok (temper_run_step (run));
  assert_near (number (run, "time"), 0);
  assert_near (number (run, "Max.fear.threshold + 1"), 1.5);
  assert_near (temper_run_position (run, 0)->heading, 90);
  assert_ok (temper_run_read_thing (run, "Max.friend", &thing));
  g_assert_cmpint (thing, ==, TEMPER_NO_THING);
  assert_ok (temper_run_set_thing (run, "Max.friend", 3));
  step_to (run, 250);
  assert_ok (temper_run_read_thing (run, "Max.friend", &thing));
  g_assert_cmpint (thing, ==, 3);
}

static void
test_changes_are_as_in_the_file (void)
{
  g_autoptr (TemperScenario) plain = load (CAST "</scenario>");
  g_autoptr (TemperScenario) scripted =
      load (CAST "<at time='0'><set path='pup2.senses.sight' to='1'/></at>"
                 "<at time='2s'><stir agent='Max' emotion='fear' amount='0.7' target='pup1'/>"
                 "<set path='dog.fear.decay' to='0.2'/><set path='bowl.x' to='12'/>"
                 "<set path='Max.friend' to='pup3'/><set path='world.wind.speed' to='2'/>"
                 "<steer agent='pup3' heading='45' for='1.5s'/></at></scenario>");
  g_autoptr (TemperRun) run = temper_run_new (plain, 3, NULL);
  g_autoptr (TemperRun) expected = temper_run_new (scripted, 3, NULL);

  assert_ok (temper_run_set (run, "pup2.senses.sight", 1));
  assert_same_to (run, expected, 19);
  assert_ok (temper_run_stir (run, "Max.fear", 0.7, 1));
  assert_ok (temper_run_set (run, "dog.fear.decay", 0.2));
  assert_ok (temper_run_set (run, "bowl.x", 12));
  assert_ok (temper_run_set_thing (run, "Max.friend", 3));
  assert_ok (temper_run_set (run, "world.wind.speed", 2));
  assert_ok (temper_run_steer (run, 3, 45, 1.5));
  assert_near (number (run, "bowl.x"), 8);
  assert_same_to (run, expected, 200);
  assert_near (number (run, "world.wind.speed"), 2);
}

static void
test_a_setting_is_one_things_in_one_run (void)
{
  g_autoptr (TemperScenario) scenario = load (CAST "</scenario>");
  g_autoptr (TemperRun) run = temper_run_new (scenario, 1, NULL);
  g_autoptr (TemperRun) other = temper_run_new (scenario, 1, NULL);

  assert_ok (temper_run_set (run, "pup2.fear.threshold", 0.9));
  step_to (run, 0);
  step_to (other, 0);
  assert_near (number (run, "pup2.fear.threshold"), 0.9);
  assert_near (number (run, "pup1.fear.threshold"), 0.5);
  assert_near (number (other, "pup2.fear.threshold"), 0.5);
}

static void
test_copies (void)
{
  g_autoptr (TemperScenario) scenario = load_example ("dog-world");
  g_autoptr (TemperRun) run = temper_run_new (scenario, 4, NULL);
  g_autoptr (TemperRun) copy = temper_run_new (scenario, 5, NULL);

  for (int64_t tick = -1; tick < 400; tick += 100) {
    step_to (copy, tick + 37);
    assert_ok (temper_run_set (copy, "Fido.anger", 1));
    assert_ok (temper_run_stir (run, "Max.anger", 0.3, 0));
    assert_ok (temper_run_copy (copy, run));
    assert_ok (temper_run_copy (run, run));
    g_assert_null (temper_run_event (copy, 0));
    assert_near (number (copy, "Max.sees(bowl)"), number (run, "Max.sees(bowl)"));
    assert_same_to (run, copy, tick + 100);
  }
}

/* More text than a run remembers, while a change waits and an event is yet to be taken. */
static void
test_ever_new_paths (void)
{
  g_autoptr (TemperScenario) scenario = load (CAST "</scenario>");
  g_autoptr (TemperRun) run = temper_run_new (scenario, 1, NULL);
  g_autofree char *padding = g_strnfill (20000, ' ');

  assert_ok (temper_run_set (run, "bowl.x", 9));
  for (int i = 0; i < 120; i++) {
    g_autofree char *sum = g_strdup_printf ("bowl.y +%s%d", padding, i);
    assert_near (number (run, sum), 4 + i);
    g_assert_cmpint (temper_run_set (run, sum, 1), ==, TEMPER_BAD_PATH);
    if (i == 60)
      step_to (run, 0);
  }
  assert_near (number (run, "bowl.x"), 9);
  g_assert_cmpstr (temper_run_event (run, 4)->kind, ==, "intervention");
  g_assert_cmpstr (temper_run_event (run, 4)->name, ==, "x");
}

static void
append_as_csv (GString *table, const TemperScenario *scenario, const TemperEventInfo *event)
{
  const TemperThingInfo *target = temper_scenario_thing (scenario, event->target);

  g_string_append_printf (table, "%d,%.12g,%s,%s,%s,%s,", (int)event->id,
                          (double)event->tick * temper_scenario_info (scenario)->step,
                          temper_scenario_thing (scenario, event->agent)->name, event->kind,
                          event->name, target ? target->name : "");
  if (event->text)
    g_string_append_printf (table, strchr (event->text, ',') ? "\"%s\"" : "%s", event->text);
  else if (!isnan (event->value))
    g_string_append_printf (table, "%.12g", event->value + 0);
  g_string_append_c (table, ',');
  for (int i = 0; i < event->n_causes; i++)
    g_string_append_printf (table, "%s%d", i > 0 ? " " : "", (int)event->causes[i]);
  g_string_append_c (table, '\n');
}

static void
test_events_are_the_command_lines (gconstpointer name)
{
  g_autofree char *path = example_path (name);
  const char *argv[] = { g_getenv ("TEMPER_CLI"), "run",        path, "--seed=9",
                         "--duration=60",         "--events=-", NULL };
  g_autoptr (TemperScenario) scenario = load_example (name);
  g_autoptr (TemperRun) run = temper_run_new (scenario, 9, NULL);
  g_autoptr (GString) table = g_string_new ("id,time,agent,kind,name,target,value,causes\n");
  g_autofree char *printed = NULL;
  const TemperEventInfo *event = NULL;

  g_assert_true (g_spawn_sync (NULL, (char **)argv, NULL, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                               &printed, NULL, NULL, NULL));
  while (number (run, "time") < 60 - 1e-9) {
    assert_ok (temper_run_step (run));
    for (int i = 0; (event = temper_run_event (run, i)); i++)
      append_as_csv (table, scenario, event);
  }
  g_assert_cmpstr (table->str, ==, printed);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/description", test_description);
  g_test_add_func ("/text-is-read-like-a-file", test_text_is_read_like_a_file);
  g_test_add_func ("/reading", test_reading);
  g_test_add_func ("/changes-are-as-in-the-file", test_changes_are_as_in_the_file);
  g_test_add_func ("/a-setting-is-one-things", test_a_setting_is_one_things_in_one_run);
  g_test_add_func ("/copies", test_copies);
  g_test_add_func ("/ever-new-paths", test_ever_new_paths);
  g_test_add_data_func ("/events/dog-world", "dog-world", test_events_are_the_command_lines);
  g_test_add_data_func ("/events/hostage", "hostage", test_events_are_the_command_lines);
  g_test_add_data_func ("/events/dd-at-home", "dd-at-home", test_events_are_the_command_lines);
  return g_test_run ();
}
