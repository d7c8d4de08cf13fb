/* Mood, personality and contagion, against their equations. */

#include "engine/rules.h"

#define E_TO_MINUS_1 0.36787944117144233
#define CHEER(more) "<emotion name='cheer' pleasure='0.6' arousal='0.8' decay='0' " more "/>"
#define JOLT(emotion)                                                                              \
  "<concern name='c'><threat when='time is 1' emotion='" emotion "' amount='0.4'/></concern>"
#define FEAR(level) "<emotion name='fear' decay='0' start='" level "'/>"
#define AT(name, x, parts) "<agent name='" name "' x='" x "'>" parts "</agent>"
#define CATCHES(more)                                                                              \
  "<senses sight='3' hearing='9'/>" FEAR ("0") "<contagion name='fear' " more "/>"

static const Rule rules[] = {
  { "personality-sets-the-resting-point",
    AGENT ("<personality openness='0.4' conscientiousness='0.8' extraversion='0.6' "
           "agreeableness='0.3' neuroticism='0.4'/>"),
    { { 0, "A.mood.pleasure", 0.21 * 0.6 + 0.59 * 0.3 - 0.19 * 0.4 },
      { 9, "A.mood.arousal", 0.15 * 0.4 + 0.30 * 0.3 + 0.57 * 0.4 },
      { 9, "A.mood.dominance", 0.25 * 0.4 + 0.17 * 0.8 + 0.60 * 0.6 - 0.32 * 0.3 } } },
  { "mood-returns-to-rest",
    AGENT (
        "<mood rest_pleasure='0.2' decay='0.5'/><personality agreeableness='1'/>") "<at time='0'><set path='A.mood.pleasure' to='-0.8'/></at>",
    { { 2, "A.mood.pleasure", 0.2 - E_TO_MINUS_1 }, { 2, "A.mood.arousal", 0.3 } } },
  { "an-emotion-that-is-on-pulls",
    AGENT ("<mood pull='0.4' decay='0.3'/>" CHEER ("start='0.5'") FEAR ("0.4")),
    { { 2, "A.mood.pleasure", 0.6 * 0.4 * (1 - E_TO_MINUS_1) },
      { 2, "A.mood.arousal", 0.8 * 0.4 * (1 - E_TO_MINUS_1) },
      { 2, "A.mood.dominance", 0 } } },
  { "whatever-the-step",
    "<scenario step='2s'>" AGENT (
        "<mood pull='0.4' decay='0.3'/>" CHEER ("start='0.5'")) "</scenario>",
    { { 2, "A.mood.pleasure", 0.6 * 0.4 * (1 - E_TO_MINUS_1) } } },
  { "mood-biases-stimuli",
    AT ("A", "1", "<mood rest_pleasure='0.5' bias='1'/>" CHEER ("") JOLT ("cheer"))
        AT ("B", "1", "<mood rest_arousal='-0.5' bias='1'/>" CHEER ("") JOLT ("cheer"))
            AT ("C", "1", "<mood rest_arousal='-1' bias='9'/>" CHEER ("") JOLT ("cheer"))
                AT ("D", "1", "<mood rest_pleasure='1'/><emotion name='odd'/>" JOLT ("odd")),
    { { 1, "A.cheer", 0.4 * 1.3 },
      { 1, "B.cheer", 0.4 * 0.6 },
      { 1, "C.cheer", 0 },
      { 1, "D.odd", 0.4 } } },
  { "a-dog-can-have-a-mood",
    "<agent name='A' kind='dog'><mood/><emotion name='fear' start='1'/></agent>",
    { { 5,
        "A.mood.pleasure below -0.1 and A.mood.arousal above 0.1 and A.mood.dominance below -0.1",
        1 } } },
  /* The resting point is (0.59, 0.30, -0.32), which goes 0.594 in the direction of "cheer". */
  { "personality-sets-the-defaults-of-gauges",
    AT ("A", "1", "<personality agreeableness='1' influence='0.5'/>" CHEER (""))
        AT ("B", "1", "<personality agreeableness='-1' influence='0.5'/>" CHEER (""))
            AT ("C", "1", "<personality agreeableness='1' influence='1'/>" CHEER ("rise='2'"))
                AT ("D", "1", "<personality agreeableness='1'/>" CHEER ("")),
    { { 0, "A.cheer.rise", 1.297 },
      { 0, "A.cheer", 0.15 * 0.297 },
      { 0, "B.cheer.rise", 0.703 },
      { 0, "B.cheer.base", 0 },
      { 0, "C.cheer.rise", 2 },
      { 0, "D.cheer.rise", 1 } } },
  { "contagion-by-sight-closes-the-gap",
    AT ("A", "1", FEAR ("0.8")) AT ("B", "3", CATCHES ("susceptibility='0.5'"))
        AT ("C", "2", CATCHES ("susceptibility='0'")) AT ("D", "9", CATCHES ("")),
    { { 2, "B.fear", 0.8 * (1 - E_TO_MINUS_1) },
      { 60, "B.fear", 0.8 },
      { 60, "C.fear + D.fear", 0 } },
    { { "B contagion fear", "0.1 2" } } },
  { "only-what-is-on-is-caught",
    AT ("A", "1", FEAR ("0.4")) AT ("B", "3", CATCHES ("")),
    { { 5, "B.fear", 0 } } },
  { "contagion-passes-down-a-line",
    AT ("A", "1", FEAR ("0.8")) AT ("B", "3", CATCHES ("")) AT ("C", "5", CATCHES ("")),
    { { 2, "C.fear", 0 }, { 9, "C.fear.on and C.fear below B.fear and B.fear below 0.8", 1 } } },
  { "contagion-by-hearing",
    AT ("A", "1", FEAR ("0.8") DOES ("<wait for='1s'/><sound name='scream'/>"))
        AT ("B", "2", CATCHES ("by='hearing' susceptibility='1'")) AT ("C", "9", CATCHES ("")),
    { { 1, "B.fear", 0 }, { 5, "B.fear", 0.8 * (1 - E_TO_MINUS_1) }, { 5, "C.fear", 0 } } },
  { "what-is-caught-is-about-the-same-thing",
    "<kind name='kin'/><object name='snake'/><agent name='A' kind='kin' x='1'>" FEAR (
        "0") "</agent>" AT ("B", "2", CATCHES ("from='kin'"))
        AT ("C", "4.5",
            CATCHES (
                "from='kin'")) "<at time='0'><stir agent='A' emotion='fear' amount='1' target='snake'/></at>",
    { { 9, "B.fear.on and B.fear.target is snake", 1 }, { 9, "C.fear", 0 } } },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_rules ("mood", rules, G_N_ELEMENTS (rules));
  return g_test_run ();
}
