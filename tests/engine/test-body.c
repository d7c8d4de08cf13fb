/* MAGE's body through the engine. Expected values are the paper's, or follow from its equations. */

#include "engine/rules.h"

#define HOUR 3600.0
#define DAY 86400.0
#define SLOW(step, inside) "<scenario duration='30d' step='" step "'>" inside "</scenario>"
#define BODY(attributes) "<body " attributes "/>"
#define MALE_NEED 1648.75
#define MEAL(kind) "<object name='dish' kind='" kind "'/>"
#define NOSE "<senses smell='30'/>"
#define USED(factor, seconds) (MALE_NEED * (factor) * (seconds) / DAY)
#define LOST(seconds) (1600.0 * (seconds) / DAY)

static const Rule rules[] = {
  { "starts-at-its-set-points",
    AGENT (BODY ("")) "<agent name='B'>" BODY (
        "sex='female' weight='60' height='165' age='30'") "</agent>",
    { { 0, "A.body.energy", MALE_NEED },
      { 0, "B.body.energy", 1320.25 },
      { 0, "B.body.resting_need", 1320.25 },
      { 0, "A.body.water", 42000 },
      { 0, "B.body.water", 30000 },
      { 0, "A.body.bladder", 0 },
      { 0, "A.body.sleep_pressure", 0.17 },
      { 0, "A.hunger.grade", 1 },
      { 0, "A.thirst.grade + A.urination.grade + A.sleepiness.grade + A.body.asleep", 0 } } },
  { "a-need-is-its-grade-in-fifths-and-on-from-3",
    AGENT (BODY ("bladder='330' energy='1400'")),
    { { 0, "A.urination", 0.6 },
      { 0, "A.urination.on", 1 },
      { 0, "A.hunger", 0.4 },
      { 0, "A.hunger.on", 0 } } },
  { "grades-come-on-time",
    SLOW ("1min", AGENT (BODY (""))),
    { { 32 * HOUR, "A.thirst.grade", 3 } },
    { { "A grade thirst", "22680 45360 113400" },
      { "A grade urination", "28800 36000 47520 57600 64860 93660 100860 112380" },
      { "A accident body", "64800" } } },
  { "each-activity-has-its-cost",
    SLOW ("1min", "<agent name='A'><body activity='idle'/></agent><agent name='B'><body/></agent>"
                  "<agent name='C'><body activity='light'/></agent>"
                  "<agent name='D'><body activity='medium'/></agent>"
                  "<agent name='E'><body activity='high'/></agent>"),
    { { HOUR, "A.body.energy", MALE_NEED - USED (1, HOUR) },
      { HOUR, "B.body.energy", MALE_NEED - USED (1.3, HOUR) },
      { HOUR, "C.body.energy", MALE_NEED - USED (2.8, HOUR) },
      { HOUR, "D.body.energy", MALE_NEED - USED (3.8, HOUR) },
      { HOUR, "E.body.energy", MALE_NEED - USED (6, HOUR) },
      { HOUR, "B.body.water", 42000 - LOST (HOUR) },
      { HOUR, "C.body.water", 42000 - LOST (HOUR) - 300 },
      { HOUR, "D.body.water", 42000 - LOST (HOUR) - 500 },
      { HOUR, "E.body.water", 42000 - LOST (HOUR) - 1100 },
      { 5 * HOUR, "E.body.energy", 0 } } },
  { "activity-follows-the-step",
    SLOW ("1s",
          "<world width='900'/>" AGENT (BODY ("") DOES (
              "<move x='460' y='6'/><move x='480' y='6' pace='2'/><move x='510' y='6' pace='3'/>"
              "<wait for='10s' activity='medium'/><sleep for='10s'/>"))),
    { { 5, "A.body.activity is light", 1 },
      { 15, "A.body.activity is medium", 1 },
      { 25, "A.body.activity is high", 1 },
      { 35, "A.body.activity is medium", 1 },
      { 45, "A.body.activity is idle", 1 },
      { 50, "A.body.energy", MALE_NEED - USED (2.8 + 3.8 + 6 + 3.8 + 1, 10) },
      { 55, "A.body.activity is resting", 1 } } },
  { "a-short-walk-is-a-share-of-a-long-tick",
    SLOW ("1min", AGENT (BODY ("") DOES ("<move x='16' y='6'/>"))),
    { { 60, "A.body.energy", MALE_NEED - USED (2.8, 6) - USED (1.3, 54) } } },
  { "food-is-used-up-at-50-g-a-minute",
    SLOW ("1s", "<object name='dish' kind='beef' stock='100'/>" AGENT (
                    NOSE BODY ("water='41000'") DOES ("<consume from='dish'/>"))),
    { { 60, "dish.stock", 50 },
      { 120, "dish.stock", 0 },
      { 120, "A.body.energy", MALE_NEED + 190 - USED (1.3, 120) },
      { 120, "A.goal.g.achieved", 1 } } },
  { "a-meal-for-a-need-ends-at-grade-0",
    SLOW ("1s", MEAL ("beef") AGENT (NOSE BODY ("energy='1000'")
                                         DOES ("<consume from='dish' need='hunger'/>"))),
    { { 416, "A.goal.g.achieved", 0 }, { 417, "A.goal.g.achieved", 1 } } },
  { "food-without-nutrients-still-meets-the-need",
    SLOW ("1s", MEAL ("bowl") AGENT (NOSE BODY ("energy='600' factor_resting='0'") DOES (
                    "<consume from='dish' need='hunger' amount='0.4' for='10s'/>"))),
    { { 0, "A.hunger.grade", 4 }, { 10, "A.hunger.grade", 2 } } },
  { "voiding-leaves-the-water-alone",
    SLOW ("1s", AGENT (BODY ("bladder='400' base_urine='0'") DOES ("<void/>"))),
    { { 10, "A.body.bladder", 200 },
      { 19, "A.goal.g.achieved", 0 },
      { 20, "A.goal.g.achieved", 1 },
      { 20, "A.body.water", 42000 - LOST (20) },
      { 20, "A.body.accidents", 0 } } },
  { "voiding-stops-with-its-step",
    SLOW ("1s", AGENT (BODY ("bladder='400' base_urine='0'") DOES ("<void for='5s'/>"))),
    { { 30, "A.body.bladder", 300 } } },
  { "a-full-bladder-empties-by-itself",
    SLOW ("1s", AGENT (BODY ("bladder='460' base_urine='0'"))),
    { { 0, "A.urination.grade", 5 },
      { 10, "A.body.bladder", 260 },
      { 30, "A.body.bladder", 0 },
      { 30, "A.body.accidents", 1 } } },
  { "ties-go-to-urination-thirst-sleepiness-hunger",
    AGENT (BODY (
        "bladder='350' water='39500' sleep_pressure='0.5' energy='1000'")) "<at time='1s'><set path='A.body.bladder' to='0'/></at>"
                                                                           "<at time='2s'><set path='A.body.water' to='42000'/></at>"
                                                                           "<at time='3s'><set path='A.body.sleep_pressure' to='0.2'/></at>"
                                                                           "<at time='4s'><set path='A.body.bladder' to='400'/></at>",
    { { 0, "A.urination.grade + A.thirst.grade + A.sleepiness.grade + A.hunger.grade", 12 },
      { 0, "A.urination.wins and not A.thirst.wins", 1 },
      { 1, "A.thirst.wins and not A.sleepiness.wins", 1 },
      { 2, "A.sleepiness.wins and not A.hunger.wins", 1 },
      { 3, "A.hunger.wins", 1 },
      { 4, "A.urination.wins and not A.hunger.wins", 1 } } },
  { "stirring-a-need-moves-its-level",
    AGENT (BODY (
        "base_urine='0' water_loss='0'") "<need name='hunger' start='0.8'/>") "<at time='1s'><stir agent='A' need='urination' amount='0.5'/></at>"
                                                                              "<at time='2s'><set path='A.thirst' to='1'/><set path='A.body.activity' to='high'/></at>",
    { { 0, "A.body.energy", MALE_NEED / 2 },
      { 1, "A.body.bladder", 290 },
      { 2, "A.thirst.grade", 5 },
      { 3, "A.body.activity", 4 } } },
  { "forced-sleep-stops-every-plan",
    SLOW ("1min",
          AGENT (BODY ("sleep_pressure='0.67'") COUNTER
                 "<goal name='g' priority='9'/><plan goal='g'><repeat><wait for='1min'/>" COUNT
                 "</repeat></plan>")),
    { { 0, "A.body.asleep", 1 },
      { 6 * HOUR, "A.n", 0 },
      { 7 * HOUR, "A.body.asleep", 0 },
      { 7 * HOUR, "A.n", 7 } } },
  /* 4 h * ln (0.5 / 0.12) is 5.708 h. The bladder reaches grade 3 after 2 h, and grade 4 after 4.8
     h. */
  { "sleep-persists-but-yields-to-grade-4",
    SLOW (
        "1min",
        AGENT (BODY (
            "sleep_pressure='0.5' bladder='280'") "<goal name='rest' priority='sleepiness'/><plan goal='rest'><sleep/></plan>"
                                                  "<goal name='work' when='time above 1h and goal.work.achieved is 0' priority='1'/>"
                                                  "<plan goal='work'/>"
                                                  "<goal name='go' when='urination.on' priority='urination' commitment='1'/>"
                                                  "<plan goal='go'><void/></plan>")),
    { { 4.75 * HOUR, "A.body.asleep and A.goal.go.held and A.goal.work.held", 1 },
      { 4.8 * HOUR, "A.goal.go.running and not A.body.asleep", 1 },
      { 5 * HOUR, "A.body.asleep and A.body.bladder below 10", 1 },
      { 6 * HOUR, "A.goal.rest.achieved and not A.body.asleep", 1 } } },
  { "a-sleeper-walks-back-to-bed",
    SLOW (
        "1s",
        "<object name='cot' x='2' y='6'/><object name='pot' x='18' y='6'/>" AGENT (NOSE BODY (
            "sleep_pressure='0.5'") "<goal name='rest'/><plan goal='rest'><sleep at='cot'/></plan>"
                                    "<goal name='go' when='urination.on' priority='0.9'/>"
                                    "<plan goal='go'><void at='pot'/></plan>") "<at time='20s'><set path='A.body.bladder' to='410'/></at>"),
    { { 5, "A.body.asleep", 0 },
      { 19, "A.body.asleep and A.x is 2.5", 1 },
      { 40, "A.x", 17.5 },
      { 90, "A.body.asleep and A.x is 2.5 and A.body.bladder below 1", 1 } } },
  { "without-a-body-sleep-is-a-wait",
    AGENT (DOES ("<void/><sleep for='2s'/>")),
    { { 2, "A.goal.g.achieved", 0 }, { 2.1, "A.goal.g.achieved", 1 } } },
  { "the-best-balance-is-tried-first",
    AGENT ("<need name='a' start='0.6'/><need name='b' start='0.4'/><goal name='g'/>"
           "<plan name='plain' goal='g'><wait for='1s'/><fail/></plan>"
           "<plan name='one' goal='g' supports='a' undermines='b'><wait for='1s'/><fail/></plan>"
           "<plan name='last' goal='g'/>"
           "<plan name='two' goal='g' supports='0.5*a, b'><wait for='1s'/><fail/></plan>"),
    { { 0, "A.plan.one.balance", 0.2 }, { 4, "A.plan.two.balance", 0.7 } },
    { { "A plan_started plain", "0" },
      { "A plan_started two", "1" },
      { "A plan_started one", "2" },
      { "A plan_started last", "3" } } },
  { "layers-settle-ties-before-ranks",
    AGENT ("<goal name='think' rank='9'/><goal name='feel' layer='emotional' rank='5'/>"
           "<goal name='live' layer='physiological'/><goal name='urgent' priority='0.6'/>"
           "<plan goal='think'><wait for='1s'/></plan><plan goal='feel'><wait for='1s'/></plan>"
           "<plan goal='live'><wait for='1s'/></plan><plan goal='urgent'><wait for='1s'/></plan>"),
    { { 4, "A.goal.think.achieved", 1 } },
    { { "A goal_achieved urgent", "1" },
      { "A goal_achieved live", "2" },
      { "A goal_achieved feel", "3" } } },
};

