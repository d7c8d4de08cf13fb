/* The numbers that are expected here follow from the rules in docs/pac.md. */

#include "insight/asking.h"

/* B barks at 1, 2, 3 and 4 s. Each adds 2 × 0.1, so the third takes A from 0.5 to 0.7. */
static const char barks[] = STAGE (
    "<agent name='A'><senses hearing='9'/>\n"
    "<emotion name='fear' base='0.1' threshold='0.65' rise='2' decay='0'/>\n"
    "<concern name='safety'><threat name='barked_at' when='hears(bark)' emotion='fear' amount='0.1'/></concern>\n"
    "<goal name='rest' priority='0.3'/><goal name='get_away' when='fear.on' priority='fear'/>\n" WAITS (
        "rest")
        WAITS (
            "get_away") "</agent>\n"
                        "<agent name='B'><goal name='guard'/><plan name='bark_on' goal='guard'>"
                        "<repeat times='4'><wait for='1s'/><sound name='bark'/></repeat><wait/></plan></agent>");

static void
test_from_action_to_act (void)
{
  static const gint64 ticks[] = { 50, 31, 50, 31, 31, 31, 31, 30 };
  static const int lines[] = { 5, 5, 4, 4, 2, 3, 3, 6 };
  g_autoptr (TemperExplanation) chain = ask_deeply (barks, 5, NULL, 0);

  assert_chain (chain, "Action, Plan, Priority, Goal, Threshold, Concern, Percept, Act",
                PHRASES ("A waits.", "“do get away”",
                         "“get away”, with priority 0.90, outranks “rest”, with 0.30.",
                         "because A’s “fear” is on (0.70)",
                         "at 0.70 it reaches its threshold of 0.65",
                         "amount of 0.1, times A’s rise of 2, takes “fear” from 0.50 to 0.70",
                         "3 times since 0:01.1", "1 more time, at 0:04.1", "A hears “bark” from B.",
                         "B makes the sound “bark”."));
  for (int i = 0; i < chain->n_links; i++) {
    g_assert_cmpint (chain->links[i]->tick, ==, ticks[i]);
    g_assert_cmpint (temper_place_line (chain->links[i]->place), ==, lines[i]);
  }
  g_assert_cmpint (chain->onward, ==, temper_model_find_thing (chain->model, "B"));
}

static void
test_going_on (void)
{
  g_autoptr (TemperExplanation) chain = ask_deeply (barks, 5, NULL, 1);

  assert_chain (
      chain,
      "Action, Plan, Priority, Goal, Threshold, Concern, Percept, Act, Plan, Priority, Start",
      PHRASES ("B starts “bark on”", "B has the goal “guard” from the start."));
  g_assert_cmpint (chain->onward, ==, TEMPER_NONE);
}

#define EATER(need, more)                                                                          \
  STAGE ("<agent name='A'><need name='hunger' " need "/>"                                          \
         "<goal name='eat' when='hunger.on' priority='hunger'/>" WAITS ("eat") "</agent>" more)

static void
test_ends (void)
{
  assert_answer (EATER ("rate='0.1'", ""), 6, NULL, "Action, Plan, Priority, Goal, Time",
                 PHRASES ("0:05.0  Time", "grows, by 0.1 a second"));
  assert_answer (EATER ("start='0.7'", ""), 6, NULL, "Action, Plan, Priority, Goal, Start",
                 PHRASES ("starts at 0.70, which is at least its threshold of 0.5"));
  assert_answer (EATER ("", "\n<at time='2s'><stir agent='A' need='hunger' amount='0.6'/></at>"), 6,
                 NULL, "Action, Plan, Priority, Goal, Threshold, Script",
                 PHRASES ("0:02.0  Script", "stirred by 0.6.  [test.xml:2]"));
  assert_answer (EATER ("start='0.2'", ""), 6, NULL, "Goal",
                 PHRASES ("no goal is held", "“hunger” is off (0.20, below its threshold of 0.5)"));
}

#define WAITER(inside, when, more)                                                                 \
  STAGE ("<agent name='A'>" inside "<goal name='g' when='" when "'/>" WAITS ("g") "</agent>" more)

