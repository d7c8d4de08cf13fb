#include "insight/sentence.h"
#include "insight/story.h"
#include "support/support.h"

static void
keep_line (const TemperStoryLine *line, void *text)
{
  g_string_append_printf (text, "%d %s\n", (int)line->tick, line->text);
}

static void
assert_story (const char *things, const char *expected)
{
  g_autofree char *text = g_strconcat ("<scenario step='1s'>", things, "</scenario>", NULL);
  g_autoptr (TestRun) run = test_run_new (text);
  g_autoptr (GString) told = g_string_new (NULL);
  g_autoptr (TemperStory) story = temper_story_new (run->model, keep_line, told);

  test_run_to (run, 12);
  for (guint i = 0; i < run->events->len; i++)
    temper_story_add (story, &g_array_index (run->events, TemperEvent, i));
  temper_story_finish (story);
  g_assert_cmpstr (told->str, ==, expected);
}

static void
test_plain_sentences (void)
{
  assert_story (
      "<agent name='Ann'><emotion name='glad' decay='0.1'/><goal name='rest_up'/><plan goal='rest_up'><wait for='3s'/></plan></agent>",
      "0 Ann takes up the goal “rest up”.\n3 Ann achieves “rest up”. Ann’s “glad” turns on at 0.50. Ann’s “glad” turns off.\n");
}

static void
test_a_file_gives_its_own_sentences (void)
{
  assert_story (
      "<agent name='a' label='{target} %s'><goal name='g' target='b' story='{self} seeks {target}.' story_end=''/><plan goal='g'/></agent><agent name='b'/>",
      "0 {target} %s seeks b.\n");
  assert_story (
      "<agent name='a'><goal name='g' story='{self} seeks {target}.' story_end=''/><plan goal='g'/></agent>",
      "0 a takes up the goal “g”.\n");
}

static void
test_repeats_are_told_now_and_then (void)
{
  assert_story (
      "<agent name='a'><goal name='g' story=''/><plan goal='g'><repeat><say text='one&#10;two'/><wait for='1s'/></repeat></plan></agent>",
      "0 a says “one two”\n8 a says “one two”\n");
}

static void
test_status_gives_the_numbers (void)
{
  g_autoptr (TestRun) run = test_run_new (
      "<scenario><agent name='a'><goal name='low' priority='0.25'/><goal name='high' priority='0.75'/>"
      "<plan name='sit' goal='high'><wait/></plan><plan goal='low'><wait/></plan></agent></scenario>");
  g_auto (TemperStatus) status = temper_status_of (run->sim, 0);

  g_assert_cmpstr (status.doing, ==, "a follows the plan “sit”.");
  g_assert_cmpstr (status.because, ==, "“high” at 0.75 outranks “low” at 0.25.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/story/plain-sentences", test_plain_sentences);
  g_test_add_func ("/story/a-file-gives-its-own-sentences", test_a_file_gives_its_own_sentences);
  g_test_add_func ("/story/repeats-are-told-now-and-then", test_repeats_are_told_now_and_then);
  g_test_add_func ("/story/status-gives-the-numbers", test_status_gives_the_numbers);
  return g_test_run ();
}
