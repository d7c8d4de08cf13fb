/* What must hold of every explanation, tried on every example. */

#include "insight/asking.h"
#include "run/csv.h"
#include "run/journal.h"
#include "run/playhead.h"

/* In a crowd only the first decision of each sort is explained, unless the test is run with
 * "-m thorough". The causes of its events are checked for all of them in any case. */
enum { LEAST_CROWD = 10, LONGEST_CHAIN = 24, N_MOMENTS = 3 };

static bool
is_decision (const TemperEvent *event)
{
  return (event->kind >= TEMPER_EVENT_GOAL_ADOPTED && event->kind <= TEMPER_EVENT_PLAN_ABORTED) ||
         event->kind == TEMPER_EVENT_CONTEST_WON || event->kind == TEMPER_EVENT_CONTEST_LOST ||
         event->kind == TEMPER_EVENT_BEHAVIOUR;
}

/* No internal names, no missing words, and no numbers as a machine writes them. */
static void
assert_reads_aloud (const char *sentence)
{
  static GRegex *flaws;

  if (!flaws)
    flaws = g_regex_new (
        "_|null|\\bnan\\b|\\binf\\b|[{}]|  |“”|\\d\\.\\d{7}|\\de[-+]|[a-z]\\.[a-z]|[^.”!?]$",
        G_REGEX_OPTIMIZE, 0, NULL);
  if (g_regex_match (flaws, sentence, 0, NULL))
    g_error ("This does not read well: %s", sentence);
}

static void
assert_is_sound (const TemperExplanation *chain)
{
  g_assert_nonnull (chain);
  g_assert_cmpint (chain->n_links, >, 0);
  g_assert_true (chain->question.depth > 0 || chain->n_links <= LONGEST_CHAIN);
  if (g_test_verbose () && g_test_thorough ()) {
    g_autofree char *text = temper_explanation_to_text (chain);
    g_test_message ("%s", text);
  }
  for (int i = 0; i < chain->n_links; i++) {
    const TemperChainLink *link = chain->links[i];
    g_assert_cmpint (link->tick, >=, 0);
    g_assert_cmpint (link->tick, <=, chain->question.tick);
    g_assert_true (link->place.source || link->kind == TEMPER_LINK_EARLIER);
    assert_reads_aloud (link->text);
    for (int j = 0; j < link->n_details; j++)
      assert_reads_aloud (link->details[j]);
  }
}

/* Where it stops at another's act, an earlier decision lies behind that, which is tried too. */
static void
assert_ends_well (const TemperExplanation *chain)
{
  assert_is_sound (chain);
  if (chain->onward == TEMPER_NONE && chain->links[chain->n_links - 1]->kind < TEMPER_LINK_PERCEPT)
    g_error ("This chain dangles: %s", temper_explanation_to_text (chain));
}

/* An event without causes must be one that needs none. */
static void
assert_has_roots (const TemperEvent *event)
{
  const bool is_act = event->part && temper_element_in (event->part->element, TEMPER_STEPS);
  const bool may_be_root = event->kind == TEMPER_EVENT_GOAL_ADOPTED
                               ? !event->is_of_subgoal
                               : !is_decision (event) && !is_act;

  g_assert_true (event->causes.count > 0 || may_be_root);
  for (int i = 0; i < event->causes.count; i++)
    g_assert_true (event->causes.ids[i] > 0 && event->causes.ids[i] < event->id);
}

static void
check_decisions (TemperTrace *trace)
{
  g_autoptr (TemperJournal) journal = temper_journal_new (trace);
  g_autoptr (GHashTable) sorts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const TemperModel *model = temper_trace_model (trace);
  const bool explains_all = model->n_agents < LEAST_CROWD || g_test_thorough ();
  TemperQuestion question = { 0 };
  int n_decisions = 0;
  int n_explained = 0;

  for (TemperEventId id = 1; id < temper_journal_end (journal); id++) {
    const TemperEvent *event = temper_journal_event (journal, id);
    assert_has_roots (event);
    if (!is_decision (event))
      continue;

    char *sort = g_strdup_printf ("%d %d %p %d", event->kind, event->causes.count,
                                  (void *)event->part->place.source, event->part->place.offset);
    question.event = id;
    n_decisions++;
    if (!g_hash_table_add (sorts, sort) && !explains_all)
      continue;

    g_autoptr (TemperExplanation) chain = temper_why_ask (trace, &question);
    assert_ends_well (chain);
    n_explained++;
  }
  g_test_message ("explained %d of %d decisions", n_explained, n_decisions);

  question.depth = G_MAXINT;
  g_autoptr (TemperExplanation) whole = temper_why_ask (trace, &question);
  assert_ends_well (whole);
  g_assert_cmpint (whole->onward, ==, TEMPER_NONE);
}