static TestRun *
run_body (const char *attributes, const char *step)
{
  g_autofree char *text = g_strdup_printf (SLOW ("%s", AGENT ("<body %s/>")), step, attributes);

  return test_run_new (text);
}

static double
hours_at (const TestRun *run, TemperEventKind kind, int nth)
{
  return test_run_time_of (run, test_run_event (run, "A", kind, NULL, nth)) / HOUR;
}

static void
test_sleep_cycle (void)
{
  g_autoptr (TestRun) run = run_body ("", "1s");

  test_run_to (run, 42 * HOUR);

  const double falls = hours_at (run, TEMPER_EVENT_SLEEP_FORCED, 0);
  const double wakes = hours_at (run, TEMPER_EVENT_WOKE, 0);
  g_assert_cmpfloat_with_epsilon (
      test_run_event (run, "A", TEMPER_EVENT_SLEEP_FORCED, NULL, 0)->value, 0.67, 1e-4);
  g_assert_cmpfloat_with_epsilon (falls, 16.786, 0.001);
  g_assert_cmpfloat_with_epsilon (wakes - falls, 6.879, 0.001);
  g_assert_cmpfloat_with_epsilon (hours_at (run, TEMPER_EVENT_SLEEP_FORCED, 1) - wakes, 17.851,
                                  0.001);
}

