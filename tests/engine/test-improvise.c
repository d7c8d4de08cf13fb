/* Wills, scores, and the step <improvise>. */

#include "engine/rules.h"
#include "insight/behaviour.h"
#include "insight/sentence.h"
#include "run/csv.h"

#define REPERTOIRE(attributes, parts) "<repertoire " attributes ">" parts "</repertoire>"
#define STEADY(name, level) "<will name='" name "' start='" level "' gain='0'/>"
#define SERVES(will, more) "<serves will='" will "' " more "/>"
#define ATOM(name, more, links) "<atom name='" name "' " more ">" links "</atom>"
#define IMPROVISES DOES ("<improvise every='1s'/>")
#define SMELLS "<senses smell='30'/>"

#define THREE_WILLS                                                                                \
  "<will name='a' weight='0.5' start='0.9'/><will name='b' weight='0.3' start='0.4'/>"             \
  "<will name='c' weight='0.2' start='1'/>" ATOM (                                                 \
      "nap", "", SERVES ("a", "") SERVES ("b", "value='0.5'") SERVES ("c", "value='0.6'"))

#define CLOSE_SCORES                                                                               \
  STEADY ("w", "1")                                                                                \
  ATOM ("f", "part='face'", SERVES ("w", "value='0.8'"))                                           \
  ATOM ("g", "", SERVES ("w", "value='0.78'"))                                                     \
  ATOM ("m", "part='lower'", SERVES ("w", "value='0.5'"))

/* Running makes dirty, and washing is the best thing for the arms though never the best of all. */
#define RUN_AND_WASH                                                                               \
  STEADY ("vigour", "1")                                                                           \
  STEADY ("dirt", "0")                                                                             \
  ATOM ("run", "part='lower'", SERVES ("vigour", "") SERVES ("dirt", "value='0' effect='0.25'"))   \
  ATOM ("wash", "", SERVES ("dirt", "value='0.5' effect='-0.25'"))

#define EATS                                                                                       \
  REPERTOIRE ("", STEADY ("hunger", "1")                                                           \
                      ATOM ("eat", "object='pie'", SERVES ("hunger", "effect='-0.25'")))

