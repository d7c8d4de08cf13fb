/* Murray's needs through the engine, on the paper's hostage case. */

#include "engine/rules.h"

#define COMMANDER(gamma, steps)                                                                     \
  "<agent name='A'><profile traits='dominant_leader'/><goal name='g'/><plan name='order' goal='g'>" \
  "<motive primary='dominance' secondary='aggression' opposing='nurturance' " gamma "/>" steps      \
  "</plan></agent>"
#define REFUSER(gamma, steps)                                                                      \
  "<agent name='B'><profile traits='trustful'/><emotion name='anger' decay='0'/><goal name='g'/>"  \
  "<plan name='refuse' goal='g'>"                                                                  \
  "<motive primary='nurturance' secondary='affiliation' opposing='achievement' " gamma "/>" steps  \
  "</plan></agent>"
#define OPPOSES_A(more) "<contest name='c' against='A.plan.order' " more "/>"
#define OPPOSES_B(more) "<contest against='B.plan.refuse' " more "/>"
#define EQUAL(name, steps)                                                                         \
  "<agent name='" name "'><profile play='10'/>" DOES ("<motive primary='play'/>" steps) "</agent>"

static const Rule rules[] = {
  { "equation-1",
    COMMANDER ("gamma='1'", "") REFUSER ("gamma='1'", OPPOSES_A ("die='0'")),
    { { 0, "A.plan.order.force", 59 },
      { 0, "B.plan.refuse.force", 75 },
      { 0, "B.plan.refuse.chance", 1 },
      { 0, "B.goal.g.achieved", 1 } } },
  { "equation-2-and-the-winner-is-to-blame",
    COMMANDER ("", "") REFUSER ("", OPPOSES_A ("die='0'")),
    { { 0, "A.plan.order.force", 55 },
      { 0, "B.plan.refuse.force", 53 },
      { 0, "B.goal.g.failed", 1 },
      { 0, "B.anger.target is A", 1 } } },
  { "equation-3-with-both-rolling",
    COMMANDER ("", "") REFUSER ("", OPPOSES_A ("")),
    { { 0, "B.plan.refuse.chance", 0.3825 }, { 0, "B.plan.refuse.c.chance", 0.3825 } } },
  { "equation-3-when-a-rolled-10",
    COMMANDER ("", "") REFUSER ("", OPPOSES_A ("against_roll='10'")),
    { { 0, "B.plan.refuse.chance", 0.4 } } },
  { "chances-of-two-who-contest-each-other-add-up",
    COMMANDER ("", OPPOSES_B ("")) REFUSER ("", OPPOSES_A ("")),
    { { 0, "B.plan.refuse.chance", 0.3825 }, { 0, "A.plan.order.chance", 0.6175 } } },
  { "gammas-apart",
    COMMANDER ("secondary_gamma='0.2' gamma='2'", "") REFUSER ("opposing_gamma='0'", ""),
    { { 0, "A.plan.order.force", 51 + 2 - 4 }, { 0, "B.plan.refuse.force", 31 + 15.5 } } },
  { "a-tie-goes-to-the-one-opposed",
    EQUAL ("A", "<contest against='B.plan.p' die='0'/>") EQUAL ("B", ""),
    { { 0, "A.goal.g.failed", 1 }, { 0, "A.plan.p.chance", 0 } } },
  { "a-profile-can-change-in-a-run",
    COMMANDER ("", "") "<at time='1s'><set path='A.profile.dominance' to='-20'/>"
                       "<set path='A.plan.order.motive.gamma' to='1'/></at>",
    { { 1, "A.plan.order.force", -12 } } },
  { "the-strongest-plan-is-tried-first",
    AGENT ("<profile play='30' order='40' autonomy='-5'/><goal name='g'/>"
           "<plan name='plain' goal='g'/>"
           "<plan name='weak' goal='g'><motive primary='autonomy'/><wait for='1s'/><fail/></plan>"
           "<plan name='barred' goal='g' when='false'><motive primary='play order'/></plan>"
           "<plan name='fun' goal='g'><motive primary='play'/><wait for='1s'/><fail/></plan>"
           "<plan name='tidy' goal='g'><motive primary='Order'/><wait for='1s'/><fail/></plan>"),
    { { 3, "A.plan.barred.force", 70 } },
    { { "A plan_started tidy", "0" },
      { "A plan_started fun", "1" },
      { "A plan_started weak", "2" },
      { "A plan_started plain", "3" } } },
  { "traits-add-up-and-a-given-need-replaces-them",
    "<trait name='bold' dominance='80' play='10' order='20'/><trait name='shy' dominance='-20' play='4'/>"
    "<agent name='A'><profile traits='bold 50%*shy' order='1'/></agent>"
    "<agent name='B'><profile traits='2 * bold, -1*shy'/></agent>",
    { { 0, "A.profile.dominance", 70 },
      { 0, "A.profile.play", 12 },
      { 0, "A.profile.order", 1 },
      { 0, "A.profile.sex", 0 },
      { 0, "B.profile.dominance", 100 },
      { 0, "B.profile.play", 16 } } },
  { "the-opponent-can-be-a-target",
    COMMANDER (
        "",
        "") "<agent name='C'><goal name='g' target='A'/><plan name='p' goal='g'>"
            "<motive primary='play'/><wait for='1s'/><contest against='target.plan.order' die='100'/></plan></agent>",
    /* It needs a lead of 56 or more, which 1 + 2 + … + 44 of the 10,000 pairs of rolls give. */
    { { 0, "C.plan.p.chance", 0.099 } } },
};

