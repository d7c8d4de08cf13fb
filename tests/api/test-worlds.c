/* A program's own world: what it is asked, and what its answers and reports lead to. */

#include "playing.h"

typedef struct {
  TemperAnswerKind answer;
  TemperResult results[4];
  TemperActionInfo actions[4];
  int n_actions;
  double x; /* of thing 0, if above 0 */
} Puppeteer;

static void
answer_all (TemperRun *run, void *data)
{
  Puppeteer *self = data;
  const TemperActionInfo *action = NULL;

  for (self->n_actions = 0; (action = temper_run_action (run, self->n_actions));
       self->n_actions++) {
    g_assert_cmpint (self->n_actions, <, G_N_ELEMENTS (self->actions));
    self->actions[self->n_actions] = *action;
    self->results[self->n_actions] = temper_run_answer (run, self->n_actions, self->answer);
  }
  if (self->x > 0)
    assert_ok (temper_run_set_position (run, 0, self->x, 5, 270, 0.5));
}

/* A and B stand on either side of o, and far is out of reach. */
static TemperRun *
start_plans (const char *plan_of_a, const char *plan_of_b, Puppeteer *puppeteer)
{
  g_autofree char *text = g_strdup_printf (
      "<scenario><kind name='k' speed='2' reach='1.5'><senses sight='20' angle='360'/>"
      "<need name='hunger' start='1'/><goal name='g'/></kind>"
      "<agent name='A' kind='k' x='5' y='5' heading='0'><plan goal='g'>%s</plan></agent>"
      "<agent name='B' kind='k' x='7' y='5' heading='90'><plan goal='g'>%s</plan></agent>"
      "<object name='far' x='5' y='9'/><object name='o' x='6' y='5' stock='0.25'/></scenario>",
      plan_of_a, plan_of_b);
  g_autoptr (TemperScenario) scenario = load (text);
  TemperRun *run = temper_run_new_in_world (scenario, 1, answer_all, NULL, puppeteer, NULL);

  step_to (run, 0);
  g_assert_cmpint (puppeteer->n_actions, ==, 0);
  return run;
}

enum { A, B, FAR, O };

