/* What holds of whole runs: repeatability, causes, luck, limits and a world of one's own. */

#include "engine/rules.h"

/* clang-format off */
#define KINDS                                                                                      \
  "<wall x1='8' y1='3' x2='12' y2='9'/><kind name='nut' stock='0.4'/>"                             \
  "<kind name='k' extends='pac_agent' radius='0.2'><senses sight='5' smell='3' hearing='7'/>"      \
  "<belief name='food'/><emotion name='grudge' per='k'/><concern name='c'>"                        \
  "<threat each='k' when='hears(hi, target)' emotion='grudge' amount='0.3'/></concern>"            \
  "<goal name='eat' when='food or sees(nut)' priority='0.4 + 0.4 * glad + 0.2 * hears(hi)'/>"      \
  "<plan goal='eat'><tell message='food' value='nut'/><consume from='nut' for='2'/></plan>"        \
  "<plan goal='eat'><move to='food' for='2'/></plan>"                                              \
  DOES ("<repeat><parallel><choose><flock for='1'/><wander for='1'/></choose><sequence>"           \
        "<wait for='random()'/><sound name='hi'/><jump/></sequence></parallel></repeat>") "</kind>"
#define FIRST "<agent name='A' kind='k' x='3' y='3'/><agent name='m' kind='k' count='5'/>"
#define SECOND "<agent name='B' kind='k' x='4' y='5'/><object name='n' kind='nut' count='5'/>"
#define CONTEST                                                                                    \
  "<scenario><object name='o' stock='1'/><kind name='k'><senses smell='1'/>"                       \
  "<need name='h' start='1'/>" DOES ("<consume from='o' need='h' for='0.1'/>") "</kind>"           \
  "<agent name='A' kind='k'/><agent name='B' kind='k'/></scenario>"

static const char lively[] = "<scenario>" KINDS FIRST SECOND "</scenario>";

static const Rule rules[] = {
  { "a-thousand-steps-a-tick", AGENT (COUNTER DOES ("<repeat>" COUNT "</repeat>")),
    { { 0, "A.n", 999 }, { 0.1, "A.n", 1999 } } },
  { "empty-loops-end-the-tick",
    AGENT (DOES ("<parallel><repeat/><repeat><wait for='0'/></repeat></parallel>")),
    { { 1, "A.goal.g.running", 1 } } },
  { "subgoals-over-32-deep-fail", AGENT (COUNTER DOES (COUNT "<achieve goal='g'/>")),
    { { 0, "A.n", 33 }, { 0, "A.goal.g.held", 0 } }, { { "A warning achieve", "0" } } },
  { "branching-recursion-ends-the-tick",
    AGENT (DOES ("<achieve goal='g'/>") "<plan goal='g'><achieve goal='g'/></plan>"),
    { { 0.3, "A.goal.g.running", 1 } } },
  { "too-many-messages-are-lost-with-a-warning",
    AGENT (COUNTER) "<agent name='B'>"
    DOES ("<repeat times='7'><tell to='A' message='n' value='4'/></repeat>") "</agent>",
    { { 0.1, "A.n", 4 } }, { { "B warning tell", "0" } } },
};
/* clang-format on */

/* Readings of every part of the agent that a chart can show. */
static void
assert_same_agent (TemperSim *left, TemperSim *right, const char *name)
{
  const TemperModel *model = temper_sim_model (left);
  const TemperThingId a = temper_model_find_thing (model, name);
  const TemperThingId b = temper_model_find_thing (temper_sim_model (right), name);

  for (TemperReading reading = TEMPER_READING_X; reading <= TEMPER_READING_VELOCITY; reading++)
    g_assert_cmpfloat (temper_sim_read (left, a, reading, 0).number, ==,
                       temper_sim_read (right, b, reading, 0).number);
  for (int i = 0; i < model->things[a].blueprint->n_gauges; i++)
    g_assert_cmpfloat (temper_sim_feeling (left, a, i)->level, ==,
                       temper_sim_feeling (right, b, i)->level);
  g_assert_cmpint (temper_sim_running_goal (left, a), ==, temper_sim_running_goal (right, b));
}

