/* Defaults, kinds, members, names and paths. */

#include "scenario/cases.h"

#define SHY                                                                                        \
  "<kind name='shy' speed='2'><senses sight='3' smell='4'/><emotion name='fear' base='0.1' decay='0.2'/></kind>"
#define TRIO                                                                                       \
  SHY "<agent name='A' kind='shy'/><agent name='B' kind='shy'/><agent name='C' kind='shy'><emotion name='fear' decay='0.7'/></agent>"
#define SETS(n) "<set belief='b' to='" #n "'/>"
#define DOER                                                                                       \
  "<kind name='k'><belief name='b'/><goal name='g'/><plan name='p' goal='g'>" SETS (               \
      1) "</plan><plan name='q' goal='g'>" SETS (2) "</plan></kind>"
#define WARY                                                                                       \
  "<kind name='k'><emotion name='e'/><concern name='c'><threat name='t' when='1' emotion='e' amount='0.25'/></concern></kind>"

static const TruthCase cases[] = {
  { "/defaults/agent", "<agent name='A'/>",
    "A.x is 10; A.y is 6; A.heading is 0; A.speed is 1; A.reach is 0.5; A.radius is 0; A.senses.sight is 0; A.senses.smell is 0; A.senses.hearing is 0; A.senses.angle is 360" },
  { "/defaults/gauges",
    "<agent name='A'><emotion name='e'/><need name='n'/><emotion name='f' base='0.2' threshold='0.7'/></agent>",
    "A.e is 0; A.e.base is 0; A.e.threshold is 0.5; A.e.rise is 1; A.e.decay is 0.05; A.n is 0; A.n.release is 0.5; A.f is 0.2; A.f.release is 0.7" },
  { "/defaults/goal", "<agent name='A'><goal name='g'/></agent>",
    "A.goal.g.priority is 0.5; A.goal.g.importance is 0.5; A.goal.g.rank is 0; A.goal.g.commitment is 0; A.goal.g.retry is 1" },
  { "/kinds/only-given-attributes-change",
    SHY
    "<agent name='A' kind='bold'><senses sight='9'/></agent><kind name='bold' extends='shy'><emotion name='FEAR' base='0'/></kind>",
    "A.speed is 2; A.senses.sight is 9; A.senses.smell is 4; A.fear.base is 0; A.fear.decay is 0.2" },
  { "/kinds/inherited-plans", DOER "<agent name='A' kind='k'/>", "A.b is 1" },
  { "/kinds/own-plans-first",
    DOER "<agent name='A' kind='k'><plan name='r' goal='g'>" SETS (3) "</plan></agent>",
    "A.b is 3" },
  { "/kinds/content-replaces",
    DOER "<agent name='A' kind='k'><plan name='p'>" SETS (b + 4) "</plan></agent>", "A.b is 4" },
  { "/kinds/content-stays", DOER "<agent name='A' kind='k'><plan name='p' when='1'/></agent>",
    "A.b is 1" },
  { "/kinds/concern-replaced",
    WARY
    "<agent name='A' kind='k'><concern name='c'><threat when='1' emotion='e' amount='0.5'/></concern></agent>",
    "A.e is 0.5" },
  { "/kinds/shadow-built-in", "<kind name='dog' speed='7'/><agent name='A' kind='dog'/>",
    "A.speed is 7; A.radius is 0" },
  { "/enabled/plan", DOER "<agent name='A' kind='k'><plan name='p' enabled='false'/></agent>",
    "A.b is 2" },
  { "/enabled/goal", DOER "<agent name='A' kind='k'><goal name='g' enabled='No'/></agent>",
    "A.b is 0" },
  { "/enabled/concern",
    WARY
    "<agent name='A' kind='k'><concern name='c' enabled='FALSE'/></agent><agent name='B' kind='k'><concern name='c' enabled='yes'/></agent>",
    "A.e is 0; B.e is 0.25; B.concern.c.t.amount is 0.25" },
  { "/count/one-member",
    SHY
    "<agent name='ewe' kind='shy' count='30' x='1' y='2'/><agent name='ewe17' x='5' speed='3'/>",
    "ewe1.x is 1; ewe30.y is 2; ewe17.x is 5; ewe17.y is 2; ewe17.speed is 3; ewe16.speed is 2; ewe17.fear is 0.1" },
  { "/values/units",
    "<agent name='A' heading='90'><need name='n' rate='0.6/min' start='50%'/><need name='m' rate='36/h'/></agent>",
    "A.n is 0.6; A.m is 0.1; A.heading is 90", 10 },
  { "/names/case-and-form",
    "<agent name='Zo\u00eb'><belief name='Größe' value='3'/></agent><agent name='犬_1'/>",
    "ZOE\u0308.GRÖSSE is 3; 犬_1.X is 10" },
  { "/names/own-spaces",
    "<agent name='A'><belief name='b'/><concern name='b'/><goal name='b'/><plan name='b' goal='b'>" SETS (
        1) "</plan></agent>",
    "A.b is 1; A.goal.b.achieved is 1; A.goal.b.failed is 0" },
  { "/names/member-before-thing",
    "<object name='b'/><agent name='A' speed='b'><belief name='b' value='3'/></agent>",
    "A.speed is 3" },
  { "/names/member-before-built-in",
    "<agent name='A' speed='heading + clock'><belief name='heading' value='3'/><belief name='clock' value='1'/></agent>",
    "A.speed is 4" },
  { "/names/built-in-before-thing",
    "<object name='heading'/><agent name='A' heading='7' speed='heading'/>", "A.speed is 7" },
  { "/names/bound-before-member",
    "<object name='o'/><agent name='A'><belief name='b'/><belief name='n' value='3'/><goal name='g'/><plan goal='g'><bind name='n' to='o'/>" SETS (
        n) "</plan></agent>",
    "A.b is o" },
  { "/names/function-only-before-bracket", "<agent name='Max' x='3'/><agent name='min' x='2'/>",
    "max(Max.x, min.x) is 3; Max(1, 2) is 2" },
  { "/names/like-numbers",
    "<agent name='Nan'/><agent name='A' speed='1/d + 0'><belief name='d' value='4'/><belief name='b'/><belief name='gran' value='Nan'/><goal name='g'/><plan goal='g'>"
    "<set belief='b' to='1/d'/>"
    "</plan></agent>",
    "A.gran is Nan; A.b is 0.25; A.speed is 0.25" },
  { "/names/things-as-values",
    "<agent name='J'><emotion name='glad' base='0.3'/></agent><agent name='A' speed='distance(child)'><belief name='child' value='J'/></agent>",
    "A.child is J; A.child.glad is 0.3" },
  { "/set/agent",
    TRIO,
    "A.fear.decay is 0.5; B.fear.decay is 0.2; A.x is 1.5; A.senses.sight is 8",
    0,
    { "a.FEAR.decay = 30/min", "A.x=1,5", "A.senses.sight=8" } },
  { "/set/kind",
    TRIO,
    "A.fear.decay is 0.5; B.fear.decay is 0.5; C.fear.decay is 0.7; shy.fear.decay is 0.5",
    0,
    { "shy.fear.decay=0.5" } },
  { "/set/level-and-formula",
    TRIO,
    "A.fear is 0.9; A.speed is 1.9",
    0,
    { "A.fear=0.9", "A.speed=1 + fear" } },
  { "/set/trigger",
    WARY "<agent name='A' kind='k'/>",
    "A.e is 0.75",
    0,
    { "A.concern.c.t.amount=0.75" } },
  { "/set/step",
    "<agent name='A'><goal name='g'/><plan name='p' goal='g'><wait name='w' for='9s'/></plan></agent>",
    "A.goal.g.achieved is 1; A.plan.p.w.for is 1",
    1,
    { "A.plan.p.w.for=1s" } },
  { "/set/member",
    "<agent name='e' count='3'/>",
    "e2.speed is 4; e1.speed is 1; e5.speed is 1",
    0,
    { "e2.speed=4", "e.count=5" } },
  { "/set/thing-before-kind",
    "<object name='bowl' kind='bowl'/><object name='other' kind='bowl'/>",
    "bowl.x is 3; other.x is 10",
    0,
    { "bowl.x=3" } },
  { "/set/group-named-as-kind",
    SHY "<agent name='shy' kind='shy' count='2'/>",
    "shy4.speed is 5",
    0,
    { "shy.count=4", "shy.speed=5" } },
  { "/at/agent", TRIO "<at time='1s'><set path='A.fear.decay' to='6/min'/></at>",
    "A.fear.decay is 0.1; B.fear.decay is 0.2", 1 },
  { "/at/kind", TRIO "<at time='1s'><set path='shy.fear.decay' to='0.4'/></at>",
    "A.fear.decay is 0.4; B.fear.decay is 0.4; C.fear.decay is 0.7", 1 },
  { "/at/not-early", TRIO "<at time='1.01s'><stir agent='A' emotion='fear' amount='0.5'/></at>",
    "A.fear is 0.1", 1 },
  { "/at/file-order",
    "<agent name='A'><belief name='b'/></agent><at time='0.09'><set path='A.b' to='2'/></at><at time='0.01'><set path='A.b' to='A.b * 3'/></at>",
    "A.b is 6", 0.1 },
  { "/plan/own-path-in-full",
    "<agent name='A'><emotion name='e'/><goal name='g'/><plan goal='g'><set path='A.e.decay' to='0.3'/><set path='e.rise' to='2'/></plan></agent>",
    "A.e.decay is 0.3; A.e.rise is 2" },
};