static void
assert_settles_on (const char *attributes, double bedtime, double rising)
{
  g_autoptr (TestRun) run = run_body (attributes, "20s");

  test_run_to (run, 14 * DAY);
  g_assert_cmpfloat_with_epsilon (fmod (7 + hours_at (run, TEMPER_EVENT_SLEEP_FORCED, 12), 24),
                                  bedtime, 1.0 / 60);
  g_assert_cmpfloat_with_epsilon (fmod (7 + hours_at (run, TEMPER_EVENT_WOKE, 12), 24), rising,
                                  1.0 / 60);
}

static void
test_circadian_sleep (void)
{
  assert_settles_on ("circadian='true' asleep_tau='4.2h' wake_limit='0.17'", 22 + 57.0 / 60, 7);
  assert_settles_on ("circadian='true'", 23.5, 7 + 47.0 / 60);
}

/* The paper's Tables 5, 7, 8 and 10, on either side of each bound. */
static void
test_bounds_of_grades (void)
{
  static const struct {
    const char *level, *need;
    double bounds[5], deeper;
    bool top_is_strict;
  } tables[] = {
    { "water", "thirst", { 41580, 41160, 39900, 39060, 37800 }, -1, true },
    { "energy", "hunger", { MALE_NEED, 1483.875, 1154.125, 824.375, 494.625 }, -1, false },
    { "bladder", "urination", { 200, 250, 330, 400, 450 }, 1, true },
    { "sleep_pressure", "sleepiness", { 0.2, 0.3, 0.44, 0.55, 0.62 }, 0.001, false },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++) {
    for (int probe = 0; probe < 15; probe++) {
      const int grade = probe / 3 + 1;
      const int side = probe % 3 - 1;
      const bool reaches = side > 0 || (side == 0 && !(grade == 5 && tables[i].top_is_strict));
      g_autofree char *start = g_strdup_printf (
          "%s='%s'", tables[i].level,
          temper_digits (tables[i].bounds[grade - 1] + side * tables[i].deeper).text);
      g_autofree char *path = g_strdup_printf ("A.%s.grade", tables[i].need);
      g_autoptr (TestRun) run = run_body (start, "1s");
      if (test_run_number (run, path) != grade - !reaches)
        g_test_fail_printf ("%s gives grade %g", start, test_run_number (run, path));
    }
  }
}

