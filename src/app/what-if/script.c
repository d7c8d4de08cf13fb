#include "app/what-if/script.h"

#include "scenario/load.h"

static TemperScript *
script_new (char *text)
{
  TemperScript *self = g_rc_box_new (TemperScript);

  self->text = text;
  self->includes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return self;
}

TemperScript *
temper_script_of_document (TemperDocument *document)
{
  TemperScript *self = script_new (temper_document_dup_text (document));

  for (int i = 1; i < temper_document_count_files (document); i++) {
    const TemperTextFile *file = temper_document_get_file (document, i);
    g_hash_table_insert (self->includes, temper_real_path (file->name),
                         temper_text_file_dup_text (file));
  }
  return self;
}

TemperScript *
temper_script_of_model (const TemperModel *model)
{
  const TemperSource *own = model->sources->pdata[0];
  TemperScript *self = script_new (g_strdup (own->text));

  for (guint i = 1; i < model->sources->len; i++) {
    const TemperSource *source = model->sources->pdata[i];
    if (!source->is_built_in)
      g_hash_table_insert (self->includes, temper_real_path (source->path),
                           g_strdup (source->text));
  }
  return self;
}

TemperScript *
temper_script_ref (TemperScript *self)
{
  return g_rc_box_acquire (self);
}

static void
script_clear (gpointer data)
{
  TemperScript *self = data;

  g_free (self->text);
  g_hash_table_unref (self->includes);
}

void
temper_script_unref (TemperScript *self)
{
  g_rc_box_release_full (self, script_clear);
}

static gboolean
differs_from (gpointer path, gpointer text, gpointer includes)
{
  return g_strcmp0 (g_hash_table_lookup (includes, path), text) != 0;
}

bool
temper_script_equal (const TemperScript *self, const TemperScript *other)
{
  return g_str_equal (self->text, other->text) &&
         !g_hash_table_find (self->includes, differs_from, other->includes);
}

static const char *
text_of_include (const TemperScript *self, const char *path)
{
  g_autofree char *real = temper_real_path (path);

  return g_hash_table_lookup (self->includes, real);
}

bool
temper_script_made (const TemperScript *self, const TemperModel *model)
{
  for (guint i = 0; i < model->sources->len; i++) {
    const TemperSource *source = model->sources->pdata[i];
    if (!source->is_built_in &&
        g_strcmp0 (i == 0 ? self->text : text_of_include (self, source->path), source->text) != 0)
      return false;
  }
  return true;
}

void
temper_script_restore (const TemperScript *self, TemperDocument *document)
{
  temper_document_begin_gesture (document);
  for (int i = 1; i < temper_document_count_files (document); i++) {
    const char *text = text_of_include (self, temper_document_get_file (document, i)->name);
    if (text)
      temper_document_restore_file (document, i, text);
  }
  temper_document_restore (document, self->text);
  temper_document_end_gesture (document);
}
