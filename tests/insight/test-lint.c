/* Each rule of the lint finds its fault, names a mend, and leaves the nearest sound case alone. */

#include "insight/lint/lint.h"
#include "scenario/cases.h"

typedef struct {
  const char *name, *body;
  const char *cause, *mend; /* NULL: nothing is wrong */
} LintCase;

#define A(parts) "<agent name='A'>" parts "</agent>"
#define WAITS(goal) "<plan goal='" goal "'><wait/></plan>"
#define WANTS(when) "<goal name='g' when='" when "'/>" WAITS ("g")
#define TRIES(when) "<goal name='g'/><plan name='p' goal='g' when='" when "'/>"
#define FEAR(more) "<emotion name='fear' " more "/>"
#define THREAT(more) "<concern name='c'><threat emotion='fear' " more "/></concern>"
#define BARKER "<agent name='B'><goal name='g'/><plan goal='g'><sound name='bark'/></plan></agent>"
#define TWO_NEEDS(more)                                                                            \
  "<need name='h' start='0.5' rate='0.01'/><need name='t' start='0.5' rate='0.01'/>"               \
  "<goal name='eat' priority='h' " more "/><goal name='sip' priority='t' " more "/>"               \
  "<plan goal='eat'><consume from='self' need='h' amount='0.02'/></plan>"                          \
  "<plan goal='sip'><consume from='self' need='t' amount='0.02'/></plan>"

static const LintCase in_the_model[] = {
  { "/goal/no-plan", A ("<goal name='g'/>"), "“g” has no plan", "<plan goal=\"g\">" },
  { "/goal/plans-switched-off", A ("<goal name='g'/><plan name='p' goal='g' enabled='false'/>"),
    "has no plan", "Add" },
  { "/goal/switched-off", A ("<goal name='g' priority='1' enabled='false'/>") },
  { "/goal/planned-by-one-agent",
    "<kind name='k'><goal name='g'/></kind><agent name='A' kind='k'/><agent name='B' kind='k'>" WAITS (
        "g") "</agent>" },
  { "/goal/never-wanted", A ("<belief name='n'/>" WANTS ("n above 2")), "“n” is 0", "<set>" },
  { "/goal/wanted-by-a-message",
    A ("<belief name='n'/><goal name='g' when='n'/><plan goal='g'><tell message='n'/></plan>") },
  { "/expectation/after-the-end", "<expect name='e' never='true' from='1h'/>", "never tested",
    "earlier" },
  { "/expectation/at-the-end", "<expect name='e' never='false' from='1min'/>" },
  { "/plan/misspelt-goal", A ("<goal name='escape'/>" WAITS ("escape") WAITS ("escpe")),
    "“escpe” is never pursued", "“escape”" },
  { "/plan/behind-a-sure-one", A ("<goal name='g'/>" WAITS ("g") "<plan name='p' goal='g'/>"),
    "cannot fail", "before it" },
  { "/plan/behind-one-that-may-fail",
    A ("<goal name='g'/><plan goal='g'><move x='1' y='1' for='1s'/></plan><plan goal='g'/>") },
  { "/plan/beyond-a-level", A (FEAR ("start='1'") TRIES ("fear above 1")), "from 0 to 1",
    "Compare" },
  { "/plan/at-the-top-of-a-level", A (FEAR ("start='1'") TRIES ("2 * fear at_least 2")) },
  { "/plan/contradiction", A (TRIES ("time above 8 and x above 1 and time below 2")),
    "rule each other out", "“or”" },
  { "/plan/narrow-but-open", A (TRIES ("time at_least 2 and time at_most 2")) },
  { "/plan/one-way-is-open", A (TRIES ("false or time above 1")) },
  { "/plan/false", A (TRIES ("1 is 2")), "“p” can never apply", "enabled" },
  { "/plan/blind", A (TRIES ("sees(B)")) BARKER, "“sight” has a range of 0", "<senses>" },
  { "/plan/sight-given-later",
    A (TRIES ("sees(B)")) BARKER "<at time='1'><set path='A.senses.sight' to='9'/></at>" },
  { "/plan/no-such-thing", A ("<senses smell='9'/>" TRIES ("smells(cheese)")), "kind “cheese”",
    "Add one" },
  { "/concern/deaf", A (FEAR ("") THREAT ("when='hears(bark)' amount='1'")) BARKER,
    "concern “c” can never apply", "“hearing”" },
  { "/concern/each-without-senses",
    A (FEAR ("") THREAT ("each='dog' when='true' amount='1'")) "<agent name='B' kind='dog'/>",
    "no senses", "<senses>" },
  { "/threshold/no-rise",
    A (FEAR ("rise='0'") THREAT ("when='time above 1' amount='1'") WANTS ("fear.on")),
    "“fear” cannot be reached", "“rise” is 0" },
  { "/threshold/never-stirred", A (FEAR ("base='0.2' threshold='0.6'")), "never passes 0.2",
    "lower the threshold" },
  { "/threshold/nobody-cares", A (FEAR ("")) },
  { "/threshold/decay-wins",
    A (FEAR ("threshold='0.5' decay='0.2'") THREAT ("when='true' rate='0.1'")), "passes 0.01",
    "Stir" },
  { "/threshold/rate-wins", A (FEAR ("threshold='0.5'") THREAT ("when='true' rate='0.1'")) },
  { "/threshold/levels-off",
    A (FEAR ("threshold='0.5' decay='1' curve='exponential'") THREAT ("when='true' rate='0.4'")),
    "passes 0.42", "Stir" },
  { "/threshold/pokes-fall-short",
    A (FEAR ("threshold='0.5'")) "<at time='1'><stir agent='A' emotion='fear' amount='0.4'/></at>",
    "passes 0.4", "Stir" },
  { "/threshold/pokes-add-up",
    A (FEAR (
        "base='0.1' threshold='0.8'")) "<at time='1'><stir agent='A' emotion='fear' amount='0.7'/></at>" },
  { "/threshold/stirred-by-another",
    A (FEAR ("threshold='0.9'")) "<agent name='B'><goal name='g'/><plan goal='g'>"
                                 "<stir agent='A' emotion='fear' amount='0.1'/></plan></agent>" },
  { "/threshold/need-stands-still", A ("<need name='n'/>" WANTS ("n.on")), "cannot be reached",
    "“rate”" },
  { "/threshold/body", A ("<body/>" WANTS ("thirst.on")) },
  { "/sound/misspelt", A ("<senses hearing='9'/>" WANTS ("hears(brak)")) BARKER,
    "Nobody makes the sound “brak”", "“bark”" },
  { "/sound/made", A ("<senses hearing='9'/>" WANTS ("hears(BARK)")) BARKER },
  { "/sound/expected", "<agent name='A'/><expect name='e' never='A.told(help)'/>",
    "Nobody sends the message “help”", "<tell>" },
  { "/name/of-a-thing", A ("<belief name='b'/>") BARKER, "“b” hides the agent", "Rename" },
  { "/name/of-the-thing-held", A ("<belief name='b' value='B'/>") BARKER },
  { "/name/of-a-kind", A ("<belief name='ball'/>") "<object name='o' kind='ball'/>",
    "hides the kind", "another name" },
  { "/name/of-an-unused-kind", A ("<belief name='ball'/>") },
  { "/name/built-in", A ("<belief name='speed'/>"), "built-in word", "another name" },
  { "/name/bound",
    A ("<belief name='n'/><goal name='g'/><plan goal='g'><bind name='n' to='self'/></plan>"),
    "own <belief>", "another name" },
  { "/name/one-of-several",
    "<agent name='A' kind='dog'/><object name='bowl' kind='bowl'/><object name='o' kind='bowl'/>",
    "nearest of the 2", "Rename" },
  { "/built-in-kinds", "<agent name='A' kind='cat'/><agent name='B' kind='human'/>" },
};