static void
assert_same_agents (TemperSim *left, TemperSim *right)
{
  for (TemperThingId id = 0; id < temper_sim_model (left)->n_agents; id++)
    assert_same_agent (left, right, temper_sim_model (left)->things[id].name);
}

static void
assert_same_events (const TestRun *left, const TestRun *right)
{
  g_assert_cmpuint (left->events->len, ==, right->events->len);
  for (guint i = 0; i < left->events->len; i++) {
    const TemperEvent *a = &g_array_index (left->events, TemperEvent, i);
    const TemperEvent *b = &g_array_index (right->events, TemperEvent, i);
    g_assert_true (a->id == b->id && a->tick == b->tick && a->kind == b->kind);
    g_assert_true (a->agent == b->agent && a->target == b->target && a->value == b->value);
    g_assert_cmpmem (a->causes.ids, a->causes.count * sizeof a->id, b->causes.ids,
                     b->causes.count * sizeof b->id);
  }
}

static void
keep_event (const TemperEvent *event, void *events)
{
  g_array_append_vals (events, event, 1);
}

/* Every tick is taken by a new sim, of another seed, that has only the keyframe to go by. */
static void
check_keyframes (const char *text, int n_ticks)
{
  g_autoptr (TestRun) whole = test_run_new (text);
  g_autoptr (TestRun) broken = test_run_new (text);

  for (int tick = 0; tick < n_ticks; tick++) {
    TemperSim *heir = temper_sim_new (broken->model, 99, NULL, NULL);
    temper_sim_set_sink (heir, keep_event, broken->events);
    temper_sim_restore (heir, temper_sim_state (broken->sim));
    temper_sim_free (broken->sim);
    broken->sim = heir;
    g_assert_true (temper_sim_step (heir) && temper_sim_step (whole->sim));
    assert_same_agents (whole->sim, heir);
  }
  assert_same_events (whole, broken);
  assert_causes_are_earlier (whole);
  g_assert_cmpint (test_run_count (whole, NULL, TEMPER_EVENT_SOUND, NULL), >, 0);
}

static void
test_keyframes (void)
{
  g_autofree char *dogs = test_read_source_file ("data/examples/dog-world.xml");

  check_keyframes (dogs, 1200);
  check_keyframes (lively, 300);
}

static void
test_file_order_and_sink (void)
{
  g_autoptr (TestRun) run = run_scene (lively);
  g_autoptr (TestRun) reordered = run_scene (KINDS SECOND FIRST);
  g_autoptr (TemperSim) silent = temper_sim_new (run->model, 1, NULL, NULL);

  test_run_to (run, 20);
  test_run_to (reordered, 20);
  while (temper_sim_tick (silent) < 200)
    g_assert_true (temper_sim_step (silent));
  assert_same_events (run, reordered);
  assert_same_agents (run->sim, reordered->sim);
  assert_same_agents (run->sim, silent);
}

static void
test_bystanders (void)
{
  g_autoptr (TestRun) run = run_scene (lively);
  g_autoptr (TestRun) watched =
      run_scene (KINDS FIRST SECOND "<agent name='Aa' count='12'>" DOES ("<wander/>") "</agent>");

  test_run_to (run, 20);
  test_run_to (watched, 20);
  assert_same_agents (run->sim, watched->sim);
}

/* Of 100 fair draws, 25 to 75 is five standard deviations. */
static void
test_contested_stock (void)
{
  int wins = 0;

  for (int seed = 1; seed <= 100; seed++) {
    g_autofree char *seeding = g_strdup_printf ("seed=%d", seed);
    g_autoptr (TestRun) run = test_run_new_full (CONTEST, (const char *[]){ seeding, NULL }, NULL);
    test_run_to (run, 0.1);
    assert_reads (run, "abs(A.h - B.h) + A.goal.g.failed + B.goal.g.failed", 2);
    wins += test_run_number (run, "A.goal.g.achieved") > 0;
  }
  g_assert_cmpint (ABS (wins - 50), <=, 25);
}

static bool
follows_from (const TestRun *run, const TemperEvent *event, const TemperEvent *root)
{
  for (int i = 0; i < event->causes.count; i++)
    if (follows_from (run, &g_array_index (run->events, TemperEvent, event->causes.ids[i] - 1),
                      root))
      return true;
  return event == root;
}

