#include "insight/asking.h"

#define AGENT(inside) STAGE ("<agent name='A'>" inside "</agent>")

/* Whether the expression holds at the time, if an entry there sets the path. */
static bool
holds_with (const char *scenario, double seconds, const char *path, double value, const char *test)
{
  g_autoptr (GString) text = g_string_new (scenario);
  g_autofree char *entry =
      g_strdup_printf ("<at time='%s'><set path='A.%s' to='%s'/></at></scenario>",
                       temper_digits (seconds).text, path, temper_digits (value).text);

  g_string_replace (text, "</scenario>", entry, 1);

  g_autoptr (TestRun) run = test_run_new (text->str);
  test_run_to (run, seconds);
  return test_run_number (run, test) != 0;
}

/* The value that is told turns the decision, and the hundredth before it does not. */
static void
assert_turns (const char *scenario, double seconds, const char *absent, double value,
              double short_of, const char *test)
{
  g_autoptr (TemperExplanation) chain = ask_deeply (scenario, seconds, absent, 0);
  int at = 0;

  while (at < chain->n_links && !chain->links[at]->path)
    at++;
  g_assert_cmpint (at, <, chain->n_links);
  g_assert_cmpfloat_with_epsilon (chain->links[at]->value, value, 1e-9);
  g_assert_true (holds_with (scenario, seconds, chain->links[at]->path, value, test));
  g_assert_false (holds_with (scenario, seconds, chain->links[at]->path, short_of, test));
}

static void
test_threshold (void)
{
  static const char calm[] =
      AGENT ("<emotion name='fear' start='0.615' decay='0.1'/>"
             "<goal name='flee' when='fear.on' while='fear.on'/>" WAITS ("flee"));

  assert_answer (calm, 2, "flee", "Goal, What if, Time",
                 PHRASES ("“fear” is off (0.4", "below its threshold of 0.5)",
                          "threshold of 0.41 or lower", "would then have pursued “flee”",
                          "0:01.2"));
  assert_turns (calm, 2, "flee", 0.41, 0.42, "A.goal.flee.running");
}

static void
test_threshold_the_other_way (void)
{
  static const char afraid[] = AGENT ("<emotion name='fear' base='0.7'/>"
                                      "<goal name='eat' when='not fear.on'/>" WAITS ("eat"));

  assert_turns (afraid, 2, "eat", 0.71, 0.7, "A.goal.eat.running");
}

static void
test_no_turn_for_two_false_clauses (void)
{
  assert_answer (AGENT ("<emotion name='fear' base='0.3'/><belief name='n' value='2'/>"
                        "<goal name='g' when='fear.on and n above 5 and n below 9'/>" WAITS ("g")),
                 1, "g", "Goal",
                 PHRASES ("“fear” is off (0.30", "and A’s “n” is 2 (not above 5)."));
}

static void
test_limit (void)
{
  assert_answer (
      STAGE ("<agent name='B' x='4' y='5'/><agent name='A' x='1' y='1'><senses sight='9'/>"
             "<goal name='g' when='distance(B) below 3'/>" WAITS ("g") "</agent>"),
      1, "g", "Goal, What if",
      PHRASES ("B is 5 m away (not below 3 m)",
               "With 5.01 m or more in place of the limit of 3 m"));
}

/* At 2 s "time above 2" is false, and at 10:00:02 so is "clock below 10:00". */
static void
test_limit_of_time (void)
{
  assert_answer (AGENT ("<goal name='g' when='time above 4'/>" WAITS ("g")), 2, "g",
                 "Goal, What if", PHRASES ("With 0:01.9 or less"));
  assert_answer (AGENT ("<goal name='g' when='time at_least 4'/>" WAITS ("g")), 2, "g",
                 "Goal, What if", PHRASES ("With 0:02.0 or less"));
  assert_answer (
      "<scenario clock='10:00'><agent name='A'><goal name='g' when='clock below 9h'/>" WAITS (
          "g") "</agent></scenario>",
      2, "g", "Goal, What if", PHRASES ("With 10:01 or more"));
}

#define RIVALS(first, second)                                                                      \
  AGENT ("<goal name='first' " first "/><goal name='second' " second "/>" WAITS ("first")          \
             WAITS ("second"))

static void
test_outranked (void)
{
  static const char lower[] = RIVALS ("priority='0.6' commitment='0.1'", "priority='0.4'");

  assert_answer (lower, 1, "second", "Goal, Priority, What if, Start",
                 PHRASES ("“first”, with priority 0.60, outranks “second”, with 0.40."));
  assert_turns (lower, 1, "second", 0.71, 0.7, "A.goal.second.running");
  assert_answer (RIVALS ("priority='0.6' commitment='0.2'", "priority='0.7' when='time above 0'"),
                 1, "second", "Goal, Priority, What if, Start",
                 PHRASES ("at 0.70, but not by more than the commitment of 0.2"));
}

