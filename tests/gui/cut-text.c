/* Preloaded into the window under test, since a screen reader is not told what is cut short.
 * At SIGUSR1 this writes a line for each such text to the file that TEMPER_CUT_TEXT names. */

#include <glib-unix.h>
#include <gtk/gtk.h>

/* Gives NULL for what is no text, or is whole. */
static const char *
shortened_text (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget) &&
      pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))))
    return gtk_label_get_text (GTK_LABEL (widget));
  if (!GTK_IS_INSCRIPTION (widget))
    return NULL;

  const char *text = gtk_inscription_get_text (GTK_INSCRIPTION (widget));
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  int height = 0;

  pango_layout_set_width (layout, gtk_widget_get_width (widget) * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_get_pixel_size (layout, NULL, &height);
  return pango_layout_get_line_count (layout) > 1 && height > gtk_widget_get_height (widget) + 1
             ? text
             : NULL;
}

static void
list_shortened (GtkWidget *widget, GString *lines)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  const char *text = shortened_text (widget);
  if (text)
    g_string_append_printf (lines, "%s\n", text);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    list_shortened (child, lines);
}

static void
list_overflow (GtkWidget *window, GString *lines)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  GdkRectangle screen;
  int width = 0;
  int height = 0;

  gdk_monitor_get_geometry (
      gdk_display_get_monitor_at_surface (gtk_widget_get_display (window), surface), &screen);
  gtk_widget_measure (window, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (window, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  if (width > screen.width || height > screen.height)
    g_string_append_printf (lines, "a window needs %d by %d\n", width, height);
}

static void
report (gpointer unused)
{
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link; link = link->next) {
    if (!gtk_widget_get_mapped (link->data))
      continue;
    list_overflow (link->data, lines);
    list_shortened (link->data, lines);
  }
  g_file_set_contents (g_getenv ("TEMPER_CUT_TEXT"), lines->str, -1, NULL);
}

/* What was changed before the signal is laid out in this frame. */
static gboolean
report_after_frame (GtkWidget *window, GdkFrameClock *clock, gpointer unused)
{
  g_idle_add_once (report, NULL);
  return G_SOURCE_REMOVE;
}

static gboolean
on_signal (gpointer unused)
{
  g_autoptr (GtkWidget) window = g_list_model_get_item (gtk_window_get_toplevels (), 0);

  gtk_widget_add_tick_callback (window, report_after_frame, NULL, NULL);
  return G_SOURCE_CONTINUE;
}

__attribute__ ((constructor)) static void
listen_for_signal (void)
{
  g_unix_signal_add (SIGUSR1, on_signal, NULL);
}