static void
test_foods (void)
{
  static const struct {
    const char *kind;
    double water, energy;
  } foods[] = {
    { "apple", 84.5, 50 }, { "grapes", 81.8, 65 }, { "milk", 93, 67 },     { "broccoli", 89, 25 },
    { "tomato", 94, 13 },  { "cucumber", 95, 11 }, { "chicken", 60, 120 }, { "beef", 65, 190 },
    { "juice", 88.3, 45 }, { "beer", 92, 43 },     { "wine", 86.8, 82 },   { "water", 100, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (foods); i++) {
    g_autofree char *text =
        g_strdup_printf (SLOW ("10s", MEAL ("%s") AGENT (NOSE BODY ("water='41000'") DOES (
                                          "<consume from='dish' for='2min'/>"))),
                         foods[i].kind);
    g_autoptr (TestRun) run = test_run_new (text);
    test_run_to (run, 180);
    assert_reads (run, "dish.stock", 900);
    assert_reads (run, "A.body.water", 41000 + foods[i].water - LOST (180));
    assert_reads (run, "A.body.energy", MALE_NEED + foods[i].energy - USED (1.3, 180));
  }
}

static void
test_excess_urine (void)
{
  for (int k = 1250; k <= 12500; k *= 10) {
    g_autofree char *attributes = g_strdup_printf ("water='43000' excess_urine='%d'", k);
    g_autoptr (TestRun) run = run_body (attributes, "1s");
    const double excess = k * 1000.0 / 43000;
    test_run_to (run, 36);
    g_assert_cmpfloat_with_epsilon (100 * test_run_number (run, "A.body.bladder"), 25 + excess,
                                    excess / 200);
    assert_reads (run, "A.body.water + A.body.bladder", 43000 - LOST (36) + 0.25);
  }
}

static void
test_absorption (void)
{
  g_autoptr (TestRun) run = test_run_new (SLOW (
      "1min", MEAL ("water") AGENT (NOSE BODY ("water='41000' water_loss='0' absorption='30min'")
                                        DOES ("<consume from='dish' for='1min'/>"))));

  test_run_to (run, 1800);
  assert_reads (run, "A.body.unabsorbed", 50 * exp (-1));
  assert_reads (run, "A.body.water", 41000 + 50 * (1 - exp (-1)));
}

static void
assert_steps_agree (const char *attributes)
{
  static const char *const levels[] = { "A.body.water", "A.body.energy", "A.body.bladder",
                                        "A.body.sleep_pressure", "A.body.accidents" };
  g_autoptr (TestRun) fine = run_body (attributes, "1s");
  g_autoptr (TestRun) coarse = run_body (attributes, "60s");

  for (int minute = 10; minute <= 48 * 60; minute += 10) {
    test_run_to (fine, 60 * minute);
    test_run_to (coarse, 60 * minute);
    for (gsize i = 0; i < G_N_ELEMENTS (levels); i++) {
      const double expected = test_run_number (fine, levels[i]);
      if (fabs (test_run_number (coarse, levels[i]) - expected) > 0.01 * expected)
        g_test_fail_printf ("with %s, %s differs at minute %d", attributes, levels[i], minute);
    }
  }
}

static void
test_levels_do_not_depend_on_the_step (void)
{
  assert_steps_agree ("");
  assert_steps_agree ("circadian='true' activity='light' energy='9000'");
  assert_steps_agree ("water='44000' excess_urine='12500'");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_rules ("body", rules, G_N_ELEMENTS (rules));
  g_test_add_func ("/body/sleep-cycle", test_sleep_cycle);
  g_test_add_func ("/body/circadian-sleep", test_circadian_sleep);
  g_test_add_func ("/body/bounds-of-grades", test_bounds_of_grades);
  g_test_add_func ("/body/foods", test_foods);
  g_test_add_func ("/body/excess-urine", test_excess_urine);
  g_test_add_func ("/body/absorption", test_absorption);
  g_test_add_func ("/body/levels-do-not-depend-on-the-step", test_levels_do_not_depend_on_the_step);
  return g_test_run ();
}
