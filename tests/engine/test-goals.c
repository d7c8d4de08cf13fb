/* Adopting, ranking, suspending and ending goals. */

#include "engine/rules.h"

/* clang-format off */
#define IDLE(goal, more) "<goal name='" goal "' " more "/><plan goal='" goal "'><wait/></plan>"
#define INTERRUPTION                                                                               \
  "<goal name='i' when='time is 1' priority='1'/><plan goal='i'><wait for='2'/></plan>"
#define BALLS                                                                                      \
  "<kind name='ball'><property name='done'/></kind><object name='b1' kind='ball' x='11' y='6'/>"   \
  "<object name='b2' kind='ball' x='12' y='6'/><object name='b3' kind='ball' x='13' y='6'/>"

static const Rule rules[] = {
  { "stays-held-when-its-when-turns-false", AGENT (IDLE ("g", "when='time is 1'")),
    { { 0.9, "A.goal.g.held", 0 }, { 3, "A.goal.g.held", 1 } }, { { "A goal_adopted g", "1" } } },
  { "retry-defaults-to-a-second",
    AGENT ("<goal name='g' when='true'/><plan goal='g'><wait for='0.5'/></plan>"),
    { { 3, "A.goal.g.achieved", 2 } }, { { "A goal_adopted g", "0 1.5 3" } } },
  { "adopted-at-most-once-a-tick",
    AGENT ("<goal name='g' when='true' retry='0'/><plan goal='g'/>"),
    { { 0.2, "A.goal.g.achieved", 3 } }, { { "A goal_adopted g", "0 0.1 0.2" } } },
  { "no-wait-once-when-was-false",
    AGENT ("<goal name='g' when='not (time is 0.3)' retry='9'/><plan goal='g'><fail/></plan>"),
    { { 2, "A.goal.g.failed", 2 } }, { { "A goal_adopted g", "0 0.4" } } },
  { "without-when-adopted-once", AGENT (DOES ("")),
    { { 3, "A.goal.g.achieved", 1 } }, { { "A goal_adopted g", "0" } } },
  { "achieved-by-another-plan-is-not-adopted",
    AGENT ("<goal name='s' priority='1'/><plan goal='s'/><plan goal='bare'/>"
           DOES ("<wait for='1'/><achieve goal='s'/><achieve goal='bare'/>")),
    { { 2, "A.goal.g.achieved", 1 } },
    { { "A goal_adopted s", "1" }, { "A goal_adopted bare", "1" } } },
  { "achieving-itself-is-still-adopted",
    AGENT (COUNTER DOES (COUNT "<if when='n below 3'><achieve goal='g'/></if>")),
    { { 0, "A.n", 3 } } },
  { "ended-by-the-world",
    AGENT (IDLE ("a", "achieved_when='time at_least 2'") IDLE ("f", "failed_when='time is 1'")
           IDLE ("d", "while='time below 3'")),
    { { 4, "A.goal.d.failed + A.goal.d.achieved + A.goal.d.held", 0 } },
    { { "A goal_achieved a", "2" }, { "A goal_failed f", "1" }, { "A goal_dropped d", "3" } } },
  { "priority-is-evaluated-every-tick",
    AGENT (IDLE ("a", "priority='time / 4'") IDLE ("b", "")),
    { { 2, "A.goal.b.running", 1 }, { 2.1, "A.goal.a.running", 1 } },
    { { "A goal_suspended b", "2.1" } } },
  { "tie-to-the-first-declared", AGENT (IDLE ("z", "") IDLE ("a", "")),
    { { 0, "A.goal.z.running", 1 } } },
  { "tie-to-the-higher-rank",
    AGENT (IDLE ("a", "priority='0.8'")
           IDLE ("b", "when='time is 1' priority='0.1 + 0.7' rank='1'")),
    { { 1, "A.goal.b.running", 1 } } },
  { "commitment",
    AGENT (IDLE ("a", "priority='time / 10' rank='1'") IDLE ("b", "commitment='0.2'")),
    { { 8, "A.goal.a.running", 1 } }, { { "A goal_suspended b", "7.1" } } },
  { "timers-are-suspended", AGENT (INTERRUPTION COUNTER DOES (COUNT "<wait for='3'/>")),
    { { 6, "A.n", 1 } },
    { { "A goal_suspended g", "1" }, { "A goal_resumed g", "3" }, { "A goal_achieved g", "5" } } },
  { "timers-of-subgoals-are-suspended",
    AGENT (INTERRUPTION DOES ("<achieve goal='s'/>")
           "<plan goal='s'><parallel><wait for='3'/><wait for='2'/></parallel></plan>"),
    { { 6, "A.goal.s.achieved", 1 } }, { { "A goal_achieved g", "5" } } },
  { "restart",
    AGENT (INTERRUPTION COUNTER "<goal name='g' resume='restart'/>"
           "<plan goal='g'>" COUNT "<wait for='3'/></plan>"),
    { { 7, "A.n", 2 } }, { { "A goal_achieved g", "6" } } },
  { "walks-back-to-a-meal",
    "<object name='o' x='10.5' y='6'/>"
    AGENT ("<senses smell='9'/><need name='h' start='1'/>"
           "<goal name='i' when='time is 1' priority='1'/><plan goal='i'><move x='8' y='6'/></plan>"
           DOES ("<consume from='o' for='4' need='h' amount='0.8'/>")),
    { { 1, "A.h", 0.8 }, { 3, "A.x", 8 }, { 5, "A.x", 10 }, { 5, "A.h", 0.8 }, { 9, "A.h", 0.2 } },
    { { "A goal_achieved g", "8" } } },
  { "decides-again-at-once",
    AGENT ("<goal name='b' priority='0.1'/><plan goal='b'><say text='next'/></plan>"
           DOES ("<wait for='1'/>")),
    { { 2, "A.goal.b.achieved", 1 } }, { { "A say say", "1" } } },
  { "finished-is-not-suspended", AGENT (INTERRUPTION DOES ("<wait for='1'/>")),
    { { 4, "A.goal.g.achieved", 1 } },
    { { "A goal_achieved g", "1" }, { "A goal_suspended g", "" } } },
  { "no-plan-suspends-nothing",
    AGENT ("<goal name='i' when='time is 1' priority='1'/><plan goal='i' when='false'/>"
           DOES ("<wait for='2'/>")),
    { { 3, "A.goal.i.failed", 1 } },
    { { "A goal_failed i", "1" }, { "A goal_suspended g", "" }, { "A goal_achieved g", "2" } } },
  { "held-for-each-target",
    BALLS AGENT ("<senses sight='9'/><belief name='last'/><goal name='g' each='ball' when='true'"
                 " retry='9' priority='distance(target)'/>"
                 "<plan goal='g'><set belief='last' to='target'/><wait for='1'/></plan>"),
    { { 0, "A.goal.g.held", 3 }, { 0, "A.last is b3", 1 }, { 1, "A.last is b2", 1 },
      { 2, "A.last is b1", 1 }, { 4, "A.goal.g.achieved", 3 } } },
  { "a-new-target-is-a-new-goal",
    BALLS AGENT ("<belief name='toy' value='b1'/>" IDLE ("g", "when='true' target='toy'"))
    "<at time='1'><set path='A.toy' to='b2'/></at>",
    { { 2, "A.goal.g.held", 2 } }, { { "A goal_adopted g", "0 1" } } },
  { "later-targets-wait-for-a-place",
    BALLS AGENT ("<senses sight='9'/><goal name='g' each='ball' when='not target.done'"
                 " capacity='2'/><plan goal='g'><set path='target.done' to='1'/><wait for='1'/>"
                 "</plan>"),
    { { 0, "A.goal.g.held", 2 }, { 5, "b1.done + b2.done + b3.done", 3 },
      { 5, "A.goal.g.achieved", 3 } } },
  { "retry-is-kept-when-places-are-short",
    BALLS AGENT ("<senses sight='9'/><goal name='g' each='ball' when='true' capacity='2'"
                 " retry='5'/><plan goal='g'><fail/></plan>"),
    { { 4.9, "A.goal.g.failed at_most 3", 1 } } },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_rules ("goals", rules, G_N_ELEMENTS (rules));
  return g_test_run ();
}