static void
test_causes_cross_between_agents (void)
{
  g_autoptr (TestRun) run = run_scene (
      "<agent name='B'><goal name='g'/><plan goal='g'><sound name='hi'/><say text='x'/></plan></agent>"
      "<agent name='A'><senses hearing='1'/><emotion name='e'/><goal name='g' when='e.on'/>"
      "<concern name='c'><threat when='hears(hi)' emotion='e' amount='1'/></concern>"
      "<plan goal='g'><say text='oh'/></plan></agent>");

  test_run_to (run, 1);

  const TemperEvent *cry = test_run_event (run, "A", TEMPER_EVENT_SAY, NULL, 0);
  g_assert_cmpstr (cry->text, ==, "oh");
  g_assert_true (follows_from (run, cry, test_run_event (run, "B", TEMPER_EVENT_SOUND, NULL, 0)));
  g_assert_false (follows_from (run, cry, test_run_event (run, "B", TEMPER_EVENT_SAY, NULL, 0)));
}

static void
check_fault (const char *scene, const char *pattern)
{
  g_autoptr (TestRun) run = run_scene (scene);
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();

  test_run_to (run, 0.9);
  g_assert_false (temper_sim_step (run->sim));
  g_assert_false (temper_sim_step (run->sim));
  temper_sim_report_fault (run->sim, diagnostics);

  g_autofree char *text = temper_diagnostics_to_text (diagnostics);
  g_assert_true (g_pattern_match_simple (pattern, text));
}

static void
test_faults (void)
{
  check_fault (
      "\n<agent name='Ann'><goal name='g' when='1 / (1 - time) below 0'/><plan goal='g'/></agent>",
      "test.xml:2:*time 1 s*Ann*division by zero*");
  check_fault ("<agent name='Ann' speed='speed + 1'><goal name='g' when='time is 1 and speed'/>"
               "<plan goal='g'/></agent>",
               "*time 1 s*Ann*from itself*");
}

/* It shows the one agent a thing that is not there, and says "done" on the third tick. */
static void
fake_sense (TemperWorld *self, const TemperStage *stage, const TemperNoise *noises, int n_noises)
{
  const TemperPercept percept = { { 13, 10 }, 1, TEMPER_SEEN };

  g_array_append_val (stage->perception->percepts, percept);
  stage->perception->ranges[0] = (TemperRange){ 0, 1 };
}

static void
fake_act (TemperWorld *self, const TemperStage *stage, TemperRequest *requests, int n_requests)
{
  g_assert_cmpint (n_requests, ==, 1);
  g_assert_cmpint (requests->action, ==, TEMPER_ACTION_GO);
  g_assert_true (requests->place.x == 13 && requests->place.y == 10 && requests->speed == 1);
  requests->answer = stage->tick == 3   ? TEMPER_DONE
                     : stage->tick == 5 ? TEMPER_FAILED
                                        : TEMPER_RUNNING;
}

static void
fake_free (TemperWorld *self)
{
}

static void
test_a_fake_world (void)
{
  TemperWorld world = { fake_act, fake_sense, fake_free };
  g_autoptr (TestRun) run = test_run_new_full (
      "<scenario><object name='o' x='0' y='0'/><agent name='A'><plan goal='g'><move to='o'/></plan>"
      "<goal name='g' when='sees(o)' retry='0'/></agent></scenario>",
      NULL, &world);

  test_run_to (run, 0.3);
  assert_reads (run, "A.goal.g.achieved", 1);
  assert_reads (run, "A.distance(o)", 5);
  test_run_to (run, 0.5);
  assert_reads (run, "A.goal.g.failed", 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_rules ("runs", rules, G_N_ELEMENTS (rules));
  g_test_add_func ("/runs/keyframes", test_keyframes);
  g_test_add_func ("/runs/file-order-and-sink", test_file_order_and_sink);
  g_test_add_func ("/runs/bystanders", test_bystanders);
  g_test_add_func ("/runs/contested-stock", test_contested_stock);
  g_test_add_func ("/runs/causes-cross-between-agents", test_causes_cross_between_agents);
  g_test_add_func ("/runs/faults", test_faults);
  g_test_add_func ("/runs/a-fake-world", test_a_fake_world);
  return g_test_run ();
}
