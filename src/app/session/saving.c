#include "app/session/saving.h"

#include "base/i18n.h"
#include "scenario/load.h"
#include "store/companions.h"
#include "store/places.h"

void
temper_saved_clear (TemperSaved *self)
{
  g_free (self->failure);
  g_free (self->left_behind);
}

static bool
write_file (TemperTextFile *file, const char *path, TemperSaved *saved)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *reason = temper_text_file_save (file, path);

  if (reason && !saved->failure)
    saved->failure = g_strdup_printf (_ ("“%s” could not be written: %s."), name, reason);
  return !reason;
}

/* A scenario is always written, and an include only if it has something to save. */
static TemperTextFile *
find_conflict (TemperDocument *document)
{
  for (int i = 0; i < temper_document_count_files (document); i++) {
    TemperTextFile *file = temper_document_get_file (document, i);
    if (temper_text_file_is_in_conflict (file) && (i == 0 || temper_text_file_is_unsaved (file)))
      return file;
  }
  return NULL;
}

static void
carry_companions (TemperDocument *document, const char *old_path, TemperSaved *saved)
{
  g_autofree char *text = temper_document_dup_text (document);
  g_autoptr (GHashTable) unsaved = temper_document_dup_unsaved (document);
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  const TemperCarried carried = temper_companions_carry_with (
      text, old_path, temper_document_get_path (document), unsaved, places);

  saved->n_copied = carried.n_copied;
  saved->left_behind = carried.problems;
  for (int i = 1; i < temper_document_count_files (document); i++) {
    TemperTextFile *file = temper_document_get_file (document, i);
    g_autofree char *real = temper_real_path (file->name);
    const char *place = g_hash_table_lookup (places, real);
    if (place && temper_document_find_same_file (document, place) == TEMPER_NONE)
      temper_text_file_move (file, place);
  }
}

/* Comes after the first save, so that one which fails leaves no copies behind. */
static void
adopt_pictures (TemperDocument *document, const char *path, TemperSaved *saved)
{
  TemperTextFile *own = temper_document_get_file (document, 0);
  g_autoptr (GError) error = NULL;
  g_autofree char *adopted = temper_companions_adopt_pictures (own->saved_text, path, &error);

  temper_document_restore (document, adopted);
  if (temper_text_file_is_modified (own))
    write_file (own, path, saved);
  if (error)
    saved->left_behind = g_strdup (error->message);
}

static void
write_includes (TemperDocument *document, TemperSaved *saved)
{
  for (int i = 1; i < temper_document_count_files (document); i++) {
    TemperTextFile *file = temper_document_get_file (document, i);
    g_autofree char *folder = g_path_get_dirname (file->name);
    if (!temper_text_file_is_unsaved (file) || temper_text_file_is_in_conflict (file))
      continue;
    g_mkdir_with_parents (folder, 0777);
    write_file (file, file->name, saved);
  }
}

/* Why the scenario must not be written there, or NULL. */
static const char *
refuse_place (TemperDocument *document, const char *path)
{
  if (temper_document_find_same_file (document, path) > 0)
    return _ ("That file is part of the scenario, and would be overwritten. Choose another name.");
  return temper_path_is_read_only (path) ? _ ("That place is read-only.") : NULL;
}

TemperSaved
temper_document_save (TemperDocument *document, const char *path)
{
  /* Copied, since saving replaces the name that the document has lent. */
  g_autofree char *new_path = g_strdup (path);
  g_autofree char *old_path = g_strdup (temper_document_get_name (document));
  TemperSaved saved = { .failure = g_strdup (refuse_place (document, path)) };

  for (int i = 0; i < temper_document_count_files (document); i++)
    temper_text_file_look (temper_document_get_file (document, i));
  if (!saved.failure && temper_path_is_same (old_path, new_path))
    saved.conflict = find_conflict (document);
  if (saved.failure || saved.conflict ||
      !write_file (temper_document_get_file (document, 0), new_path, &saved)) {
    g_signal_emit_by_name (document, "files-changed"); /* for what the look has found */
    return saved;
  }
  if (g_path_is_absolute (old_path))
    carry_companions (document, old_path, &saved);
  else
    adopt_pictures (document, new_path, &saved);
  write_includes (document, &saved);
  saved.conflict = find_conflict (document);
  g_signal_emit_by_name (document, "saved");

  /* Includes are found beside the file, so in another folder the run may differ. */
  if (temper_document_is_being_typed (document) || !g_str_equal (old_path, new_path))
    temper_document_tell_of_edit (document);
  return saved;
}
