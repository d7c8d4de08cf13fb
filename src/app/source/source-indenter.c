/* What Enter does beyond breaking the line. */

#include <string.h>

#include "app/source/source-parts.h"

#define TEMPER_TYPE_INDENTER (temper_indenter_get_type ())
G_DECLARE_FINAL_TYPE (TemperIndenter, temper_indenter, TEMPER, INDENTER, GObject)

struct _TemperIndenter {
  GObject parent;
};

static gboolean
is_trigger (GtkSourceIndenter *self, GtkSourceView *editor, const GtkTextIter *place,
            GdkModifierType modifiers, guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
}

/* The break is always "\n", which would leave a file from Windows with mixed line ends. */
static void
match_line_end (GtkTextBuffer *buffer, GtkTextIter *place)
{
  GtkTextIter first;

  gtk_text_buffer_get_start_iter (buffer, &first);
  gtk_text_iter_forward_line (&first);
  gtk_text_iter_backward_chars (&first, 2);
  if (gtk_text_iter_get_char (&first) != '\r')
    return;

  /* The buffer sees one line end in the two only if they are inserted together. */
  GtkTextIter start = *place;
  gtk_text_iter_backward_char (&start);
  gtk_text_buffer_delete (buffer, &start, place);
  gtk_text_buffer_insert (buffer, place, "\r\n", -1);
}

/* As the line before, and a level more if that opened an element. */
static void
indent (GtkSourceIndenter *self, GtkSourceView *editor, GtkTextIter *place)
{
  GtkTextBuffer *buffer = gtk_text_iter_get_buffer (place);
  g_auto (TemperCaret) before = { 0 };
  g_auto (TemperCaret) here = { 0 };
  GtkTextIter start = *place;

  if (!gtk_text_iter_starts_line (place) || !gtk_text_iter_backward_line (&start))
    return;
  temper_source_read_caret (&start, &before);
  temper_source_read_caret (place, &here);

  g_autofree char *line = gtk_text_iter_get_text (&start, place);
  match_line_end (buffer, place);
  gtk_text_buffer_insert (buffer, place, line, (int)strspn (line, " \t"));
  if (here.depth > before.depth)
    gtk_text_buffer_insert (buffer, place, *line == '\t' ? "\t" : "  ", -1);
}

static void
indenter_interface_init (GtkSourceIndenterInterface *interface)
{
  interface->is_trigger = is_trigger;
  interface->indent = indent;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (TemperIndenter, temper_indenter, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_INDENTER,
                                                      indenter_interface_init))

static void
temper_indenter_class_init (TemperIndenterClass *class)
{
}

static void
temper_indenter_init (TemperIndenter *self)
{
}

void
temper_source_add_indenter (GtkSourceView *editor)
{
  g_autoptr (GtkSourceIndenter) indenter = g_object_new (TEMPER_TYPE_INDENTER, NULL);

  gtk_source_view_set_indenter (editor, indenter);
}
