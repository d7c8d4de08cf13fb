#include "app/widgets.h"

#include "app/announce.h"
#include "base/names.h"

#define HAS_TOASTED "temper-has-toasted"
#define LATEST_TOAST "temper-latest-toast"
#define SHOWN "temper-shown"

enum { TOAST_SECONDS = 12 }; /* time to read a cause and its mend */

TemperTheme
temper_widget_theme (GtkWidget *widget)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  const bool is_dark = adw_style_manager_get_dark (style);
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  return adw_style_manager_get_high_contrast (style) ? temper_theme_high_contrast (is_dark, font)
                                                     : temper_theme (is_dark, font);
}

void
temper_widget_on_restyle (gpointer widget, GCallback func)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", func, widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast", func, widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_settings_get_default (), "notify::gtk-xft-dpi", func, widget,
                           G_CONNECT_SWAPPED);
}

void
temper_widget_draw_with (GtkWidget *area, GtkDrawingAreaDrawFunc func, gpointer view)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), func, view, NULL);
  temper_widget_on_restyle (area, G_CALLBACK (gtk_widget_queue_draw));
}

void
temper_widget_set_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  /* The button inside takes the focus, so it is the one that a screen reader speaks of. */
  if (GTK_IS_DROP_DOWN (widget))
    temper_widget_set_name (gtk_widget_get_first_child (widget), name);
}

void
temper_widget_set_description (gpointer widget, const char *description)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

GtkWidget *
temper_icon_button_new (GType type, const char *icon, const char *name)
{
  GtkWidget *button = g_object_new (type, "icon-name", icon, "tooltip-text", name, "has-frame",
                                    FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  temper_widget_set_name (button, name);
  return button;
}

GtkWidget *
temper_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);

  if (css_class)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

GtkWidget *
temper_heading_new (const char *text)
{
  GtkWidget *label = temper_remark_new (text);

  gtk_widget_set_css_classes (label, (const char *[]){ "section", NULL });
  return label;
}

GtkWidget *
temper_remark_new (const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (label, "aside");
  return label;
}

void
temper_label_update (gpointer label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

void
temper_widget_set_class (gpointer widget, const char *css_class, bool has_it)
{
  if (has_it)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
temper_entry_on_commit (GtkWidget *entry, GCallback func, gpointer view)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_object (entry, "activate", func, view, G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "leave", func, view, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (entry, focus);
}

/* Every field tells of a refusal by a toast. */
bool
temper_commit_typing (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (!GTK_IS_TEXT (focus) && !GTK_IS_TEXT_VIEW (focus))
    return true;

  g_autoptr (GtkWidget) held = g_object_ref (focus);
  g_object_set_data (G_OBJECT (window), HAS_TOASTED, NULL);
  gtk_window_set_focus (window, NULL);
  if (gtk_widget_get_mapped (held) && GTK_IS_TEXT (held))
    gtk_text_grab_focus_without_selecting (GTK_TEXT (held));
  else if (gtk_widget_get_mapped (held))
    gtk_widget_grab_focus (held);
  return !g_object_get_data (G_OBJECT (window), HAS_TOASTED);
}

void
temper_entry_show (GtkWidget *entry, const char *value)
{
  if (g_strcmp0 (value, g_object_get_data (G_OBJECT (entry), SHOWN)) == 0)
    return;
  g_object_set_data_full (G_OBJECT (entry), SHOWN, g_strdup (value), g_free);
  gtk_editable_set_text (GTK_EDITABLE (entry), value);
}

char *
temper_entry_take (GtkWidget *entry, TemperSetting setting)
{
  const char *shown = g_object_get_data (G_OBJECT (entry), SHOWN);
  g_autofree char *typed = temper_text_strip (gtk_editable_get_text (GTK_EDITABLE (entry)));
  double value = 0;

  if (!shown || g_str_equal (typed, shown))
    return NULL;

  g_autofree char *problem = *typed ? temper_setting_parse (setting, typed, &value) : NULL;
  if (problem)
    temper_widget_toast (entry, problem);
  if (problem || !*typed) {
    gtk_editable_set_text (GTK_EDITABLE (entry), shown);
    return NULL;
  }
  g_object_set_data_full (G_OBJECT (entry), SHOWN, g_strdup (typed), g_free);
  return g_steal_pointer (&typed);
}

static void
forget_toast (AdwToast *toast, GObject *overlay)
{
  g_object_set_data (overlay, LATEST_TOAST, NULL);
}

void
temper_widget_toast (gpointer widget, const char *message)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  GtkRoot *window = gtk_widget_get_root (widget);

  if (!overlay || !window)
    return;
  g_object_set_data (G_OBJECT (window), HAS_TOASTED, window);

  /* A toast's own title would cut a cause and its mend short. */
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "max-width-chars", 70,
                    "margin-top", 6, "margin-bottom", 6, NULL);
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "custom-title", label, "timeout", TOAST_SECONDS,
                                  "priority", ADW_TOAST_PRIORITY_HIGH, NULL);
  AdwToast *earlier = g_object_get_data (G_OBJECT (overlay), LATEST_TOAST);

  /* An earlier message would come back after this one, when it is no longer true. */
  if (earlier)
    adw_toast_dismiss (earlier);
  g_object_set_data (G_OBJECT (overlay), LATEST_TOAST, toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_toast), overlay, 0);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
  temper_announce (overlay, message);
}

bool
temper_widget_try_edit (gpointer widget, TemperDocument *document, const TemperEdit *edit)
{
  g_autofree char *problem = temper_document_try (document, edit);

  if (problem)
    temper_widget_toast (widget, problem);
  return !problem;
}

gpointer
temper_widget_hold (gpointer widget, gpointer object)
{
  g_object_set_data_full (widget, G_OBJECT_TYPE_NAME (object), g_object_ref (object),
                          g_object_unref);
  return object;
}

void
temper_string_list_update (GtkStringList *list, const char *const *strings)
{
  const guint count = g_list_model_get_n_items (G_LIST_MODEL (list));
  guint same = 0;

  while (same < count && g_strcmp0 (strings[same], gtk_string_list_get_string (list, same)) == 0)
    same++;
  if (same < count || strings[same])
    gtk_string_list_splice (list, same, count - same, strings + same);
}
