/* Bodies among walls and each other. */

#include "engine/rules.h"

#define SLACK 1e-6

/* clang-format off */
#define GOES(name, x, y, to_x, to_y)                                                               \
  "<agent name='" name "' radius='0.4' x='" #x "' y='" #y "'>"                                     \
  DOES ("<move x='" #to_x "' y='" #to_y "'/>") "</agent>"
#define DOORWAY "<wall x1='10' y1='0' x2='10' y2='5.4'/><wall x1='10' y1='6.6' x2='10' y2='12'/>"
#define CORRIDOR(y1, y2)                                                                           \
  "<wall x1='6' y1='0' x2='6' y2='" #y1 "'/><wall x1='6' y1='" #y2 "' x2='6' y2='12'/>"            \
  "<wall x1='6' y1='" #y1 "' x2='14' y2='" #y1 "'/><wall x1='6' y1='" #y2 "' x2='14' y2='" #y2 "'/>"
#define MAZE                                                                                       \
  "<wall x1='5' y1='0' x2='5' y2='8'/><wall x1='9' y1='12' x2='11' y2='4' thickness='0.01'/>"      \
  "<wall x1='14' y1='3' x2='20' y2='3'/><wall x1='0' y1='7' x2='0' y2='11' thickness='0.6'/>"      \
  "<object name='post' x='16' y='8' radius='1'/><object name='edge' x='8' y='0'/>"

static const char crowd[] =
  "<scenario>" "<world/>" MAZE
  "<kind name='k' radius='0.3' speed='1.5'><senses sight='4' smell='30'/>"
  "<plan goal='g'><repeat><choose><wander for='3'/><flee from='k' for='2'/><flock for='2'/>"
        "<move to='edge' for='6'/><follow to='k' distance='0' for='2'/><wait for='1'/>"
        "<move x='20 * random()' y='12 * random()' for='4'/><wander pace='9' for='1'/></choose>"
        "</repeat></plan>"
  "<goal name='g' when='true' retry='0'/></kind>"
  "<agent name='m' kind='k' count='14'/><agent name='dot' kind='k' count='3' radius='0'/>"
  "</scenario>";

typedef struct {
  const char *name, *scene;
  double deadline; /* by which every goal g is achieved */
} Journey;

static const Journey journeys[] = {
  { "round-a-body", GOES ("A", 5, 6, 15, 6) "<object name='o' radius='1'/>", 12 },
  { "out-of-a-trap", GOES ("A", 9, 6, 15, 6) "<wall x1='10' y1='3' x2='10' y2='9'/>"
    "<wall x1='6' y1='3' x2='10' y2='3'/><wall x1='6' y1='9' x2='10' y2='9'/>", 19 },
  { "through-a-doorway", DOORWAY GOES ("A", 5, 1, 15, 1), 16 },
  { "head-on", GOES ("A", 5, 6, 15, 6) GOES ("B", 15, 6, 5, 6), 12 },
  { "crossroads", GOES ("A", 5, 6, 15, 6) GOES ("B", 15, 6, 5, 6) GOES ("C", 10, 1, 10, 11)
    GOES ("D", 10, 11, 10, 1), 15 },
  { "head-on-in-a-corridor", CORRIDOR (5, 7) GOES ("A", 3, 6, 17, 6) GOES ("B", 17, 6, 3, 6), 20 },
  { "head-on-in-a-doorway", DOORWAY GOES ("A", 5, 6, 15, 6) GOES ("B", 15, 6, 5, 6), 25 },
  { "head-on-in-single-file",
    CORRIDOR (5.4, 6.6) GOES ("A", 3, 6, 17, 6) GOES ("B", 17, 6, 3, 6), 45 },
  { "a-queue-at-a-doorway", DOORWAY GOES ("A", 7, 4, 17, 2) GOES ("B", 7, 8, 17, 4)
    GOES ("C", 6, 6, 17, 6) GOES ("D", 9, 2, 17, 8) GOES ("E", 9, 10, 17, 10), 30 },
  { "both-ways-through-a-doorway", DOORWAY GOES ("A", 7, 4, 17, 2) GOES ("B", 7, 8, 17, 4)
    GOES ("C", 13, 4, 3, 6) GOES ("D", 13, 8, 3, 8), 45 },
  { "past-one-who-stands-on-the-corner", GOES ("A", 8, 2, 12, 2)
    "<wall x1='10' y1='0' x2='10' y2='6'/><object name='o' x='9.5' y='6.5' radius='0.4'/>", 20 },
  { "round-a-row-of-bodies", GOES ("A", 5, 6, 15, 6) "<kind name='k' radius='0.5' x='10'/>"
    "<object name='o1' kind='k' y='4'/><object name='o2' kind='k' y='5'/>"
    "<object name='o3' kind='k' y='6'/><object name='o4' kind='k' y='7'/>"
    "<object name='o5' kind='k' y='8'/>", 20 },
  { "round-the-back-of-a-wrapped-world",
    "<world edges='wrap'/><wall x1='10' y1='0' x2='10' y2='12'/>" GOES ("A", 9, 6, 11, 6), 20 },
  { "in-one-long-step", "<scenario step='1min'><world width='60'/>" GOES ("A", 1, 6, 50, 6)
    "<object name='o' x='45' y='6' radius='1'/></scenario>", 60 },
};

static const Rule rules[] = {
  /* The way over the wall's end is at least 2 sqrt (3² + 4²) long. */
  { "takes-the-shortest-way",
    "<wall x1='10' y1='0' x2='10' y2='6' thickness='0.01'/><agent name='A' x='7' y='2'>"
    DOES ("<move x='13' y='2'/>") "</agent>",
    { { 10, "A.goal.g.achieved", 0 }, { 10.2, "A.goal.g.achieved", 1 } } },
  { "fails-with-no-way", "<wall x1='10' y1='0' x2='10' y2='12'/>" GOES ("A", 5, 6, 15, 6),
    { { 0.1, "A.goal.g.failed", 1 } } },
  { "too-wide-for-the-door",
    "<wall x1='10' y1='0' x2='10' y2='5.6'/><wall x1='10' y1='6.4' x2='10' y2='12'/>"
    GOES ("A", 5, 6, 15, 6),
    { { 0.1, "A.goal.g.failed", 1 } } },
  { "radius-zero-bumps-into-no-one",
    "<object name='o' x='11' y='6' radius='0.5'/>" AGENT (DOES ("<move x='13' y='6'/>")),
    { { 1, "A.x", 11 }, { 1, "A.y", 6 } } },
  { "what-it-touches-is-in-reach",
    "<object name='o' x='15' y='6' radius='2'/><agent name='A' radius='1'><senses smell='9'/>"
    DOES ("<move to='o'/>") "</agent>",
    { { 3, "A.goal.g.achieved", 1 }, { 3, "distance(A, o) at_least 3", 1 } } },
};
/* clang-format on */

static double
radius_of (const TemperModel *model, TemperThingId thing)
{
  return model->things[thing].blueprint->radius;
}

/* In a wrapped world each wall also stands beyond every edge. */
static double
clearance (const TemperGround *ground, const TemperWall *wall, TemperVec from, TemperVec to)
{
  const int copies = ground->wraps ? 1 : 0;
  double least = INFINITY;

  for (int i = -copies; i <= copies; i++) {
    for (int j = -copies; j <= copies; j++) {
      const TemperVec shift = { i * ground->width, j * ground->height };
      least = MIN (least,
                   temper_distance_between_segments (from, to, temper_vec_add (wall->from, shift),
                                                     temper_vec_add (wall->to, shift)));
    }
  }
  return least;
}

static void
assert_clear_of_walls (const TemperGround *ground, TemperVec was, TemperVec now, double radius)
{
  for (int i = 0; i < ground->n_walls; i++) {
    const TemperWall *wall = &ground->walls[i];
    const double room = MIN (radius + wall->half_thickness, clearance (ground, wall, was, was));
    g_assert_cmpfloat (clearance (ground, wall, now, now), >=, room - SLACK);
  }
}

/* Those that were scattered on top of each other may only come no nearer. */
static void
step_and_check (TestRun *run)
{
  const TemperModel *model = run->model;
  const TemperGround *ground = &model->ground;
  g_autofree TemperVec *was = g_new (TemperVec, model->n_things);

  for (TemperThingId id = 0; id < model->n_things; id++)
    was[id] = temper_sim_body (run->sim, id)->place;
  test_run_to (run, temper_sim_time (run->sim) + model->step);
  for (TemperThingId id = 0; id < model->n_agents; id++) {
    const TemperVec now = temper_sim_body (run->sim, id)->place;
    assert_clear_of_walls (ground, was[id], now, radius_of (model, id));
    for (TemperThingId other = id + 1; other < model->n_things; other++) {
      const double room = MIN (radius_of (model, id) + radius_of (model, other),
                               temper_ground_distance (ground, was[id], was[other]));
      if (radius_of (model, id) > 0 && radius_of (model, other) > 0)
        g_assert_cmpfloat (
            temper_ground_distance (ground, now, temper_sim_body (run->sim, other)->place), >=,
            room - SLACK);
    }
  }
}

static TestRun *
run_seed (const char *scene, int seed, const char *step, const char *edges)
{
  g_autofree char *text = g_strconcat ("<scenario>", scene, "</scenario>", NULL);
  g_autofree char *seeding = g_strdup_printf ("seed=%d", seed);

  return test_run_new_full (g_str_has_prefix (scene, "<scenario") ? scene : text,
                            (const char *[]){ seeding, step, edges, NULL }, NULL);
}

static void
test_journey (gconstpointer data)
{
  const Journey *journey = data;

  for (int seed = 1; seed <= 6; seed++) {
    g_autoptr (TestRun) run = run_seed (journey->scene, seed, NULL, NULL);
    const int count = run->model->n_agents;
    while (temper_sim_time (run->sim) < journey->deadline &&
           test_run_count (run, NULL, TEMPER_EVENT_GOAL_ACHIEVED, "g") < count)
      step_and_check (run);
    g_assert_cmpint (test_run_count (run, NULL, TEMPER_EVENT_GOAL_ACHIEVED, "g"), ==, count);
  }
}

static const char *const steps[] = { "step=0.1", "step=1", "step=20" };
static const char *const edges[] = { "world.edges=wall", "world.edges=wrap" };

static void
test_a_crowd_keeps_apart (void)
{
  for (int seed = 0; seed < 12; seed++) {
    g_autoptr (TestRun) run = run_seed (crowd, seed, steps[seed % 3], edges[seed % 2]);
    for (int tick = 0; tick < (seed % 3 == 0 ? 150 : 40); tick++)
      step_and_check (run);
  }
}

/* A path may bend within a tick, so only a pen shows that no wall was jumped. */
static void
test_nobody_leaves_a_pen (void)
{
  static const char pen[] =
      "<world/><wall x1='0' y1='0' x2='6' y2='0' thickness='0.01'/>"
      "<wall x1='6' y1='0' x2='0' y2='6' thickness='0.01'/><wall x1='0' y1='6' x2='0' y2='0'/>"
      "<kind name='k' speed='40'><senses sight='9'/><goal name='g'/><plan goal='g'><repeat>"
      "<wander for='1'/><flock for='1'/></repeat></plan></kind>"
      "<agent name='A' kind='k' x='1' y='1'/><agent name='B' kind='k' x='2' y='2' radius='0.3'/>"
      "<agent name='C' kind='k' x='12' y='9'/><agent name='D' kind='k' radius='0.3'/>";

  for (int seed = 0; seed < 12; seed++) {
    g_autoptr (TestRun) run = run_seed (pen, seed, steps[seed % 3], edges[seed % 2]);
    for (int tick = 0; tick < 60; tick++) {
      step_and_check (run);
      for (TemperThingId id = 0; id < 4; id++) {
        const TemperVec place = temper_sim_body (run->sim, id)->place;
        g_assert_cmpint (place.x + place.y < 6, ==, id < 2);
      }
    }
  }
}

/* In one tick both would be at (10, 6) at the same moment. */
static void
test_paths_do_not_cross_within_a_tick (void)
{
  g_autoptr (TestRun) run =
      run_seed (GOES ("A", 6, 6, 14, 6) GOES ("B", 10, 2, 10, 10), 1, "step=8", NULL);

  test_run_to (run, 8);
  assert_reads (run, "A.goal.g.achieved + B.goal.g.achieved", 1);
  test_run_to (run, 16);
  assert_reads (run, "A.goal.g.achieved + B.goal.g.achieved", 2);
}

/* Jitter: turning by more than a right angle, tick after tick. */
static void
test_no_jitter (gconstpointer scene)
{
  g_autoptr (TestRun) run = run_scene (scene);
  int reversals = 0;

  for (int tick = 0; tick < 300; tick++) {
    const TemperVec before = temper_sim_body (run->sim, 0)->facing;
    step_and_check (run);
    reversals += temper_vec_dot (before, temper_sim_body (run->sim, 0)->facing) < -SLACK;
  }
  g_assert_cmpint (reversals, <=, 10);
}

/* clang-format off */
#define SOLID(steps) "<agent name='A' radius='0.4' x='4' y='3'><senses smell='30'/>" DOES (steps) "</agent>"

static const struct {
  const char *name, *scene;
} predicaments[] = {
  { "cornered", SOLID ("<flee from='o'/>") "<object name='o' x='8' y='6'/>" },
  { "backed-against-a-wall", SOLID ("<flee from='o'/>") "<object name='o' x='4' y='6'/>" },
  { "wandering", SOLID ("<wander/>") MAZE },
  { "the-spot-is-taken", SOLID ("<move x='8' y='6'/>") "<object name='o' x='8' y='6' radius='1'/>" },
  { "the-door-is-blocked", SOLID ("<move x='15' y='6'/>") DOORWAY "<object name='o' radius='0.4'/>" },
  { "out-of-reach-in-a-corner", SOLID ("<move to='o'/>") "<object name='o' x='0' y='0'/>" },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_rules ("walking", rules, G_N_ELEMENTS (rules));
  for (gsize i = 0; i < G_N_ELEMENTS (journeys); i++) {
    g_autofree char *path = g_strconcat ("/walking/journey/", journeys[i].name, NULL);
    g_test_add_data_func (path, &journeys[i], test_journey);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (predicaments); i++) {
    g_autofree char *path = g_strconcat ("/walking/no-jitter/", predicaments[i].name, NULL);
    g_test_add_data_func (path, predicaments[i].scene, test_no_jitter);
  }
  g_test_add_func ("/walking/a-crowd-keeps-apart", test_a_crowd_keeps_apart);
  g_test_add_func ("/walking/nobody-leaves-a-pen", test_nobody_leaves_a_pen);
  g_test_add_func ("/walking/paths-do-not-cross", test_paths_do_not_cross_within_a_tick);
  return g_test_run ();
}
