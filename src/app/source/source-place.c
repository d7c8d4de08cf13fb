#include "app/source/source-place.h"

#include "app/source/source-parts.h"
#include "app/widgets.h"
#include "app/window/window.h"
#include "base/i18n.h"

/* Kept on the window, which has one source pane. */
#define KEY "temper-source-places"

typedef struct {
  TemperDocument *document;
  GtkSourceView *editor, *reader;
  GtkWidget *panel, *heading;
  guint scrolling;
  GtkSourceView *scrolled;
} Places;

static void
places_free (gpointer data)
{
  Places *self = data;

  g_clear_handle_id (&self->scrolling, g_source_remove);
  g_free (self);
}

/* A view that has only just been shown has no size yet to scroll within. */
static void
scroll_to_cursor (gpointer data)
{
  Places *self = data;
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->scrolled));
  GtkTextIter cursor;

  self->scrolling = 0;
  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  temper_source_editor_go_to (self->scrolled, &cursor);
}

static void
go_to (Places *self, GtkSourceView *view, TemperPlace place)
{
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_line_offset (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), &iter,
                                           temper_place_line (place) - 1,
                                           temper_place_column (place) - 1);
  gtk_widget_grab_focus (GTK_WIDGET (view));
  temper_source_editor_go_to (view, &iter);
  self->scrolled = view;
  g_clear_handle_id (&self->scrolling, g_source_remove);
  self->scrolling = g_idle_add_once (scroll_to_cursor, self);
}

static void
show_built_in (Places *self, TemperPlace place)
{
  g_autofree char *file = g_filename_display_basename (place.source->path);
  g_autofree char *heading = g_strdup_printf (_ ("%s (built in, read-only)"), file);

  if (!g_str_equal (heading, gtk_label_get_text (GTK_LABEL (self->heading))))
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->reader)),
                              place.source->text, place.source->length);
  temper_label_update (self->heading, heading);
  gtk_widget_set_visible (self->panel, TRUE);
  go_to (self, self->reader, place);
}

void
temper_source_show_place (gpointer widget, TemperPlace place)
{
  GtkRoot *window = gtk_widget_get_root (widget);

  temper_window_show_bench (TEMPER_WINDOW (window), "source");

  Places *self = g_object_get_data (G_OBJECT (window), KEY);
  if (!self || !place.source)
    return;
  if (place.source->is_built_in) {
    show_built_in (self, place);
    return;
  }

  const int file = temper_document_find_file (self->document, place.source->path);
  if (file == TEMPER_NONE)
    return;
  gtk_widget_set_visible (self->panel, FALSE);
  temper_document_set_current_file (self->document, file);
  go_to (self, self->editor, place);
}

static void
on_rooted (GtkWidget *panel, GParamSpec *property, Places *self)
{
  if (gtk_widget_get_root (panel))
    g_object_set_data (G_OBJECT (gtk_widget_get_root (panel)), KEY, self);
}

static void
close_panel (Places *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->editor));
  gtk_widget_set_visible (self->panel, FALSE);
}

static GtkWidget *
new_bar (Places *self)
{
  GtkWidget *bar = gtk_center_box_new ();
  GtkWidget *close = temper_icon_button_new (GTK_TYPE_BUTTON, "window-close-symbolic",
                                             _ ("Close the Built-in File"));

  self->heading = temper_label_new ("", "heading");
  g_signal_connect_swapped (close, "clicked", G_CALLBACK (close_panel), self);
  gtk_center_box_set_start_widget (GTK_CENTER_BOX (bar), self->heading);
  gtk_center_box_set_end_widget (GTK_CENTER_BOX (bar), close);
  gtk_widget_add_css_class (bar, "pane-bar");
  gtk_widget_add_css_class (bar, "source-bar");
  return bar;
}

GtkWidget *
temper_source_library_new (TemperSession *session, GtkSourceView *editor)
{
  Places *self = g_new (Places, 1);
  GtkWidget *panel = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "vexpand",
                                   TRUE, "visible", FALSE, NULL);

  *self = (Places){ temper_widget_hold (panel, temper_session_get_document (session)), editor,
                    temper_source_reader_new (), panel };
  g_object_set_data_full (G_OBJECT (panel), KEY, self, places_free);
  g_signal_connect (panel, "notify::root", G_CALLBACK (on_rooted), self);
  temper_widget_set_name (self->reader, _ ("Built-in text"));
  gtk_box_append (GTK_BOX (panel), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (GTK_BOX (panel), new_bar (self));
  gtk_box_append (GTK_BOX (panel), temper_source_scroller_new (self->reader));
  return panel;
}