static const LintCase in_a_run[] = {
  { "/run/dithering", A (TWO_NEEDS ("")), "A dithers between", "“commitment”" },
  { "/run/committed", A (TWO_NEEDS ("commitment='0.1'")) },
  { "/run/flicker",
    A (FEAR ("decay='0.5'")
           THREAT ("when='not goal.run.running' rate='1'") "<goal name='g' priority='0'/><goal name='run' when='fear.on' while='fear.on' retry='0'/>" WAITS (
               "g") WAITS ("run")),
    "dithers between “g” and “run”", "“release”" },
  { "/run/unused", A ("<goal name='g' when='time above 99'/><plan name='late' goal='g'/>"),
    "“late” is never used", "why not" },
  { "/run/left-to-chance",
    A ("<goal name='g'/><plan goal='g' when='random() below 0.5'/><plan goal='g'/>") },
};

static char *
lint (const char *text, bool runs)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperModel) model = temper_load_text ("test.xml", text, NULL, diagnostics);

  if (model)
    temper_lint_model (model, diagnostics);
  if (model && runs)
    temper_lint_run (model, NULL, diagnostics);
  return temper_diagnostics_to_text (diagnostics);
}

static void
check_case (const LintCase *each, bool runs)
{
  g_autofree char *text = in_scenario (each->body);
  g_autofree char *report = lint (text, runs);

  if (!each->cause) {
    g_assert_cmpstr (report, ==, "");
    return;
  }
  assert_contains (report, "test.xml:1:");
  assert_contains (report, ": warning: ");
  assert_contains (report, each->cause);
  assert_contains (report, each->mend);
  g_assert_cmpstr (strchr (report, '\n'), ==, "\n");
}

static void
check_model (gconstpointer each)
{
  check_case (each, false);
}

static void
check_run (gconstpointer each)
{
  check_case (each, true);
}

static void
test_examples_are_clean (void)
{
  g_auto (GStrv) examples = test_list_examples ();

  for (int i = 0; examples[i]; i++) {
    g_autofree char *text = test_read_source_file (examples[i]);
    g_autofree char *report = lint (text, true);
    if (*report)
      g_test_fail_printf ("%s: %s", examples[i], report);
  }
  g_assert_cmpuint (g_strv_length (examples), >=, 7);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases (in_the_model, check_model);
  add_cases (in_a_run, check_run);
  g_test_add_func ("/examples-are-clean", test_examples_are_clean);
  return g_test_run ();
}
