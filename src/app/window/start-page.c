#include "app/window/start-page.h"

#include <stdlib.h>
#include <string.h>

#include "app/widgets.h"
#include "store/places.h"

#define LESSON_PREFIX "lesson-"

enum { MOST_RECENT_SHOWN = 7 };

struct _TemperStartPage {
  AdwBin parent;
  GtkFlowBox *gallery, *lessons;
  GtkBox *recent;
  GtkWidget *no_recent;
};

G_DEFINE_FINAL_TYPE (TemperStartPage, temper_start_page, ADW_TYPE_BIN)

static int
compare_examples (const void *a, const void *b)
{
  const char *left = *(char *const *)a;
  const char *right = *(char *const *)b;
  const int precedence =
      g_str_equal (right, TEMPER_FIRST_EXAMPLE) - g_str_equal (left, TEMPER_FIRST_EXAMPLE);

  return precedence != 0 ? precedence : strcmp (left, right);
}

GStrv
temper_list_examples (void)
{
  g_auto (GStrv) files = g_resources_enumerate_children (TEMPER_EXAMPLE_FOLDER, 0, NULL);
  GStrv names = g_new0 (char *, g_strv_length (files) + 1);
  gsize count = 0;

  for (int i = 0; files[i]; i++)
    if (g_str_has_suffix (files[i], ".xml"))
      names[count++] = g_strndup (files[i], strlen (files[i]) - strlen (".xml"));
  qsort (names, count, sizeof *names, compare_examples);
  return names;
}

static void
fill_gallery (TemperStartPage *self)
{
  g_auto (GStrv) names = temper_list_examples ();

  for (int i = 0; names[i]; i++)
    gtk_flow_box_append (g_str_has_prefix (names[i], LESSON_PREFIX) ? self->lessons : self->gallery,
                         g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child",
                                       temper_example_card_new (names[i]), NULL));
}

static char *
describe_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *home = g_strconcat (g_get_home_dir (), "/", NULL);
  g_autofree char *shortened = g_str_has_prefix (path, home)
                                   ? g_strconcat ("~", folder + strlen (home) - 1, NULL)
                                   : g_strdup (folder);

  return g_filename_display_name (shortened);
}

static GtkWidget *
recent_button_new (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *folder = describe_folder (path);
  g_autofree char *whole = g_filename_display_name (path);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *place = temper_label_new (folder, "place");
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", column, "has-frame", FALSE,
                                    "tooltip-text", whole, NULL);

  gtk_label_set_ellipsize (GTK_LABEL (place), PANGO_ELLIPSIZE_START);
  gtk_box_append (GTK_BOX (column), temper_label_new (name, NULL));
  gtk_box_append (GTK_BOX (column), place);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "^ay", path);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.open-path");
  temper_widget_set_name (button, name);
  temper_widget_set_description (button, folder);
  return button;
}

void
temper_start_page_refresh (TemperStartPage *self)
{
  g_auto (GStrv) paths = temper_recent_list ();

  if (!gtk_flow_box_get_child_at_index (self->gallery, 0))
    fill_gallery (self);
  for (GtkWidget *old; (old = gtk_widget_get_first_child (GTK_WIDGET (self->recent)));)
    gtk_box_remove (self->recent, old);
  for (int i = 0; paths[i] && i < MOST_RECENT_SHOWN; i++)
    gtk_box_append (self->recent, recent_button_new (paths[i]));
  gtk_widget_set_visible (self->no_recent, !paths[0]);
}

static void
temper_start_page_class_init (TemperStartPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, "/app/temper/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TemperStartPage, gallery);
  gtk_widget_class_bind_template_child (widget_class, TemperStartPage, lessons);
  gtk_widget_class_bind_template_child (widget_class, TemperStartPage, recent);
  gtk_widget_class_bind_template_child (widget_class, TemperStartPage, no_recent);
}

static void
temper_start_page_init (TemperStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
