#include "app/session/text-file.h"

#include <string.h>

#include "app/session/text-mirror.h"

TemperTextFile *
temper_text_file_new (void)
{
  TemperTextFile *self = g_new (TemperTextFile, 1);

  *self = (TemperTextFile){ GTK_TEXT_BUFFER (gtk_source_buffer_new (NULL)), g_strdup (""),
                            g_strdup (""), TEMPER_ENCODING_UTF8 };
  gtk_text_buffer_set_max_undo_levels (self->buffer, 0);
  return self;
}

void
temper_text_file_free (TemperTextFile *self)
{
  g_object_unref (self->buffer);
  g_free (self->name);
  g_free (self->saved_text);
  g_free (self);
}

void
temper_text_file_reset (TemperTextFile *self, const char *name, const char *text,
                        TemperEncoding encoding)
{
  GtkTextIter start;

  gtk_text_buffer_set_text (self->buffer, text, -1);
  gtk_text_buffer_get_start_iter (self->buffer, &start);
  gtk_text_buffer_place_cursor (self->buffer, &start);
  self->encoding = encoding;
  temper_text_file_settle (self, name, text);
}

char *
temper_text_file_dup_text (const TemperTextFile *self)
{
  return g_strdup (temper_buffer_peek_text (self->buffer));
}

bool
temper_text_file_is_modified (const TemperTextFile *self)
{
  return !g_str_equal (temper_buffer_peek_text (self->buffer), self->saved_text);
}

static bool
is_between_characters (const char *text, gsize offset)
{
  return (text[offset] & 0xc0) != 0x80 &&
         !(offset > 0 && text[offset - 1] == '\r' && text[offset] == '\n');
}

/* Replaces one character more than differs: the buffer would merge a pure insertion or
 * deletion with the step before it. */
void
temper_text_file_change_to (TemperTextFile *self, const char *text)
{
  g_autofree char *old = temper_text_file_dup_text (self);
  gsize start = 0;
  gsize old_end = strlen (old);
  gsize new_end = strlen (text);
  GtkTextIter from;
  GtkTextIter to;

  while (old[start] && old[start] == text[start])
    start++;
  for (; old_end > start && new_end > start && old[old_end - 1] == text[new_end - 1]; old_end--)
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
  gtk_text_buffer_insert (self->buffer, &from, text + start, (int)(new_end - start));
}
