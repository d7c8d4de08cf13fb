#include <string.h>

#include "base/random.h"
#include "engine/rules.h"
#include "engine/scents.h"
#include "model/scent.h"

#define SMOKE "<scent name='smoke' spread='1' fade='0.1'/>"
#define FIRE(name, x)                                                                              \
  "<object name='" name "' x='" x "' y='6'><emit name='smoke' rate='10'/></object>"
#define NOSE(parts) "<agent name='A' x='8' y='6'><senses smell='0.1'/>" parts "</agent>"

static const Rule rules[] = {
  { "a-nose-needs-a-sense-of-smell",
    SMOKE FIRE ("fire", "6")
        NOSE ("") "<agent name='B' x='8' y='6'/><object name='post' x='8' y='6'/>",
    { { 0, "A.scent(smoke)", 0 },
      { 5, "A.scent(Smoke) above 0.1", 1 },
      { 5, "B.scent(smoke)", 0 },
      { 5, "post.scent(smoke) - A.scent(smoke)", 0 },
      { 5, "A.scent(fear)", 0 } } },
  { "a-steady-flow-logs-its-onset-and-end",
    SMOKE
    "<object name='fire'><emit name='smoke' when='time at_least 1 and time below 3' rate='1 + random()'/></object>",
    { { 4, "fire.scent(smoke) above 0", 1 } },
    { { "fire scent smoke", "1" }, { "fire scent_ended smoke", "3" } } },
  { "what-is-used-up-gives-off-nothing",
    SMOKE
    "<object name='fire' stock='1'><emit name='smoke'/></object><at time='1'><set path='fire.stock' to='0'/></at>",
    { { 2, "fire.stock", 0 } },
    { { "fire scent_ended smoke", "1.1" } } },
  { "a-scent-can-be-switched-off",
    "<scent name='fear' enabled='false'/><object name='fire'><emit name='fear'/></object>",
    { { 2, "fire.scent(fear)", 0 } },
    { { "fire scent fear", "" } } },
  { "a-file-changes-only-what-it-gives-of-a-built-in-scent",
    "<scent name='Fear' fade='30/min'/>" AGENT (""),
    { { 0, "scent.fear.fade", 0.5 }, { 0, "scent.fear.spread", 2 } } },
  { "an-agent-changes-the-rate-of-its-kind",
    SMOKE "<kind name='skunk'><emit name='smoke' rate='2' when='false'/></kind>"
          "<agent name='A' kind='skunk'><emit name='smoke' rate='3'/></agent>",
    { { 1, "A.emit.smoke.rate", 3 } },
    { { "A scent smoke", "" } } },
  { "the-wind-can-turn",
    "<world><wind heading='180' speed='3'/></world>" SMOKE FIRE ("fire", "3") NOSE (
        "") "<at time='5'><set path='world.wind.heading' to='world.wind.heading - 180'/></at>",
    { { 4.9, "world.wind.heading", 180 },
      { 5, "A.scent(smoke) below 0.004", 1 },
      { 10, "world.wind.heading", 0 },
      { 10, "world.wind.speed", 3 },
      { 10, "A.scent(smoke) above 0.4", 1 } } },
  { "a-threat-is-about-whoever-gave-off-the-most",
    SMOKE FIRE ("far", "1") FIRE ("near", "10") NOSE (
        "<emotion name='fear'/><concern name='c'><threat when='scent(smoke) above 0.8' emotion='fear' amount='1'/></concern>"),
    { { 10, "A.fear.target is near", 1 } } },
  { "a-file-may-still-declare-the-new-words",
    "<object name='wind'/><kind name='k'/><agent name='B' kind='k'/>" AGENT (
        "<emotion name='scent' per='k' base='0.25'/><belief name='emit' value='2'/><belief name='amygdala' value='3'/>"
        "<goal name='g' priority='scent(B) + emit + amygdala'/>"),
    { { 0, "A.goal.g.priority", 5.25 } } },
};

typedef struct {
  double step, heading, speed, spread, fade;
  const char *edges;
} Weather;