static void
check_questions (TemperTrace *trace, TemperQuestion question)
{
  const TemperBlueprint *blueprint = temper_trace_model (trace)->things[question.agent].blueprint;
  g_autoptr (TemperExplanation) present = temper_why_ask (trace, &question);

  assert_is_sound (present);
  for (int i = 0; (question.absent = temper_askable_part (blueprint, i)); i++) {
    g_autoptr (TemperExplanation) absent = temper_why_ask (trace, &question);
    assert_is_sound (absent);
  }
}

static void
check_moments (TemperTrace *trace)
{
  const TemperModel *model = temper_trace_model (trace);
  const int n_moments = g_test_thorough () ? 10 * N_MOMENTS : N_MOMENTS;

  for (int i = 0; i < n_moments; i++)
    check_questions (trace,
                     (TemperQuestion){ i % model->n_agents, model->last_tick * i / n_moments });
}

/* A run that is neither recorded nor watched must pass through the states that the trace has. */
static void
check_run_is_untouched (TemperTrace *trace)
{
  TemperModel *model = temper_trace_model (trace);
  g_autoptr (TemperSim) bare = temper_sim_new (model, model->seed, NULL, NULL);
  g_autoptr (TemperPlayhead) playhead = temper_playhead_new (trace);
  g_autoptr (TemperColumns) columns = temper_columns_new (model, NULL, NULL);

  for (int part = 1; part <= 10; part++) {
    g_autoptr (GString) expected = g_string_new (NULL);
    g_autoptr (GString) found = g_string_new (NULL);
    const TemperSim *seen = temper_playhead_sim (playhead);

    while (temper_sim_tick (bare) < model->last_tick * part / 10)
      g_assert_true (temper_sim_step (bare));
    temper_playhead_seek (playhead, temper_sim_tick (bare));
    temper_columns_append_row (columns, bare, expected);
    temper_columns_append_row (columns, temper_playhead_sim (playhead), found);
    g_assert_cmpstr (found->str, ==, expected->str);
    g_assert_cmpmem (temper_sim_state (seen), sizeof (TemperHeader), temper_sim_state (bare),
                     sizeof (TemperHeader));
    for (TemperThingId thing = 0; thing < model->n_things; thing++)
      g_assert_cmpmem (temper_sim_body (seen, thing), sizeof (TemperBody),
                       temper_sim_body (bare, thing), sizeof (TemperBody));
  }
}

static void
test_example (gconstpointer path)
{
  g_autofree char *text = test_read_source_file (path);
  g_autoptr (TemperTrace) trace = test_trace_new (text);

  check_decisions (trace);
  check_moments (trace);
  check_run_is_untouched (trace);
}

/* It uses what the examples do not, and every event and goal of it is asked about. */
static void
test_oddities (void)
{
  g_autofree char *text = test_read_source_file ("tests/insight/oddities.xml");
  g_autoptr (TemperTrace) trace = test_trace_new (text);
  const TemperModel *model = temper_trace_model (trace);

  for (TemperEventId id = 1; id < temper_trace_next_event (trace); id++) {
    g_autoptr (TemperExplanation) chain =
        temper_why_ask (trace, &(TemperQuestion){ .event = id, .depth = 2 });
    assert_is_sound (chain);
  }
  check_decisions (trace);
  for (gint64 tick = 0; tick <= model->last_tick; tick++)
    for (TemperThingId agent = 0; agent < model->n_agents; agent++)
      check_questions (trace, (TemperQuestion){ agent, tick });
  g_assert_null (temper_why_ask (trace, &(TemperQuestion){ .tick = model->last_tick + 1 }));
  g_assert_null (
      temper_why_ask (trace, &(TemperQuestion){ .event = temper_trace_next_event (trace) }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_auto (GStrv) examples = test_list_examples ();
  for (int i = 0; examples[i]; i++) {
    g_autofree char *name = g_strconcat ("/chains", strrchr (examples[i], '/'), NULL);
    g_test_add_data_func (name, examples[i], test_example);
  }
  g_test_add_func ("/chains/oddities", test_oddities);
  return g_test_run ();
}
