/* An amygdala in an agent. */

#include <string.h>

#include "engine/amygdala.h"
#include "engine/rules.h"

#define FEAR "<emotion name='fear' decay='0.1'/>"
#define GAUGES FEAR "<emotion name='anger'/><emotion name='joy'/>"
#define WATCHER(parts)                                                                             \
  "<agent name='A' x='5' y='5'><senses sight='20'/>" parts                                         \
  "<amygdala intrusion='1 - min(distance(B), distance(C)) / 4'/></agent>"                          \
  "<kind name='k'/><agent name='B' kind='k' x='15' y='5'/><agent name='C' kind='k' x='15' y='5'/>"
#define PUT(time, who, x) "<at time='" time "'><set path='" who ".x' to='" x "'/></at>"

static const Rule rules[] = {
  { "defaults",
    AGENT ("<amygdala/>"),
    { { 0, "A.amygdala.anger", 0 },
      { 0, "A.amygdala.fear", 0 },
      { 0, "A.amygdala.joy", 1 },
      { 0, "A.amygdala.satiety", 1 } } },
  { "holds-the-gauges-from-time-0",
    AGENT (
        GAUGES
        "<amygdala well_being='0.8' satiety='0.3' intrusion='0.25' smelled_fear='0.6' smelled_joy='0.1'/>"),
    { { 0, "A.anger", 0.144736842 }, { 0, "A.fear", 0.383064028 }, { 9, "A.joy", 0.341581448 } } },
  { "inputs-are-clamped",
    AGENT ("<amygdala intrusion='time + 5' satiety='time - 5'/>"),
    { { 1, "A.amygdala.intrusion", 1 },
      { 1, "A.amygdala.satiety", 0 },
      { 1, "A.amygdala.fear", 1 } } },
  { "never-lowers-a-gauge-and-ignores-its-rise",
    AGENT ("<emotion name='fear' start='0.9' decay='0.1' rise='0'/><amygdala intrusion='0.5'/>"),
    { { 1, "A.fear", 0.8 }, { 4, "A.fear", 0.5 }, { 8, "A.fear", 0.5 } } },
  { "a-steady-input-logs-its-onset-and-end",
    AGENT (FEAR "<amygdala intrusion='0.5 * (time at_least 1 and time below 5)'/>"),
    { { 4.9, "A.fear", 0.5 }, { 5, "A.fear", 0.49 }, { 5, "A.fear.on", 0 }, { 6, "A.fear", 0.39 } },
    { { "A amygdala fear", "1" },
      { "A emotion_on fear", "1" },
      { "A amygdala_ended fear", "5" },
      { "A emotion_off fear", "5" },
      { "A amygdala joy", "0" } } },
  { "comes-after-the-concerns-and-before-the-decision",
    AGENT (
        FEAR
        "<emotion name='alarm' decay='0'/><amygdala intrusion='alarm'/><goal name='g' when='fear.on'/>"
        "<concern name='c'><threat when='time is 1' emotion='alarm' amount='1'/></concern><plan goal='g'><wait/></plan>"),
    { { 1, "A.fear", 1 } },
    { { "A goal_adopted g", "1" } } },
  { "is-about-the-nearest-intruder",
    WATCHER (GAUGES) PUT ("1", "C", "6") PUT ("2", "B", "5.5") PUT ("3", "B", "15")
        PUT ("3", "C", "15"),
    { { 1, "A.fear.target is C and A.anger.target is C and not A.joy.target", 1 },
      { 2, "A.fear.target is B", 1 },
      { 4, "A.fear.target is B", 1 } },
    { { "A amygdala fear", "1 2" }, { "A emotion_on fear", "1" } } },
  { "holds-a-directed-emotion-for-the-intruder",
    WATCHER ("<emotion name='fear' per='k'/>") PUT ("1", "C", "7"),
    { { 3, "A.fear(C)", 0.5 }, { 3, "A.fear(B)", 0 }, { 3, "A.fear.target is C", 1 } },
    { { "A emotion_on fear", "1" } } },
  { "rules-are-inherited-table-by-table",
    "<kind name='k'><amygdala intrusion='1' fear_rules='l l l/low, Medium, HIGH'/></kind>"
    "<agent name='A' kind='k'><amygdala anger_rules='H H H / L L L'/></agent>",
    { { 0, "A.amygdala.fear", 0 }, { 0, "A.amygdala.anger", 1 } } },
  { "an-input-can-be-set",
    AGENT (FEAR "<amygdala/>") "<at time='1'><set path='A.amygdala.intrusion' to='1'/></at>",
    { { 0.9, "A.fear", 0 }, { 1, "A.fear", 1 } } },
  { "switched-off-it-keeps-its-paths",
    "<agent name='A' kind='sheep'><amygdala enabled='false'/></agent><agent name='B' kind='dog'/>",
    { { 1, "A.fear + A.joy + A.amygdala.joy", 0 } } },
  { "a-network-answers",
    "<network name='n' hidden='1' weights='0 0 0 0 0 0 0 0 0  0 20 -20'/>" AGENT (
        FEAR "<amygdala engine='neural' network='N'/>"),
    { { 0, "A.amygdala.anger", 0.5 }, { 0, "A.fear", 1 }, { 0, "A.amygdala.joy", 0 } } },
  { "the-standard-network-is-near-the-rules",
    AGENT (
        "<amygdala engine='neural' well_being='0.8' satiety='0.3' intrusion='0.25' smelled_fear='0.6' smelled_joy='0.1'/>"),
    { { 0, "abs(A.amygdala.fear - 0.383064) below 0.04", 1 },
      { 0, "A.amygdala.fear is 0.383064028", 0 } } },
  { "a-lone-sheep-is-distressed",
    "<agent name='A' kind='sheep' speed='0' x='2'/><agent name='B' kind='sheep' speed='0' x='18'/>"
    "<wall x1='10' y1='0' x2='10' y2='12'/>" PUT ("10", "B", "4"),
    { { 9, "A.distress.on and A.joy below 0.6 and A.fear is 0", 1 },
      { 9, "A.goal.rejoin.running", 1 },
      { 20, "not A.distress.on and A.joy above 0.7", 1 } } },
};

