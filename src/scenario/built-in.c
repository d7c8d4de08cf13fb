#include "scenario/built-in.h"

#include <gio/gio.h>
#include <pthread.h>
#include <stdlib.h>

#include "library-resources.h"

#define LIBRARY_FOLDER "/app/temper/library/"

static TemperArena *arena;
static TemperNode **files;

void
temper_node_mark_standing_rules (TemperNode *root)
{
  for (int i = 0; i < root->n_children; i++) {
    if (root->children[i]->element == TEMPER_ELEMENT_APPRAISAL) {
      root->children[i]->is_standing = true;
      temper_node_set_origin (root->children[i], TEMPER_ORIGIN_DEFAULT);
    }
  }
}

static int
compare_names (const void *a, const void *b)
{
  return g_strcmp0 (*(char *const *)a, *(char *const *)b);
}

static TemperNode *
read_file (GResource *library, const char *name)
{
  g_autofree char *path = g_strconcat (LIBRARY_FOLDER, name, NULL);
  g_autoptr (GBytes) text = g_resource_lookup_data (library, path, 0, NULL);
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  TemperNode *root = temper_node_read (
      arena, temper_source_new (name, g_bytes_get_data (text, NULL), true), diagnostics);

  /* No input can cause this: it is a mistake in the build. */
  if (temper_diagnostics_count_errors (diagnostics) > 0)
    g_error ("%s", temper_diagnostics_to_text (diagnostics));
  return root;
}

static void
read_files (void)
{
  temper_library_register_resource ();

  GResource *library = temper_library_get_resource ();
  g_auto (GStrv) names = g_resource_enumerate_children (library, LIBRARY_FOLDER, 0, NULL);
  const guint n_files = g_strv_length (names);
  int n_kinds = 0;

  qsort (names, n_files, sizeof *names, compare_names);
  arena = temper_arena_new ();
  files = TEMPER_NEW (arena, TemperNode *, n_files + 1);
  for (guint i = 0; i < n_files; i++) {
    files[i] = read_file (library, names[i]);
    temper_node_mark_standing_rules (files[i]);
    for (int j = 0; j < files[i]->n_children; j++)
      if (files[i]->children[j]->element == TEMPER_ELEMENT_KIND)
        temper_node_set_origin (files[i]->children[j], n_kinds++);
  }
}

TemperNode *const *
temper_built_in_files (void)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;

  pthread_once (&once, read_files);
  return files;
}
