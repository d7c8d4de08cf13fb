/* Senses, memory, things as values, sounds and messages. */

#include "engine/rules.h"

/* clang-format off */
#define WALL "<wall x1='11' y1='2' x2='11' y2='10'/>"
#define EARS "<senses hearing='5'/>"
#define MOVE_O(time, x) "<at time='" time "'><set path='o.x' to='" x "'/></at>"

static const Rule rules[] = {
  { "sight-is-a-cone",
    AGENT ("<senses sight='5' angle='90'/>")
    "<object name='rim' x='15' y='6'/><object name='far' x='15.01' y='6'/>"
    "<object name='edge' x='12' y='4'/><object name='wide' x='12' y='8.01'/>"
    "<at time='1'><set path='A.heading' to='90'/></at>",
    { { 0, "A.sees(rim)", 1 }, { 0, "A.sees(far)", 0 }, { 0, "A.sees(edge)", 1 },
      { 0, "A.sees(wide)", 0 }, { 0, "A.smells(rim)", 0 }, { 1, "A.sees(wide)", 1 },
      { 1, "A.sees(rim)", 0 } } },
  { "no-senses-by-default", AGENT ("") "<object name='o'/>",
    { { 0, "A.sees(o) or A.smells(o)", 0 }, { 0, "A.distance(o)", INFINITY } } },
  { "walls-stop-only-sight",
    WALL AGENT ("<senses sight='5' smell='5' hearing='5'/>")
    "<agent name='B' x='12' y='6'>" DOES ("<sound name='hi'/>") "</agent>",
    { { 0.1, "A.sees(B)", 0 }, { 0.1, "A.smells(B)", 1 }, { 0.1, "A.hears(hi)", 1 } } },
  { "across-a-wrapped-edge",
    "<world edges='wrap'/><wall x1='19.5' y1='8' x2='19.5' y2='12'/><object name='o' x='19' y='6'/>"
    "<object name='hid' x='19' y='10'/><agent name='A' x='1' y='6'><senses sight='6'/></agent>",
    { { 0, "A.sees(o)", 1 }, { 0, "A.distance(o)", 2 }, { 0, "A.sees(hid)", 0 } } },
  { "goes-by-where-it-last-perceived",
    "<object name='o' x='13' y='6'/>" MOVE_O ("1", "0")
    AGENT ("<senses sight='4'/>" DOES ("<wait for='2'/><move to='o'/>")),
    { { 1, "A.sees(o)", 0 }, { 1, "A.distance(o)", 3 }, { 5, "A.x", 12.5 } } },
  { "cannot-eat-what-has-moved",
    "<object name='o' x='13' y='6'/>" MOVE_O ("1", "0")
    AGENT ("<senses sight='4'/><need name='h' start='1'/>"
           DOES ("<consume from='o' need='h' for='1'/>")),
    { { 5, "A.h", 1 }, { 5, "A.goal.g.failed", 1 } } },
  { "steps-fail-with-nothing-to-go-by",
    "<object name='o'/>" AGENT (DOES ("<move to='o'/>") "<plan goal='g'><flee from='o'/></plan>"
    "<plan goal='g'><consume from='o'/></plan><plan goal='g'><follow to='o'/></plan>"),
    { { 0, "A.goal.g.failed", 1 } } },
  { "a-wall-keeps-a-remembered-thing-out-of-reach",
    WALL "<object name='o' x='11.2' y='6'/><agent name='A' x='12' y='6'><senses sight='2'/>"
    "<need name='h' start='1'/>"
    DOES ("<move x='10.8' y='6'/><move to='o'/><say text='here'/><if when='x below 11'><fail/></if>"
          "<move x='10.8' y='6'/><consume from='o' need='h' for='1'/>") "</agent>",
    { { 60, "A.goal.g.achieved", 1 }, { 60, "A.h", 0 }, { 60, "A.x above 11", 1 } } },
  { "a-kind-is-the-nearest-other",
    "<kind name='k'/><agent name='o' kind='k' x='12' y='6'/><agent name='p' kind='k' x='7' y='6'/>"
    "<agent name='A' kind='k'><senses sight='5'/>" COUNTER
    DOES ("<repeat><set belief='n' to='k'/><wait for='1'/></repeat>") "</agent>"
    MOVE_O ("1", "14") "<at time='2'><set path='p.x' to='0'/></at>",
    { { 0, "A.n is o", 1 }, { 1, "A.n is p", 1 }, { 2, "A.n is p", 1 } } },
  { "a-belief-stands-for-a-thing",
    "<agent name='B' x='14' y='9'><emotion name='e' base='0.3'/></agent>"
    AGENT ("<senses smell='9'/><belief name='child' value='B'/>" COUNTER
           DOES ("<set belief='n' to='distance(child) + child.e'/><move to='child'/>")),
    { { 0, "A.n", 5.3 }, { 5, "distance(A, B)", 0.5 } } },
  { "forgets-agents-first-and-the-oldest",
    "<object name='o' x='1' y='7'/><agent name='B' x='4' y='7'/><agent name='C' x='7' y='7'/>"
    "<agent name='D' x='10' y='7'/><agent name='A' x='1' y='6'><senses sight='1.2' memory='3'/>"
    DOES ("<move x='13' y='6'/><move to='o' for='0'/>") "</agent>",
    { { 12, "A.distance(B)", INFINITY }, { 12, "A.distance(o) below 13", 1 },
      { 12, "A.distance(C) below 7", 1 }, { 12, "A.distance(D) below 4", 1 } } },
  { "in-a-crowd-it-attends-to-the-nearest",
    "<object name='dot' count='600' x='14' y='6'/><object name='z' x='11' y='6'/>"
    "<object name='_far' x='15' y='6'/>" AGENT ("<senses sight='9'/>"),
    { { 0, "A.sees(z)", 1 }, { 0, "A.sees(_far)", 0 } } },
  { "in-a-din-it-hears-the-nearest",
    "<kind name='k'>" DOES ("<sound name='hi'/>") "</kind>"
    "<agent name='m' kind='k' count='600' x='14' y='6'/><agent name='z' kind='k' x='11' y='6'/>"
    AGENT (EARS),
    { { 0.1, "A.hears(hi, z)", 1 } } },
  { "a-sound-is-heard-next-tick-only",
    AGENT (EARS "<emotion name='e'/><concern name='c'>"
           "<threat when='hears(bark)' emotion='e' amount='1'/></concern>")
    "<agent name='B' x='5' y='6'>" EARS DOES ("<sound name='bark'/>") "</agent>"
    "<agent name='C' x='10.1' y='6'>" EARS "</agent>",
    { { 0, "A.hears(bark)", 0 }, { 0.1, "A.hears(bark)", 1 }, { 0.1, "A.e.target is B", 1 },
      { 0.1, "A.distance(B)", 5 }, { 0.1, "B.hears(bark)", 0 }, { 0.1, "C.hears(bark)", 0 },
      { 0.2, "A.hears(bark)", 0 } },
    { { "B sound bark", "0" } } },
  { "a-sound-comes-from-where-it-was-made",
    "<object name='dot' count='100'/>" AGENT (EARS)
    "<agent name='B' x='6' y='6' speed='60'>" DOES ("<sound name='hi'/><move x='0' y='6'/>")
    "</agent>",
    { { 0.1, "B.x", 0 }, { 0.1, "A.hears(hi)", 1 }, { 0.1, "A.distance(B)", 4 } } },
  { "a-message-goes-to-one-however-far",
    AGENT ("<belief name='news'/>") "<agent name='C' x='0' y='0'>" EARS "</agent>"
    "<agent name='B' x='0' y='0'>" DOES ("<tell to='A' message='news' value='7'/>") "</agent>",
    { { 0, "A.news", 0 }, { 0.1, "A.news", 7 }, { 0.1, "A.told(news)", 1 },
      { 0.1, "A.sender(news) is B", 1 }, { 0.1, "C.told(news)", 0 }, { 0.2, "A.told(news)", 0 } } },
  { "a-message-without-address-goes-to-earshot",
    AGENT (EARS) "<agent name='C' x='0' y='0'>" EARS "</agent>"
    "<agent name='B'>" DOES ("<tell message='news'/>") "</agent>",
    { { 0.1, "A.told(news)", 1 }, { 0.1, "C.told(news)", 0 } } },
  { "a-told-thing-comes-with-its-place",
    "<object name='o' x='2' y='6'/><agent name='B' x='1' y='6'><senses sight='2'/>"
    DOES ("<tell to='A' message='food' value='o'/>") "</agent>"
    AGENT ("<belief name='food'/><goal name='g' when='told(food)'/>"
           "<plan goal='g'><move to='food'/></plan>"),
    { { 9, "A.x", 2.5 } }, { { "A goal_achieved g", "7.6" } } },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_rules ("senses", rules, G_N_ELEMENTS (rules));
  return g_test_run ();
}