static void
test_who_frightens_sheep (void)
{
  static const struct {
    const char *kind;
    bool frightens;
  } cases[] = { { "dog", true },    { "person", true },  { "human", true },  { "intruder", true },
                { "sheep", false }, { "toucan", false }, { "spider", false } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *scene = g_strdup_printf (
        "<agent name='A' kind='sheep' x='8'/><agent name='B' kind='%s' x='11'/>", cases[i].kind);
    g_autoptr (TestRun) run = run_scene (scene);
    test_run_to (run, 1);
    assert_reads (run, "A.fear.target is B and A.goal.escape.running", cases[i].frightens);
  }
}

static void
append_chain (GString *chain, const TestRun *run, const TemperEvent *event)
{
  g_string_append_printf (chain, "%s %s %s; ", run->model->things[event->agent].name,
                          temper_event_kind_name (event->kind), temper_event_name (event));
  if (event->causes.count > 0)
    append_chain (chain, run, &g_array_index (run->events, TemperEvent, event->causes.ids[0] - 1));
}

static void
test_a_fright_by_scent_leads_back_to_the_dog (void)
{
  g_autoptr (TestRun) run = run_scene (
      "<world width='40'><wind speed='2'/></world><agent name='Rex' kind='intruder' x='1'/>"
      "<agent name='near' kind='sheep' speed='0' x='12'/><agent name='far' kind='sheep' speed='0' x='24'/>" PUT (
          "2", "Rex", "10"));
  g_autoptr (GString) chain = g_string_new (NULL);

  test_run_to (run, 15);
  append_chain (chain, run, test_run_event (run, "far", TEMPER_EVENT_EMOTION_ON, "fear", 0));
  g_assert_cmpstr (chain->str, ==,
                   "far emotion_on fear; far amygdala fear; far percept scent; near scent fear; "
                   "near amygdala fear; near percept distance; Rex intervention x; ");
  g_assert_cmpstr (test_run_thing (run, "far.fear.target"), ==, "");
  assert_causes_are_earlier (run);
}

