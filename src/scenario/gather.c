/* Collects the kinds, traits and standing appraisal rules of the built-in library, the includes and
 * the scenario itself, in that order. */

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "scenario/built-in.h"
#include "scenario/encoding.h"
#include "scenario/loader.h"
#include "scenario/merge.h"
#include "scenario/motives.h"
#include "scenario/scents.h"
#include "scenario/survey.h"

/* What a merge takes for each child: its places in two arrays and a hash table, which all double.
 */
#define MERGING_SIZE ((gsize)80)

typedef enum { FILE_NEW, FILE_OPEN, FILE_DONE } FileState;

typedef struct {
  TemperLoader *loader;
  GHashTable *files; /* FileState by real path */
  TemperNode *rules; /* the standing ones of all files */
  int depth;
} Gatherer;

static void gather_file (Gatherer *self, TemperNode *root);

static TemperSource *
add_source (TemperLoader *loader, const char *path, const char *text)
{
  if (!text || !temper_loader_has_room (loader, strlen (text)))
    return NULL;

  TemperSource *source = temper_source_new (path, text, false);
  g_ptr_array_add (loader->model->sources, source);
  return source;
}

static TemperNode *
read_source (TemperLoader *loader, const TemperSource *source)
{
  TemperNode *root =
      source ? temper_node_read (loader->scratch, source, loader->diagnostics) : NULL;

  return temper_loader_has_room (loader, 0) ? root : NULL;
}

void
temper_loader_read_root (TemperLoader *self, const char *text)
{
  self->root = read_source (self, add_source (self, self->path, text));
}

char *
temper_real_path (const char *path)
{
  char *resolved = realpath (path, NULL);
  char *copy = g_strdup (resolved ? resolved : path);

  free (resolved);
  return copy;
}

const char *
temper_loader_find_unsaved (const TemperLoader *self, const char *real_path)
{
  return self->unsaved ? g_hash_table_lookup (self->unsaved, real_path) : NULL;
}

static TemperSource *
add_file (TemperLoader *loader, const char *path)
{
  GStatBuf status = { 0 };
  TemperEncoding encoding;

  /* Asked here, so that a lack is told at the include and ends the load. */
  g_stat (path, &status);
  if (!temper_loader_has_room (loader, 3 * (gsize)MIN (status.st_size, TEMPER_LARGEST_FILE)))
    return NULL;

  g_autofree char *text = temper_text_read (path, &encoding, loader->diagnostics);
  return add_source (loader, path, text);
}

static void
gather_library (Gatherer *self, const TemperAttribute *file, const char *path, const char *unsaved)
{
  TemperLoader *loader = self->loader;
  const TemperAttribute *outer = loader->include;

  loader->include = file;

  TemperNode *root =
      read_source (loader, unsaved ? add_source (loader, path, unsaved) : add_file (loader, path));
  if (root && root->element != TEMPER_ELEMENT_LIBRARY)
    temper_loader_complain (
        loader, file->place,
        _ ("“%s” is a scenario, which cannot be included. Move its kinds into a <library> file."),
        file->text);
  else if (root)
    gather_file (self, root);
  loader->include = outer;
}

static void
gather_include (Gatherer *self, const TemperNode *include)
{
  if (!temper_loader_check_required (self->loader, include))
    return;

  const TemperAttribute *file = temper_node_get (include, TEMPER_SETTING_FILE);
  g_autofree char *path = temper_source_path_beside (include->place.source, file->text);
  g_autofree char *real = temper_real_path (path);
  const FileState state = GPOINTER_TO_INT (g_hash_table_lookup (self->files, real));
  const char *unsaved = temper_loader_find_unsaved (self->loader, real);

  if (state == FILE_OPEN)
    temper_loader_complain (
        self->loader, file->place,
        _ ("“%s” includes itself through this, in a cycle. Remove one of the includes."),
        file->text);
  else if (self->depth > TEMPER_MOST_NESTING)
    temper_loader_complain (self->loader, file->place,
                            _ ("Includes are nested over %d deep, which is the limit."),
                            TEMPER_MOST_NESTING);
  else if (!g_file_test (path, G_FILE_TEST_IS_REGULAR) && !unsaved)
    temper_loader_complain (self->loader, file->place,
                            _ ("There is no file “%s”. Put it beside this one, or mend the name."),
                            file->text);
  else if (state == FILE_NEW)
    gather_library (self, file, path, unsaved);
}

static void
gather_children (Gatherer *self, TemperNode *root)
{
  TemperLoader *loader = self->loader;
  TemperNode *rules = self->rules;

  for (int i = 0; i < root->n_children; i++)
    if (root->children[i]->element == TEMPER_ELEMENT_INCLUDE && temper_loader_can_go_on (loader))
      gather_include (self, root->children[i]);
  for (int i = 0; i < root->n_children && temper_loader_can_go_on (loader); i++) {
    TemperNode *child = root->children[i];
    if (child->element == TEMPER_ELEMENT_KIND && temper_loader_check_required (loader, child))
      g_ptr_array_add (loader->kinds, child);
    if (child->element == TEMPER_ELEMENT_TRAIT && temper_loader_check_required (loader, child))
      temper_loader_add_trait (loader, child);
    if (temper_element_in (child->element, TEMPER_IN (SCENT) | TEMPER_IN (NETWORK)))
      temper_loader_add_common (loader, child);
    if (child->is_standing)
      *TEMPER_APPEND (loader->scratch, rules->children, rules->n_children) = child;
  }
}

static void
gather_file (Gatherer *self, TemperNode *root)
{
  const char *path = root->place.source->path;

  g_hash_table_insert (self->files, temper_real_path (path), GINT_TO_POINTER (FILE_OPEN));
  temper_node_mark_standing_rules (root);
  self->depth++;
  gather_children (self, root);
  self->depth--;
  g_hash_table_insert (self->files, temper_real_path (path), GINT_TO_POINTER (FILE_DONE));
}

static void
gather_built_in (Gatherer *self)
{
  for (TemperNode *const *root = temper_built_in_files (); *root; root++) {
    g_ptr_array_add (self->loader->model->sources,
                     temper_source_ref ((TemperSource *)(*root)->place.source));
    gather_children (self, *root);
  }
}

void
temper_loader_gather (TemperLoader *self)
{
  g_autoptr (GHashTable) files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Gatherer gatherer = { self, files,
                        temper_node_new (self->scratch, TEMPER_ELEMENT_KIND, self->root->place) };

  self->standing = temper_node_new (self->scratch, TEMPER_ELEMENT_KIND, self->root->place);
  self->commons = temper_node_new (self->scratch, TEMPER_ELEMENT_SCENARIO, self->root->place);
  gather_built_in (&gatherer);
  if (temper_loader_survey_includes (self))
    gather_file (&gatherer, self->root);
  if (temper_loader_has_room (self, gatherer.rules->n_children * MERGING_SIZE))
    self->standing =
        temper_node_merge (self->scratch, self->standing, gatherer.rules, self->diagnostics);
}
