/* Inheriting a repertoire, changing it by path and by form, and what is wrong with one. */

#include "model/repertoire.h"
#include "scenario/adopt.h"
#include "scenario/cases.h"
#include "scenario/parts.h"
#include "scenario/repertoire-edit.h"

#define KIND                                                                                                          \
  "<kind name='idler'><repertoire interaction='0.5'>"                                                                 \
  "<group name='body'><will name='rest' start='0.8'/><will name='food' start='0.4'/></group>"                         \
  "<context name='day'/>"                                                                                             \
  "<atom name='nap'><serves will='rest' value='0.5'/><serves will='food' value='0.25'/><suits context='day'/></atom>" \
  "</repertoire></kind>"
#define IDLER(parts)                                                                               \
  KIND "<agent name='A' kind='idler'>" parts "</agent><agent name='B' kind='idler'/>"
#define CHANGED(parts) IDLER ("<repertoire>" parts "</repertoire>")

static const TruthCase truths[] = {
  { "/merge/one-will", CHANGED ("<will name='REST' weight='3'/>"),
    "A.will.rest is 0.8; A.atom.nap.score is 0.325; B.atom.nap.score is 0.25; A.repertoire.interaction is 0.5" },
  { "/merge/one-link", CHANGED ("<atom name='nap'><serves will='food' value='1'/></atom>"),
    "A.atom.nap.score is 0.4" },
  { "/merge/a-link-off", CHANGED ("<atom name='nap'><serves will='food' enabled='false'/></atom>"),
    "A.atom.nap.score is 0.2" },
  { "/merge/a-will-off", CHANGED ("<will name='food' enabled='false'/>"),
    "A.will.food is 0; A.atom.nap.score is 0.4" },
  { "/merge/a-group-off", CHANGED ("<group name='body' enabled='false'/>"),
    "A.will.rest is 0; B.will.rest is 0.8" },
  { "/merge/an-atom-off", CHANGED ("<atom name='nap' enabled='false'/>"), "A.atom.nap.score is 0" },
  /* With s = 1/9, either of two equal wills measures 0.75. */
  { "/merge/a-group", CHANGED ("<group name='body' interaction='0.75'/>"),
    "A.atom.nap.score is 0.1 + 0.3 * 0.75; B.atom.nap.score is 0.25" },
  { "/merge/a-will-moves",
    CHANGED ("<group name='body' interaction='0.75'/><group><will name='rest'/></group>"),
    "A.atom.nap.score is 0.25; A.will.rest is 0.8" },
  { "/paths/overrides",
    IDLER (""),
    "A.will.rest is 1; B.will.rest is 0.8; B.will.food.weight is 3; A.atom.nap.serves.rest.effect is -0.5",
    0,
    { "A.will.rest=1", "idler.will.food.weight=3", "A.atom.nap.serves.rest.effect=-0.5" } },
  { "/paths/a-group",
    IDLER (""),
    "A.group.body.interaction is 0.3",
    0,
    { "A.group.body.interaction=0.3" } },
  { "/paths/at",
    IDLER (
        "") "<at time='1'><set path='A.atom.nap.suits.day.value' to='0.5'/><set path='idler.will.food.weight' to='0'/></at>",
    "A.atom.nap.score is 0.2; B.atom.nap.score is 0.4", 1 },
  { "/paths/a-member-keeps-its-name",
    IDLER ("<belief name='repertoire' value='7'/><emotion name='will' base='0.3'/>"),
    "A.repertoire is 7; A.will is 0.3; A.will.rest is 0.8; A.will.base is 0.2",
    0,
    { "A.will.start=0.3", "A.will.base=0.2" } },
};

typedef struct {
  const char *name, *body, *message;
} Mistake;

static const Mistake mistakes[] = {
  { "/error/unknown-will", CHANGED ("<atom name='eat'><serves will='fod'/></atom>"),
    "Unknown name “fod”. Did you mean “food”?" },
  { "/error/unknown-context", CHANGED ("<atom name='nap'><suits context='dya'/></atom>"),
    "Did you mean “day”?" },
  { "/error/unknown-companion", CHANGED ("<atom name='nap' with='face, lowr'/>"),
    "Unknown name “lowr”. Did you mean “lower”?" },
  { "/error/unknown-stirred-will",
    IDLER ("") "<at time='1'><stir agent='A' will='rst' amount='1'/></at>",
    "Did you mean “rest”?" },
  { "/error/a-will-in-two-groups",
    CHANGED ("<will name='x'/><group><group><will name='X'/></group></group>"),
    "Duplicate name “X”" },
  { "/error/a-will-served-twice",
    CHANGED ("<atom name='a'><serves will='rest'/><serves will='Rest'/></atom>"),
    "Duplicate name “Rest”" },
  { "/error/no-will", CHANGED ("<atom name='a'><serves/></atom>"), "<serves> lacks “will”" },
  { "/error/an-extreme-root", IDLER ("<repertoire interaction='1'/>"), "above 0 and below 1" },
  { "/error/an-extreme-group", CHANGED ("<group interaction='0'/>"), "above 0 and below 1" },
  { "/error/an-object-is-no-number", CHANGED ("<atom name='nap' object='3'/>"),
    "is not an agent or object" },
  { "/error/a-score-is-not-set",
    IDLER ("") "<at time='1'><set path='A.atom.nap.score' to='1'/></at>", "read but not set" },
  { "/warning/an-idle-atom", CHANGED ("<atom name='yawn'/>"), "warning: “yawn” serves no will" },
  { "/warning/an-idle-switch", CHANGED ("<atom name='npa' enabled='false'/>"),
    "switches nothing off" },
  { "/warning/no-repertoire",
    "<agent name='A'><goal name='g'/><plan goal='g'><improvise/></plan></agent>",
    "warning: <improvise> fails" },
};