static const Rule rules[] = {
  { "scores-need-no-goal",
    AGENT (REPERTOIRE (
        "interaction='0.5'",
        THREE_WILLS)) "<at time='1'><set path='A.repertoire.interaction' to='0'/></at><at time='2'><set path='A.repertoire.interaction' to='1'/></at>",
    { { 0, "A.atom.nap.will_score", 0.63 },
      { 0, "A.atom.nap.context_score", 1 },
      { 0, "A.atom.nap.score", 0.63 },
      { 1, "A.atom.nap.score", 0.2 },
      { 2, "A.atom.nap.score", 0.9 },
      { 2, "A.will.b", 0.4 } } },
  { "groups",
    AGENT (REPERTOIRE (
        "interaction='0.75'",
        "<group interaction='0.25'><will name='a' weight='0.4' start='0.9'/><will name='b' weight='0.2' start='0.2'/></group>"
        "<group interaction='0.5'><will name='c' weight='0.3' start='0.6'/><will name='d' weight='0.1' start='0.4'/></group>" ATOM (
            "nap", "", SERVES ("a", "") SERVES ("b", "") SERVES ("c", "") SERVES ("d", "")))),
    { { 0, "abs(A.atom.nap.will_score - 0.640228) below 5e-7", 1 } } },
  { "wills-move-once-a-choice",
    AGENT (REPERTOIRE ("", "<will name='w' start='0.2' base='1' gain='0.5'/>" ATOM (
                               "a", "", SERVES ("w", "effect='-0.1'")))
               DOES ("<improvise for='2min'/>")),
    { { 59.9, "A.will.w", 0.2 },
      { 60, "A.will.w", 0.5 },
      { 120, "A.will.w", 0.65 },
      { 200, "A.will.w", 0.65 },
      { 200, "A.repertoire.choices", 2 } },
    { { "A behaviour improvise", "0 60" }, { "A goal_achieved g", "120" } } },
  { "until-comes-before-a-choice",
    AGENT (REPERTOIRE ("", STEADY ("w", "1") ATOM ("a", "", SERVES ("w", "effect='-0.25'")))
               DOES ("<improvise every='1s' until='will.w at_most 0.5'/>")),
    { { 5, "A.will.w", 0.5 }, { 5, "A.atom.a.doing", 0 } },
    { { "A behaviour improvise", "0 1" } } },
  { "a-passing-stimulus-is-kept",
    AGENT (REPERTOIRE (
        "",
        STEADY (
            "w",
            "0") "<stimulus name='bell' when='0.5 * (time is 0.3)'><affects will='w' weight='0.6'/></stimulus>")
               IMPROVISES),
    { { 0.9, "A.will.w", 0 }, { 1, "A.will.w", 0.3 }, { 3, "A.will.w", 0.3 } },
    { { "A will_stimulus bell", "0.3" }, { "A behaviour improvise", "" } } },
  { "stirring-and-setting",
    AGENT (REPERTOIRE ("", STEADY ("w", "0.5")) "<need name='w'/>" DOES (
        "<stir will='w' amount='0.25'/>")) "<at time='1'><stir agent='A' will='W' amount='9'/></at><at time='2'><set path='A.will.w' to='0.1'/></at>",
    { { 0, "A.will.w", 0.75 }, { 1, "A.will.w", 1 }, { 2, "A.will.w", 0.1 }, { 2, "A.w", 0 } } },
  { "following",
    AGENT ("<need name='hunger' start='0.8'/><emotion name='fear' base='0.25'/>" REPERTOIRE (
        "", "<will name='food' follow='hunger'/><will name='cover' follow='2 * fear'/>" ATOM (
                "eat", "", SERVES ("food", "effect='-0.3'"))) IMPROVISES),
    { { 0, "A.will.food", 0.8 },
      { 1, "A.hunger", 0.5 },
      { 2, "A.will.food", 0.2 },
      { 2, "A.will.cover", 0.5 } } },
  { "one-context-a-category",
    AGENT (SMELLS REPERTOIRE (
        "time_weight='2'",
        STEADY (
            "w",
            "1") "<context name='early' when='time below 1'/><context name='late'/>"
                 "<context name='home' category='place' when='x below 15'/>"
                 "<context name='far' category='object' object='far'/><context name='near' category='object' object='near'/>" ATOM (
                     "a", "elsewhere='0.2'",
                     SERVES (
                         "w",
                         "") "<suits context='early' value='0.6'/><suits context='far'/>"))) "<object name='far' x='11' y='6'/><object name='near' x='10.5' y='6'/><at time='2'><set path='near.x' to='1'/></at>",
    { { 0, "A.context.early + A.context.near + A.context.home", 3 },
      { 0, "A.context.late + A.context.far", 0 },
      { 0, "A.atom.a.context_score", (2 * 0.6 + 1 + 0.2) / 4 },
      { 1, "A.atom.a.score", (1 + 0.2) / 4 },
      { 2, "A.atom.a.score", 0.5 } } },
  { "a-category-without-contexts-has-no-say",
    AGENT (REPERTOIRE ("", STEADY ("w", "1") "<context name='later' when='time above 1'/>" ATOM (
                               "a", "", SERVES ("w", "") "<suits context='later' value='0.7'/>"))),
    { { 0, "A.atom.a.context_score", 0 }, { 2, "A.atom.a.context_score", 0.7 } } },
  { "effects-wait-for-arrival",
    AGENT (SMELLS EATS IMPROVISES) "<object name='pie' x='13' y='6'/>",
    { { 2, "A.will.hunger", 1 },
      { 2, "A.atom.eat.doing", 0 },
      { 2.5, "A.atom.eat.doing", 1 },
      { 3, "A.will.hunger", 0.75 },
      { 3, "A.x", 12.5 } } },
  { "an-unknown-object-rules-an-atom-out",
    AGENT (EATS IMPROVISES) "<object name='pie' x='13' y='6'/>",
    { { 2, "A.atom.eat.will_score", 1 }, { 2, "A.atom.eat.score", 0 }, { 2, "A.x", 10 } },
    { { "A behaviour improvise", "" } } },
  { "what-is-walled-off-is-left-a-while",
    "<wall x1='12' y1='0' x2='12' y2='12'/>" AGENT (
        SMELLS EATS IMPROVISES) "<object name='pie' x='13' y='6'/>",
    { { 12, "A.will.hunger", 1 } },
    { { "A behaviour improvise", "0 11" } } },
  { "wandering",
    AGENT (REPERTOIRE ("", STEADY ("w", "1") ATOM ("a", "wander='0.5'", SERVES ("w", "")))
               DOES ("<improvise pace='3'/>")),
    { { 1, "A.velocity", 1.5 } } },
  { "suspending-stops-the-clock",
    AGENT (SMELLS EATS DOES (
        "<improvise every='4s'/>") "<goal name='errand' when='time is 1' priority='1'/><plan goal='errand'><move x='8' y='6'/></plan>") "<object name='pie' x='10.4' y='6'/>",
    { { 0.5, "A.atom.eat.doing", 1 },
      { 2, "A.atom.eat.doing", 0 },
      { 3, "A.atom.eat.doing", 0 },
      { 5.5, "A.atom.eat.doing", 1 },
      { 5.9, "A.will.hunger", 1 },
      { 6, "A.will.hunger", 0.75 } },
    { { "A behaviour improvise", "0 6" } } },
  { "two-branches-share-one-choice",
    AGENT (REPERTOIRE ("", CLOSE_SCORES)
               DOES ("<parallel><improvise every='1s'/><improvise every='1s'/></parallel>")),
    { { 2.5, "A.repertoire.choices", 3 } } },
};