/* A fire that gives off 10 a second in the middle of a world of 60 by 60. */
static TestRun *
light_fire (Weather weather)
{
  g_autofree char *text = g_strdup_printf (
      "<scenario step='%s'><world width='60' height='60' edges='%s'><wind heading='%s' speed='%s'/></world>"
      "<scent name='smoke' spread='%s' fade='%s'/><object name='fire'><emit name='smoke' rate='10'/></object></scenario>",
      temper_digits (weather.step).text, weather.edges, temper_digits (weather.heading).text,
      temper_digits (weather.speed).text, temper_digits (weather.spread).text,
      temper_digits (weather.fade).text);

  return test_run_new (text);
}

static double
smoke_at (const TestRun *run, TemperVec offset)
{
  return temper_sim_scent_at (run->sim, temper_model_find_scent (run->model, "smoke", NULL),
                              temper_vec_add (offset, (TemperVec){ 30, 30 }));
}

/* The exact solution: a Gaussian puff for each moment of the past. The point is in the wind's
 * frame. */
static double
exact_plume (Weather weather, TemperVec point, double seconds)
{
  double sum = 0;

  for (int i = 0; i < 20000; i++) {
    const double age = (i + 0.5) * seconds / 20000;
    const double behind = point.x - weather.speed * age;
    const double width = 4 * weather.spread * age;
    sum +=
        exp (-(behind * behind + point.y * point.y) / width - weather.fade * age) / (G_PI * width);
  }
  return 10 * sum * seconds / 20000;
}

static void
test_plume_is_the_exact_one_at_any_step (void)
{
  static const double steps[] = { 0.05, 0.1, 1, 5, 20 };
  static const double winds[][2] = { { 0, 0 }, { 0, 1.5 }, { 215, 1.5 }, { 100, 4 } };
  static const TemperVec points[] = { { 4, 0 }, { 6, 3 }, { 10, 0 }, { 10, -4 } };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
    double worst = 0;
    for (gsize j = 0; j < G_N_ELEMENTS (winds); j++) {
      const Weather weather = {
        steps[i], winds[j][0], winds[j][1], 2, 0.1, j % 2 ? "wall" : "wrap"
      };
      g_autoptr (TestRun) run = light_fire (weather);
      test_run_to (run, 20);
      for (gsize k = 0; k < G_N_ELEMENTS (points); k++) {
        const double found =
            smoke_at (run, temper_vec_turn (points[k], temper_direction (weather.heading)));
        worst = MAX (worst, fabs (found / exact_plume (weather, points[k], 20) - 1));
      }
    }
    g_test_message ("step %g s: at most %.1f%% off", steps[i], 100 * worst);
    g_assert_cmpfloat (worst, <, 0.1);
  }
}

static double
total_smoke (const TestRun *run)
{
  double sum = 0;

  for (int x = -30; x < 30; x++)
    for (int y = -30; y < 30; y++)
      sum += smoke_at (run, (TemperVec){ x, y });
  return sum;
}

static double
draw_scale (int trial, int which, double least, double most)
{
  return least * pow (most / least, temper_random (1, 0, TEMPER_DRAW_CHOICE, trial, which));
}

/* The validator, which follows every tick, finds a level that is negative or not finite. */
static void
test_any_weather_keeps_the_amount (void)
{
  for (int trial = 0; trial < 60; trial++) {
    const Weather weather = { draw_scale (trial, 0, 1e-4, 86400),
                              37 * trial,
                              trial % 7 ? draw_scale (trial, 1, 1e-3, 1e4) : 0,
                              trial % 5 ? draw_scale (trial, 2, 1e-3, 1e6) : 0,
                              trial % 3 ? draw_scale (trial, 3, 1e-4, 1e3) : 0,
                              trial % 2 ? "wall" : "wrap" };
    g_autoptr (TestRun) run = light_fire (weather);
    const double seconds = 3 * run->model->step;
    const double given =
        10 * (weather.fade > 0 ? -expm1 (-weather.fade * seconds) / weather.fade : seconds);
    test_run_to (run, seconds);
    if (run->model->ground.wraps)
      g_assert_cmpfloat_with_epsilon (total_smoke (run) / given, 1, 1e-4);
    else
      g_assert_cmpfloat (total_smoke (run), <=, given * (1 + 1e-4));
  }
}

