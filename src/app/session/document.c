#include "app/session/document.h"

#include "scenario/load.h"
#include "store/places.h"

/* Not put off by further keys, so that the run and the draft keep up with steady typing. */
enum { TYPING_GAP_MS = 300, LONG_TEXT = 50000 };

struct _TemperDocument {
  GObject parent;
  GPtrArray *files;
  TemperTextFile *own, *current;
  bool is_changing; /* by itself, rather than by the user's typing */
  int n_gestures;
  guint gesture;
  char *gesture_name;
  guint typing_timer;
};

enum { LOADED, EDITED, SAVED, FILES_CHANGED, N_SIGNALS };
static guint signals[N_SIGNALS];

enum { CAN_UNDO = 1, CAN_REDO, N_PROPERTIES };
static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (TemperDocument, temper_document, G_TYPE_OBJECT)

void
temper_document_tell_of_edit (TemperDocument *self)
{
  g_clear_handle_id (&self->typing_timer, g_source_remove);
  g_signal_emit (self, signals[EDITED], 0);
}

static void
tell_of_undo (TemperDocument *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[CAN_UNDO]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[CAN_REDO]);
}

static void
tell_of_files (TemperDocument *self)
{
  tell_of_undo (self);
  g_signal_emit (self, signals[FILES_CHANGED], 0);
}

static void
on_typing_gap (gpointer data)
{
  TemperDocument *self = data;

  self->typing_timer = 0;
  temper_document_tell_of_edit (self);
}

static void
count_gesture (TemperDocument *self, const char *name)
{
  if (name && g_strcmp0 (name, self->gesture_name) == 0)
    return;
  self->gesture++;
  g_free (self->gesture_name);
  self->gesture_name = g_strdup (name);
}

/* A short text is run again while the typing goes on. Showing a long one's run would hold up the
 * keys, so that waits for a pause. */
static void
on_buffer_changed (TemperDocument *self, GtkTextBuffer *buffer)
{
  if (self->is_changing)
    return;
  count_gesture (self, "typing");
  if (gtk_text_buffer_get_char_count (buffer) > LONG_TEXT)
    g_clear_handle_id (&self->typing_timer, g_source_remove);
  if (!self->typing_timer)
    self->typing_timer = g_timeout_add_once (TYPING_GAP_MS, on_typing_gap, self);
}