/* The names of the first behaviours as --events gives them, with a space after each. */
static char *
list_behaviours (const char *repertoire, int count)
{
  g_autofree char *scene =
      g_strconcat ("<object name='here'/><object name='there'/><agent name='A'>" SMELLS IMPROVISES,
                   repertoire, "</agent>", NULL);
  g_autoptr (TestRun) run = run_scene (scene);
  GString *names = g_string_new (NULL);

  test_run_to (run, count - 1);
  for (int i = 0; i < count; i++) {
    g_autoptr (GString) line = g_string_new (NULL);
    temper_csv_append_event (line, run->model,
                             test_run_event (run, "A", TEMPER_EVENT_BEHAVIOUR, NULL, i));

    g_auto (GStrv) cells = g_strsplit (line->str, ",", -1);
    g_string_append_printf (names, "%s ", cells[4]);
  }
  return g_string_free (names, FALSE);
}

static void
assert_behaviours (const char *repertoire, int count, const char *expected)
{
  g_autofree char *names = list_behaviours (repertoire, count);

  g_assert_cmpstr (names, ==, expected);
}

static int
count_of (const char *list, const char *name)
{
  g_auto (GStrv) names = g_strsplit (list, " ", -1);
  int count = 0;

  for (int i = 0; names[i]; i++)
    count += g_str_equal (names[i], name);
  return count;
}

static void
test_close_scores_are_drawn_evenly (void)
{
  static const char *const offered[] = { "f", "g", "f||g" };
  g_autofree char *names = list_behaviours (REPERTOIRE ("", CLOSE_SCORES), 600);
  int total = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (offered); i++) {
    g_assert_cmpint (ABS (count_of (names, offered[i]) - 200), <,
                     46); /* four standard deviations */
    total += count_of (names, offered[i]);
  }
  g_assert_cmpint (total, ==, 600);
}

static void
test_sequence_and_control (void)
{
  assert_behaviours (REPERTOIRE ("", RUN_AND_WASH), 5, "run wash run wash run ");
  assert_behaviours (REPERTOIRE ("composite='false'", RUN_AND_WASH), 5, "run run run run run ");
  assert_behaviours (REPERTOIRE ("composite='false'", CLOSE_SCORES), 5, "f f f f f ");
}

static void
test_atoms_that_clash_stay_apart (void)
{
  g_autofree char *names = list_behaviours (
      REPERTOIRE ("similarity='0'",
                  STEADY ("w", "1") ATOM ("read", "object='here' with='face sit'", SERVES ("w", ""))
                      ATOM ("watch", "part='face' object='there'", SERVES ("w", "value='0.9'"))
                          ATOM ("shout", "part='face' with='lower'", SERVES ("w", "value='0.8'"))
                              ATOM ("hum", "part='face'", SERVES ("w", "value='0.7'"))
                                  ATOM ("kick", "part='lower'", SERVES ("w", "value='0.6'"))
                                      ATOM ("sit", "part='lower'", SERVES ("w", "value='0.5'"))),
      100);

  g_assert_cmpint (count_of (names, "hum||read||sit"), >, 0);
  g_assert_false (g_regex_match_simple ("watch|shout|kick", names, 0, 0));
}

static void
assert_notation (TestRun *run, const char *expected, const char *sequel)
{
  const TemperImprovisation *now = temper_sim_improvisation (run->sim, 0);
  const TemperRepertoire *repertoire = run->model->things[0].blueprint->repertoire;
  const TemperNotation notation = temper_notation_of (repertoire, &now->composite);
  g_autofree char *text = notation.text;
  g_autofree char *drawn =
      g_strndup (text + notation.drawn_start, notation.drawn_end - notation.drawn_start);
  g_autoptr (GString) done = g_string_new (NULL);

  temper_behaviour_append_names (done, repertoire, now->behaviour, " || ");
  g_assert_cmpstr (text, ==, expected);
  g_assert_cmpstr (g_strstrip (g_strdelimit (drawn, "()", ' ')), ==, done->str);
  g_assert_cmpstr (text + notation.sequel_start, ==, sequel);
}