static void
test_ties (void)
{
  static const char *const cases[][3] = {
    { RIVALS ("rank='2'", ""), "1", "by its rank, 2 against 0" },
    { RIVALS ("layer='physiological'", "rank='9'"), "1", "the body’s goals come first" },
    { RIVALS ("", ""), "1", "already under way" },
    { RIVALS ("", ""), "0", "it stands first" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_answer (cases[i][0], *cases[i][1] - '0', "second", "Goal, Priority, What if, Start",
                   PHRASES ("both have priority 0.50", cases[i][2]));
}

static void
test_not_adopted (void)
{
  assert_answer (AGENT ("<goal name='g' when='true' enabled='false'/>" WAITS ("g")), 1, "g", "Goal",
                 PHRASES ("switched off"));
  assert_answer (
      AGENT ("<goal name='g' when='true' retry='5s'/><plan goal='g'><wait for='1s'/></plan>"), 2,
      "g", "Goal, Goal", PHRASES ("retry of 5 s lasts until 0:06.0", "0:01.0", "achieves"));
  assert_answer (AGENT ("<goal name='g'/><plan goal='g'/>"), 2, "g", "Goal, Goal",
                 PHRASES ("only once, at the start", "achieves"));
  assert_answer (AGENT ("<goal name='g' each='dog'/>" WAITS ("g")), 2, "g", "Goal",
                 PHRASES ("A perceives no dog"));
  assert_answer (
      AGENT (
          "<concern name='c'><threat when='sees(dog)' adopt='g'/></concern><goal name='g'/>" WAITS (
              "g")),
      2, "g", "Goal", PHRASES ("waits for the concern “c”", "A sees no dog"));
}

static void
test_subgoal (void)
{
  assert_answer (
      AGENT ("<goal name='top' when='time above 9'/>"
             "<plan name='p' goal='top'><achieve goal='sub'/></plan>" WAITS ("sub")),
      2, "sub", "Goal, Plan, Goal, What if",
      PHRASES ("only ever a subgoal", "“p” is a plan for the goal “top”", "(not above 0:09.0)"));
}

static void
test_no_plan_applies (void)
{
  assert_answer (
      AGENT ("<goal name='g' when='true' retry='9s'/>"
             "<plan name='p' goal='g' when='sees(dog)'><wait/></plan>"),
      2, "g", "Goal, Goal, Start",
      PHRASES ("none of its plans applies", "“p” does not apply, because A sees no dog."));
  assert_answer (AGENT ("<goal name='g'/>"), 2, "g", "Goal, Goal, Start",
                 PHRASES ("there is no plan for it"));
}

static void
test_plans (void)
{
  static const char plans[] =
      AGENT ("<emotion name='rage' base='0.3'/><need name='n' start='0.5'/><goal name='g'/>"
             "<plan name='fight' goal='g' when='rage.on'><wait/></plan>"
             "<plan name='try' goal='g' while='time below 1'><wait/></plan>"
             "<plan name='snack' goal='g' when='time above 0' supports='0.5*n'><wait/></plan>"
             "<plan name='dine' goal='g' when='time above 0' supports='n'><wait/></plan>"
             "<plan name='idle' goal='g'><wait/></plan>");

  assert_answer (
      plans, 2, "fight", "Plan, What if",
      PHRASES ("“rage” is off (0.30", "threshold of 0.3 or lower", "have followed “fight”"));
  assert_answer (plans, 2, "try", "Plan, Plan",
                 PHRASES ("has tried “try” already", "breaks off", "0:01.0 (not below 0:01.0)"));
  assert_answer (plans, 2, "snack", "Motive, What if",
                 PHRASES ("balance of 0.25 is less than that of “dine”, 0.50", "0.5 × n (0.50)"));
  assert_answer (plans, 2, "idle", "Plan", PHRASES ("“dine” stands before it"));
}

static void
test_asleep (void)
{
  static const char sleeper[] = AGENT (
      "<body sleep_pressure='0.5' bladder='260'/><goal name='sleep' priority='0.1'/><plan goal='sleep'><sleep/></plan>"
      "<goal name='relieve' when='time above 1' priority='urination'/>" WAITS (
          "relieve") "<goal name='drink' when='thirst.grade at_least 1'/>" WAITS ("drink"));

  assert_answer (sleeper, 2, "relieve", "Body", PHRASES ("is at grade 2, and it takes grade 4"));
  assert_answer (sleeper, 2, "drink", "Goal, What if", PHRASES ("grade 1 begins at 41580 ml"));
}

/* With one will, an atom's score is its level times the value. */
static void
test_atoms (void)
{
  static const char improviser[] = AGENT (
      "<goal name='live'/><plan goal='live'><improvise/></plan><repertoire><will name='rest' start='0.8' base='0.8'/>"
      "<atom name='nap' part='upper'><serves will='rest' value='0.5'/></atom>"
      "<atom name='read' part='upper'><serves will='rest' value='0.25'/></atom>"
      "<atom name='lie' part='lower' object='bed'><serves will='rest'/></atom></repertoire>");

  assert_answer (
      improviser, 0, "read", "Scores, Scores, Start",
      PHRASES ("“read” scores 0.200, and “nap”, for the same part of the body, scores 0.400."));
  assert_answer (improviser, 0, "lie", "Scores", PHRASES ("does not know where any bed is"));
  assert_answer (improviser, 0, "nap", "Scores, Action, Scores, Start",
                 PHRASES ("In fact A has chosen “nap”."));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/why-not/threshold", test_threshold);
  g_test_add_func ("/why-not/threshold-the-other-way", test_threshold_the_other_way);
  g_test_add_func ("/why-not/no-turn-for-two-false-clauses", test_no_turn_for_two_false_clauses);
  g_test_add_func ("/why-not/limit", test_limit);
  g_test_add_func ("/why-not/limit-of-time", test_limit_of_time);
  g_test_add_func ("/why-not/outranked", test_outranked);
  g_test_add_func ("/why-not/ties", test_ties);
  g_test_add_func ("/why-not/not-adopted", test_not_adopted);
  g_test_add_func ("/why-not/subgoal", test_subgoal);
  g_test_add_func ("/why-not/no-plan-applies", test_no_plan_applies);
  g_test_add_func ("/why-not/plans", test_plans);
  g_test_add_func ("/why-not/asleep", test_asleep);
  g_test_add_func ("/why-not/atoms", test_atoms);
  return g_test_run ();
}