static void
test_scenario_defaults (void)
{
  g_autoptr (TestRun) run =
      test_run_new ("<scenario><agent name='A' label='Mr A &amp; co'/></scenario>");
  const TemperModel *model = run->model;
  const TemperBlueprint *blueprint = model->things[0].blueprint;

  g_assert_true (model->duration == 60 && model->step == 0.1 && model->seed == 1);
  g_assert_true (model->clock == 7 * 3600);
  g_assert_true (model->ground.width == 20 && model->ground.height == 12 && !model->ground.wraps);
  g_assert_cmpstr (model->things[0].label, ==, "Mr A & co");
  g_assert_cmpint (blueprint->n_gauges + blueprint->n_beliefs + blueprint->n_goals +
                       blueprint->n_appraisals,
                   ==, 0);
}

static void
test_scattering (void)
{
  const char *text = "<scenario><agent name='e' count='100'/></scenario>";
  g_autoptr (TestRun) run = test_run_new (text);
  g_autoptr (TestRun) same = test_run_new (text);
  g_autoptr (TestRun) other = test_run_new_full (text, (const char *[]){ "seed=2", NULL }, NULL);
  int eighths = 0;

  g_assert_cmpint (run->model->n_agents, ==, 100);
  for (int i = 1; i <= 100; i++) {
    g_autofree char *x = g_strdup_printf ("e%d.x", i);
    g_autofree char *eighth =
        g_strdup_printf ("(e%d.x > 10) + 2 * (e%d.y > 6) + 4 * (e%d.heading > 180)", i, i, i);
    g_assert_cmpfloat (test_run_number (run, x), ==, test_run_number (same, x));
    g_assert_cmpfloat (test_run_number (run, x), !=, test_run_number (other, x));
    eighths |= 1 << (int)test_run_number (run, eighth);
  }
  g_assert_cmpint (eighths, ==, 0xff);
}