static void
test_notation (void)
{
  g_autoptr (TestRun) choice = run_scene (AGENT (REPERTOIRE ("", CLOSE_SCORES) IMPROVISES));
  g_autoptr (TestRun) sequence = run_scene (AGENT (REPERTOIRE ("", RUN_AND_WASH) IMPROVISES));

  for (int second = 0; second < 10; second++) {
    test_run_to (choice, second);
    assert_notation (choice, "{f + g + (f || g)}", "");
  }
  assert_notation (sequence, "run; wash", "wash");
}

static void
test_causes_and_words (void)
{
  g_autoptr (TestRun) run = run_scene (
      AGENT (REPERTOIRE ("", RUN_AND_WASH)
                 IMPROVISES) "<at time='1.5'><stir agent='A' will='vigour' amount='1'/></at>");

  test_run_to (run, 1);

  g_auto (TemperStatus) status = temper_status_of (run->sim, 0);
  g_assert_cmpstr (status.doing, ==, "A is busy with wash.");
  g_assert_cmpstr (status.because, ==, "That best undoes the effects of run.");
  test_run_to (run, 2);

  const TemperEvent *first = test_run_event (run, "A", TEMPER_EVENT_BEHAVIOUR, NULL, 0);
  const TemperEvent *sequel = test_run_event (run, "A", TEMPER_EVENT_BEHAVIOUR, NULL, 1);
  const TemperEvent *third = test_run_event (run, "A", TEMPER_EVENT_BEHAVIOUR, NULL, 2);
  g_autofree char *sentence = temper_sentence_for_event (run->model, sequel);
  g_assert_cmpstr (sentence, ==, "A follows that with wash.");
  g_assert_cmpuint (sequel->causes.ids[0], ==, first->id);
  g_assert_cmpuint (third->causes.ids[1], ==,
                    test_run_event (run, "A", TEMPER_EVENT_INTERVENTION, NULL, 0)->id);
}

static void
test_a_score_that_reads_itself_stops_the_run (void)
{
  g_autoptr (TestRun) run = run_scene (AGENT (REPERTOIRE (
      "", STEADY ("w", "1") "<context name='c' when='time above 0.5 and atom.a.score'/>" ATOM (
              "a", "", SERVES ("w", ""))) IMPROVISES));

  test_run_to (run, 0.9);
  g_assert_false (temper_sim_step (run->sim));
}

static void
test_a_keyframe_holds_the_composite (void)
{
  g_autoptr (TestRun) run =
      run_scene (AGENT (REPERTOIRE ("", RUN_AND_WASH CLOSE_SCORES) IMPROVISES));
  g_autoptr (TemperSim) other = temper_sim_new (run->model, run->model->seed, NULL, NULL);

  test_run_to (run, 2.5);
  temper_sim_restore (other, temper_sim_state (run->sim));
  for (int i = 0; i < 200; i++) {
    g_assert_true (temper_sim_step (other) && temper_sim_step (run->sim));
    g_array_unref (temper_sim_rank_atoms (other, 0)); /* looking changes nothing */
    g_assert_true (temper_behaviour_equal (temper_sim_improvisation (other, 0)->behaviour,
                                           temper_sim_improvisation (run->sim, 0)->behaviour));
    g_assert_cmpfloat (temper_sim_read (other, 0, TEMPER_READING_WILL, 1).number, ==,
                       temper_sim_read (run->sim, 0, TEMPER_READING_WILL, 1).number);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_rules ("improvise", rules, G_N_ELEMENTS (rules));
  g_test_add_func ("/close-scores-are-drawn-evenly", test_close_scores_are_drawn_evenly);
  g_test_add_func ("/sequence-and-control", test_sequence_and_control);
  g_test_add_func ("/atoms-that-clash-stay-apart", test_atoms_that_clash_stay_apart);
  g_test_add_func ("/notation", test_notation);
  g_test_add_func ("/causes-and-words", test_causes_and_words);
  g_test_add_func ("/a-score-that-reads-itself-stops-the-run",
                   test_a_score_that_reads_itself_stops_the_run);
  g_test_add_func ("/a-keyframe-holds-the-composite", test_a_keyframe_holds_the_composite);
  return g_test_run ();
}
