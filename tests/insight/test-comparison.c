#include "insight/chapter.h"
#include "insight/comparison.h"
#include "support/support.h"

#define WORKER(need, more)                                                                         \
  "<agent name='a'><need name='n' " need "/><goal name='idle' priority='0.1'/>"                    \
  "<goal name='work' when='n.on'/><plan goal='idle'><wait/></plan>"                                \
  "<plan goal='work'><wait/></plan></agent>" more

static TemperParting
parting_of (const char *first, const char *second)
{
  g_autoptr (TemperTrace) one = test_trace_new (first);
  g_autoptr (TemperTrace) other = test_trace_new (second);
  TemperParting parting = { 0 };

  temper_parting_look (&parting, (TemperTrace *const[]){ one, other },
                       (const char *const[]){ "A", "B" }, NULL);
  return parting;
}

static void
assert_part (const char *first, const char *second, double time, const char *sentence)
{
  g_autofree char *one = g_strdup_printf ("<scenario>%s</scenario>", first);
  g_autofree char *other = g_strdup_printf ("<scenario>%s</scenario>", second);
  g_auto (TemperParting) parting = parting_of (one, other);

  g_assert_cmpstr (parting.sentence, ==, sentence);
  g_assert_cmpint (parting.is_found, ==, sentence != NULL);
  g_assert_cmpfloat_with_epsilon (parting.time, time, 1e-9);
}

/* At 0.1 a second, the need reaches 0.3 at 3 s and 0.8 at 8 s. */
static void
test_a_threshold_moves_a_decision (void)
{
  assert_part (WORKER ("rate='0.1' threshold='0.8'", ""), WORKER ("rate='0.1' threshold='0.3'", ""),
               3, "a pursues “work” in B, but “idle” in A. In A the same choice comes 5 s later.");
  assert_part (WORKER ("rate='0.1' threshold='0.3'", ""), WORKER ("rate='0'", ""), 3,
               "a pursues “work” in A, but “idle” in B.");
}

static void
test_other_levels_and_bystanders_part_nothing (void)
{
  assert_part (WORKER ("rate='0.001'", ""),
               WORKER ("rate='0.002'", "<agent name='B4' kind='dog'/><agent name='_' kind='dog'/>"),
               60, NULL);
}

#define CHOOSER(limit, plans)                                                                      \
  "<agent name='a'><belief name='b' value='" limit "'/><goal name='g' when='time is 2'/>" plans    \
  "</agent>"
#define BRANCH                                                                                     \
  "<plan goal='g'><wait for='1s'/><if when='b'><wait/><else><wander/></else></if></plan>"
#define PLANS                                                                                      \
  "<plan name='p' goal='g' when='b'><wait/></plan><plan name='q' goal='g'><wait/></plan>"

static void
test_plans_and_branches_are_decisions (void)
{
  assert_part (CHOOSER ("1", PLANS), CHOOSER ("0", PLANS), 2,
               "a starts the plan “p” in A, but “q” in B.");
  assert_part (CHOOSER ("1", BRANCH), CHOOSER ("0", BRANCH), 3,
               "In A: a takes the step “wait”. In B: a takes the step “wander”.");
}

static void
test_runs_of_other_steps_and_lengths (void)
{
  g_auto (TemperParting) parting =
      parting_of ("<scenario step='1s' duration='9s'>" WORKER ("rate='0.1'", "") "</scenario>",
                  "<scenario step='0.25s' duration='7s'>" WORKER ("rate='0.1'", "") "</scenario>");

  g_assert_false (parting.is_found);
  g_assert_cmpfloat (parting.time, ==, 7);
}

#define CHATTER(entry)                                                                                                   \
  "<scenario duration='50s'><agent name='a'><belief name='b'/><goal name='g'/><plan goal='g'>"                           \
  "<repeat><if when='b'><say text='late'/><else><repeat times='300'><say text='x'/></repeat><say text='y'/></else></if>" \
  "<repeat times='300'><say text='x'/></repeat><wait for='0.1s'/></repeat></plan></agent>" entry                         \
  "</scenario>"

static void
test_runs_part_beyond_the_events_kept (void)
{
  g_auto (TemperParting) parting =
      parting_of (CHATTER (""), CHATTER ("<at time='49s'><set path='a.b' to='1'/></at>"));

  g_assert_cmpstr (parting.sentence, ==, "In A: a says “x” In B: a says “late”");
  g_assert_cmpfloat_with_epsilon (parting.time, 49, 0.25);
}

static void
keep_text (const TemperStoryLine *line, void *text)
{
  g_string_append (text, line->text);
}

static void
test_a_chapter_tells_of_any_time (void)
{
  g_autoptr (TemperTrace) trace =
      test_trace_new (CHATTER ("<at time='49s'><set path='a.b' to='1'/></at>"));
  g_autoptr (TemperPlayhead) playhead = temper_playhead_new (trace);
  g_autoptr (GString) text = g_string_new (NULL);
  TemperChapter chapter = temper_chapter_tell_first (playhead, keep_text, text);

  g_assert_true (temper_trace_has_lost_events (trace));
  g_assert_true (temper_chapter_holds (&chapter, playhead));
  g_string_truncate (text, 0);
  temper_playhead_seek (playhead, 495);
  chapter = temper_chapter_tell_around (playhead, keep_text, text);
  g_assert_true (temper_chapter_holds (&chapter, playhead));
  g_assert_nonnull (strstr (text->str, "a says “late”"));
  temper_playhead_seek (playhead, 100);
  g_assert_false (temper_chapter_holds (&chapter, playhead));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/parting/a-threshold-moves-a-decision", test_a_threshold_moves_a_decision);
  g_test_add_func ("/parting/levels-and-bystanders", test_other_levels_and_bystanders_part_nothing);
  g_test_add_func ("/parting/plans-and-branches", test_plans_and_branches_are_decisions);
  g_test_add_func ("/parting/other-steps-and-lengths", test_runs_of_other_steps_and_lengths);
  g_test_add_func ("/parting/beyond-the-events-kept", test_runs_part_beyond_the_events_kept);
  g_test_add_func ("/chapter/tells-of-any-time", test_a_chapter_tells_of_any_time);
  return g_test_run ();
}
