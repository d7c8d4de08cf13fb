/* The steps that take time, and flocking. */

#include "engine/rules.h"

/* clang-format off */
#define NOSE "<senses smell='30'/>"
#define THING "<object name='o' x='13' y='10'/>" /* five metres from the centre */
#define HUNGRY NOSE "<need name='h' start='1'/>"
#define BIRD(flock)                                                                                \
  "<scenario step='1'><world width='100' height='100' edges='wrap'/>"                              \
  "<kind name='bird'><senses sight='10' angle='200'/>" DOES (flock) "</kind>"

static const Rule rules[] = {
  { "move-ends-within-reach", THING AGENT (NOSE DOES ("<move to='o'/>")),
    { { 1, "A.x", 10.6 }, { 1, "A.y", 6.8 }, { 1, "A.velocity", 1 }, { 6, "distance(A, o)", 0.5 },
      { 6, "A.velocity", 0 } },
    { { "A goal_achieved g", "4.5" } } },
  { "move-within-reach-takes-no-time",
    "<object name='o' x='10.5' y='6'/>" AGENT (NOSE DOES ("<move to='o'/>")),
    { { 0, "A.goal.g.achieved", 1 } } },
  { "move-fails-when-for-runs-out", THING AGENT (NOSE DOES ("<move to='o' for='2'/>")),
    { { 3, "distance(A, o)", 3 } }, { { "A goal_failed g", "2" } } },
  { "move-arrives-on-its-last-tick", THING AGENT (NOSE DOES ("<move to='o' for='4.5'/>")),
    { { 5, "A.goal.g.achieved", 1 } } },
  { "until-holds-on-a-move's-last-tick",
    THING AGENT (NOSE DOES ("<move to='o' for='2' until='time at_least 2'/>")),
    { { 2, "A.goal.g.achieved", 1 } } },
  { "pace", AGENT (DOES ("<move x='10' y='0' pace='2.5'/>")),
    { { 1, "A.y", 3.5 }, { 1, "A.heading", 270 } } },
  { "move-crosses-a-wrapped-edge",
    "<world edges='wrap'/><agent name='A' x='1' y='6'>" DOES ("<move x='18' y='6'/>") "</agent>",
    { { 2, "A.x", 19 }, { 4, "A.x", 18 } }, { { "A goal_achieved g", "3" } } },
  { "flee", THING AGENT (NOSE DOES ("<flee from='o' for='2'/>")),
    { { 3, "A.x", 8.8 }, { 3, "A.y", 4.4 } }, { { "A goal_achieved g", "2" } } },
  { "follow", THING AGENT (NOSE DOES ("<follow to='o' distance='2' for='9'/>"))
    "<at time='5'><set path='o.x' to='19'/></at>",
    { { 4, "distance(A, o)", 2 }, { 6, "A.velocity", 1 }, { 10, "A.goal.g.achieved", 1 } } },
  { "face", "<object name='o' x='8' y='8'/>" AGENT (NOSE DOES ("<face to='o'/>")),
    { { 0.1, "A.heading", 135 }, { 0.1, "A.x", 10 }, { 0.1, "A.goal.g.achieved", 1 } } },
  { "wander", "<world width='500' height='500'/>" AGENT (DOES ("<wander for='5' pace='0.5'/>")),
    { { 1, "A.velocity", 0.5 }, { 5, "A.velocity", 0.5 }, { 5, "A.heading is 0", 0 } },
    { { "A goal_achieved g", "5" } } },
  { "wander-near",
    "<world width='500' height='500'/><object name='o'/>"
    AGENT (NOSE "<goal name='g' failed_when='distance(o) above 3.5'/>"
           "<plan goal='g'><wander near='o' within='2' for='200'/></plan>"),
    { { 200, "A.goal.g.achieved", 1 } } },
  { "consume-evenly", THING AGENT (HUNGRY DOES ("<consume from='o' for='2' need='h' amount='0.6'/>")),
    { { 4.5, "A.h", 1 }, { 5.5, "A.h", 0.7 }, { 7, "A.h", 0.4 } },
    { { "A goal_achieved g", "6.5" } } },
  { "consume-until-sated",
    "<object name='o'/>" AGENT (HUNGRY DOES ("<consume from='o' need='h' amount='0.5'/>")),
    { { 1, "A.h", 0.5 }, { 3, "A.h", 0 } }, { { "A goal_achieved g", "2" } } },
  { "consume-no-more-than-the-stock",
    "<object name='o' stock='0.25'/>" AGENT (HUNGRY DOES ("<consume from='o' for='1' need='h'/>")),
    { { 1, "A.h", 0.75 }, { 1, "o.stock", 0 }, { 1, "A.smells(o)", 0 } },
    { { "A used_up consume", "0.3" } } },
  { "gladness-quickens-and-sadness-slows",
    "<kind name='k' extends='pac_agent' x='0' y='6'>" DOES ("<move x='20' y='6'/>") "</kind>"
    "<agent name='A' kind='k'/><agent name='B' kind='k'><emotion name='glad' base='1'/></agent>"
    "<agent name='C' kind='k'><emotion name='unhappy' base='1'/></agent>",
    { { 2, "A.x", 2 }, { 2, "B.x", 3 }, { 2, "C.x", 1.2 } } },
  /* A fall from h takes sqrt (2 h / 9.81): 0.247 s from 0.3 m, and 0.378 s from 0.7 m. */
  { "gladness-jumps-higher",
    "<kind name='k' extends='pac_agent'>" DOES ("<jump/>") "</kind><agent name='A' kind='k'/>"
    "<agent name='B' kind='k'><emotion name='glad' base='1'/></agent>",
    { { 0.3, "A.altitude", 0.3 }, { 0.4, "B.altitude", 0.7 }, { 1, "A.altitude + B.altitude", 0 } },
    { { "A goal_achieved g", "0.6" }, { "B goal_achieved g", "0.8" } } },

  /* (1, 0) + 0.5 (4, 0) + 4 (0, 1) = (3, 4), which is 5 long. */
  { "flock-coheres-and-matches",
    BIRD ("<flock cohere='0.5' match='4'/>") "<agent name='A' kind='bird' x='50' y='50'/>"
    "<agent name='B' kind='bird' x='54' y='50' heading='90'/></scenario>",
    { { 1, "A.x", 50.6 }, { 1, "A.y", 50.8 } } },
  /* The mean offset is (2, 4), across the edge: (1, 0) + (2, 4) = (3, 4). */
  { "flock-takes-the-mean",
    BIRD ("<flock cohere='1' match='0'/>") "<agent name='A' kind='bird' x='99' y='50'/>"
    "<agent name='B' kind='bird' x='0' y='53'/><agent name='C' kind='bird' x='2' y='55'/></scenario>",
    { { 1, "A.x", 99.6 }, { 1, "A.y", 50.8 } } },
  /* (1, 0) - 0.25 (0, 0.5) / 0.25 - 0.25 (0, 1) / 1 = (1, -0.75); D is beyond the spacing. */
  { "flock-sums-the-separation",
    BIRD ("<flock cohere='0' match='0' separate='0.25'/>")
    "<agent name='A' kind='bird' x='50' y='1.2'/><agent name='B' kind='bird' x='50' y='1.7'/>"
    "<agent name='C' kind='bird' x='50' y='2.2'/><agent name='D' kind='bird' x='50' y='3'/>"
    "</scenario>",
    { { 1, "A.x", 50.8 }, { 1, "A.y", 0.6 } } },
  { "flock-ignores-the-unseen-and-other-kinds",
    BIRD ("<flock cohere='1'/>") "<agent name='A' kind='bird' x='50' y='50'/>"
    "<agent name='behind' kind='bird' x='47' y='51'/><agent name='far' kind='bird' x='55' y='60'/>"
    "<agent name='stranger' x='52' y='52'/></scenario>",
    { { 1, "A.x", 51 }, { 1, "A.y", 50 } } },
  /* Per second: (2, 0) + 0.1 * 5 (0, 3) = (2, 1.5), rescaled to (1.6, 1.2). */
  { "flock-scales-with-step-and-speed",
    "<kind name='bird' speed='2'><senses sight='5'/>"
    DOES ("<flock cohere='5' match='0' for='1'/>") "</kind>"
    "<agent name='A' kind='bird' x='5' y='5'/><agent name='B' kind='bird' x='5' y='8'/>",
    { { 0.1, "A.x", 5.16 }, { 0.1, "A.y", 5.12 }, { 0.1, "B.y", 7.88 },
      { 1, "A.goal.g.achieved", 1 } } },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_rules ("actions", rules, G_N_ELEMENTS (rules));
  return g_test_run ();
}
