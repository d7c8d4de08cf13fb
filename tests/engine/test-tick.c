/* The phases of a tick, <at>, and expressions as they run. */

#include "engine/rules.h"

/* clang-format off */
static const Rule rules[] = {
  { "defaults", AGENT (""),
    { { 1, "A.x", 10 }, { 1, "A.y", 6 }, { 1, "A.heading", 0 }, { 1, "A.speed", 1 },
      { 1, "A.reach", 0.5 }, { 1, "A.senses.sight", 0 }, { 1, "A.senses.angle", 360 } } },
  { "no-time-passes-at-zero",
    AGENT ("<emotion name='e' start='0.8'/><need name='h' rate='1'/>" COUNTER
           DOES (COUNT "<move x='20' y='6'/>")),
    { { 0, "A.e", 0.8 }, { 0, "A.h", 0 }, { 0, "A.n", 1 }, { 0, "A.x", 10 }, { 0.1, "A.x", 10.1 } },
    { { "A emotion_on e", "0" } } },
  { "durations-round-up",
    AGENT (DOES ("<wait for='2s'/><say text='a'/><wait for='0.21'/><say text='b'/>"
                 "<wait for='0'/><say text='c'/><wait for='1ms'/>")),
    { { 3, "A.goal.g.achieved", 1 } },
    { { "A say say", "2 2.3 2.3" }, { "A goal_achieved g", "2.4" } } },
  { "at-follows-decay-and-precedes-deciding",
    AGENT ("<emotion name='e' start='0.2' decay='0.1'/><goal name='g' when='e.on'/>"
           "<plan goal='g'><wait/></plan>")
    "<at time='1s'><stir agent='A' emotion='e' amount='0.4'/></at>",
    { { 1, "A.e", 0.5 }, { 1, "A.goal.g.running", 1 }, { 1.1, "A.e", 0.49 } } },
  { "at-precedes-sensing-and-appraisal",
    "<object name='o' x='0' y='0'/><at time='1'><set path='o.x' to='10'/></at>"
    AGENT ("<senses sight='7'/><emotion name='e'/>"
           "<concern name='c'><threat when='sees(o)' emotion='e' amount='0.6'/></concern>"
           "<goal name='g' when='e.on'/><plan goal='g'><say text='oh'/><wait/></plan>"),
    { { 0.9, "A.e", 0 }, { 1, "A.e", 0.6 } }, { { "A say say", "1" } } },
  { "at-between-ticks-is-due-at-the-later",
    AGENT (COUNTER) "<at time='0.21'><set path='A.n' to='2'/></at>"
    "<at time='0'><set path='A.n' to='1'/></at>",
    { { 0, "A.n", 1 }, { 0.2, "A.n", 1 }, { 0.3, "A.n", 2 } } },
  { "at-goes-in-file-order",
    AGENT (COUNTER) "<at time='0.3'><set path='A.n' to='2'/><set path='A.n' to='A.n * 10'/></at>"
    "<at time='0.21'><set path='A.n' to='A.n + 1'/></at>",
    { { 0.3, "A.n", 21 } } },
  { "at-changes-settings",
    AGENT ("<emotion name='e' start='0.4' decay='0'/>") "<object name='o' x='12' y='6'/>"
    "<at time='1'><set path='A.e.threshold' to='0.3'/><set path='A.senses.smell' to='3'/></at>"
    "<at time='2'><set path='A.e.decay' to='0.2'/></at>",
    { { 0.9, "A.smells(o)", 0 }, { 1, "A.smells(o)", 1 }, { 2, "A.e", 0.4 }, { 3, "A.e", 0.2 } },
    { { "A emotion_on e", "1" }, { "A emotion_off e", "2.6" } } },
  { "at-reaches-a-kind-or-one-member",
    "<kind name='k'><emotion name='e' decay='0'/></kind><agent name='m' kind='k' count='3'/>"
    "<agent name='own' kind='k'><emotion name='e' decay='0.01'/></agent>"
    "<at time='0'><stir agent='k' emotion='e' amount='1'/><set path='k.e.decay' to='0.1'/>"
    "<set path='m2.e.decay' to='0.3'/></at>",
    { { 1, "m1.e", 0.9 }, { 1, "m2.e", 0.7 }, { 1, "m3.e", 0.9 }, { 1, "own.e", 0.99 } } },
  { "others-are-seen-as-before-appraisal",
    "<kind name='k'>" COUNTER "<belief name='other'/>" DOES ("<set belief='n' to='other.n + 1'/>")
    "</kind><agent name='A' kind='k'><belief name='other' value='B'/></agent>"
    "<agent name='B' kind='k'><belief name='other' value='A'/></agent>",
    { { 0, "A.n", 1 }, { 0, "B.n", 1 } } },
  { "acts-on-others-arrive-next-tick",
    "<agent name='B'>"
    DOES ("<set agent='A' belief='n' to='3'/><stir agent='C' emotion='e' amount='0.3'/>")
    "</agent>" AGENT (COUNTER) "<agent name='C'><emotion name='e'/></agent>",
    { { 0, "A.n + C.e", 0 }, { 0.1, "A.n", 3 }, { 0.1, "C.e", 0.3 },
      { 0.1, "C.e.target is B", 1 } } },
  { "steps-see-others-as-the-last-tick-left-them",
    "<agent name='A' x='5' y='5' heading='90'>" DOES ("<move x='5' y='12'/>") "</agent>"
    "<agent name='B' x='9' y='5'><senses sight='9'/>" DOES ("<move to='A'/>") "</agent>",
    { { 0.1, "A.y", 5.1 }, { 0.1, "B.y", 5 }, { 0.1, "B.x", 8.9 } } },
  { "near-numbers-are-equal",
    AGENT ("<goal name='g' when='time is 0.3'/><plan goal='g'/>"),
    { { 1, "0.1 + 0.7 at_least 0.8", 1 }, { 1, "0.1 + 0.7 below 0.8", 0 },
      { 1, "0.1 + 0.2 above 0.3", 0 }, { 1, "0.1 + 0.2 at_most 0.3", 1 } },
    { { "A goal_adopted g", "0.3" } } },
  { "arithmetic", AGENT (""),
    { { 2, "1 + time * 3 - 8 / 4", 5 }, { 2, "min(time, 1) + max(time, 5) + abs(-time)", 8 },
      { 2, "(time and 7) + (0 or time) + (not time)", 2 } } },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_rules ("tick", rules, G_N_ELEMENTS (rules));
  return g_test_run ();
}
