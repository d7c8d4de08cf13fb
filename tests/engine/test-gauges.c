/* Emotions, needs, directed emotions and concerns. */

#include "engine/rules.h"

/* clang-format off */
#define STIR(time, more) "<at time='" time "'><stir agent='A' emotion='e' " more "/></at>"
#define WOLVES                                                                                     \
  "<kind name='wolf'/><agent name='W1' kind='wolf' x='11' y='6'/>"                                 \
  "<agent name='W2' kind='wolf' x='13' y='6'/><agent name='W3' kind='wolf' x='19' y='6'/>"

static const Rule rules[] = {
  { "defaults", AGENT ("<emotion name='e'/><emotion name='f' base='0.2'/>")
    STIR ("1", "amount='0.5'"),
    { { 0, "A.e", 0 }, { 0, "A.f", 0.2 }, { 1, "A.e", 0.5 }, { 3, "A.e", 0.4 } },
    { { "A emotion_on e", "1" }, { "A emotion_off e", "1.1" } } },
  { "rise-and-clamp", AGENT ("<emotion name='e' rise='2' decay='0'/>")
    STIR ("1", "amount='0.2'") STIR ("2", "amount='5'") STIR ("3", "amount='-0.1'")
    STIR ("4", "amount='-9'"),
    { { 1, "A.e", 0.4 }, { 2, "A.e", 1 }, { 3, "A.e", 0.8 }, { 4, "A.e", 0 } } },
  { "linear-from-either-side",
    AGENT ("<emotion name='e' base='0.3' start='0.955' decay='0.1'/>"
           "<emotion name='f' base='0.555' start='0' decay='6/min'/>"),
    { { 2, "A.e", 0.755 }, { 2, "A.f", 0.2 }, { 5.6, "A.f", 0.555 }, { 6.6, "A.e", 0.3 },
      { 9, "A.e", 0.3 } } },
  { "exponential-from-either-side",
    AGENT ("<emotion name='e' base='0.2' start='1' decay='0.5' curve='exponential'/>"
           "<emotion name='f' base='0.5' start='0' decay='0.5' curve='exponential'/>"),
    { { 2, "A.e", 0.2 + 0.8 / G_E }, { 2, "A.f", 0.5 - 0.5 / G_E } } },
  { "release", AGENT ("<emotion name='e' release='0.3' decay='0.1'/>")
    STIR ("0", "amount='0.4'") STIR ("1", "amount='0.2'"),
    { { 0, "A.e.on", 0 }, { 3, "A.e.on", 1 }, { 4, "A.e.on", 0 } },
    { { "A emotion_on e", "1" }, { "A emotion_off e", "3.1" } } },
  { "release-above-threshold", AGENT ("<emotion name='e' start='1' release='0.9' decay='0.1'/>"),
    { { 6, "A.e.on", 0 } }, { { "A emotion_on e", "0" }, { "A emotion_off e", "5.1" } } },
  { "off-at-zero", AGENT ("<emotion name='e' start='0.5' release='0' decay='0.1'/>"),
    { { 6, "A.e.on", 0 } }, { { "A emotion_off e", "5" } } },
  { "tested-the-moment-it-changes",
    AGENT ("<emotion name='e' start='0.1' threshold='0.8' release='0.2'/>"
           DOES ("<stir emotion='e' amount='0.7'/><stir emotion='e' amount='-0.5'/>")),
    { { 0, "A.e", 0.3 }, { 0, "A.e.on", 1 } } },
  { "switched-off", AGENT ("<emotion name='e' base='0.9' enabled='false'/>")
    STIR ("1", "amount='1'"),
    { { 1, "A.e + A.e.on", 0 } } },
  { "need", AGENT ("<need name='h' start='0.3' rate='6/min' threshold='0.6' release='0.2'/>")
    "<at time='10'><stir agent='A' need='h' amount='-0.7'/></at>"
    "<at time='11'><stir agent='A' need='h' amount='-0.3'/></at>",
    { { 2, "A.h", 0.5 }, { 9, "A.h", 1 }, { 10, "A.h", 0.3 }, { 11, "A.h", 0.1 } },
    { { "A need_on h", "3" }, { "A need_off h", "11" } } },
  { "target-is-the-latest-cause", WOLVES AGENT ("<emotion name='e'/>")
    STIR ("1", "amount='0.5' target='W1'") STIR ("2", "amount='0.1' target='W2'"),
    { { 0, "A.e.target is nothing", 1 }, { 1, "A.e.target is W1", 1 },
      { 2, "A.e.target is W2", 1 } } },
  { "a-level-for-each", WOLVES AGENT ("<emotion name='e' per='wolf' decay='0.1'/>")
    STIR ("0", "amount='0.8' target='W1'") STIR ("1", "amount='0.3' target='W2'")
    STIR ("2", "amount='0.7' target='W2'"),
    { { 1, "A.e(W1)", 0.7 }, { 1, "A.e(W2)", 0.3 }, { 1, "A.e(W3)", 0 }, { 1, "A.e", 0.7 },
      { 1, "A.e.target is W1", 1 }, { 2, "A.e", 0.9 }, { 2, "A.e.target is W2", 1 },
      { 5, "A.e.on", 1 }, { 12, "A.e + A.e.on", 0 } } },
  { "a-new-level-replaces-the-lowest",
    WOLVES AGENT ("<emotion name='e' per='wolf' decay='0' capacity='2'/>")
    STIR ("0", "amount='0.8' target='W1'") STIR ("1", "amount='0.6' target='W2'")
    STIR ("2", "amount='0.1' target='W3'"),
    { { 2, "A.e(W1)", 0.8 }, { 2, "A.e(W2)", 0 }, { 2, "A.e(W3)", 0.1 } },
    { { "A emotion_off e", "2" } } },
  { "amount-once-for-each-onset",
    AGENT ("<emotion name='e' decay='0' rise='2'/><concern name='c'><threat name='t' emotion='e'"
           " amount='0.1' when='time below 1 or time at_least 2'/></concern>"),
    { { 0, "A.e", 0.2 }, { 1.9, "A.e", 0.2 }, { 3, "A.e", 0.4 } }, { { "A stimulus t", "0 2" } } },
  { "rate-for-each-true-tick",
    AGENT ("<emotion name='e' decay='0'/><concern name='c'><opportunity name='t' emotion='e'"
           " rate='0.2' when='time at_least 1 and time below 3'/></concern>"),
    { { 1, "A.e", 0.02 }, { 4, "A.e", 0.4 } },
    { { "A stimulus t", "1" }, { "A stimulus_ended t", "3" } } },
  { "each-perceived-one",
    WOLVES AGENT ("<senses sight='5'/><emotion name='e' decay='0'/><concern name='c'>"
                  "<threat name='t' each='wolf' when='true' emotion='e' amount='0.1' rate='0.01'/>"
                  "</concern>") "<at time='2'><set path='W3.x' to='14'/></at>",
    { { 0, "A.e", 0.2 }, { 1, "A.e", 0.22 }, { 1, "A.e.target is W1", 1 }, { 2, "A.e", 0.341 },
      { 2, "A.concern.c.t.active", 3 } } },
  { "each-binds-target",
    WOLVES AGENT ("<senses smell='20'/><emotion name='e' per='wolf' decay='0'/><concern name='c'>"
                  "<threat each='wolf' when='distance(target) below 5' emotion='e'"
                  " amount='0.1 * distance(target)'/></concern>"),
    { { 1, "A.e(W1)", 0.1 }, { 1, "A.e(W2)", 0.3 }, { 1, "A.e(W3)", 0 } } },
  { "each-waits-for-a-place",
    WOLVES AGENT ("<senses sight='5'/><emotion name='e' decay='0'/><concern name='c'>"
                  "<threat name='t' each='wolf' when='time below 1 or target is W1' capacity='1'"
                  " emotion='e' amount='0.1'/></concern>"),
    { { 0.9, "A.e", 0.1 }, { 0.9, "A.concern.c.t.active", 1 }, { 1, "A.e.target is W1", 1 } } },
  { "about-the-thing-seen",
    WOLVES AGENT ("<senses sight='5'/><emotion name='e'/><concern name='c'>"
                  "<threat when='sees(W2)' emotion='e' amount='1'/></concern>"),
    { { 0, "A.e.target is W2", 1 } } },
  { "a-concern-adopts",
    WOLVES AGENT ("<senses sight='2'/><belief name='foe'/><concern name='c'>"
                  "<threat when='time at_least 1 and sees(wolf)' adopt='g'/></concern>"
                  DOES ("<set belief='foe' to='target'/>")),
    { { 5, "A.foe is W1", 1 } }, { { "A goal_adopted g", "1" } } },
  { "a-concern-boosts",
    AGENT ("<concern name='c'><threat when='time at_least 1 and time below 2' boost='low'"
           " by='0.3'/></concern><goal name='low' priority='0.3'/><plan goal='low'><wait/></plan>"
           DOES ("<wait/>")),
    { { 3, "A.goal.g.running", 1 } },
    { { "A goal_suspended g", "1" }, { "A goal_resumed g", "2" } } },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_rules ("gauges", rules, G_N_ELEMENTS (rules));
  return g_test_run ();
}