/* None of these has been so from the start, though no event tells of the change. */
static void
test_quiet_changes (void)
{
  assert_answer (WAITER ("<emotion name='e' start='0.9' decay='0.1'/>", "e below 0.7", ""), 5, NULL,
                 "Action, Plan, Priority, Goal, Time",
                 PHRASES ("0:02.1  Time", "returns to its base point"));
  assert_answer (WAITER ("<emotion name='e' start='0.9' decay='0.1'/>", "e above 0.7", ""), 1, NULL,
                 "Action, Plan, Priority, Goal, Start", PHRASES ("so from the start"));
  assert_answer (WAITER ("", "speed above 2", "<at time='1s'><set path='A.speed' to='3'/></at>"), 5,
                 NULL, "Action, Plan, Priority, Goal, Script",
                 PHRASES ("0:01.0  Script", "is set to 3"));
  assert_answer (WAITER ("<body/>", "body.bladder above 50",
                         "<at time='1s'><set path='A.body.bladder' to='60'/></at>"),
                 5, NULL, "Action, Plan, Priority, Goal, Script",
                 PHRASES ("is 60 ml (above 50 ml)", "is set to 60"));
  assert_answer (WAITER ("<goal name='h' priority='0'/><plan goal='h'><wait for='1s'/>"
                         "<set path='speed' to='3'/><wait/></plan>",
                         "speed above 2", ""),
                 5, NULL, "Action, Plan, Priority, Goal, Action, Plan, Start",
                 PHRASES ("plan sets “speed” to 3"));
  assert_answer (WAITER ("<mood decay='1'/>", "mood.pleasure above -0.1 and time above 1",
                         "<at time='0.5s'><set path='A.mood.pleasure' to='-1'/></at>"),
                 5, NULL, "Action, Plan, Priority, Goal, Time",
                 PHRASES ("mood returns towards its resting point"));
}

#define SETS(path, seconds, value)                                                                 \
  "<goal name='h' priority='0'/><plan goal='h'><wait for='" seconds "'/><set path='" path          \
  "' to='" value "'/><wait/></plan>"
#define ENTRY(seconds, value) "<at time='" seconds "'><set path='A.speed' to='" value "'/></at>"
#define LATE "speed above 2 and time at_least 9"

static void
test_the_latest_writer_is_named (void)
{
  static const char *const cases[][2] = {
    { WAITER (SETS ("speed", "2", "3"), "speed above 2", ENTRY ("1", "2")),
      "plan sets “speed” to 3" },
    { WAITER (SETS ("speed", "2", "4"), LATE, ENTRY ("1", "3")), "plan sets “speed” to 4" },
    { WAITER (SETS ("speed", "1", "4"), LATE, ENTRY ("2", "3")), "is set to 3" },
    /* Within a tick the entries come before the plans. */
    { WAITER (SETS ("speed", "1", "4"), LATE, ENTRY ("1", "3")), "plan sets “speed” to 4" },
    /* A decides in the tick in which _B sets its speed again, and still sees the old one. */
    { WAITER ("", "_B.speed above 2 and time at_least 9",
              "<agent name='_B'>" SETS (
                  "speed", "9", "4") "</agent><at time='1'><set path='_B.speed' to='3'/></at>"),
      "is set to 3" },
    { WAITER (
          "<goal name='h' priority='0'/><plan goal='h'><set path='speed' to='4'/><wait for='2'/><set path='speed' to='1'/><wait/></plan>",
          "speed below 2 and time above 1", ""),
      "plan sets “speed” to 1" },
    { WAITER ("<body/>", "body.bladder above 50",
              "<agent name='B'>" SETS ("A.body.bladder", "1", "60") "</agent>"),
      "B sets A’s" },
    { WAITER ("<body/>" SETS ("body.bladder", "1", "60"), "body.bladder above 50", ""), "to 60" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TemperExplanation) chain = ask_deeply (cases[i][0], 10, NULL, 0);
    g_assert_cmpint (chain->n_links, >, 4);
    assert_contains (chain->links[4]->text, cases[i][1]);
  }
}

