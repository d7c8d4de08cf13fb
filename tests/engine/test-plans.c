/* Choosing plans, and the steps that take no time. */

#include "engine/rules.h"

/* clang-format off */
#define DIGIT(digit) "<set belief='n' to='n * 10 + " #digit "'/>"

static const Rule rules[] = {
  { "in-order-skipping-the-inapplicable",
    AGENT (COUNTER "<goal name='g'/><plan goal='g' when='false'>" DIGIT (1) "</plan>"
           "<plan name='p' goal='g'>" DIGIT (2) "<fail/>" DIGIT (3) "</plan>"
           "<plan goal='g'>" DIGIT (4) "</plan><plan goal='g'>" DIGIT (5) "</plan>"),
    { { 0, "A.n", 24 }, { 0, "A.goal.g.achieved", 1 } }, { { "A plan_failed p", "0" } } },
  { "a-skipped-plan-is-still-untried",
    AGENT (COUNTER "<goal name='g'/><plan goal='g' when='n'>" DIGIT (1) "<fail/></plan>"
           "<plan goal='g'>" DIGIT (2) "<fail/></plan>"),
    { { 0, "A.n", 21 }, { 0, "A.goal.g.failed", 1 } } },
  { "own-plans-before-inherited",
    "<kind name='k'>" COUNTER DOES (DIGIT (1)) "</kind>"
    "<agent name='A' kind='k'><plan goal='g'>" DIGIT (2) "<fail/></plan></agent>",
    { { 0, "A.n", 21 } } },
  { "while-aborts",
    AGENT ("<goal name='g'/><plan name='p' goal='g' while='time below 1'><achieve goal='s'/></plan>"
           "<plan goal='s'><wait/></plan><plan name='q' goal='g' while='time below 2'><wait/>"
           "</plan>"),
    { { 1, "A.goal.s.held", 0 }, { 3, "A.goal.g.failed", 1 } },
    { { "A plan_aborted p", "1" }, { "A plan_started q", "1" }, { "A goal_failed g", "2" } } },
  { "a-failed-subgoal-fails-the-step",
    AGENT (COUNTER DOES ("<achieve goal='s'/>" DIGIT (1)) "<plan goal='g'>" DIGIT (2) "</plan>"
           "<plan goal='s'><wait for='1'/><fail/></plan>"),
    { { 1, "A.n", 2 }, { 1, "A.goal.s.failed", 1 } }, { { "A plan_failed p", "1" } } },
  { "a-subgoal-ends-by-the-world",
    AGENT (DOES ("<achieve goal='s'/>")
           "<goal name='s' achieved_when='time at_least 1'/><plan goal='s'><wait/></plan>"),
    { { 2, "A.goal.s.achieved", 1 } }, { { "A goal_achieved g", "1" } } },
  { "a-subgoal-takes-a-target",
    "<object name='o'/>" AGENT (COUNTER DOES ("<achieve goal='s' target='o'/>")
    "<plan goal='s'><achieve goal='t'/></plan><plan goal='t'><set belief='n' to='target'/></plan>"),
    { { 0, "A.n is o", 1 } } },
  { "if-and-else",
    AGENT (COUNTER DOES ("<if when='true'>" DIGIT (1) "<else>" DIGIT (2) "</else></if>"
                         "<if when='false'>" DIGIT (3) "<else>" DIGIT (4) DIGIT (5) "</else></if>"
                         "<if when='false'>" DIGIT (6) "</if>" DIGIT (7))),
    { { 0, "A.n", 1457 } } },
  { "repeat-times",
    AGENT (COUNTER DOES ("<repeat times='2'>" DIGIT (1) "<repeat times='3'>" DIGIT (2) "</repeat>"
                         "</repeat><repeat times='0'>" DIGIT (3) "</repeat>")),
    { { 0, "A.n", 12221222 } } },
  { "repeat-while",
    AGENT (COUNTER DOES ("<repeat while='time below 2.5'>" COUNT "<wait for='1'/></repeat>")),
    { { 4, "A.n", 3 } }, { { "A goal_achieved g", "3" } } },
  { "repeat-for-ever", AGENT (COUNTER DOES ("<repeat>" COUNT "<wait for='1'/></repeat>")),
    { { 30, "A.n", 31 } } },
  { "until",
    AGENT (DOES ("<wait until='true'/><say text='a'/><wait for='5' until='time at_least 1'/>"
                 "<say text='b'/><wait for='1' until='false'/>")),
    { { 3, "A.goal.g.achieved", 1 } }, { { "A say say", "0 1" }, { "A goal_achieved g", "2" } } },
  { "parallel-waits-for-all",
    AGENT (COUNTER DOES ("<parallel><sequence><wait for='2'/>" DIGIT (1) "</sequence>"
                         "<sequence><wait for='1'/>" DIGIT (2) "</sequence>" DIGIT (3)
                         "</parallel>" DIGIT (4))),
    { { 0, "A.n", 3 }, { 1, "A.n", 32 }, { 2, "A.n", 3214 } } },
  { "parallel-ends-with-the-first",
    AGENT (DOES ("<parallel finish='first'><move x='20' y='6'/><wait for='1'/></parallel>")),
    { { 3, "A.x", 11 } }, { { "A goal_achieved g", "1" } } },
  { "parallel-fails-with-a-branch",
    AGENT (DOES ("<parallel><wait/><sequence><wait for='1'/><fail/></sequence></parallel>")),
    { { 2, "A.goal.g.failed", 1 } }, { { "A goal_failed g", "1" } } },
  { "the-first-branch-has-the-legs",
    AGENT (DOES ("<parallel><move x='11' y='6'/><move x='11' y='8'/></parallel>")),
    { { 1, "A.x", 11 }, { 1, "A.y", 6 }, { 3, "A.y", 8 } }, { { "A goal_achieved g", "3" } } },
  /* 2,000 draws at 3 in 4: the mean is 1,500, and five standard deviations are 97. */
  { "choose-goes-by-weight",
    AGENT (COUNTER "<belief name='m'/>"
           DOES ("<repeat times='2000'><choose><option weight='3'>" COUNT "</option>"
                 "<option when='false'><fail/></option><option weight='0'><fail/></option>"
                 "<set belief='m' to='m + 1'/></choose></repeat>")),
    { { 1, "A.n + A.m", 2000 }, { 1, "abs(A.n - 1500) below 97", 1 } } },
  { "choose-fails-without-an-option",
    AGENT (DOES ("<choose><option when='false'><wait/></option></choose>")),
    { { 0, "A.goal.g.failed", 1 } } },
  { "bind",
    "<kind name='ball'/><object name='far' kind='ball' x='15' y='6'/>"
    "<object name='mid' kind='ball' x='13' y='6'/><object name='near' kind='ball' x='9' y='6'/>"
    AGENT ("<senses sight='9'/><belief name='p'/><belief name='q'/><belief name='r'/>"
           DOES ("<bind name='b' to='ball'/><set belief='p' to='b'/>"
                 "<bind name='b' to='ball' best='target.x'/><set belief='q' to='b'/>"
                 "<bind name='b' to='ball' when='target.x above 10'/><set belief='r' to='b'/>"
                 "<bind name='b' to='ball' when='false'/>")),
    { { 0, "A.p is near", 1 }, { 0, "A.q is far", 1 }, { 0, "A.r is mid", 1 },
      { 0, "A.goal.g.failed", 1 } } },
  { "a-plan-tunes-only-its-own-agent",
    "<kind name='k'><emotion name='e'/><goal name='g' when='self is m1'/>"
    "<plan goal='g'><set path='e.decay' to='0.5'/></plan></kind>"
    "<agent name='m' kind='k' count='2'/>",
    { { 0, "m1.e.decay", 0.5 }, { 0, "m2.e.decay", 0.05 } } },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_rules ("plans", rules, G_N_ELEMENTS (rules));
  return g_test_run ();
}
