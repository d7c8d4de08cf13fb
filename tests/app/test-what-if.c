/* The ghost, changes from here on and pinned runs, below the window. */

#include <glib/gstdio.h>

#include "app/inspector/tuning.h"
#include "app/what-if/what-if.h"
#include "support/support.h"

#define DOGS                                                                                       \
  "<scenario duration='20s'>\n  <agent name='Max' kind='dog' x='3'>\n"                             \
  "    <emotion name='fear' threshold='0.4'/>\n  </agent>\n"                                       \
  "  <agent name='pup' kind='dog' count='2'/>\n</scenario>\n"

#define CROWD                                                                                      \
  "<scenario duration='200s'><world width='200' height='200'/>"                                    \
  "<agent name='Max'><emotion name='fear' threshold='0.01'/></agent>"                              \
  "<agent name='bird' count='300'><goal name='g'/><plan goal='g'><wander/></plan></agent></scenario>"

#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

typedef struct {
  TemperDocument *document;
  TemperSession *session;
  TemperWhatIf *what_if;
  double latest;
  int n_partial, n_resumed;
} Bench;

static const TemperKnob threshold = { "Max", "fear", TEMPER_SETTING_THRESHOLD };

static void
settle (Bench *bench)
{
  WAIT_UNTIL (!temper_session_is_busy (bench->session));
  g_assert_false (temper_session_has_errors (bench->session));
}

static void
set_up (Bench *bench, gconstpointer text)
{
  bench->document = temper_document_new ();
  bench->session = temper_session_new (bench->document);
  bench->what_if = temper_what_if_of (bench->session);
  temper_document_load_text (bench->document, text, "test.xml");
  settle (bench);
}

static void
tear_down (Bench *bench, gconstpointer text)
{
  gpointer contrast = temper_what_if_get_contrast (bench->what_if);

  g_object_add_weak_pointer (contrast, &contrast);
  g_object_unref (bench->session);
  g_object_unref (bench->document);
  while (g_main_context_iteration (NULL, FALSE) || contrast)
    g_thread_yield ();
}

static double
threshold_in (const TemperTrace *trace)
{
  const TemperModel *model = temper_trace_model (trace);
  const TemperBlueprint *blueprint =
      model->things[temper_model_find_thing (model, "Max")].blueprint;

  return blueprint->slots[temper_knob_slot_in (&threshold, blueprint)].value;
}

static double
threshold_on (Bench *bench, TemperSide side)
{
  WAIT_UNTIL (temper_what_if_get_trace (bench->what_if, side));
  return threshold_in (temper_what_if_get_trace (bench->what_if, side));
}

static void
turn (Bench *bench, const TemperKnob *knob, const char *value)
{
  temper_knob_turn (knob, bench->session, value);
  settle (bench);
}

static void
assert_text (Bench *bench, const char *pattern)
{
  g_autofree char *text = temper_document_dup_text (bench->document);

  if (!g_pattern_match_simple (pattern, text))
    g_error ("%s\ndoes not match\n%s", text, pattern);
}

static void
test_the_ghost_is_the_run_before_the_gesture (Bench *bench, gconstpointer text)
{
  g_assert_false (temper_what_if_has_ghost (bench->what_if));
  temper_document_begin_gesture (bench->document);
  turn (bench, &threshold, "0.5");
  turn (bench, &threshold, "0.6");
  temper_document_end_gesture (bench->document);
  g_assert_cmpfloat (threshold_on (bench, TEMPER_SIDE_BACK), ==, 0.4);

  /* Key after key on one slider is one gesture. */
  turn (bench, &threshold, "0.7");
  turn (bench, &threshold, "0.8");
  g_assert_cmpfloat (threshold_on (bench, TEMPER_SIDE_BACK), ==, 0.6);
  turn (bench, &threshold, "0.6");
  g_assert_false (temper_what_if_has_ghost (bench->what_if));
  turn (bench, &threshold, "0.9");
  turn (bench, &(TemperKnob){ "Max", "fear", TEMPER_SETTING_RISE }, "2");
  g_assert_cmpfloat (threshold_on (bench, TEMPER_SIDE_BACK), ==, 0.9);

  temper_what_if_dismiss_ghost (bench->what_if);
  g_assert_null (temper_what_if_get_trace (bench->what_if, TEMPER_SIDE_BACK));

  temper_document_set (bench->document, &(TemperAddress){ .setting = TEMPER_SETTING_TITLE }, "New");
  settle (bench);
  WAIT_UNTIL (!temper_what_if_has_ghost (bench->what_if));
}

static void
check_order (Bench *bench)
{
  const TemperTrace *newest = temper_session_get_newest_trace (bench->session);

  g_assert_cmpfloat (threshold_in (newest), >=, bench->latest);
  g_assert_cmpfloat (threshold_in (newest), >=,
                     threshold_in (temper_session_get_trace (bench->session)));
  bench->latest = threshold_in (newest);
  bench->n_partial += !temper_trace_is_finished (newest);
  bench->n_resumed += temper_trace_is_resumed (newest);
}

