/* Pushing, taking, dropping and patrolling. */

#include <string.h>

#include "engine/rules.h"
#include "insight/sentence.h"

/* clang-format off */
#define NOSE "<senses smell='30'/>"
#define FEELS NOSE "<emotion name='anger'/><emotion name='guilty'/><emotion name='grateful'/>"
#define BALL(settings) "<object name='o' x='10.5' y='6' " settings "/>"
#define PUSHES(settings) AGENT (FEELS DOES ("<push object='o' " settings "/>"))
#define ONLOOKER(goal)                                                                             \
  "<agent name='B' x='2' y='2'>" FEELS "<goal name='g' " goal "/><plan goal='g'><wait/></plan></agent>"
#define POSTS                                                                                      \
  "<place name='p' x='13' y='6' width='3' height='3'/><place name='q' x='12' y='10' width='3' height='3'/>"

static const Rule rules[] = {
  /* It rolls for v / a = 2 s, and so v * v / 2a = 2 m. */
  { "a-pushed-ball-slows-to-a-stop", BALL ("friction='1'") PUSHES ("speed='2'"),
    { { 1, "o.x", 12 }, { 1, "o.velocity", 1 }, { 3, "o.x", 12.5 }, { 3, "o.velocity", 0 } },
    { { "A push push", "0.1" }, { "A goal_achieved g", "0.1" } } },
  { "the-roll-is-the-same-at-any-step",
    "<scenario step='5'>" BALL ("friction='1'") PUSHES ("speed='2'") "</scenario>",
    { { 10, "o.x", 12.5 } } },
  { "push-walks-there-and-aims",
    "<object name='o' x='14' y='6' friction='1'/><place name='goal' x='14' y='11'/>"
    PUSHES ("speed='2' towards='goal'"),
    { { 9, "A.x", 13.5 }, { 9, "o.x", 14 }, { 9, "o.y", 8 } } },
  { "push-fails-when-for-runs-out", "<object name='o' x='19' y='6'/>" PUSHES ("for='1'"),
    { { 2, "A.goal.g.failed", 1 } } },
  { "bounces-off-an-edge", BALL ("friction='0' radius='0.5'") PUSHES ("speed='9'"),
    { { 1, "o.x", 19.5 }, { 2, "o.x", 12.3 }, { 2, "o.velocity", 7.2 } } },
  { "bounces-off-a-slanted-wall",
    "<wall x1='12' y1='4' x2='16' y2='8'/>" BALL ("friction='0'") PUSHES ("speed='2'"),
    { { 3, "abs(o.heading - 90) below 0.001 and o.y above 7", 1 } } },
  { "bounces-off-a-body",
    "<object name='tree' x='13' y='6' radius='0.3'/>" BALL ("friction='0' radius='0.2'") PUSHES ("speed='2'"),
    { { 2, "o.x", 10.9 } } },
  { "never-passes-a-wall",
    "<world edges='wrap'/><wall x1='12' y1='0' x2='12' y2='12'/><wall x1='8' y1='0' x2='8' y2='12'/>"
    BALL ("friction='0'") PUSHES ("speed='500'") ONLOOKER ("failed_when='abs(o.x - 10) above 2'"),
    { { 20, "B.goal.g.held", 1 } } },
  { "a-burst-blames-the-pusher", BALL ("stock='1' wear='0.5' friction='9'")
    AGENT (FEELS DOES ("<repeat><push object='o'/></repeat>")) ONLOOKER ("failed_when='o.stock is 0'"),
    { { 0.1, "o.stock", 0.5 }, { 3, "o.stock", 0 }, { 3, "B.anger.target is A", 1 },
      { 3, "A.guilty.target is B", 1 }, { 3, "o.velocity", 0 } } },
  { "where-it-rolls-is-the-pusher's-doing",
    BALL ("friction='1'") PUSHES ("speed='2'") ONLOOKER ("achieved_when='o.x above 12'"),
    { { 3, "B.grateful.target is A", 1 } } },
  { "a-fixed-object-stays", BALL ("fixed='true'") PUSHES (""),
    { { 1, "o.x", 10.5 }, { 1, "A.goal.g.failed", 1 } } },
  { "an-agent-cannot-be-taken", "<agent name='o'/>" AGENT (NOSE DOES ("<take object='o'/>")),
    { { 1, "A.goal.g.failed", 1 } } },
  { "carried-and-dropped", BALL ("")
    AGENT (NOSE DOES ("<take object='o'/><move x='10' y='9'/><drop/><move x='10' y='11'/>")),
    { { 1.1, "A.carrying is o and o.carrier is A", 1 }, { 1.1, "o.y", 7 }, { 6, "o.y", 9 },
      { 6, "A.carrying or o.carrier or o.altitude", 0 }, { 6, "A.y", 11 } },
    { { "A take take", "0.1" }, { "A drop drop", "3.2" } } },
  { "a-load-is-in-nobody's-way", BALL ("radius='0.2'")
    "<agent name='A' radius='0.3'>" NOSE DOES ("<take object='o'/><move x='14' y='6'/>") "</agent>",
    { { 5, "A.y", 6 }, { 5, "o.x", 14.3 } }, { { "A goal_achieved g", "4.1" } } },
  { "one-load-at-a-time", BALL ("") "<object name='other' x='14' y='6'/>"
    AGENT (NOSE DOES ("<take object='o'/><take object='other'/><move x='18' y='6'/>")),
    { { 9, "o.x", 13.5 }, { 9, "other.x", 18 } } },
  { "drop-fails-with-nothing", AGENT (DOES ("<drop/>")), { { 1, "A.goal.g.failed", 1 } } },
  { "the-taker-is-blamed", BALL ("") AGENT (FEELS DOES ("<take object='o'/>"))
    "<agent name='B' x='2' y='2'>" FEELS DOES ("<consume from='o'/>") "</agent>",
    { { 1, "B.anger.target is A", 1 }, { 1, "A.guilty.target is B", 1 } } },
  { "moving-a-load-from-outside-frees-it", BALL ("") AGENT (NOSE DOES ("<take object='o'/>"))
    "<at time='1'><set path='o.x' to='3'/></at>",
    { { 2, "o.x", 3 }, { 2, "A.carrying", 0 } } },
  { "patrol-goes-round", POSTS AGENT (DOES ("<patrol route='p, q' for='20'/>")),
    { { 2, "A.x", 12 }, { 5, "A.y", 9 }, { 6, "A.y below 9", 1 }, { 20, "A.goal.g.achieved", 1 } } },
  { "patrol-resumes-where-it-was", POSTS
    AGENT (DOES ("<patrol route='p q'/>") "<goal name='rest' when='time is 3' priority='1'/>"
           "<plan goal='rest'><wait for='2'/></plan>"),
    { { 3, "A.y", 7 }, { 5, "A.y", 7 }, { 7, "A.y", 9 } } },
};
/* clang-format on */

