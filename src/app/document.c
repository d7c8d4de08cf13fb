#include "app/document.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "scenario/encoding.h"

struct _TemperDocument {
  GObject parent;
  GtkTextBuffer *buffer;
  char *name;
  bool has_file;
  TemperEncoding encoding;
  char *saved_text; /* the buffer's own flag is wrong after undoing past a save */
  int n_gestures;
};

enum { LOADED, EDITED, SAVED, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TemperDocument, temper_document, G_TYPE_OBJECT)

static void
temper_document_finalize (GObject *object)
{
  TemperDocument *self = TEMPER_DOCUMENT (object);

  g_object_unref (self->buffer);
  g_free (self->name);
  g_free (self->saved_text);
  G_OBJECT_CLASS (temper_document_parent_class)->finalize (object);
}

static void
temper_document_class_init (TemperDocumentClass *class)
{
  static const char *const names[N_SIGNALS] = { "loaded", "edited", "saved" };

  G_OBJECT_CLASS (class)->finalize = temper_document_finalize;
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], TEMPER_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
temper_document_init (TemperDocument *self)
{
  self->buffer = gtk_text_buffer_new (NULL);
  self->name = g_strdup ("");
  self->saved_text = g_strdup ("");
  gtk_text_buffer_set_max_undo_levels (self->buffer, 0);
}

TemperDocument *
temper_document_new (void)
{
  return g_object_new (TEMPER_TYPE_DOCUMENT, NULL);
}

static void
remember_as_saved (TemperDocument *self, const char *name, bool has_file)
{
  char *copy = g_strdup (name);

  g_free (self->name);
  g_free (self->saved_text);
  self->name = copy;
  self->has_file = has_file;
  self->saved_text = temper_document_dup_text (self);
}

static void
take_text (TemperDocument *self, const char *text, TemperEncoding encoding, const char *name,
           bool has_file)
{
  gtk_text_buffer_set_text (self->buffer, text, -1);
  self->encoding = encoding;
  remember_as_saved (self, name, has_file);
  g_signal_emit (self, signals[LOADED], 0);
}

bool
temper_document_load (TemperDocument *self, const char *path, TemperDiagnostics *diagnostics)
{
  TemperEncoding encoding;
  g_autofree char *text = temper_text_read (path, &encoding, diagnostics);

  if (text)
    take_text (self, text, encoding, path, true);
  return text != NULL;
}

bool
temper_document_load_example (TemperDocument *self, const char *name)
{
  g_autofree char *file = g_strconcat (name, ".xml", NULL);
  g_autofree char *resource = g_strconcat ("/app/temper/examples/", file, NULL);
  g_autoptr (GBytes) text = g_resources_lookup_data (resource, 0, NULL);

  if (text)
    take_text (self, g_bytes_get_data (text, NULL), TEMPER_ENCODING_UTF8, file, false);
  return text != NULL;
}

/* Writes where a link leads, and respects a file that is read-only, as renaming would not. */
static bool
replace_file (const char *path, GBytes *bytes, GError **error)
{
  char *resolved = realpath (path, NULL);
  g_autofree char *target = g_strdup (resolved ? resolved : path);
  GStatBuf existing;

  free (resolved);

  const bool exists = g_stat (target, &existing) == 0;
  if (exists && (!S_ISREG (existing.st_mode) || g_access (target, W_OK) != 0)) {
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_ACCES, g_strerror (EACCES));
    return false;
  }
  if (!g_file_set_contents_full (
          target, g_bytes_get_data (bytes, NULL), (gssize)g_bytes_get_size (bytes),
          G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666, error))
    return false;
  if (exists)
    g_chmod (target, (int)existing.st_mode & 0777);
  return true;
}

bool
temper_document_save (TemperDocument *self, const char *path, GError **error)
{
  g_autofree char *text = temper_document_dup_text (self);
  g_autoptr (GBytes) bytes = temper_text_encode (text, &self->encoding, error);
  const bool moves = !g_str_equal (path, self->name);

  if (!bytes || !replace_file (path, bytes, error))
    return false;
  remember_as_saved (self, path, true);
  g_signal_emit (self, signals[SAVED], 0);
  /* Includes are found beside the file, so in another folder the run may differ. */
  if (moves)
    g_signal_emit (self, signals[EDITED], 0);
  return true;
}