static void
test_each (void)
{
  assert_answer (
      STAGE (
          "<kind name='walker'><goal name='go'/><plan goal='go'><move x='10' y='6'/></plan></kind>"
          "<agent name='B' kind='walker' x='5' y='6'/><agent name='A'><senses sight='3'/>"
          "<goal name='meet' each='walker'/>" WAITS ("meet") "</agent>"),
      5, NULL, "Action, Plan, Priority, Goal, Percept, Act",
      PHRASES ("0:02.0  Percept", "A perceives B.", "B goes"));
}

/* By the end of the tick the plan has emptied the need, and the priority with it. */
static void
test_numbers_are_those_of_the_choice (void)
{
  assert_answer (
      STAGE ("<agent name='A'><need name='urge' rate='0.1'/>"
             "<goal name='rest' priority='0.3'/>" WAITS (
                 "rest") "<goal name='act' when='urge.on' priority='urge'/>"
                         "<plan goal='act'><stir need='urge' amount='-1'/><wait/></plan></agent>"),
      5, NULL, "Action, Plan, Priority, Goal, Time",
      PHRASES ("“act”, with priority 0.50, outranks “rest”, with 0.30."));
}

/* In the tick in which B lowers its flag, A still sees it raised. */
static void
test_others_are_seen_as_they_were (void)
{
  assert_answer (
      STAGE ("<agent name='A'><goal name='go' when='time at_least 2 and A0.flag'/>" WAITS (
          "go") "</agent>"
                "<agent name='A0'><belief name='flag' value='1'/><goal name='g'/>"
                "<plan goal='g'><wait for='2s'/><set belief='flag' to='0'/></plan></agent>"),
      3, NULL, "Action, Plan, Priority, Goal, Time",
      PHRASES ("the time is 0:02.0 (at least 0:02.0) and A0’s “flag” is 1"));
}

static void
test_fallback (void)
{
  assert_answer (
      STAGE ("<object name='door' x='19' y='6'/><agent name='A' x='1' y='6'><senses sight='30'/>"
             "<belief name='keys' value='0'/><goal name='leave'/>"
             "<plan name='unlock' goal='leave' when='keys above 0'><wait/></plan>"
             "<plan name='walk' goal='leave'><move to='door' for='2s'/></plan>"
             "<plan name='sulk' goal='leave'><wait/></plan></agent>"),
      3, NULL, "Action, Plan, Plan, Priority, Start",
      PHRASES ("“unlock” does not apply, because A’s “keys” is 0 (not above 0).",
               "“walk” has been tried", "the 2 s allowed for the step “move” have run out"));
}

static void
test_appraisal (void)
{
  assert_answer (
      STAGE (
          "<agent name='A'><emotion name='anger'/><belief name='toy' value='1'/>"
          "<goal name='keep' failed_when='not toy' importance='0.8'/>" WAITS ("keep") "<goal name='shout' when='anger.on'/>" WAITS (
              "shout") "</agent>"
                       "<agent name='B'><goal name='steal'/>"
                       "<plan goal='steal'><wait for='1s'/><set path='A.toy' to='0'/></plan></agent>"),
      2, NULL, "Action, Plan, Priority, Goal, Threshold, Appraisal, Goal, Act",
      PHRASES ("the rule “anger” applies", "from 0.00 to 0.80", "because A’s “toy” is 0.",
               "The blame goes to B.", "B sets A’s “toy” to 0."));
}

static void
test_rounds_are_folded (void)
{
  static const char counter[] = STAGE (
      "<agent name='A'><belief name='laps'/><goal name='run' when='laps below 99' retry='0s'/>"
      "<plan goal='run'><wait for='1s'/><set belief='laps' to='laps + 1'/></plan></agent>");
  g_autoptr (TemperExplanation) whole = ask_deeply (counter, 8.5, NULL, 100);

  assert_answer (counter, 8.5, NULL, "Action, Plan, Priority, Goal, Action, Plan, Earlier",
                 PHRASES ("“laps” is 8 (below 99)", "an earlier round of “run”"));
  g_assert_cmpint (whole->links[whole->n_links - 1]->kind, ==, TEMPER_LINK_START);
}

