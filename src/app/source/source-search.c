/* The source pane's search bar. A GtkSearchBar would drop the keys typed while it slides in. */

#include "app/source/source-parts.h"
#include "app/widgets.h"
#include "app/window/keyboard.h"
#include "base/i18n.h"

typedef struct {
  GtkTextView *editor;
  GtkWidget *bar, *entry, *count;
  GtkSourceSearchSettings *settings;
  GtkSourceSearchContext *context; /* only while the bar is open */
} Search;

static void
drop_context (Search *self)
{
  if (self->context)
    g_signal_handlers_disconnect_by_data (self->context, self);
  g_clear_object (&self->context);
}

static void
search_free (gpointer data)
{
  Search *self = data;

  drop_context (self);
  g_object_unref (self->settings);
  g_free (self);
}

static void
show_count (Search *self)
{
  const bool has_text = gtk_source_search_settings_get_search_text (self->settings) != NULL;
  const int total = gtk_source_search_context_get_occurrences_count (self->context);
  GtkTextIter start;
  GtkTextIter end;

  if (total < 0)
    return;
  gtk_text_buffer_get_selection_bounds (gtk_text_view_get_buffer (self->editor), &start, &end);

  const int nth = gtk_source_search_context_get_occurrence_position (self->context, &start, &end);
  g_autofree char *text = g_strdup_printf (_ ("%d of %d"), MAX (nth, 0), total);
  temper_label_update (self->count, !has_text ? "" : total > 0 ? text : _ ("Not found"));
  temper_widget_set_class (self->entry, "error", has_text && total == 0);
}

typedef enum { FROM_HERE, NEXT, PREVIOUS } Way;

static void
find (Search *self, Way way)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->editor);
  GtkTextIter from;
  GtkTextIter to;
  GtkTextIter start;
  GtkTextIter end;

  if (!self->context)
    return;
  gtk_text_buffer_get_selection_bounds (buffer, &from, &to);
  if (way == PREVIOUS
          ? gtk_source_search_context_backward (self->context, &from, &start, &end, NULL)
          : gtk_source_search_context_forward (self->context, way == NEXT ? &to : &from, &start,
                                               &end, NULL)) {
    gtk_text_buffer_select_range (buffer, &start, &end);
    gtk_text_view_scroll_to_mark (self->editor, gtk_text_buffer_get_insert (buffer), 0.2, FALSE, 0,
                                  0);
  }
  show_count (self);
}

static void
find_next (Search *self)
{
  find (self, NEXT);
}

static void
find_previous (Search *self)
{
  find (self, PREVIOUS);
}

static void
on_text_changed (Search *self)
{
  gtk_source_search_settings_set_search_text (self->settings,
                                              gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  find (self, FROM_HERE);
}

static void
renew_context (Search *self)
{
  drop_context (self);
  if (!gtk_widget_get_visible (self->bar))
    return;
  self->context = gtk_source_search_context_new (
      GTK_SOURCE_BUFFER (gtk_text_view_get_buffer (self->editor)), self->settings);
  g_signal_connect_swapped (self->context, "notify::occurrences-count", G_CALLBACK (show_count),
                            self);
}

static void
on_buffer_changed (GtkWidget *bar)
{
  renew_context (g_object_get_data (G_OBJECT (bar), "search"));
}

static void
on_mode_changed (Search *self)
{
  renew_context (self);
  gtk_widget_grab_focus (self->context ? self->entry : GTK_WIDGET (self->editor));
  if (self->context)
    show_count (self);
}

static void
close_bar (Search *self)
{
  gtk_widget_set_visible (self->bar, FALSE);
}

static gboolean
on_find (GtkWidget *pane, GVariant *arguments, gpointer data)
{
  Search *self = data;
  GtkTextIter start;
  GtkTextIter end;

  gtk_widget_set_visible (self->bar, TRUE);
  if (gtk_text_buffer_get_selection_bounds (gtk_text_view_get_buffer (self->editor), &start,
                                            &end) &&
      gtk_text_iter_get_line (&start) == gtk_text_iter_get_line (&end)) {
    g_autofree char *text = gtk_text_iter_get_text (&start, &end);
    gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
  }
  gtk_widget_grab_focus (self->entry);
  gtk_editable_select_region (GTK_EDITABLE (self->entry), 0, -1);
  return TRUE;
}

static gboolean
on_next (GtkWidget *pane, GVariant *arguments, gpointer self)
{
  find_next (self);
  return TRUE;
}

static gboolean
on_previous (GtkWidget *pane, GVariant *arguments, gpointer self)
{
  find_previous (self);
  return TRUE;
}

static void
add_key (Search *self, GtkWidget *widget, GtkShortcutScope scope, const char *key,
         GtkShortcutFunc func)
{
  temper_widget_add_shortcut (widget, key, gtk_callback_action_new (func, self, NULL), scope);
}

static GtkWidget *
new_button (Search *self, const char *icon, const char *name, GCallback func)
{
  GtkWidget *button = temper_icon_button_new (GTK_TYPE_BUTTON, icon, name);

  g_signal_connect_swapped (button, "clicked", func, self);
  return button;
}

static GtkWidget *
new_row (Search *self)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  self->entry = gtk_search_entry_new ();
  self->count = g_object_new (GTK_TYPE_LABEL, "width-chars", 9, NULL);
  temper_widget_set_name (self->entry, _ ("Find"));
  gtk_widget_add_css_class (self->count, "dim-label");
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (on_text_changed), self);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (find_next), self);
  g_signal_connect_swapped (self->entry, "next-match", G_CALLBACK (find_next), self);
  g_signal_connect_swapped (self->entry, "previous-match", G_CALLBACK (find_previous), self);
  g_signal_connect_swapped (self->entry, "stop-search", G_CALLBACK (close_bar), self);
  gtk_widget_set_hexpand (self->entry, TRUE);
  gtk_box_append (row, self->entry);
  gtk_box_append (row, self->count);
  gtk_box_append (
      row, new_button (self, "go-up-symbolic", _ ("Previous Match"), G_CALLBACK (find_previous)));
  gtk_box_append (row,
                  new_button (self, "go-down-symbolic", _ ("Next Match"), G_CALLBACK (find_next)));
  return GTK_WIDGET (row);
}

GtkWidget *
temper_source_search_new (GtkSourceView *editor, GtkWidget *pane)
{
  Search *self = g_new0 (Search, 1);

  self->editor = GTK_TEXT_VIEW (editor);
  self->bar = new_row (self);
  self->settings = g_object_new (GTK_SOURCE_TYPE_SEARCH_SETTINGS, "wrap-around", TRUE, NULL);
  g_object_set_data_full (G_OBJECT (self->bar), "search", self, search_free);
  gtk_widget_add_css_class (self->bar, "source-search");
  close_bar (self);
  g_signal_connect_swapped (self->bar, "notify::visible", G_CALLBACK (on_mode_changed), self);
  g_signal_connect_object (editor, "notify::buffer", G_CALLBACK (on_buffer_changed), self->bar,
                           G_CONNECT_SWAPPED);
  add_key (self, pane, GTK_SHORTCUT_SCOPE_GLOBAL, "<Control>f", on_find);
  add_key (self, pane, GTK_SHORTCUT_SCOPE_GLOBAL, "<Control>g", on_next);
  add_key (self, pane, GTK_SHORTCUT_SCOPE_GLOBAL, "<Control><Shift>g", on_previous);
  add_key (self, self->entry, GTK_SHORTCUT_SCOPE_LOCAL, "<Shift>Return", on_previous);
  return self->bar;
}
