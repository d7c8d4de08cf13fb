#include "fuzz/targets.h"

#include <string.h>

#include "experiment/merge.h"
#include "insight/lint/lint.h"
#include "insight/story.h"
#include "scenario/caret.h"
#include "scenario/encoding.h"
#include "scenario/load.h"
#include "scenario/scanner.h"

/* Stands between the files of one input. XML cannot hold it. */
#define NEXT_FILE "\f"

/* Beyond these a run is slow without reaching new code. */
enum { MOST_THINGS_RUN = 50, MOST_TICKS = 8, MOST_SHARD_FILES = 8 };

static void
check_diagnostics (const TemperDiagnostics *diagnostics, bool is_accepted)
{
  g_autofree char *text = temper_diagnostics_to_text (diagnostics);

  g_assert_true (is_accepted == (temper_diagnostics_count_errors (diagnostics) == 0));
  g_assert_true (g_utf8_validate (text, -1, NULL));
}

static void
check_story_line (const TemperStoryLine *line, void *data)
{
  g_assert_true (g_utf8_validate (line->text, -1, NULL));
}

static void
tell_event (const TemperEvent *event, void *story)
{
  temper_story_add (story, event);
}

static void
run_briefly (TemperModel *model)
{
  g_autoptr (TemperSim) sim = temper_sim_new (model, model->seed, NULL, NULL);
  g_autoptr (TemperStory) story = temper_story_new (model, check_story_line, NULL);

  if (!sim)
    return;
  temper_sim_set_sink (sim, tell_event, story);
  for (int tick = 0; tick < MOST_TICKS && temper_sim_step (sim); tick++)
    g_assert_cmpstr (temper_sim_validate (sim), ==, NULL);
  temper_story_finish (story);
}

/* An input must not make the loader open whatever path it spells, nor spend the time on a crowd. */
static bool
is_left_out (const char *text)
{
  static GRegex *pattern;

  if (!pattern)
    pattern = g_regex_new ("<include[^<]*=\\s*(\"[^\"]*|'[^']*)[/&]|"
                           "count\\s*=\\s*[\"'][^\"']*([0-9]{3}|[0-9.]e)",
                           G_REGEX_CASELESS, 0, NULL);
  return g_regex_match (pattern, text, 0, NULL);
}

/* What follows NEXT_FILE is "library.xml", for the scenario to include. */
static bool
feed_scenario (const char *bytes, gsize length)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (GHashTable) unsaved = g_hash_table_new (g_str_hash, g_str_equal);
  TemperEncoding encoding;
  g_autofree char *text = temper_text_decode ("input.xml", bytes, length, &encoding, diagnostics);

  if (!text) {
    check_diagnostics (diagnostics, false);
    return false;
  }
  if (is_left_out (text))
    return false;

  char *library = strstr (text, NEXT_FILE);
  if (library) {
    *library = '\0';
    g_hash_table_insert (unsaved, "library.xml", library + 1);
  }

  const TemperLoadOptions options = { .accepts_library = true, .unsaved = unsaved };
  g_autoptr (TemperModel) model = temper_load_text ("input.xml", text, &options, diagnostics);
  for (int i = 0; i < temper_diagnostics_count (diagnostics); i++)
    g_assert_cmpint (temper_diagnostics_get (diagnostics, i)->line, >, 0);
  if (model)
    temper_lint_model (model, diagnostics);
  check_diagnostics (diagnostics, model != NULL);
  if (model && model->n_things <= MOST_THINGS_RUN)
    run_briefly (model);
  return model != NULL;
}

/* An edit splices at these offsets, so a wrong one would damage the user's text. */
static void
check_spans (const TemperNode *node, const char *text)
{
  int at = node->place.offset + 1;

  g_assert_true (text[at - 1] == '<');
  g_assert_cmpint (strncmp (text + at, node->tag, strlen (node->tag)), ==, 0);
  for (int i = 0; i < node->n_attributes; i++) {
    const TemperAttribute *each = &node->attributes[i];
    g_assert_true (at < each->place.offset && each->place.offset < each->value_start &&
                   each->value_start <= each->value_end);
    g_assert_cmpint (strncmp (text + each->place.offset, each->name, strlen (each->name)), ==, 0);
    g_assert_true (text[each->value_end] == '"' || text[each->value_end] == '\'');
    g_assert_true (text[each->value_start - 1] == text[each->value_end]);
    at = each->value_end;
  }
  g_assert_true (at < node->attributes_end && node->attributes_end < node->content_start);
  at = node->content_start;
  for (int i = 0; i < node->n_children; i++) {
    g_assert_cmpint (at, <=, node->children[i]->place.offset);
    at = node->children[i]->end;
  }
  g_assert_true (at <= node->content_end && node->content_end <= node->end);
  g_assert_true (text[node->end - 1] == '>');
}

/* The editor has a scanner of its own, for text that is half written. */
static void
read_carets (const char *text)
{
  const int n_letters = (int)g_utf8_strlen (text, -1);

  for (int third = 1; third <= 3; third++) {
    g_auto (TemperCaret) caret = { 0 };
    temper_caret_read (&caret, text,
                       (int)(g_utf8_offset_to_pointer (text, n_letters * third / 3) - text));
    g_assert_true (!caret.word || g_utf8_validate (caret.word, -1, NULL));
  }
}