static void
watch_order (Bench *bench)
{
  g_signal_connect_swapped (bench->session, "progressed", G_CALLBACK (check_order), bench);
  g_signal_connect_swapped (bench->session, "run-changed", G_CALLBACK (check_order), bench);
}

/* The threshold only rises, so an older result would show as a fall. */
static void
test_an_old_result_never_replaces_a_newer (Bench *bench, gconstpointer text)
{
  temper_session_seek (bench->session, 150);
  watch_order (bench);
  temper_document_begin_gesture (bench->document);
  for (int i = 2; i <= 40; i++) {
    temper_knob_turn (&threshold, bench->session, temper_digits (i / 100.0).text);
    if (i % 5 == 0)
      WAIT_UNTIL (bench->latest == i / 100.0);
  }
  temper_document_end_gesture (bench->document);
  settle (bench);
  g_assert_cmpfloat (threshold_in (temper_session_get_trace (bench->session)), ==, 0.4);
  g_assert_cmpfloat (temper_session_get_time (bench->session), ==, 150);
  g_assert_cmpfloat (threshold_on (bench, TEMPER_SIDE_BACK), ==, 0.01);
}

/* No machine ends this run, so all that is seen of it is seen on the way. */
static void
test_results_show_as_they_come (Bench *bench, gconstpointer text)
{
  temper_session_seek (bench->session, 150);
  watch_order (bench);
  temper_document_set (bench->document, &(TemperAddress){ .setting = TEMPER_SETTING_DURATION },
                       "300d");
  WAIT_UNTIL (bench->n_partial > 0);

  const TemperTrace *trace = temper_session_get_newest_trace (bench->session);
  const gint64 known = temper_trace_last_tick (trace);
  WAIT_UNTIL (temper_trace_last_tick (trace) > known && temper_session_is_current (bench->session));
  g_assert_true (temper_session_is_busy (bench->session));
  g_assert_cmpfloat (temper_session_get_time (bench->session), ==, 150);
}

static void
test_a_late_entry_resumes_and_then_runs_whole (Bench *bench, gconstpointer text)
{
  temper_session_seek (bench->session, 190);
  temper_session_set_tunes_from_here (bench->session, true);
  watch_order (bench);
  turn (bench, &threshold, "0.5");
  g_assert_cmpint (bench->n_resumed, >, 0);
  g_assert_false (temper_trace_is_resumed (temper_session_get_trace (bench->session)));
}

static double
setting_at (Bench *bench, const char *agent, double seconds)
{
  const TemperKnob knob = { agent, "fear", TEMPER_SETTING_THRESHOLD };
  TemperThingId thing;
  TemperSlot slot;

  temper_session_seek (bench->session, seconds);
  g_assert_true (temper_knob_find (&knob, bench->session, &thing, &slot));
  return temper_sim_setting (temper_session_get_sim (bench->session), thing, slot);
}

static void
test_from_here_is_one_entry_and_one_undo (Bench *bench, gconstpointer text)
{
  temper_session_seek (bench->session, 5);
  temper_session_set_tunes_from_here (bench->session, true);
  temper_document_begin_gesture (bench->document);
  turn (bench, &threshold, "0.5");
  temper_session_seek (bench->session, 6);
  turn (bench, &threshold, "0.6");
  temper_document_end_gesture (bench->document);
  g_assert_cmpint (temper_session_get_model (bench->session)->n_interventions, ==, 1);
  g_assert_cmpfloat (setting_at (bench, "Max", 4.9), ==, 0.4);
  g_assert_cmpfloat (setting_at (bench, "Max", 5), ==, 0.6);

  turn (bench, &threshold, "0.7");
  g_assert_cmpint (temper_session_get_model (bench->session)->n_interventions, ==, 1);
  temper_document_undo (bench->document);
  assert_text (bench, "*<at time='5s'>*<set path='Max.fear.threshold' to='0.6'/>*");
  temper_document_undo (bench->document);
  assert_text (bench, text);
}

static void
test_from_here_reaches_all_and_is_taken_back (Bench *bench, gconstpointer text)
{
  temper_session_seek (bench->session, 5);
  temper_session_set_tunes_from_here (bench->session, true);
  temper_session_set_tunes_kind (bench->session, true);
  turn (bench, &threshold, "0.9");
  g_assert_cmpint (temper_session_get_model (bench->session)->n_interventions, ==, 2);
  g_assert_cmpfloat (setting_at (bench, "pup2", 4), <, 0.9);
  g_assert_false (temper_knob_is_turned (&threshold, bench->session));
  g_assert_cmpfloat (setting_at (bench, "pup2", 9), ==, 0.9);
  g_assert_cmpfloat (setting_at (bench, "Max", 9), ==, 0.9);
  g_assert_true (temper_knob_is_turned (&threshold, bench->session));
  turn (bench, &threshold, NULL);
  assert_text (bench, text);

  turn (bench, &(TemperKnob){ "Max", "hunger", TEMPER_SETTING_NEED_START }, "0.9");
  assert_text (bench, text);
}

