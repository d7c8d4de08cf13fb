/* Named places, steering from outside, and pictures. */

#include <string.h>

#include "engine/rules.h"

/* clang-format off */
#define KITCHEN "<place name='kitchen' x='16' y='6' width='4' height='3'/>"
#define STEER(time, heading, seconds)                                                              \
  "<at time='" time "'><steer agent='A' heading='" heading "' for='" seconds "'/></at>"

static const Rule rules[] = {
  { "a-place-is-known-without-senses", KITCHEN AGENT (DOES ("<move to='kitchen'/>")),
    { { 0, "A.distance(kitchen)", 6 }, { 3.9, "A.inside(kitchen)", 0 }, { 4, "A.inside(kitchen)", 1 },
      { 6, "inside(A, kitchen)", 1 }, { 6, "kitchen.width", 4 }, { 6, "kitchen.x", 16 } },
    { { "A goal_achieved g", "5" } } },
  { "a-place-is-never-perceived", KITCHEN AGENT ("<senses sight='30' smell='30'/>"),
    { { 1, "A.sees(kitchen) or A.smells(kitchen)", 0 } } },
  { "inside-goes-by-what-is-known", KITCHEN "<object name='o' x='15' y='5'/>"
    AGENT ("") "<agent name='B'><senses sight='9'/></agent>",
    { { 0, "inside(o, kitchen)", 1 }, { 0, "A.inside(o, kitchen)", 0 }, { 0, "B.inside(o, kitchen)", 1 } } },
  { "who-walks-in-is-to-blame", KITCHEN "<agent name='B'>" DOES ("<move to='kitchen'/>") "</agent>"
    AGENT ("<senses sight='9'/><emotion name='anger'/>"
           "<goal name='g' failed_when='inside(B, kitchen)'/><plan goal='g'><wait/></plan>"),
    { { 4, "A.anger.target is B", 1 } } },
  { "steering-overrides-the-plan", AGENT (DOES ("<move x='19' y='6'/>")) STEER ("1", "90", "0.5s"),
    { { 1.5, "A.x", 11 }, { 1.5, "A.y", 6.5 }, { 1.5, "A.heading", 90 }, { 1.6, "A.x above 11", 1 },
      { 12, "A.goal.g.achieved", 1 } } },
  { "a-later-steer-replaces-an-earlier",
    "<agent name='A' speed='2'/>" STEER ("0", "0", "9") STEER ("1", "270", "1"),
    { { 5, "A.x", 12 }, { 5, "A.y", 4 } } },
  { "steering-stops-at-a-wall", "<wall x1='12' y1='0' x2='12' y2='12'/>" AGENT ("") STEER ("0", "0", "9"),
    { { 9, "A.x above 11 and A.x below 12", 1 } } },
  { "steering-goes-round-a-body",
    "<object name='o' x='13' y='6' radius='0.5'/><agent name='A' radius='0.3'/>" STEER ("0", "0", "7"),
    { { 7, "A.x above 15", 1 } } },
};
/* clang-format on */

static void
test_steering_survives_a_keyframe (void)
{
  g_autoptr (TestRun) first = run_scene (AGENT ("") STEER ("1", "90", "3"));
  g_autoptr (TemperSim) second = temper_sim_new (first->model, 1, NULL, NULL);

  test_run_to (first, 2);
  temper_sim_restore (second, temper_sim_state (first->sim));
  while (temper_sim_time (second) < 5)
    temper_sim_step (second);
  g_assert_cmpfloat_with_epsilon (temper_sim_body (second, 0)->place.y, 9, 1e-9);
}

static void
test_mistakes (void)
{
  static const char *const cases[][2] = {
    { KITCHEN "<agent name='Kitchen'/>", "Duplicate name" },
    { KITCHEN "<at time='1'><steer agent='kitchen' heading='0'/></at>", "cannot walk" },
    { "<at time='1'><steer agent='Nobody' heading='0'/></at>", "Unknown name" },
    { AGENT (DOES ("<steer heading='0'/>")), "Put it in <at>" },
    { AGENT ("") "<expect name='e' never='inside(A, A)'/>", "that of a <place>" },
  };

  check_mistakes (cases, G_N_ELEMENTS (cases));
}

static void
test_missing_picture (void)
{
  static const char text[] =
      "<scenario>\n<object name='o'><look picture='gone.png' width='1.2'/></object></scenario>";
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperModel) model = temper_load_text ("scenes/test.xml", text, NULL, diagnostics);
  g_autofree char *report = test_check (text);

  g_assert_nonnull (model);

  const TemperBlueprint *blueprint = model->things[0].blueprint;
  g_assert_cmpstr (blueprint->picture, ==, "scenes/gone.png");
  g_assert_cmpfloat (blueprint->slots[blueprint->picture_width].value, ==, 1.2);
  g_assert_true (g_str_has_prefix (report, "test.xml:2:"));
  g_assert_nonnull (strstr (report, "warning: There is no picture"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_rules ("places", rules, G_N_ELEMENTS (rules));
  g_test_add_func ("/places/steering-survives-a-keyframe", test_steering_survives_a_keyframe);
  g_test_add_func ("/places/mistakes", test_mistakes);
  g_test_add_func ("/places/missing-picture", test_missing_picture);
  return g_test_run ();
}
