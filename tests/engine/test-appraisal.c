/* What the ends of goals make agents feel, and about whom. */

#include "engine/rules.h"

/* clang-format off */
#define FEELER(name, parts) "<agent name='" name "' kind='pac_agent'>" parts "</agent>"
#define WANTS(how) "<goal name='g' importance='0.8' " how "/><plan goal='g'><wait/></plan>"
#define LATER(steps) DOES ("<wait for='1'/>" steps "<wait/>")
#define DOOR "<object name='door'><property name='open'/></object>"
#define OPENS LATER ("<set path='door.open' to='1'/>")
#define BYSTANDER FEELER ("C", DOES ("<wander/>"))
#define THIEF                                                                                      \
  "<object name='o' stock='1' x='15' y='6'/><agent name='B' kind='pac_agent' x='15' y='6'>"        \
  "<senses smell='1'/>" DOES ("<consume from='o' for='1'/><wait/>") "</agent>"

static const Rule rules[] = {
  { "glad", FEELER ("A", DOES ("")),
    { { 0, "A.glad", 0.5 },
      { 0.1, "A.unhappy + A.grateful + A.pride + A.relieved + A.hopeful + A.apprehensive", 0 } } },
  { "unhappy", FEELER ("A", WANTS ("failed_when='time is 1'")) BYSTANDER,
    { { 1, "A.unhappy", 0.8 }, { 1.1, "A.glad + A.anger + A.guilty + A.disappointed", 0 } } },
  { "hopeful-then-disappointed", FEELER ("A", WANTS ("likelihood='0.9' failed_when='time is 1'")),
    { { 0, "A.hopeful", 0.8 }, { 0, "A.apprehensive", 0 }, { 1, "A.hopeful", 0 },
      { 1, "A.disappointed", 0.8 } } },
  { "apprehensive-then-relieved",
    FEELER ("A", WANTS ("likelihood='0.1' achieved_when='time is 1'")),
    { { 0, "A.apprehensive", 0.8 }, { 0, "A.hopeful", 0 }, { 1, "A.apprehensive", 0 },
      { 1, "A.relieved", 0.8 } } },
  { "hope-turns-to-apprehension", FEELER ("A", WANTS ("likelihood='time below 1'")),
    { { 1, "A.hopeful", 0 }, { 1, "A.apprehensive", 0.8 } } },
  { "dropping-stirs-nothing", FEELER ("A", WANTS ("likelihood='0.9' while='time below 1'")),
    { { 1, "A.hopeful + A.unhappy + A.glad + A.disappointed", 0 } } },
  { "grateful-and-proud",
    DOOR FEELER ("A", WANTS ("achieved_when='door.open'")) FEELER ("B", OPENS) BYSTANDER,
    { { 1.1, "A.grateful", 0.8 }, { 1.1, "A.grateful.target is B", 1 }, { 1.1, "A.glad", 0.8 },
      { 1.2, "B.pride", 0.8 }, { 1.2, "B.pride.target is A", 1 },
      { 1.2, "C.pride + A.pride + B.grateful + B.glad", 0 } } },
  { "angry-and-guilty",
    DOOR FEELER ("A", WANTS ("failed_when='door.open'")) FEELER ("B", OPENS) BYSTANDER,
    { { 1.1, "A.anger", 0.8 }, { 1.1, "A.anger.target is B", 1 }, { 1.2, "B.guilty", 0.8 },
      { 1.2, "B.guilty.target is A", 1 }, { 1.2, "C.guilty + A.guilty + B.anger", 0 } } },
  { "no-thanks-to-oneself",
    DOOR FEELER ("A", "<goal name='g' achieved_when='door.open'/>"
                 "<plan goal='g'><set path='door.open' to='1'/><wait/></plan>"),
    { { 0.1, "A.glad", 0.5 }, { 0.2, "A.grateful + A.pride", 0 } } },
  { "an-old-act-is-not-blamed-for-a-deadline",
    DOOR FEELER ("A", WANTS ("failed_when='door.open and time at_least 3'")) FEELER ("B", OPENS),
    { { 3, "A.unhappy", 0.8 }, { 3, "A.anger", 0 } } },
  { "blames-who-used-it-up", THIEF BYSTANDER FEELER ("A", "<senses smell='9'/>" DOES ("<move to='o'/>")),
    { { 2, "A.goal.g.failed", 1 }, { 2, "A.anger.target is B", 1 },
      { 2, "B.guilty.target is A", 1 } } },
  { "blames-through-a-plan's-while",
    THIEF FEELER ("A", "<senses sight='9'/><goal name='g'/>"
                  "<plan goal='g' while='sees(o)'><wait/></plan>"),
    { { 1, "A.anger", 0.5 }, { 1, "A.anger.target is B", 1 } } },
  { "blames-the-maker-of-a-sound",
    FEELER ("A", "<senses hearing='5'/>" WANTS ("failed_when='hears(bang)'"))
    FEELER ("B", LATER ("<sound name='bang'/>")),
    { { 1.1, "A.anger.target is B", 1 } } },
  { "blames-who-came-near",
    "<object name='o' x='12' y='6'/><agent name='B' x='16' y='6'>" DOES ("<move x='12' y='6'/>")
    "</agent>" FEELER ("A", "<senses sight='9'/>" WANTS ("failed_when='distance(o, B) below 1'"))
    FEELER ("C", "<senses sight='9'/>" WANTS ("failed_when='distance(B, o) below 1'")),
    { { 4, "A.anger.target is B", 1 }, { 4, "C.anger.target is B", 1 } } },
  { "thanks-who-met-a-need",
    FEELER ("A", "<need name='h' start='1'/>" WANTS ("achieved_when='not h.on'"))
    FEELER ("B", LATER ("<stir agent='A' need='h' amount='-1'/>")),
    { { 1.1, "A.grateful.target is B", 1 } } },
  { "thanks-the-soother-and-not-the-frightener",
    FEELER ("A", WANTS ("achieved_when='fear below 0.2'")) BYSTANDER
    FEELER ("B", LATER ("<stir agent='A' emotion='fear' amount='-1'/>"))
    "<at time='0'><stir agent='A' emotion='fear' amount='1' target='C'/></at>",
    { { 1.1, "A.grateful.target is B", 1 } } },
  { "thanks-nobody-for-fading",
    FEELER ("A", WANTS ("achieved_when='not fear.on'")) BYSTANDER
    "<at time='0'><stir agent='A' emotion='fear' amount='0.5' target='C'/></at>",
    { { 0.1, "A.glad", 0.8 }, { 0.1, "A.grateful", 0 } } },
  { "blames-a-lasting-threat",
    FEELER ("B", "") FEELER ("A", "<senses sight='9'/>" WANTS ("failed_when='fear above 0.6'")
    "<concern name='c'><threat when='sees(B)' emotion='fear' rate='0.5'/></concern>"),
    { { 2, "A.anger.target is B", 1 } } },
  { "a-repeated-outcome-is-felt-once",
    AGENT ("<emotion name='unhappy' decay='0'/><plan goal='g'><fail/></plan>"
           "<goal name='g' importance='0.2' when='not (time is 3.5)'/>"),
    { { 3, "A.goal.g.failed", 4 }, { 3, "A.unhappy", 0.2 }, { 6, "A.unhappy", 0.4 } } },
  { "only-declared-goals-are-felt",
    FEELER ("A", DOES ("<achieve goal='bare'/><achieve goal='s'/><wait/>")
            "<plan goal='bare'/><goal name='s' importance='0.3'/><plan goal='s'/>"),
    { { 0, "A.glad", 0.3 } } },
  { "a-rule-of-another-theory",
    AGENT ("<emotion name='shame' rise='0.5'/>" DOES ("<fail/>")
           "<appraisal name='r' on='failed' when='importance above 0.4' emotion='shame'"
           " amount='importance + 0.1'/>"),
    { { 0, "A.shame", 0.3 } } },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_rules ("appraisal", rules, G_N_ELEMENTS (rules));
  return g_test_run ();
}