static TemperTextFile *
add_file (TemperDocument *self)
{
  TemperTextFile *file = temper_text_file_new ();

  g_ptr_array_add (self->files, file);
  g_signal_connect_object (file->buffer, "changed", G_CALLBACK (on_buffer_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (file->buffer, "notify::can-undo", G_CALLBACK (tell_of_undo), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (file->buffer, "notify::can-redo", G_CALLBACK (tell_of_undo), self,
                           G_CONNECT_SWAPPED);
  return file;
}

static void
temper_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_object_get_property (G_OBJECT (TEMPER_DOCUMENT (object)->current->buffer), spec->name, value);
}

static void
temper_document_finalize (GObject *object)
{
  TemperDocument *self = TEMPER_DOCUMENT (object);

  g_clear_handle_id (&self->typing_timer, g_source_remove);
  g_ptr_array_unref (self->files);
  g_free (self->gesture_name);
  G_OBJECT_CLASS (temper_document_parent_class)->finalize (object);
}

static void
temper_document_class_init (TemperDocumentClass *class)
{
  static const char *const names[N_SIGNALS] = { "loaded", "edited", "saved", "files-changed" };

  gtk_source_init ();
  G_OBJECT_CLASS (class)->get_property = temper_document_get_property;
  G_OBJECT_CLASS (class)->finalize = temper_document_finalize;
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], TEMPER_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  properties[CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (class), N_PROPERTIES, properties);
}

static void
temper_document_init (TemperDocument *self)
{
  self->files = g_ptr_array_new_with_free_func ((GDestroyNotify)temper_text_file_free);
  self->own = add_file (self);
  self->current = self->own;
  self->gesture = 1;
}

TemperDocument *
temper_document_new (void)
{
  return g_object_new (TEMPER_TYPE_DOCUMENT, NULL);
}

static void
reset_file (TemperDocument *self, TemperTextFile *file, const char *name, const char *text,
            TemperEncoding encoding)
{
  self->is_changing = true;
  temper_text_file_reset (file, name, text, encoding);
  self->is_changing = false;
}

/* A key may load another text in the midst of a drag, whose undo must not reach back to the old. */
static void
take_text (TemperDocument *self, const char *text, TemperEncoding encoding, const char *name,
           bool has_path)
{
  g_clear_handle_id (&self->typing_timer, g_source_remove);
  self->current = self->own;
  self->own->has_path = has_path;
  if (self->n_gestures > 0)
    gtk_text_buffer_end_user_action (self->own->buffer);
  reset_file (self, self->own, name, text, encoding);
  if (self->n_gestures > 0)
    gtk_text_buffer_begin_user_action (self->own->buffer);
  g_ptr_array_set_size (self->files, 1);
  tell_of_files (self);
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

void
temper_document_load_text (TemperDocument *self, const char *text, const char *suggested_name)
{
  take_text (self, text, TEMPER_ENCODING_UTF8, suggested_name, false);
}

bool
temper_document_load_example (TemperDocument *self, const char *name)
{
  g_autofree char *file = g_strconcat (name, ".xml", NULL);
  g_autofree char *resource = g_strconcat (TEMPER_EXAMPLE_FOLDER, file, NULL);
  g_autoptr (GBytes) text = g_resources_lookup_data (resource, 0, NULL);

  if (text)
    temper_document_load_text (self, g_bytes_get_data (text, NULL), file);
  return text != NULL;
}

GtkTextBuffer *
temper_document_get_buffer (TemperDocument *self)
{
  return self->own->buffer;
}

char *
temper_document_dup_text (TemperDocument *self)
{
  return temper_text_file_dup_text (self->own);
}

const char *
temper_document_get_path (TemperDocument *self)
{
  return self->own->has_path ? self->own->name : NULL;
}

const char *
temper_document_get_name (TemperDocument *self)
{
  return self->own->name;
}

bool
temper_document_is_unsaved (TemperDocument *self)
{
  for (guint i = 0; i < self->files->len; i++)
    if (temper_text_file_is_unsaved (self->files->pdata[i]))
      return true;
  return false;
}

bool
temper_document_is_being_typed (TemperDocument *self)
{
  return self->typing_timer != 0;
}

int
temper_document_count_files (TemperDocument *self)
{
  return (int)self->files->len;
}

TemperTextFile *
temper_document_get_file (TemperDocument *self, int index)
{
  return self->files->pdata[index];
}

int
temper_document_find_file (TemperDocument *self, const char *path)
{
  for (int i = 0; i < temper_document_count_files (self); i++)
    if (g_strcmp0 (temper_document_get_file (self, i)->name, path) == 0)
      return i;
  return TEMPER_NONE;
}

static int
find_same_from (TemperDocument *self, int first, const char *path)
{
  for (int i = first; i < temper_document_count_files (self); i++)
    if (temper_path_is_same (temper_document_get_file (self, i)->name, path))
      return i;
  return TEMPER_NONE;
}

int
temper_document_find_same_file (TemperDocument *self, const char *path)
{
  return find_same_from (self, 0, path);
}

int
temper_document_get_current_file (TemperDocument *self)
{
  guint index = 0;

  g_ptr_array_find (self->files, self->current, &index);
  return (int)index;
}

void
temper_document_set_current_file (TemperDocument *self, int index)
{
  if (self->current == self->files->pdata[index])
    return;
  self->current = self->files->pdata[index];
  tell_of_files (self);
}

/* By whatever path: one file must never have two buffers. */
static TemperTextFile *
find_include (TemperDocument *self, const char *path)
{
  const int index = find_same_from (self, 1, path);

  return index != TEMPER_NONE ? self->files->pdata[index] : NULL;
}

static TemperTextFile *
add_include (TemperDocument *self, const char *path, const char *text, TemperEncoding encoding)
{
  TemperTextFile *file = add_file (self);

  file->has_path = true;
  reset_file (self, file, path, text, encoding);
  return file;
}

int
temper_document_open_include (TemperDocument *self, const char *path)
{
  g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
  TemperEncoding encoding = TEMPER_ENCODING_UTF8;

  if (!find_include (self, path)) {
    g_autofree char *text = temper_text_read (path, &encoding, ignored);
    temper_text_file_look (add_include (self, path, text ? text : "", encoding));
    tell_of_files (self);
  }
  return find_same_from (self, 1, path);
}

/* One that has nothing to save follows the disk. NULL if it cannot be read. */
static TemperTextFile *
follow_include (TemperDocument *self, const TemperSource *source)
{
  TemperTextFile *file = find_include (self, source->path);
  g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
  TemperEncoding encoding;

  if (file) {
    g_free (file->name);
    file->name = g_strdup (source->path);
    if (g_str_equal (file->saved_text, source->text) || temper_text_file_is_unsaved (file))
      return file;
    temper_text_file_look (file);
    if (temper_text_file_get_disk_state (file) != TEMPER_DISK_CHANGED)
      return file;
  }

  g_autofree char *text = temper_text_read (source->path, &encoding, ignored);
  if (text && file)
    reset_file (self, file, source->path, text, encoding);
  return file || !text ? file : add_include (self, source->path, text, encoding);
}

void
temper_document_follow_includes (TemperDocument *self, const GPtrArray *sources, bool are_all)
{
  g_autoptr (GHashTable) used = g_hash_table_new (NULL, NULL);
  const guint n_before = self->files->len;

  for (guint i = 1; i < sources->len; i++) {
    const TemperSource *source = sources->pdata[i];
    if (!source->is_built_in)
      g_hash_table_add (used, follow_include (self, source));
  }

  const guint n_opened = self->files->len;
  for (guint i = n_opened - 1; are_all && i > 0; i--) {
    const TemperTextFile *file = self->files->pdata[i];
    if (!g_hash_table_contains (used, file) && file != self->current &&
        !temper_text_file_is_modified (file))
      g_ptr_array_remove_index (self->files, i);
  }
  if (n_opened != n_before || self->files->len != n_before)
    tell_of_files (self);
}

GHashTable *
temper_document_dup_unsaved (TemperDocument *self)
{
  GHashTable *texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (guint i = 1; i < self->files->len; i++) {
    const TemperTextFile *file = self->files->pdata[i];
    if (temper_text_file_is_unsaved (file))
      g_hash_table_insert (texts, temper_real_path (file->name), temper_text_file_dup_text (file));
  }
  return texts;
}

TemperEdit *
temper_document_begin_edit (TemperDocument *self)
{
  g_autofree char *text = temper_document_dup_text (self);

  return temper_edit_new (text);
}

void
temper_document_restore_file (TemperDocument *self, int index, const char *text)
{
  TemperTextFile *file = self->files->pdata[index];
  g_autofree char *old = temper_text_file_dup_text (file);

  if (g_str_equal (old, text))
    return;
  temper_document_set_current_file (self, index);
  temper_document_begin_gesture (self);
  gtk_text_buffer_begin_user_action (file->buffer);
  self->is_changing = true;
  temper_text_file_change_to (file, text);
  self->is_changing = false;
  gtk_text_buffer_end_user_action (file->buffer);
  temper_document_end_gesture (self);
  temper_document_tell_of_edit (self);
}

bool
temper_document_revert_file (TemperDocument *self, int index, TemperDiagnostics *diagnostics)
{
  TemperTextFile *file = self->files->pdata[index];
  TemperEncoding encoding;
  g_autofree char *text = temper_text_read (file->name, &encoding, diagnostics);

  if (!text)
    return false;
  temper_document_restore_file (self, index, text);
  file->encoding = encoding;
  temper_text_file_settle (file, file->name, text);
  tell_of_files (self);
  return true;
}

void
temper_document_restore (TemperDocument *self, const char *text)
{
  temper_document_restore_file (self, 0, text);
}

void
temper_document_apply (TemperDocument *self, const TemperEdit *edit)
{
  temper_document_restore (self, temper_edit_text (edit));
}

char *
temper_document_try (TemperDocument *self, const TemperEdit *edit)
{
  g_autoptr (GHashTable) unsaved = temper_document_dup_unsaved (self);
  char *problem = temper_edit_check (edit, self->own->name, unsaved);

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
temper_document_begin_named_gesture (TemperDocument *self, const char *name)
{
  if (self->n_gestures++ > 0)
    return;
  count_gesture (self, name);
  gtk_text_buffer_begin_user_action (self->own->buffer);
}

void
temper_document_begin_gesture (TemperDocument *self)
{
  temper_document_begin_named_gesture (self, NULL);
}

guint
temper_document_get_gesture (TemperDocument *self)
{
  return self->gesture;
}

bool
temper_document_is_in_gesture (TemperDocument *self)
{
  return self->n_gestures > 0;
}

void
temper_document_end_gesture (TemperDocument *self)
{
  if (--self->n_gestures == 0)
    gtk_text_buffer_end_user_action (self->own->buffer);
}

void
temper_document_undo (TemperDocument *self)
{
  if (self->n_gestures > 0 || !gtk_text_buffer_get_can_undo (self->current->buffer))
    return;
  gtk_text_buffer_undo (self->current->buffer);
  count_gesture (self, NULL);
  temper_document_tell_of_edit (self);
}

void
temper_document_redo (TemperDocument *self)
{
  if (self->n_gestures > 0 || !gtk_text_buffer_get_can_redo (self->current->buffer))
    return;
  gtk_text_buffer_redo (self->current->buffer);
  count_gesture (self, NULL);
  temper_document_tell_of_edit (self);
}