static void
test_the_grid_has_a_limit (void)
{
  static const char *const worlds[] = { "width='1e7' height='1e7'", "width='1e7' height='0.01'",
                                        "width='0.01' height='0.01' edges='wrap'" };
  g_autoptr (TestRun) plain = run_scene (SMOKE "<object name='fire'/>");

  g_assert_cmpuint (temper_sim_state_size (plain->sim), <, 2000);
  for (gsize i = 0; i < G_N_ELEMENTS (worlds); i++) {
    g_autofree char *scene = g_strdup_printf (
        "<world %s/>" SMOKE "<object name='fire'><emit name='smoke'/></object>", worlds[i]);
    g_autoptr (TestRun) run = run_scene (scene);
    test_run_to (run, 0.3);
    g_assert_cmpuint (temper_sim_state_size (run->sim), <, 2000 + 16384 * 24);
    g_assert_cmpfloat (test_run_number (run, "fire.scent(smoke)"), >, 0);
  }
}

static void
test_file_order_and_rewinding_change_nothing (void)
{
  g_autoptr (TestRun) one = run_scene ("<world><wind speed='2' heading='10'/></world>" SMOKE FIRE (
      "p", "3") FIRE ("q", "3.5") NOSE (""));
  g_autoptr (TestRun) other = run_scene (NOSE ("") FIRE ("q", "3.5") FIRE ("p", "3") SMOKE
                                         "<world><wind speed='2' heading='10'/></world>");

  test_run_to (one, 5);
  test_run_to (other, 2);

  g_autofree void *keyframe =
      g_memdup2 (temper_sim_state (other->sim), temper_sim_state_size (other->sim));
  test_run_to (other, 4);
  temper_sim_restore (other->sim, keyframe);
  test_run_to (other, 5);
  g_assert_cmpfloat (test_run_number (one, "A.scent(smoke)"), >, 0);
  g_assert_true (test_run_number (one, "A.scent(smoke)") ==
                 test_run_number (other, "A.scent(smoke)"));
}

static void
test_overrides (void)
{
  const char *const overrides[] = { "world.wind.speed=2", "scent.smoke.fade=0.3",
                                    "fire.emit.smoke.rate=4", NULL };
  g_autoptr (TestRun) run =
      test_run_new_full ("<scenario>" SMOKE FIRE ("fire", "3") "</scenario>", overrides, NULL);

  assert_reads (run, "world.wind.speed", 2);
  assert_reads (run, "scent.smoke.fade", 0.3);
  assert_reads (run, "fire.emit.smoke.rate", 4);
}

static void
test_mistakes (void)
{
  static const char *const cases[][2] = {
    { AGENT ("<emit name='feer'/>"), "Unknown scent “feer”. Did you mean “fear”?" },
    { AGENT ("<goal name='g' when='scent(smoke)'/>"), "declare it with a <scent>" },
    { AGENT ("<goal name='g' when='scent(1)'/>"), "Write the name of a scent." },
    { "<measure name='m' peak='scent(fear)'/>", "Max.scent(fear)" },
    { AGENT (DOES ("<set path='world.wind.speed' to='1'/>")), "A plan cannot change the wind." },
    { "<at time='1'><set path='world.wind.speed' to='-1'/></at>", "out of range" },
    { "<at time='1'><set path='scent.fear.fade' to='1'/></at>", "can be read but not set" },
    { "<wind/>", "Put it in <world>" },
  };

  check_mistakes (cases, G_N_ELEMENTS (cases));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_rules ("scent", rules, G_N_ELEMENTS (rules));
  g_test_add_func ("/scent/plume-at-any-step", test_plume_is_the_exact_one_at_any_step);
  g_test_add_func ("/scent/any-weather", test_any_weather_keeps_the_amount);
  g_test_add_func ("/scent/grid-limit", test_the_grid_has_a_limit);
  g_test_add_func ("/scent/order-and-rewinding", test_file_order_and_rewinding_change_nothing);
  g_test_add_func ("/scent/overrides", test_overrides);
  g_test_add_func ("/scent/mistakes", test_mistakes);
  return g_test_run ();
}