static void
test_verbs (void)
{
  static const struct {
    const char *plan;
    TemperActionInfo action;
  } cases[] = {
    { "<move to='far' pace='0.5'/>", { TEMPER_VERB_GO, A, FAR, 5, 9, 90, 1, 1.5 } },
    { "<move x='1' y='5'/>", { TEMPER_VERB_GO, A, -1, 1, 5, 180, 2 } },
    { "<flee from='far'/>", { TEMPER_VERB_FLEE, A, FAR, 5, 9, 270, 2 } },
    { "<face to='far'/>", { TEMPER_VERB_FACE, A, FAR, 5, 9, 90 } },
    { "<take object='far'/>", { TEMPER_VERB_GO, A, FAR, 5, 9, 90, 2, 1.5 } },
    { "<take object='o'/>", { TEMPER_VERB_TAKE, A, O, 6, 5, 0, 2, 1.5 } },
    { "<push object='o' towards='A' speed='3'/>",
      { TEMPER_VERB_PUSH, A, O, 6, 5, 180, 2, 1.5, 3 } },
    { "<consume from='o' amount='1'/>", { TEMPER_VERB_CONSUME, A, O, 6, 5, 0, 2, 1.5, 0.1 } },
    { "<parallel><flee from='far'/><move to='far'/></parallel>",
      { TEMPER_VERB_FLEE, A, FAR, 5, 9, 270, 2 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    Puppeteer puppeteer = { 0 };
    g_autoptr (TemperRun) run = start_plans (cases[i].plan, "<wait/>", &puppeteer);
    const TemperActionInfo *got = puppeteer.actions;
    const TemperActionInfo *wanted = &cases[i].action;

    g_test_message ("%s", cases[i].plan);
    step_to (run, 3);
    if (wanted->verb == TEMPER_VERB_FACE)
      g_assert_cmpint (puppeteer.n_actions, ==, 0);
    else
      g_assert_cmpint (puppeteer.n_actions, ==, 1);
    g_assert_true (got->verb == wanted->verb && got->agent == A && got->thing == wanted->thing);
    g_assert_true (got->x == wanted->x && got->y == wanted->y);
    assert_near (got->heading, wanted->heading);
    g_assert_true (got->speed == wanted->speed && got->within == wanted->within);
    assert_near (got->amount, wanted->amount);
    assert_near (number (run, "A.x + A.hunger + o.stock + A.carrying"), 5 + 1 + 0.25);
  }
}

static void
test_jumping_and_steering (void)
{
  Puppeteer puppeteer = { 0 };
  g_autoptr (TemperRun) run = start_plans ("<jump/>", "<move to='far'/>", &puppeteer);

  assert_ok (temper_run_steer (run, B, 30, 1));
  step_to (run, 2);
  g_assert_cmpint (puppeteer.n_actions, ==, 2);
  g_assert_true (puppeteer.actions[0].verb == TEMPER_VERB_RISE && puppeteer.actions[0].amount > 0);
  g_assert_cmpint (puppeteer.actions[1].verb, ==, TEMPER_VERB_WALK);
  assert_near (puppeteer.actions[1].heading, 30);
}

static void
test_answers_end_a_walk (void)
{
  for (TemperAnswerKind answer = TEMPER_ANSWER_DONE; answer <= TEMPER_ANSWER_FAILED; answer++) {
    Puppeteer puppeteer = { .x = 2 };
    g_autoptr (TemperRun) run = start_plans ("<move to='far'/>", "<wait/>", &puppeteer);

    assert_near (number (run, "A.x + A.velocity"), 2);
    puppeteer.x = 2.3;
    step_to (run, 1);
    assert_near (temper_run_position (run, A)->velocity_x, 3);
    assert_near (number (run, "A.heading + A.altitude"), 270.5);
    assert_near (number (run, "B.distance(A)"), 4.7);
    assert_near (number (run, "A.goal.g.running"), 1);
    puppeteer.answer = answer;
    step_to (run, 2);
    assert_near (number (run, "A.velocity"), 0);
    assert_near (number (run, "A.goal.g.achieved"), answer == TEMPER_ANSWER_DONE);
    assert_near (number (run, "A.goal.g.failed"), answer == TEMPER_ANSWER_FAILED);
  }
}

static void
test_eating_up (void)
{
  Puppeteer puppeteer = { TEMPER_ANSWER_DONE };
  g_autoptr (TemperRun) run =
      start_plans ("<consume from='o' need='hunger' amount='1'/>", "<wait/>", &puppeteer);

  step_to (run, 2);
  assert_near (number (run, "o.stock"), 0.05);
  assert_near (number (run, "A.goal.g.achieved"), 0);
  step_to (run, 3);
  assert_near (number (run, "A.hunger"), 0.75);
  assert_near (number (run, "A.goal.g.achieved"), 1);
  assert_near (number (run, "B.sees(o)"), 0);
}

static void
test_the_first_to_be_answered_takes_it (void)
{
  Puppeteer puppeteer = { TEMPER_ANSWER_DONE };
  g_autoptr (TemperRun) run =
      start_plans ("<take object='o'/><drop/><drop/>", "<take object='o'/>", &puppeteer);

  step_to (run, 1);
  g_assert_true (puppeteer.results[A] == TEMPER_OK && puppeteer.results[B] == TEMPER_REFUSED);
  assert_near (number (run, "(o.carrier is A) + B.goal.g.failed"), 2);
  puppeteer.answer = TEMPER_ANSWER_RUNNING;
  step_to (run, 3);
  g_assert_true (puppeteer.actions[0].verb == TEMPER_VERB_DROP && puppeteer.actions[0].thing == O);
  assert_near (number (run, "A.carrying"), 1);
  puppeteer.answer = TEMPER_ANSWER_DONE;
  step_to (run, 4);
  assert_near (number (run, "A.carrying + A.goal.g.failed"), 0);
  step_to (run, 5);
  g_assert_cmpint (puppeteer.n_actions, ==, 0);
  assert_near (number (run, "A.goal.g.failed"), 1);
}

/* With nothing in the way, the plane walks a flock just where the program is told to. */
static void
test_flocking (void)
{
  g_autoptr (TemperScenario) scenario =
      load ("<scenario><kind name='k'><senses sight='9' angle='360'/><goal name='g'/>"
            "<plan goal='g'><flock/></plan></kind><agent name='a' kind='k' x='8' y='5'/>"
            "<agent name='b' kind='k' x='8.5' y='5'/><agent name='c' kind='k' x='9' y='8'/>"
            "</scenario>");
  Puppeteer puppeteer = { 0 };
  g_autoptr (TemperRun) run =
      temper_run_new_in_world (scenario, 1, answer_all, NULL, &puppeteer, NULL);
  g_autoptr (TemperRun) on_plane = temper_run_new (scenario, 1, NULL);

  step_to (run, 1);
  step_to (on_plane, 1);
  for (int i = 0; i < 3; i++) {
    g_assert_cmpint (puppeteer.actions[i].verb, ==, TEMPER_VERB_WALK);
    assert_near (puppeteer.actions[i].heading, temper_run_position (on_plane, i)->heading);
    g_assert_cmpfloat (fabs (puppeteer.actions[i].heading - temper_run_position (run, i)->heading),
                       >, 1e-3);
  }
}

typedef struct {
  unsigned senses;
  int n_calls;
} Reporter;

/* Thing 0 perceives each thing at as many centimetres as there are things after it. */
static void
report_all (TemperRun *run, void *data)
{
  Reporter *self = data;
  int n_things = 0;

  self->n_calls++;
  while (temper_run_position (run, n_things))
    n_things++;
  for (int i = 0; i < n_things; i++) {
    assert_ok (temper_run_perceive (run, 0, i, self->senses & TEMPER_SENSE_SIGHT, 9, 9));
    assert_ok (temper_run_perceive (run, 0, i, self->senses & ~TEMPER_SENSE_SIGHT,
                                    0.01 * (n_things - 1 - i), 0));
  }
}

#define LISTENER                                                                                   \
  "<scenario><agent name='A' x='0' y='0'><goal name='g' when='sees(o)'/>"                          \
  "<plan goal='g'><take object='o'/></plan></agent>"                                               \
  "<agent name='B' x='1' y='0'><goal name='g'/><plan goal='g'><repeat><sound name='hum'/>"         \
  "<tell message='news'/><wait for='0.2s'/></repeat></plan></agent>"                               \
  "<object name='o' x='0.2' y='0'/><place name='p' x='3' y='3'/></scenario>"

static void
test_percepts_and_sounds (void)
{
  g_autoptr (TemperScenario) scenario = load (LISTENER);
  Reporter reporter = { 0 };
  g_autoptr (TemperRun) run =
      temper_run_new_in_world (scenario, 1, NULL, report_all, &reporter, NULL);

  step_to (run, 1);
  assert_near (number (run, "A.sees(B) + A.smells(B) + A.hears(hum) + B.sees(A)"), 0);
  reporter.senses = TEMPER_SENSE_HEARING;
  step_to (run, 2);
  assert_near (number (run, "A.hears(hum) + (A.distance(o) below 99)"), 0);
  step_to (run, 3);
  assert_near (number (run, "A.hears(hum, B) + A.told(news) + 4 * A.sees(B)"), 2);
  assert_near (number (run, "A.distance(B)"), 0.02);
  reporter.senses = TEMPER_SENSE_SIGHT | TEMPER_SENSE_SMELL | TEMPER_SENSE_BARRIER;
  step_to (run, 6);
  assert_near (number (run, "A.sees(B) + A.smells(B) + 4 * (A.sees(p) + A.sees(A))"), 2);
  assert_near (number (run, "A.carrying"), 0);
  reporter.senses = TEMPER_SENSE_SIGHT;
  step_to (run, 8);
  assert_near (number (run, "A.carrying"), 1);
}

static void
test_a_copy_perceives_the_same (void)
{
  g_autoptr (TemperScenario) scenario = load (LISTENER);
  Reporter reporter = { TEMPER_SENSE_SIGHT | TEMPER_SENSE_HEARING };
  Reporter its_own = reporter;
  g_autoptr (TemperRun) run =
      temper_run_new_in_world (scenario, 1, NULL, report_all, &reporter, NULL);
  g_autoptr (TemperRun) copy =
      temper_run_new_in_world (scenario, 2, NULL, report_all, &its_own, NULL);

  step_to (run, 1);
  assert_ok (temper_run_copy (copy, run));
  g_assert_true (reporter.n_calls == 2 && its_own.n_calls == 0);
  assert_near (number (copy, "A.sees(B) + A.hears(hum)"), 2);
  assert_same_to (run, copy, 10);
}

static void
test_attention (void)
{
  g_autoptr (TemperScenario) scenario =
      load ("<scenario><agent name='A' x='0' y='0'/><object name='o' count='300'/></scenario>");
  Reporter reporter = { TEMPER_SENSE_SIGHT };
  g_autoptr (TemperRun) run =
      temper_run_new_in_world (scenario, 1, NULL, report_all, &reporter, NULL);

  step_to (run, 0);
  for (int i = 1; i <= 300; i++) {
    g_autofree char *sees =
        g_strdup_printf ("A.sees(%s)", temper_scenario_thing (scenario, i)->name);
    assert_near (number (run, sees), i > 300 - 256);
  }
}

typedef struct {
  const TemperScenario *scenario;
  GRand *luck;
} Chaos;

static void
act_at_random (TemperRun *run, void *data)
{
  const Chaos *self = data;
  const TemperScenarioInfo *info = temper_scenario_info (self->scenario);
  const TemperActionInfo *action = NULL;

  for (int i = 0; (action = temper_run_action (run, i)); i++) {
    g_assert_true (isfinite (action->x + action->y + action->speed + action->amount));
    g_assert_true (action->heading >= 0 && action->heading <= 360);
    temper_run_answer (run, i, g_rand_int_range (self->luck, 0, 3));
    temper_run_set_position (run, action->agent, action->x, action->y, action->heading, 0);
  }
  assert_ok (temper_run_set_position (run, g_rand_int_range (self->luck, 0, info->n_things),
                                      g_rand_boolean (self->luck) * info->width,
                                      g_rand_double (self->luck) * info->height, 1e9, 0));
}

static void
sense_at_random (TemperRun *run, void *data)
{
  const Chaos *self = data;
  const TemperScenarioInfo *info = temper_scenario_info (self->scenario);

  for (int i = 0; i < 5 * info->n_things; i++) {
    const int thing = g_rand_int_range (self->luck, 0, info->n_things);
    const TemperPositionInfo *at = temper_run_position (run, thing);
    assert_ok (temper_run_perceive (run, g_rand_int_range (self->luck, 0, info->n_agents), thing,
                                    g_rand_int_range (self->luck, 0, 16), at->x, at->y));
  }
}

/* However senseless the world, every example runs on, and a copy keeps in step. */
static void
test_any_world (void)
{
  static const char *const names[] = { "cat-and-mouse", "day-in-the-life", "dd-at-home", "guard",
                                       "hostage",       "lamps",           "sheep" };

  for (gsize i = 0; i < 3 * G_N_ELEMENTS (names); i++) {
    g_autoptr (TemperScenario) scenario = load_example (names[i / 3]);
    g_autoptr (GRand) luck = g_rand_new_with_seed (i);
    g_autoptr (GRand) same_luck = g_rand_new ();
    Chaos chaos = { scenario, luck };
    Chaos same_chaos = { scenario, same_luck };
    const TemperWorldCallback act = i % 3 != 0 ? act_at_random : NULL;
    const TemperWorldCallback sense = i % 3 != 1 ? sense_at_random : NULL;
    g_autoptr (TemperRun) run = temper_run_new_in_world (scenario, i, act, sense, &chaos, NULL);
    g_autoptr (TemperRun) copy =
        temper_run_new_in_world (scenario, 0, act, sense, &same_chaos, NULL);

    step_to (run, 100);
    assert_ok (temper_run_copy (copy, run));
    g_rand_set_seed (luck, 1);
    g_rand_set_seed (same_luck, 1);
    assert_same_to (run, copy, 150);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/verbs", test_verbs);
  g_test_add_func ("/jumping-and-steering", test_jumping_and_steering);
  g_test_add_func ("/answers-end-a-walk", test_answers_end_a_walk);
  g_test_add_func ("/eating-up", test_eating_up);
  g_test_add_func ("/the-first-to-be-answered-takes-it", test_the_first_to_be_answered_takes_it);
  g_test_add_func ("/flocking", test_flocking);
  g_test_add_func ("/percepts-and-sounds", test_percepts_and_sounds);
  g_test_add_func ("/a-copy-perceives-the-same", test_a_copy_perceives_the_same);
  g_test_add_func ("/attention", test_attention);
  g_test_add_func ("/any-world", test_any_world);
  return g_test_run ();
}