static const TemperModel *
model_on (Bench *bench, TemperSide side)
{
  WAIT_UNTIL (temper_what_if_get_trace (bench->what_if, side));
  return temper_trace_model (temper_what_if_get_trace (bench->what_if, side));
}

static void
test_pinned_runs_share_the_seed_and_the_playhead (Bench *bench, gconstpointer text)
{
  TemperContrast *contrast = temper_what_if_get_contrast (bench->what_if);
  TemperPinnedRun *first = temper_what_if_pin_run (bench->what_if);

  g_assert_true (temper_what_if_pin_run (bench->what_if) == first);
  turn (bench, &threshold, "0.8");

  TemperPinnedRun *second = temper_what_if_pin_run (bench->what_if);
  turn (bench, &threshold, "0.9");
  temper_what_if_compare (bench->what_if, first, second);
  temper_document_set (bench->document, &(TemperAddress){ .setting = TEMPER_SETTING_SEED }, "5");
  settle (bench);
  temper_session_seek (bench->session, 7);
  for (TemperSide side = 0; side < TEMPER_N_SIDES; side++) {
    WAIT_UNTIL (temper_what_if_seek (bench->what_if, side));
    g_assert_cmpuint (model_on (bench, side)->seed, ==, 5);
    g_assert_cmpfloat (threshold_on (bench, side), ==, side == TEMPER_SIDE_BACK ? 0.4 : 0.8);
    g_assert_cmpint (
        temper_sim_tick (temper_playhead_sim (temper_what_if_seek (bench->what_if, side))), ==, 70);
  }
  WAIT_UNTIL (temper_contrast_get_differences (contrast));
  g_assert_cmpuint (temper_contrast_get_differences (contrast)->len, ==, 1);

  temper_script_restore (first->script, bench->document);
  assert_text (bench, text);
  temper_document_undo (bench->document);
  assert_text (bench, "*seed='5'*threshold='0.9'*");
  temper_what_if_unpin (bench->what_if, second);
  g_assert_false (temper_what_if_is_comparing (bench->what_if));
  temper_document_load_text (bench->document, text, "other.xml");
  g_assert_cmpuint (temper_what_if_get_pinned_runs (bench->what_if)->len, ==, 0);
}

static void
test_a_pinned_run_keeps_its_includes (Bench *bench, gconstpointer text)
{
  const char *shy =
      "<library><kind name='k'><emotion name='fear' threshold='0.2'/></kind></library>";
  const char *bold =
      "<library><kind name='k'><emotion name='fear' threshold='0.7'/></kind></library>";
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *library = g_build_filename (folder, "kinds.xml", NULL);
  g_autofree char *name = g_build_filename (folder, "test.xml", NULL);

  g_file_set_contents (library, shy, -1, NULL);
  temper_document_load_text (
      bench->document,
      "<scenario><include file='kinds.xml'/><agent name='Max' kind='k'/></scenario>", name);
  settle (bench);

  TemperPinnedRun *run = temper_what_if_pin_run (bench->what_if);
  temper_document_restore_file (bench->document, 1, bold);
  settle (bench);
  temper_what_if_compare (bench->what_if, run, NULL);
  g_assert_cmpfloat (threshold_on (bench, TEMPER_SIDE_BACK), ==, 0.2);
  g_assert_cmpfloat (threshold_on (bench, TEMPER_SIDE_FRONT), ==, 0.7);
  temper_script_restore (run->script, bench->document);
  settle (bench);
  g_assert_cmpfloat (threshold_on (bench, TEMPER_SIDE_FRONT), ==, 0.2);
  g_remove (library);
  g_rmdir (folder);
}

static void
add (const char *name, const char *text, void (*test) (Bench *, gconstpointer))
{
  g_test_add (name, Bench, text, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/ghost/is-the-run-before-the-gesture", DOGS, test_the_ghost_is_the_run_before_the_gesture);
  add ("/heavy/old-never-replaces-newer", CROWD, test_an_old_result_never_replaces_a_newer);
  add ("/heavy/results-show-as-they-come", CROWD, test_results_show_as_they_come);
  add ("/heavy/a-late-entry-resumes", CROWD, test_a_late_entry_resumes_and_then_runs_whole);
  add ("/from-here/one-entry-and-one-undo", DOGS, test_from_here_is_one_entry_and_one_undo);
  add ("/from-here/reaches-all", DOGS, test_from_here_reaches_all_and_is_taken_back);
  add ("/pinned/share-seed-and-playhead", DOGS, test_pinned_runs_share_the_seed_and_the_playhead);
  add ("/pinned/keeps-its-includes", DOGS, test_a_pinned_run_keeps_its_includes);
  return g_test_run ();
}