static void
test_whole_scenario (void)
{
  g_autoptr (TestRun) run = test_run_new (
      "<scenario version='1' title='Supper' duration='2min' step='0.1s' seed='1' clock='18:30'>"
      "<notes>Two dogs.</notes><world width='16' height='9' edges='wrap'/>"
      "<object name='bowl' kind='bowl' x='8' y='4'/><agent name='Rex' kind='dog' x='1' y='8'/>"
      "<agent name='Pip' kind='dog' x='7' y='4' speed='1 + 0.2 * glad'><senses smell='5'/>"
      "<need name='hunger' start='0.9' rate='0.1/min'/>"
      "<plan name='eat_at_bowl' goal='eat' when='smells(bowl)'><move to='bowl'/>"
      "<consume from='bowl' for='2s' need='hunger' amount='0.9'/>"
      "<set belief='meals' to='meals + 1'/></plan></agent>"
      "<at time='4s'><stir agent='Pip' emotion='fear' amount='0.7'/></at>"
      "<expect name='scared' eventually='Pip.fear.on' by='9s' in='90%'/>"
      "<measure name='fed' first='Pip.meals above 0'/></scenario>");

  g_assert_cmpstr (run->model->title, ==, "Supper");
  g_assert_cmpstr (run->model->notes, ==, "Two dogs.");
  g_assert_true (run->model->last_tick == 1200 && run->model->ground.wraps);
  test_run_to (run, 4);
  assert_reads (run, "Pip.meals is 1 and Pip.fear.on", 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases (cases, check_truths);
  g_test_add_func ("/defaults/scenario", test_scenario_defaults);
  g_test_add_func ("/count/scattered", test_scattering);
  g_test_add_func ("/whole-scenario", test_whole_scenario);
  return g_test_run ();
}
