#include "app/session/text-mirror.h"

#define MIRROR "temper-mirror"

typedef struct {
  GString *text;
  long n_characters; /* -1 once the copy is no guide to the buffer */
} Mirror;

static void
mirror_free (gpointer data)
{
  Mirror *self = data;

  g_string_free (self->text, TRUE);
  g_free (self);
}

/* The counts differ if a picture was pasted in, or an edit was refused after we heard of it. */
static bool
is_in_step (Mirror *self, GtkTextBuffer *buffer)
{
  if (self->n_characters != gtk_text_buffer_get_char_count (buffer))
    self->n_characters = -1;
  return self->n_characters >= 0;
}

static gssize
byte_at (const Mirror *self, const GtkTextIter *place)
{
  const char *text = self->text->str;
  const int offset = gtk_text_iter_get_offset (place);

  return self->n_characters == (long)self->text->len
             ? offset
             : g_utf8_offset_to_pointer (text, offset) - text;
}

static void
on_insert (GtkTextBuffer *buffer, const GtkTextIter *place, const char *text, int length,
           Mirror *self)
{
  if (!is_in_step (self, buffer))
    return;
  g_string_insert_len (self->text, byte_at (self, place), text, length);
  self->n_characters += g_utf8_strlen (text, length);
}

static void
on_delete (GtkTextBuffer *buffer, const GtkTextIter *start, const GtkTextIter *end, Mirror *self)
{
  if (!is_in_step (self, buffer))
    return;

  const gssize from = byte_at (self, start);
  g_string_erase (self->text, from, byte_at (self, end) - from);
  self->n_characters -= gtk_text_iter_get_offset (end) - gtk_text_iter_get_offset (start);
}

static Mirror *
mirror_of (GtkTextBuffer *buffer)
{
  Mirror *self = g_object_get_data (G_OBJECT (buffer), MIRROR);

  if (self)
    return self;
  self = g_new (Mirror, 1);
  *self = (Mirror){ g_string_new (NULL), -1 };
  g_object_set_data_full (G_OBJECT (buffer), MIRROR, self, mirror_free);
  g_signal_connect (buffer, "insert-text", G_CALLBACK (on_insert), self);
  g_signal_connect (buffer, "delete-range", G_CALLBACK (on_delete), self);
  return self;
}

const char *
temper_buffer_peek_text (GtkTextBuffer *buffer)
{
  Mirror *self = mirror_of (buffer);
  GtkTextIter start;
  GtkTextIter end;

  if (is_in_step (self, buffer))
    return self->text->str;
  gtk_text_buffer_get_bounds (buffer, &start, &end);

  g_autofree char *text = gtk_text_buffer_get_text (buffer, &start, &end, TRUE);
  g_string_assign (self->text, text);
  self->n_characters = g_utf8_strlen (text, -1);
  return self->text->str;
}