static void
test_contest_goes_by_the_seed (void)
{
  int n_won = 0;

  for (int seed = 1; seed <= 20; seed++) {
    g_autofree char *text =
        g_strdup_printf ("<scenario seed='%d'><kind name='k'>%s</kind>%s"
                         "<agent name='A' kind='k'/><agent name='B' kind='k'/></scenario>",
                         seed, FEELS DOES ("<take object='o'/>"), BALL (""));
    g_autoptr (TestRun) run = test_run_new (text);
    test_run_to (run, 1);

    const bool has_won = test_run_number (run, "o.carrier is A") != 0;
    assert_reads (run, "A.goal.g.achieved + B.goal.g.achieved", 1);
    assert_reads (run, has_won ? "B.anger.target is A" : "A.anger.target is B", 1);
    n_won += has_won;
  }
  g_assert_cmpint (n_won, >=, 5);
  g_assert_cmpint (n_won, <=, 15);
}

static void
test_survives_a_keyframe_at_any_tick (void)
{
  static const char scene[] = POSTS BALL ("friction='0.5' radius='0.2'") AGENT (NOSE DOES (
      "<take object='o'/><patrol route='p, q' for='4'/><push object='o' speed='6'/><wait/>"));
  g_autoptr (TestRun) run = run_scene (scene);

  for (int tick = 1; tick < 100; tick++) {
    g_autoptr (TemperSim) copy = temper_sim_new (run->model, 1, NULL, NULL);
    temper_sim_restore (copy, temper_sim_state (run->sim));
    temper_sim_step (copy);
    test_run_to (run, tick * 0.1);

    const TemperThingId ball = temper_model_find_thing (run->model, "o");
    g_assert_cmpmem (temper_sim_body (copy, ball), sizeof (TemperBody),
                     temper_sim_body (run->sim, ball), sizeof (TemperBody));
  }
  g_assert_cmpfloat (test_run_number (run, "o.velocity"), >, 0);
}

static void
test_story (void)
{
  g_autoptr (TestRun) run = run_scene (BALL ("stock='1' wear='1'") AGENT (
      NOSE
      "<goal name='g' story=''/><plan goal='g'>"
      "<take object='o'/><drop/><push object='o' story_end='{self} kicks {target}.'/></plan>"));
  g_autoptr (GString) story = g_string_new (NULL);

  test_run_to (run, 1);
  for (guint i = 0; i < run->events->len; i++) {
    g_autofree char *sentence =
        temper_sentence_for_event (run->model, &g_array_index (run->events, TemperEvent, i));
    g_string_append (story, sentence ? sentence : "");
  }
  g_assert_cmpstr (story->str, ==, "A takes o.A puts o down.A kicks o.A bursts o.");
}

static void
test_bad_routes (void)
{
  static const char *const cases[][2] = { { "p, nowhere", "Unknown name “nowhere”" },
                                          { " , ", "route is empty" },
                                          { "p.x", "not a place" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strdup_printf (
        "<scenario>" POSTS AGENT (DOES ("<patrol route='%s'/>")) "</scenario>", cases[i][0]);
    g_autofree char *report = test_check (text);
    g_assert_nonnull (strstr (report, cases[i][1]));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_rules ("handling", rules, G_N_ELEMENTS (rules));
  g_test_add_func ("/handling/contest-goes-by-the-seed", test_contest_goes_by_the_seed);
  g_test_add_func ("/handling/survives-a-keyframe-at-any-tick",
                   test_survives_a_keyframe_at_any_tick);
  g_test_add_func ("/handling/story", test_story);
  g_test_add_func ("/handling/bad-routes", test_bad_routes);
  return g_test_run ();
}