static bool
feed_scanner (const char *bytes, gsize length)
{
  g_autofree char *text = g_utf8_make_valid (bytes, (gssize)length);
  g_autoptr (TemperSource) source = temper_source_new ("input.xml", text, false);
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperArena) arena = temper_arena_new ();
  g_auto (TemperScan) scan = { 0 };

  temper_scan (&scan, arena, source, diagnostics);
  g_assert_cmpuint (strlen (scan.text), ==, strlen (text));
  g_assert_true (g_utf8_validate (scan.text, -1, NULL));
  if (scan.is_refused)
    check_diagnostics (diagnostics, false);
  for (guint i = 0; scan.is_complete && i < scan.nodes->len; i++)
    check_spans (g_ptr_array_index (scan.nodes, i), text);
  read_carets (text);
  return scan.is_complete;
}

/* A run with something for every sort of path to lead to. It lasts as long as the process. */
static TemperSim *
get_stage (void)
{
  static const char text[] =
      "<scenario><place name='den' x='2' y='2'/><object name='bowl' kind='bowl'/>"
      "<agent name='Max' kind='dog' x='9'><emotion name='grudge' per='dog'/><mood/><amygdala/>"
      "<belief name='pal' value='Fido'/><profile play='5'/><plan name='p' goal='g'>"
      "<motive primary='play'/><contest name='c' against='plan.p'/></plan></agent>"
      "<agent name='Fido' kind='dog'/><agent name='Ann'><body/></agent>"
      "<agent name='DD'><repertoire><will name='rest'/><atom name='nap'><serves will='rest'/>"
      "</atom></repertoire></agent><agent name='ewe' kind='sheep' count='2'/></scenario>";
  static TemperSim *sim;

  if (!sim) {
    g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
    g_autoptr (TemperModel) model = temper_load_text ("stage.xml", text, NULL, diagnostics);
    g_assert_nonnull (model);
    sim = temper_sim_new (model, 1, NULL, NULL);
    g_assert_true (temper_sim_step (sim));
  }
  return sim;
}

static const TemperExpr *
compile (TemperScope *scope, const char *text)
{
  g_autofree char *problem = NULL;
  const TemperExpr *expr = temper_expr_compile (scope, text, &problem);

  g_assert_true (!expr != !problem);
  g_assert_true (!problem || g_utf8_validate (problem, -1, NULL));
  return expr;
}

/* As in a rule of Max's, and as for --watch. */
static bool
feed_expression (const char *bytes, gsize length)
{
  g_autofree char *text = g_utf8_make_valid (bytes, (gssize)length);
  g_autoptr (TemperArena) arena = temper_arena_new ();
  TemperSim *sim = get_stage ();
  const TemperModel *model = temper_sim_model (sim);
  const char *const locals[] = { "prey", NULL };
  TemperScope outside = { model, arena, .self = NULL };
  TemperScope inside = { model,
                         arena,
                         model->things[temper_model_find_thing (model, "Max")].blueprint,
                         .locals = locals,
                         .n_locals = G_N_ELEMENTS (locals),
                         .has_target = true,
                         .is_appraisal = true };
  const TemperExpr *watched = compile (&outside, text);

  if (watched) {
    const TemperThingId thing = temper_sim_peek (sim, watched).thing;
    g_assert_true (thing >= TEMPER_NONE && thing < model->n_things);
  }
  return compile (&inside, text) || watched;
}

/* Tables, each perhaps followed by its manifest. */
static bool
feed_shard (const char *bytes, gsize length)
{
  g_autofree char *text = g_strndup (bytes, length);
  g_auto (GStrv) parts = g_strsplit (text, NEXT_FILE, MOST_SHARD_FILES);
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperManifest) whole = NULL;
  TemperShardFile files[MOST_SHARD_FILES];
  int n_files = 0;
  bool is_readable = true;

  for (int i = 0; parts[i]; i++) {
    if (*parts[i] == '[' && n_files > 0 && !files[n_files - 1].manifest) {
      files[n_files - 1].manifest = temper_manifest_read (parts[i]);
      is_readable &= files[n_files - 1].manifest != NULL;
    } else {
      files[n_files++] = (TemperShardFile){ "shard.csv", parts[i], strlen (parts[i]) };
    }
  }
  if (n_files == 0)
    return false;

  g_autofree char *merged = temper_merge (files, n_files, &whole, diagnostics);
  check_diagnostics (diagnostics, merged != NULL);
  for (int i = 0; i < n_files; i++)
    g_clear_pointer (&files[i].manifest, temper_manifest_free);
  return is_readable && merged != NULL;
}

const FuzzTarget fuzz_targets[FUZZ_N_TARGETS] = {
  { "scenario", true, feed_scenario },
  { "scanner", true, feed_scanner },
  { "expression", false, feed_expression },
  { "shard", false, feed_shard },
};