/* The paper's man holds 42 l, and loses 1% of it in 6.3 hours. */
static void
test_body (void)
{
  assert_answer (
      "<scenario duration='7h' step='1min'><agent name='A'><body/>"
      "<goal name='drink' when='thirst.grade at_least 1'/>" WAITS ("drink") "</agent></scenario>",
      7 * 3600, NULL, "Action, Plan, Priority, Goal, Body, Time",
      PHRASES ("6:18:00  Body", "rises to grade 1", "grade 1 begins at 41580 ml", "1600 ml a day"));
}

static void
test_forced_sleep (void)
{
  static const char sleeper[] =
      "<scenario duration='2min' step='1min'><agent name='A'><body sleep_pressure='0.6699'/>"
      "<goal name='work'/>" WAITS ("work") "</agent></scenario>";

  assert_answer (sleeper, 120, NULL, "Body, Time", PHRASES ("limit of 0.67", "sleep pressure"));
  assert_answer (sleeper, 120, "work", "Body", PHRASES ("too tired to wake for “work”"));
}

/* The forces of the paper's hostage case, with gamma 0.5. */
#define HOSTAGE(roll)                                                                                                            \
  STAGE (                                                                                                                        \
      "<agent name='B'><profile dominance='51' aggression='10' nurturance='2'/>"                                                 \
      "<plan name='order' goal='lead'><motive primary='dominance' secondary='aggression' opposing='nurturance'/></plan></agent>" \
      "<agent name='A'><profile nurturance='31' affiliation='31' achievement='-13'/><goal name='answer'/>"                       \
      "<plan name='obey' goal='answer'><motive primary='achievement'/><wait/></plan>"                                            \
      "<plan name='refuse' goal='answer'><motive primary='nurturance' secondary='affiliation' opposing='achievement'/>"          \
      "<contest against='B.plan.order' " roll "/><wait/></plan></agent>")

static void
test_motives (void)
{
  assert_answer (HOSTAGE ("die='0'"), 1, NULL,
                 "Action, Plan, Motive, Plan, Contest, Priority, Start",
                 PHRASES ("“obey” has a force of −13", "A loses the contest with B, 53 to 55.",
                          "53: nurturance (31) + 0.5 × affiliation (31) − 0.5 × achievement (−13)",
                          "55: dominance (51) + 0.5 × aggression (10) − 0.5 × nurturance (2)"));
  assert_answer (HOSTAGE ("die='0'"), 0, "obey",
                 "Plan, Action, Plan, Motive, Plan, Contest, Priority, Start",
                 PHRASES ("In fact A is following “obey”."));
}

/* With a roll of 0 against it, B's 55 is beaten by any roll from 3: 18 of 20. */
static void
test_victory (void)
{
  static const char scenario[] = HOSTAGE ("against_roll='0'");

  assert_answer (
      scenario, 1, NULL, "Action, Contest, Plan, Motive, Priority, Start",
      PHRASES ("A wins the contest with B", "chance was 90%", "“refuse” has a force of 53"));
  assert_answer (scenario, 1, "obey", "Motive, What if",
                 PHRASES ("force of −13 is less than that of “refuse”, 53", "a force above 53"));
}

/* At rest and with a full intrusion, only the rule for a medium external state fires. */
static void
test_amygdala (void)
{
  assert_answer (
      STAGE ("<agent name='B' x='3' y='6'/><agent name='A' x='1' y='6'><senses sight='9'/>"
             "<amygdala intrusion='4 / distance(B)'/><emotion name='fear'/>"
             "<goal name='bolt' when='fear.on'/>" WAITS ("bolt") "</agent>"),
      1, NULL, "Action, Plan, Priority, Goal, Threshold, Amygdala, Percept",
      PHRASES (
          "a level of 1.00, from intrusion (1.00), smelled fear (0.00)",
          "fires at 1.00: If an intruder is near and the external state is medium, fear is high.",
          "B is 2 m away"));
}

