#include "app/window/crowding.h"

#include "app/widgets.h"
#include "base/i18n.h"

#define CHILD "temper-child"
#define ICON "temper-icon"
#define IS_SQUEEZED "temper-is-squeezed"
#define WORDS "temper-words"

/* The screen's width over the text's size, below which the window's bars do not fit in full. */
enum { LEAST_EMS = 86 };

/* In pixels: the header's icons and gaps, and room for a short title. */
enum { HEADER_WITHOUT_WORDS = 840 };

enum { SHORTCUT_LETTERS = 22, SHORTCUT_ROWS = 10 };

/* It depends on the language and the font. The last answer is kept, since a drag asks again. */
static int
header_width (PangoFontDescription *font, double em)
{
  static guint known_font;
  static int width;

  pango_font_description_set_absolute_size (font, em * PANGO_SCALE);
  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  if (pango_font_description_hash (font) != known_font) {
    PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
    g_autoptr (PangoLayout) layout = pango_layout_new (context);
    g_autofree char *words =
        g_strconcat (_ ("Open"), _ ("Pin Run"), _ ("Compare"), _ ("Scene"), _ ("Plans"),
                     _ ("Source"), _ ("Experiments"), _ ("Amygdala"), _ ("Save"), NULL);

    pango_layout_set_font_description (layout, font);
    pango_layout_set_text (layout, words, -1);
    pango_layout_get_pixel_size (layout, &width, NULL);
    g_object_unref (context);
    known_font = pango_font_description_hash (font);
  }
  return HEADER_WITHOUT_WORDS + width;
}

bool
temper_is_crowded (void)
{
  g_autoptr (GdkMonitor) monitor =
      g_list_model_get_item (gdk_display_get_monitors (gdk_display_get_default ()), 0);
  g_autofree char *name = NULL;
  int dpi = 0;
  GdkRectangle screen;

  if (!monitor)
    return false;
  gdk_monitor_get_geometry (monitor, &screen);
  g_object_get (gtk_settings_get_default (), "gtk-font-name", &name, "gtk-xft-dpi", &dpi, NULL);

  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (name);
  const double points = pango_units_to_double (pango_font_description_get_size (font));
  const double em = points * (dpi > 0 ? dpi / 1024.0 : 96) / 72;
  return screen.width < MAX (LEAST_EMS * em, header_width (font, em));
}

void
temper_crowding_adapt (GtkWidget *widget, void (*adapt) (GtkWidget *widget))
{
  temper_widget_on_restyle (widget, G_CALLBACK (adapt));
  adapt (widget);
}

static void
adapt_window (GtkWidget *window)
{
  temper_widget_set_class (window, "crowded", temper_is_crowded ());
}

void
temper_crowding_follow (GtkWindow *window)
{
  temper_crowding_adapt (GTK_WIDGET (window), adapt_window);
}

/* The words are the button's label, or else a child that someone keeps up to date. */
static void
adapt_button (GtkWidget *button)
{
  gpointer words = g_object_get_data (G_OBJECT (button), WORDS);
  g_autofree char *icon = NULL;

  g_object_get (button, "icon-name", &icon, NULL);
  if ((temper_is_crowded () || g_object_get_data (G_OBJECT (button), IS_SQUEEZED)) ==
      (icon != NULL))
    return;
  if (!icon)
    g_object_set (button, "icon-name", g_object_get_data (G_OBJECT (button), ICON), NULL);
  else if (words)
    g_object_set (button, "label", words, NULL);
  else
    g_object_set (button, "child", g_object_get_data (G_OBJECT (button), CHILD), NULL);
}

void
temper_crowding_squeeze (GtkWidget *button, bool is_squeezed)
{
  g_object_set_data (G_OBJECT (button), IS_SQUEEZED, GINT_TO_POINTER (is_squeezed));
  adapt_button (button);
}

void
temper_crowding_use_icon (GtkWidget *button, const char *icon)
{
  char *label = NULL;

  g_object_get (button, "label", &label, NULL);
  g_object_set_data_full (G_OBJECT (button), ICON, g_strdup (icon), g_free);
  if (label) {
    temper_widget_set_name (button, label);
    if (!gtk_widget_get_has_tooltip (button))
      gtk_widget_set_tooltip_text (button, label);
    g_object_set_data_full (G_OBJECT (button), WORDS, label, g_free);
  } else {
    g_object_set_data_full (G_OBJECT (button), CHILD,
                            g_object_ref (gtk_menu_button_get_child (GTK_MENU_BUTTON (button))),
                            g_object_unref);
  }
  temper_crowding_adapt (button, adapt_button);
}

static void
adapt_caption (GtkWidget *caption)
{
  gtk_widget_set_visible (caption, !temper_is_crowded ());
}

void
temper_crowding_hide (GtkWidget *caption)
{
  temper_crowding_adapt (caption, adapt_caption);
}

void
temper_crowding_let_shorten (GtkWidget *bar)
{
  if (GTK_IS_LABEL (bar))
    gtk_label_set_ellipsize (GTK_LABEL (bar), PANGO_ELLIPSIZE_END);
  for (GtkWidget *child = gtk_widget_get_first_child (bar); child;
       child = gtk_widget_get_next_sibling (child))
    if (!GTK_IS_POPOVER (child))
      temper_crowding_let_shorten (child);
}

static void
narrow_shortcuts (GtkWidget *widget)
{
  if (GTK_IS_SHORTCUTS_SECTION (widget))
    g_object_set (widget, "max-height", SHORTCUT_ROWS, NULL);
  if (GTK_IS_LABEL (widget) &&
      g_utf8_strlen (gtk_label_get_text (GTK_LABEL (widget)), -1) > SHORTCUT_LETTERS)
    g_object_set (widget, "wrap", TRUE, "width-chars", SHORTCUT_LETTERS, "max-width-chars",
                  SHORTCUT_LETTERS, NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    narrow_shortcuts (child);
}

void
temper_crowding_narrow_shortcuts (GtkWidget *window)
{
  if (temper_is_crowded ())
    narrow_shortcuts (window);
}