GtkTextBuffer *
temper_document_get_buffer (TemperDocument *self)
{
  return self->buffer;
}

char *
temper_document_dup_text (TemperDocument *self)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  return gtk_text_buffer_get_text (self->buffer, &start, &end, TRUE);
}

const char *
temper_document_get_path (TemperDocument *self)
{
  return self->has_file ? self->name : NULL;
}

const char *
temper_document_get_name (TemperDocument *self)
{
  return self->name;
}

bool
temper_document_is_modified (TemperDocument *self)
{
  g_autofree char *text = temper_document_dup_text (self);

  return !g_str_equal (text, self->saved_text);
}

TemperEdit *
temper_document_begin_edit (TemperDocument *self)
{
  g_autofree char *text = temper_document_dup_text (self);

  return temper_edit_new (text);
}

static bool
is_between_characters (const char *text, gsize offset)
{
  return (text[offset] & 0xc0) != 0x80 &&
         !(offset > 0 && text[offset - 1] == '\r' && text[offset] == '\n');
}

/* Replaces only what differs, and one character more: the buffer would merge a pure insertion or
 * deletion with the step before it. */
static void
replace_difference (TemperDocument *self, const char *old, const char *new)
{
  gsize start = 0;
  gsize old_end = strlen (old);
  gsize new_end = strlen (new);
  GtkTextIter from;
  GtkTextIter to;

  while (old[start] && old[start] == new[start])
    start++;
  for (; old_end > start && new_end > start && old[old_end - 1] == new[new_end - 1]; old_end--)
    new_end--;
  for (; !is_between_characters (old, old_end); old_end++)
    new_end++;
  for (start -= start > 0; !is_between_characters (old, start);)
    start--;
  gtk_text_buffer_get_iter_at_offset (self->buffer, &from,
                                      (int)g_utf8_pointer_to_offset (old, old + start));
  gtk_text_buffer_get_iter_at_offset (self->buffer, &to,
                                      (int)g_utf8_pointer_to_offset (old, old + old_end));
  gtk_text_buffer_delete (self->buffer, &from, &to);
  gtk_text_buffer_insert (self->buffer, &from, new + start, (int)(new_end - start));
}

void
temper_document_apply (TemperDocument *self, const TemperEdit *edit)
{
  g_autofree char *text = temper_document_dup_text (self);

  if (g_str_equal (text, temper_edit_text (edit)))
    return;
  temper_document_begin_gesture (self);
  replace_difference (self, text, temper_edit_text (edit));
  temper_document_end_gesture (self);
  g_signal_emit (self, signals[EDITED], 0);
}

char *
temper_document_try (TemperDocument *self, const TemperEdit *edit)
{
  char *problem = temper_edit_check (edit, self->name);

  if (!problem)
    temper_document_apply (self, edit);
  return problem;
}

void
temper_document_set (TemperDocument *self, const TemperAddress *address, const char *value)
{
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (self);

  temper_edit_set (edit, address, value);
  temper_document_apply (self, edit);
}

void
temper_document_begin_gesture (TemperDocument *self)
{
  if (self->n_gestures++ == 0)
    gtk_text_buffer_begin_user_action (self->buffer);
}

void
temper_document_end_gesture (TemperDocument *self)
{
  if (--self->n_gestures == 0)
    gtk_text_buffer_end_user_action (self->buffer);
}

void
temper_document_undo (TemperDocument *self)
{
  if (self->n_gestures > 0 || !gtk_text_buffer_get_can_undo (self->buffer))
    return;
  gtk_text_buffer_undo (self->buffer);
  g_signal_emit (self, signals[EDITED], 0);
}

void
temper_document_redo (TemperDocument *self)
{
  if (self->n_gestures > 0 || !gtk_text_buffer_get_can_redo (self->buffer))
    return;
  gtk_text_buffer_redo (self->buffer);
  g_signal_emit (self, signals[EDITED], 0);
}