/* How often B wins. With is_mutual, exactly one of the two must. */
static double
share_won (const char *scene, bool is_mutual)
{
  enum { N_SEEDS = 4000 };
  g_autoptr (TestRun) run = run_scene (scene);
  int wins = 0;

  for (guint64 seed = 1; seed <= N_SEEDS; seed++) {
    g_autoptr (TemperSim) sim = temper_sim_new (run->model, seed, NULL, NULL);
    g_assert_true (temper_sim_step (sim));

    const double a_won = temper_sim_read (sim, 0, TEMPER_READING_ACHIEVED, 0).number;
    const double b_won = temper_sim_read (sim, 1, TEMPER_READING_ACHIEVED, 0).number;
    g_assert_true (!is_mutual || a_won + b_won == 1);
    wins += b_won > 0;
  }
  return (double)wins / N_SEEDS;
}

/* The margin is three standard errors. */
static void
test_dice_bear_out_the_chances (void)
{
  g_assert_cmpfloat_with_epsilon (
      share_won (COMMANDER ("", "") REFUSER ("", OPPOSES_A ("")), false), 0.3825, 0.024);
  g_assert_cmpfloat_with_epsilon (
      share_won (COMMANDER ("", "") REFUSER ("", OPPOSES_A ("against_roll='10'")), false), 0.4,
      0.024);
}

static void
test_two_who_contest_each_other_share_one_outcome (void)
{
  g_assert_cmpfloat_with_epsilon (
      share_won (COMMANDER ("", OPPOSES_B ("")) REFUSER ("", OPPOSES_A ("")), true), 0.3825, 0.024);
  g_assert_cmpfloat_with_epsilon (
      share_won (EQUAL ("A", "<contest against='B.plan.p' die='0'/>")
                     EQUAL ("B", "<contest against='A.plan.p' die='0'/>"),
                 true),
      0.5, 0.024);
  /* B's d6 beats A's d2 in 9 of 12 cases and ties in 2. */
  g_assert_cmpfloat_with_epsilon (
      share_won (EQUAL ("A", "<contest against='B.plan.p' die='2'/>")
                     EQUAL ("B", "<contest against='A.plan.p' die='6'/>"),
                 true),
      10.0 / 12, 0.018);
}

static void
test_the_papers_profiles (void)
{
  static const char *const needs[] = {
    "abasement",  "achievement", "affiliation", "aggression",    "autonomy",      "cognizance",
    "defendance", "dominance",   "exhibition",  "harmavoidance", "nurturance",    "order",
    "play",       "sentience",   "recognition", "succorance",    "understanding",
  };
  static const int a[] = { -12, 12, 15, 10, -9, 19, 17, 51, 35, -2, 2, 10, -5, -31, 14, 19, -25 };
  static const int b[] = {
    30, -13, 31, -44, -27, 5, -43, -16, -9, 21, 31, -8, 17, -6, -6, 29, -14
  };
  g_autoptr (TestRun) run = run_scene (COMMANDER ("", "") REFUSER ("", ""));

  for (gsize i = 0; i < G_N_ELEMENTS (needs); i++) {
    g_autofree char *both = g_strdup_printf ("A.profile.%s is %d and B.profile.%s is %d", needs[i],
                                             a[i], needs[i], b[i]);
    assert_reads (run, both, 1);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_rules ("motives", rules, G_N_ELEMENTS (rules));
  g_test_add_func ("/motives/dice-bear-out-the-chances", test_dice_bear_out_the_chances);
  g_test_add_func ("/motives/two-who-contest-each-other-share-one-outcome",
                   test_two_who_contest_each_other_share_one_outcome);
  g_test_add_func ("/motives/the-papers-profiles", test_the_papers_profiles);
  return g_test_run ();
}
