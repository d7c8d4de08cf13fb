#include "scenario/differences.h"
#include "support/support.h"

static TemperModel *
load (const char *content)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autofree char *text = g_str_has_prefix (content, "<scenario")
                              ? g_strdup (content)
                              : g_strdup_printf ("<scenario>%s</scenario>", content);
  TemperModel *model = temper_load_text (
      "test.xml", text, &(TemperLoadOptions){ .keeps_declarations = true }, diagnostics);

  if (!model)
    g_error ("%s", temper_diagnostics_to_text (diagnostics));
  return model;
}

static char *
word_time (const TemperModel *model, double seconds)
{
  return g_strdup (temper_digits_time (seconds, 1).text);
}

static GPtrArray *
differences_of (const char *first, const char *second, guint most)
{
  g_autoptr (TemperModel) one = load (first);
  g_autoptr (TemperModel) other = load (second);

  return temper_differences ((const TemperModel *const[]){ one, other },
                             (const char *const[]){ "A", "B" }, word_time, most);
}

static void
assert_differ (const char *first, const char *second, const char *expected)
{
  g_autoptr (GPtrArray) found = differences_of (first, second, 50);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < found->len; i++) {
    const TemperDifference *difference = found->pdata[i];
    g_string_append (text, i > 0 ? "; " : "");
    if (difference->sentence)
      g_string_append (text, difference->sentence);
    else
      g_string_append_printf (text, "%s %s|%s", difference->path,
                              difference->values[0] ? difference->values[0] : "not set",
                              difference->values[1] ? difference->values[1] : "not set");
  }
  g_assert_cmpstr (text->str, ==, expected);
}

#define KINDS "<kind name='j'><emotion name='e'/></kind><kind name='k' extends='j'/>"

static void
test_a_kind_differs_only_if_it_is_another (void)
{
  const char *plain = KINDS "<agent name='a' kind='k' label='A'/>";
  const char *tuned =
      KINDS "<agent name='a' kind='k' label='A'><emotion name='e' threshold='0.3'/></agent>";

  assert_differ (tuned, plain, "a.e.threshold 0.3|0.5");
  assert_differ (plain, tuned, "a.e.threshold 0.5|0.3");
  assert_differ (plain, KINDS "<agent name='a' kind='j'/>", "a.kind k|j");
  assert_differ (KINDS "<agent name='a' kind='k' count='2'/>",
                 KINDS "<agent name='a' kind='j' count='2'/>", "a.kind k|j");
}

static void
test_settings_go_by_path (void)
{
  assert_differ ("<agent name='a' x='1'><emotion name='e' threshold='0.3'/></agent>",
                 "<agent name='a' x='2'><emotion name='e' decay='0.2'/><senses sight='4'/></agent>",
                 "a.x 1|2; a.e.threshold 0.3|0.5; a.e.decay 0.05|0.2; a.senses.sight 0|4");
  assert_differ ("<scenario duration='2min' seed='4'><world edges='wrap'/></scenario>",
                 "<scenario clock='9:30'/>",
                 "seed 4|1; duration 2min|60; clock 7:00|9:30; world.edges wrap|wall");
  assert_differ (
      "<agent name='a'><goal name='g' when='time above 1'/><plan name='p' goal='g'><wait for='1s'/><wait for='2s'/></plan></agent>",
      "<agent name='a'><goal name='g'/><plan name='p' goal='g'><wait for='1s'/><wait for='3s'/></plan></agent>",
      "a.plan.p.wait[2].for 2s|3s; a.goal.g.when time above 1|not set");
}

static void
test_what_comes_to_the_same_is_left_out (void)
{
  assert_differ (
      "<kind name='k'><emotion name='e' rise='2' threshold='50%'/></kind><agent name='a' kind='k'/>",
      "<notes>x</notes><!-- y --><kind name='k'/><agent name='a' kind='k'><emotion name='e' rise='2.0'/></agent>"
      "<expect name='z' always='1'/><experiment name='t'><vary path='a.e.rise' low='1' high='2'/></experiment>",
      "");
}

static void
test_a_group_speaks_for_its_members (void)
{
  assert_differ ("<agent name='ewe' count='30' speed='1'/>",
                 "<agent name='ewe' count='40' speed='2'/><agent name='ewe7' speed='3'/>",
                 "ewe.speed 1|2; ewe7.speed 1|3; ewe.count 30|40");
}

static void
test_structure_is_told_in_words (void)
{
  assert_differ (
      "<agent name='a'><goal name='g'/><plan name='p' goal='g'><wait/></plan></agent>",
      "<agent name='a'><emotion name='joy'/><goal name='g'/><plan name='p' goal='g'><say text='x'/><wait/></plan></agent>"
      "<object name='b'/><world><wall x1='1' y1='1' x2='2' y2='2'/></world>",
      "The steps of a.plan.p are “wait” in A, but “say, wait” in B.; "
      "a has the emotion “joy” only in B.; b is only in B.; world has one more wall in B.");
  assert_differ (
      "<agent name='a'><goal name='g'/><plan name='p' goal='g'/><plan name='q' goal='g'/></agent>",
      "<agent name='a'><goal name='g'/><plan name='q' goal='g'/><plan name='p' goal='g'/></agent>",
      "a has its plans in another order.");
}

static void
test_entries_go_by_time_and_path (void)
{
  assert_differ (
      "<agent name='a'><emotion name='e'/></agent><at time='5s'><set path='a.e.rise' to='2'/></at>",
      "<agent name='a'><emotion name='e'/></agent><at time='5s'><set path='a.e.rise' to='3'/>"
      "<stir agent='a' emotion='e' amount='0.2'/><stir agent='a' emotion='e' amount='0.1'/></at>",
      "a.e.rise from 0:05.0 2|3; a.e, stirred at 0:05.0 not set|0.2 + 0.1");
}

static void
test_any_two_examples_can_be_compared (void)
{
  g_auto (GStrv) examples = test_list_examples ();

  for (int i = 0; examples[i]; i++) {
    g_autofree char *one = test_read_source_file (examples[i]);
    g_autofree char *other = test_read_source_file (examples[examples[i + 1] ? i + 1 : 0]);
    g_autoptr (GPtrArray) none =
        differences_of (strstr (one, "<scenario"), strstr (one, "<scenario"), 3);
    g_autoptr (GPtrArray) many =
        differences_of (strstr (one, "<scenario"), strstr (other, "<scenario"), 3);

    g_assert_cmpuint (none->len, ==, 0);
    g_assert_cmpuint (many->len, ==, 3);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/differences/settings-go-by-path", test_settings_go_by_path);
  g_test_add_func ("/differences/kinds", test_a_kind_differs_only_if_it_is_another);
  g_test_add_func ("/differences/the-same-is-left-out", test_what_comes_to_the_same_is_left_out);
  g_test_add_func ("/differences/a-group-speaks-for-its-members",
                   test_a_group_speaks_for_its_members);
  g_test_add_func ("/differences/structure-in-words", test_structure_is_told_in_words);
  g_test_add_func ("/differences/entries", test_entries_go_by_time_and_path);
  g_test_add_func ("/differences/any-two-examples", test_any_two_examples_can_be_compared);
  return g_test_run ();
}
