/* The settings that differ, each between its two values, so that a value stands under its world. */

#include "app/what-if/views.h"
#include "app/widgets.h"
#include "base/i18n.h"

#define PATHS "temper-paths"

enum { LEAST_VALUE_CHARS = 7, MOST_HEIGHT = 76 };

static GtkWidget *
make_label (const char *css_class, float xalign)
{
  GtkWidget *label = temper_label_new ("", css_class);

  gtk_label_set_xalign (GTK_LABEL (label), xalign);
  return label;
}

static GtkWidget *
make_row (GtkWidget *list)
{
  GtkWidget *row = gtk_center_box_new ();
  GtkWidget *values[] = { make_label ("value", 1), make_label ("value", 0) };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++) {
    gtk_label_set_width_chars (GTK_LABEL (values[i]), LEAST_VALUE_CHARS);
    gtk_widget_set_hexpand (values[i], TRUE);
  }
  gtk_center_box_set_start_widget (GTK_CENTER_BOX (row), values[0]);
  gtk_center_box_set_center_widget (GTK_CENTER_BOX (row), make_label ("path", 0.5F));
  gtk_center_box_set_end_widget (GTK_CENTER_BOX (row), values[1]);
  gtk_size_group_add_widget (g_object_get_data (G_OBJECT (list), PATHS),
                             gtk_center_box_get_center_widget (GTK_CENTER_BOX (row)));
  return row;
}

static void
show_text (GtkWidget *label, const char *text)
{
  temper_label_update (label, text ? text : "");
  gtk_widget_set_visible (label, text != NULL);
  gtk_widget_set_tooltip_text (label, text);
}

static const char *
value_of (const TemperDifference *difference, TemperSide side)
{
  return difference->sentence || difference->values[side] ? difference->values[side]
                                                          : _ ("not set");
}

/* Rows are used again, since a slider changes them many times a second. Gives the next. */
static GtkWidget *
show_row (GtkWidget *list, GtkWidget *row, const TemperDifference *difference)
{
  if (!row) {
    row = make_row (list);
    gtk_box_append (GTK_BOX (list), row);
  }

  GtkCenterBox *box = GTK_CENTER_BOX (row);
  show_text (gtk_center_box_get_start_widget (box), value_of (difference, TEMPER_SIDE_BACK));
  show_text (gtk_center_box_get_center_widget (box),
             difference->sentence ? difference->sentence : difference->path);
  show_text (gtk_center_box_get_end_widget (box), value_of (difference, TEMPER_SIDE_FRONT));
  return gtk_widget_get_next_sibling (row);
}

static const char *
remark_on (const GPtrArray *differences)
{
  if (!differences)
    return "";
  if (differences->len == 0)
    return _ ("No setting differs. Move a slider, and this run will follow.");
  return differences->len == TEMPER_MOST_DIFFERENCES ? _ ("More differs than can be listed.")
                                                     : NULL;
}

static void
refresh (GtkWidget *list)
{
  const GPtrArray *differences = temper_contrast_get_differences (
      temper_what_if_get_contrast (temper_what_if_of (temper_session_held_by (list))));
  const char *remark = remark_on (differences);
  GtkWidget *row = gtk_widget_get_first_child (list);

  for (guint i = 0; differences && i < differences->len; i++)
    row = show_row (list, row, differences->pdata[i]);
  if (remark)
    row = show_row (list, row, &(TemperDifference){ .sentence = (char *)remark });
  for (GtkWidget *next; row; row = next) {
    next = gtk_widget_get_next_sibling (row);
    gtk_box_remove (GTK_BOX (list), row);
  }
}

GtkWidget *
temper_difference_list_new (TemperSession *session)
{
  GtkWidget *list = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_LIST, NULL);

  temper_widget_hold (list, session);
  g_object_set_data_full (G_OBJECT (list), PATHS, gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL),
                          g_object_unref);
  temper_widget_set_name (list, _ ("Settings that differ"));
  gtk_widget_add_css_class (list, "differences");
  temper_what_if_watch (session, "changed", G_CALLBACK (refresh), list);
  refresh (list);

  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                      GTK_POLICY_EXTERNAL, "propagate-natural-height", TRUE,
                                      "max-content-height", MOST_HEIGHT, "overlay-scrolling", FALSE,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  temper_widget_set_name (scroller, _ ("Settings that differ"));
  return scroller;
}