static void
test_fear_does_not_echo_in_a_crush (void)
{
  g_autoptr (TestRun) run = run_scene (
      "<scenario step='1'><world width='3' height='3' edges='wrap'/><agent name='ewe' kind='sheep' count='60' radius='0'/>"
      "<at time='1'><stir agent='ewe' emotion='fear' amount='1'/></at></scenario>");

  test_run_to (run, 10);
  g_assert_cmpfloat (test_run_number (run, "ewe1.scent(fear)"), >, 100);
  test_run_to (run, 180);
  for (TemperThingId ewe = 0; ewe < 60; ewe++)
    g_assert_cmpfloat (temper_sim_arousal (run->sim, ewe)->outputs[TEMPER_AMYGDALA_FEAR], <, 0.05);
  assert_reads (run, "ewe1.fear.on", 0);
}

/* Where fear is given off in proportion, it dies away only if the loop's gain is under 8/9. */
static void
test_the_echo_has_its_limit (void)
{
  for (int percent = 85; percent <= 95; percent += 10) {
    g_autofree char *scene = g_strdup_printf (
        "<scenario step='1'><world width='1' height='1' edges='wrap'/><scent name='fear' fade='1'/>" AGENT (
            "<senses smell='1'/><amygdala intrusion='time is 0' smelled_fear='scent(fear)'/>"
            "<emit name='fear' rate='%d / 100 * amygdala.fear'/>") "</scenario>",
        percent);
    g_autoptr (TestRun) run = run_scene (scene);
    test_run_to (run, 600);
    assert_reads (run, "A.amygdala.fear above 0.001", percent / 100.0 > 8.0 / 9);
  }
}

static void
test_mistakes (void)
{
  static const char *const cases[][2] = {
    { AGENT ("<amygdala fear_rules='H H M / M X L'/>"),
      "error: In “fear_rules”: Row 2, column 2 holds “X”. Write L, M or H." },
    { AGENT ("<amygdala joy_rules='L L M / M M / M H H'/>"), "Row 2 needs 3 cells, and has 2." },
    { AGENT ("<amygdala internal_rules='L M H H H H / M H'/>"), "Row 1 needs 2 cells, and has 6." },
    { AGENT ("<amygdala anger_rules=''/>"), "needs 2 rows with “/” between, and has 0." },
    { AGENT ("<amygdala network='standart'/>"), "Did you mean “standard”?" },
    { AGENT ("<amygdala/><amygdala/>"), "Duplicate <amygdala>" },
    { "<network name='n' hidden='1' weights='1 2 3'/>", "take 12 weights, and there are 3." },
    { "<network name='n' hidden='1' weights='1 NaN'/>", "Weight 2, “NaN”, is not a number" },
    { AGENT ("<amygdala engine='neural' fear_rules='H H H / M L L'/>"),
      "warning: The network “standard” was fitted to other rules: its “fear_rules” are “H H M / M L L”, not “H H H / M L L”." },
  };
  g_autofree char *fine =
      test_check ("<scenario>" AGENT ("<amygdala fear_rules='H H H / M L L'/>") "</scenario>");

  check_mistakes (cases, G_N_ELEMENTS (cases));
  g_assert_cmpstr (fine, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_rules ("amygdala", rules, G_N_ELEMENTS (rules));
  g_test_add_func ("/amygdala/who-frightens-sheep", test_who_frightens_sheep);
  g_test_add_func ("/amygdala/causes-cross", test_a_fright_by_scent_leads_back_to_the_dog);
  g_test_add_func ("/amygdala/no-echo-in-a-crush", test_fear_does_not_echo_in_a_crush);
  g_test_add_func ("/amygdala/echo-limit", test_the_echo_has_its_limit);
  g_test_add_func ("/amygdala/mistakes", test_mistakes);
  return g_test_run ();
}