/* With one will, the integral is its level times the value. */
static void
test_atoms (void)
{
  assert_answer (
      STAGE ("<agent name='A'><goal name='live'/><plan goal='live'><improvise/></plan><repertoire>"
             "<will name='rest' start='0.8' base='0.8'/>"
             "<atom name='nap' part='upper'><serves will='rest' value='0.5'/></atom>"
             "<atom name='read' part='upper'><serves will='rest' value='0.25'/></atom>"
             "</repertoire></agent>"),
      0, NULL, "Action, Scores, Start",
      PHRASES ("“nap” scores 0.400", "“rest” (level 0.80 × value 0.5)",
               "The best of the rest is “read”, at 0.200.", "starts at 0.80"));
}

static void
test_contagion (void)
{
  static const char scare[] = STAGE (
      "<agent name='B' x='9'><emotion name='fear' decay='0'/></agent>"
      "<agent name='A'><senses sight='3'/><emotion name='fear' decay='0'/><contagion name='fear' susceptibility='1'/>"
      "<goal name='bolt' when='fear.on'/>" WAITS (
          "bolt") "</agent>"
                  "<at time='1s'><stir agent='B' emotion='fear' amount='0.8'/></at>");
  g_autoptr (TemperExplanation) whole = ask_deeply (scare, 9, NULL, 1);

  assert_answer (
      scare, 9, NULL, "Action, Plan, Priority, Goal, Threshold, Contagion, Percept, Threshold",
      PHRASES ("A catches “fear” from B.", "B shows “fear” at 0.80", "B’s “fear” turns on"));
  g_assert_cmpint (whole->links[whole->n_links - 1]->kind, ==, TEMPER_LINK_SCRIPT);
}

static void
test_mood (void)
{
  assert_answer (WAITER ("<mood rest_pleasure='0.5'/>", "mood.pleasure above 0.2", ""), 1, NULL,
                 "Action, Plan, Priority, Goal, Start",
                 PHRASES ("the pleasure of A’s mood is 0.50 (above 0.2)"));
}

static void
test_text_stays_text (void)
{
  g_autoptr (TemperExplanation) chain = ask_deeply (
      STAGE ("<agent name='A' label='%s&#10;%n'><goal name='g' label='{self}&#10;'/>" WAITS (
          "g") "</agent>"),
      1, NULL, 0);

  g_assert_cmpstr (chain->links[3]->text, ==, "%s %n has the goal “{self}” from the start.");
}

static void
test_step_done_to_oneself (void)
{
  g_autoptr (TemperExplanation) chain =
      ask_deeply (STAGE ("<agent name='A'><need name='n' start='1'/><goal name='g'/><plan goal='g'>"
                         "<consume from='self' need='n' amount='0.1' for='5'/></plan></agent>"),
                  1, NULL, 0);

  g_assert_cmpstr (chain->links[0]->text, ==, "A feeds.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/why/from-action-to-act", test_from_action_to_act);
  g_test_add_func ("/why/going-on", test_going_on);
  g_test_add_func ("/why/ends", test_ends);
  g_test_add_func ("/why/quiet-changes", test_quiet_changes);
  g_test_add_func ("/why/the-latest-writer-is-named", test_the_latest_writer_is_named);
  g_test_add_func ("/why/each", test_each);
  g_test_add_func ("/why/numbers-are-those-of-the-choice", test_numbers_are_those_of_the_choice);
  g_test_add_func ("/why/others-are-seen-as-they-were", test_others_are_seen_as_they_were);
  g_test_add_func ("/why/fallback", test_fallback);
  g_test_add_func ("/why/appraisal", test_appraisal);
  g_test_add_func ("/why/rounds-are-folded", test_rounds_are_folded);
  g_test_add_func ("/why/body", test_body);
  g_test_add_func ("/why/forced-sleep", test_forced_sleep);
  g_test_add_func ("/why/motives", test_motives);
  g_test_add_func ("/why/victory", test_victory);
  g_test_add_func ("/why/amygdala", test_amygdala);
  g_test_add_func ("/why/atoms", test_atoms);
  g_test_add_func ("/why/contagion", test_contagion);
  g_test_add_func ("/why/mood", test_mood);
  g_test_add_func ("/why/text-stays-text", test_text_stays_text);
  g_test_add_func ("/why/step-done-to-oneself", test_step_done_to_oneself);
  return g_test_run ();
}
