/* Format 1: scenarios that never change, each beside the outcome that it must always have.
 * "compat-format NAME" prints the outcome of a scenario that is being added. */

#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

#include "scenario/built-in.h"
#include "support/fingerprint.h"

#define SUITE "tests/compat/format-1"

static char *
read_frozen (const char *name, const char *ending)
{
  g_autofree char *path = g_strconcat (SUITE "/", name, ending, NULL);

  return test_read_source_file (path);
}

static GPtrArray *
list_scenarios (void)
{
  g_autoptr (GDir) files = g_dir_open (".", 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; (name = g_dir_read_name (files));)
    if (g_str_has_suffix (name, ".xml"))
      g_ptr_array_add (names, g_strndup (name, strlen (name) - strlen (".xml")));
  return names;
}

static void
append_probes (GString *outcome, const TemperModel *model, const TemperProbes *probes)
{
  for (int i = 0; i < model->n_expectations; i++)
    g_string_append_printf (outcome, "expectation %s: %s, decided at tick %d\n",
                            model->expectations[i].name,
                            temper_probes_is_met (probes, i) ? "met" : "not met",
                            (int)temper_probes_decided_at (probes, i));
  for (int i = 0; i < model->n_measures; i++) {
    const double value = temper_probes_measure (probes, i);
    g_string_append_printf (outcome, "measure %s: %s\n", model->measures[i].name,
                            isnan (value) ? "none" : temper_digits (value).text);
  }
}

static void
append_things (GString *outcome, const TestRun *run)
{
  for (TemperThingId id = 0; id < run->model->n_things; id++) {
    const TemperVec place = temper_sim_body (run->sim, id)->place;
    const double stock = temper_model_is_agent (run->model, id)
                             ? INFINITY
                             : temper_sim_read (run->sim, id, TEMPER_READING_STOCK, 0).number;
    g_string_append_printf (outcome, "%s ends at %s, %s", run->model->things[id].name,
                            temper_digits (place.x).text, temper_digits (place.y).text);
    if (isfinite (stock))
      g_string_append_printf (outcome, " with stock %s", temper_digits (stock).text);
    g_string_append_c (outcome, '\n');
  }
}

static char *
outcome_of (const char *name)
{
  g_autofree char *text = read_frozen (name, ".xml");
  g_autoptr (TestRun) run = test_run_new (text);
  g_autoptr (TemperProbes) probes = temper_probes_new (run->model);
  g_autofree char *hash = test_run_fingerprint (run, probes);
  GString *outcome = g_string_new (NULL);

  append_probes (outcome, run->model, probes);
  append_things (outcome, run);
  g_string_append_printf (outcome, "events: %u\nhash of gauges and events: %s\n", run->events->len,
                          hash);
  return g_string_free (outcome, FALSE);
}

static void
test_outcome (gconstpointer name)
{
  g_autofree char *outcome = outcome_of (name);
  g_autofree char *frozen = read_frozen (name, ".outcome");
  g_auto (GStrv) lines = g_strsplit (outcome, "\n", -1);
  g_auto (GStrv) frozen_lines = g_strsplit (frozen, "\n", -1);

  for (int i = 0; i == 0 || lines[i - 1]; i++)
    g_assert_cmpstr (lines[i], ==, frozen_lines[i]);
}

/* A thing counts for the nearest built-in kind that it is of, since a narrower one may hide what a
 * wider one says. */
static void
note_kinds (GHashTable *used, const TemperModel *model)
{
  for (TemperThingId id = 0; id < model->n_things; id++) {
    int kind = model->things[id].kind;
    while (kind != TEMPER_NONE && !model->kinds[kind].place.source->is_built_in)
      kind = model->kinds[kind].parent;
    if (kind != TEMPER_NONE)
      g_hash_table_add (used, g_strdup (model->kinds[kind].key));
  }
}

static bool
is_named (const char *texts, const char *attribute, const char *name)
{
  g_autofree char *written = g_strdup_printf (" %s=\"%s\"", attribute, name);

  return strstr (texts, written);
}

static void
test_the_library_is_covered (gconstpointer data)
{
  const GPtrArray *names = data;
  g_autoptr (GHashTable) used = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) texts = g_string_new (NULL);

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *text = read_frozen (g_ptr_array_index (names, i), ".xml");
    g_autoptr (TestRun) run = test_run_new (text);
    note_kinds (used, run->model);
    g_string_append (texts, text);
  }
  g_assert_cmpuint (g_hash_table_size (used), >, 0);
  for (TemperNode *const *file = temper_built_in_files (); *file; file++) {
    for (int i = 0; i < (*file)->n_children; i++) {
      const TemperNode *node = (*file)->children[i];
      if ((node->element == TEMPER_ELEMENT_KIND && !g_hash_table_contains (used, node->key)) ||
          (node->element == TEMPER_ELEMENT_TRAIT && !is_named (texts->str, "traits", node->key)) ||
          (node->element == TEMPER_ELEMENT_NETWORK &&
           !is_named (texts->str, "network", node->key))) {
        g_test_message ("No scenario in " SUITE " uses the %s “%s”.", node->tag, node->key);
        g_test_fail ();
      }
    }
  }
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_build_filename (g_getenv ("TEMPER_SOURCE_ROOT"), SUITE, NULL);

  /* Includes are looked for there. */
  g_assert_cmpint (g_chdir (folder), ==, 0);
  if (argc == 2 && argv[1][0] != '-') {
    g_autofree char *outcome = outcome_of (argv[1]);
    return fputs (outcome, stdout) < 0;
  }
  g_test_init (&argc, &argv, NULL);

  g_autoptr (GPtrArray) names = list_scenarios ();
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = g_strconcat ("/format-1/", g_ptr_array_index (names, i), NULL);
    g_test_add_data_func (path, g_ptr_array_index (names, i), test_outcome);
  }
  g_test_add_data_func ("/the-library-is-covered", names, test_the_library_is_covered);
  return g_test_run ();
}