static void
check_mistake (gconstpointer data)
{
  const Mistake *mistake = data;
  g_autofree char *text = in_scenario (mistake->body);
  g_autofree char *printed = test_check (text);

  assert_contains (printed, mistake->message);
}

static void
test_too_many_wills (void)
{
  g_autoptr (GString) text = g_string_new ("<scenario><agent name='A'><repertoire>");

  for (int i = 0; i <= TEMPER_MOST_WILLS; i++)
    g_string_append_printf (text, "<will name='w%d'/>", i);

  g_autofree char *printed =
      test_check (g_string_append (text, "</repertoire></agent></scenario>")->str);
  assert_contains (printed, "256 of <will>, which is the limit");
}

static void
assert_edit_reads (TemperEdit *edit, const char *expression, double expected)
{
  g_autoptr (TestRun) run = test_run_new (temper_edit_text (edit));

  test_run_to (run, 1);
  assert_reads (run, expression, expected);
}

#define IN_A(setting, count, ...)                                                                  \
  (&(TemperAddress){                                                                               \
      { { TEMPER_ELEMENT_AGENT, "A" }, { TEMPER_ELEMENT_REPERTOIRE }, __VA_ARGS__ },               \
      2 + (count),                                                                                 \
      TEMPER_SETTING_##setting })

static void
test_a_form_writes_only_what_it_changes (void)
{
  g_autofree char *text = in_scenario (IDLER ("<look/>"));
  g_autoptr (TestRun) run = test_run_new (text);
  g_autoptr (TemperEdit) edit = temper_edit_new (text);
  const TemperAddress *value =
      IN_A (SERVICE, 2, { TEMPER_ELEMENT_ATOM, "nap" }, { TEMPER_ELEMENT_SERVES, "food" });

  g_assert_true (temper_edit_assign (edit, run->model, value, "1"));
  assert_edit_reads (edit, "A.atom.nap.score", 0.4);
  g_assert_cmpint (
      temper_edit_find (edit, IN_A (NONE, 1, { TEMPER_ELEMENT_ATOM, "nap" }))->n_children, ==, 1);
  g_assert_true (temper_edit_assign (edit, run->model, value, NULL));
  g_assert_null (temper_edit_find (edit, IN_A (NONE, 0, { 0 })));

  g_assert_true (
      temper_edit_remove_part (edit, run->model, IN_A (NONE, 1, { TEMPER_ELEMENT_WILL, "food" })));
  assert_edit_reads (edit, "A.will.food + B.will.food", 0.4);
  g_assert_false (
      temper_edit_add_part (edit, run->model, IN_A (NONE, 0, { 0 }), TEMPER_ELEMENT_WILL, "rest"));
  g_assert_true (
      temper_edit_add_part (edit, run->model, IN_A (NONE, 0, { 0 }), TEMPER_ELEMENT_WILL, "fun"));
  g_assert_true (temper_edit_add_part (edit, run->model,
                                       IN_A (NONE, 1, { TEMPER_ELEMENT_ATOM, "nap" }),
                                       TEMPER_ELEMENT_SERVES, "fun"));
  assert_edit_reads (edit, "A.atom.nap.score", (0.4 + 0.5) / 2);
}

static void
test_any_agent_can_be_given_one (void)
{
  static const char text[] = "<scenario><agent name='A'/></scenario>";
  g_autoptr (TestRun) run = test_run_new (text);
  g_autoptr (TemperEdit) edit = temper_edit_new (text);
  g_autoptr (TemperHeritage) heritage = temper_heritage_new (run->model, text);

  g_assert_true (temper_edit_add_repertoire (
      edit, heritage, &(TemperAddress){ { { TEMPER_ELEMENT_AGENT, "A" } }, 1 }));
  assert_edit_reads (edit, "A.repertoire.choices", 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases (truths, check_truths);
  add_cases (mistakes, check_mistake);
  g_test_add_func ("/error/too-many-wills", test_too_many_wills);
  g_test_add_func ("/edit/a-form-writes-only-what-it-changes",
                   test_a_form_writes_only_what_it_changes);
  g_test_add_func ("/edit/any-agent-can-be-given-one", test_any_agent_can_be_given_one);
  return g_test_run ();
}
