#include "app/announce.h"
#include "app/why/parts.h"
#include "app/widgets.h"
#include "base/i18n.h"

typedef struct {
  GtkWidget *heading, *time, *text, *details, *trial, *source;
} Parts;

static GtkWidget *
new_paragraph (void)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, NULL);
}

static GtkWidget *
new_margin (Parts *parts)
{
  GtkWidget *margin = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  parts->heading = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL);
  parts->time = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL);
  gtk_widget_add_css_class (margin, "margin");
  gtk_widget_add_css_class (parts->heading, "kind");
  gtk_widget_add_css_class (parts->time, "numeric");
  gtk_widget_add_css_class (parts->time, "moment");
  gtk_box_append (GTK_BOX (margin), parts->heading);
  gtk_box_append (GTK_BOX (margin), parts->time);
  return margin;
}

static GtkWidget *
new_body (Parts *parts, int index)
{
  GtkWidget *body = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                  TRUE, "spacing", 2, NULL);

  parts->text = new_paragraph ();
  parts->details = new_paragraph ();
  parts->trial = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Try It"), "halign", GTK_ALIGN_START,
                               "tooltip-text", _ ("Set this value from this moment on"), NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (parts->trial), "i", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (parts->trial), "why.try");
  gtk_widget_add_css_class (body, "words");
  gtk_widget_add_css_class (parts->details, "details");
  gtk_box_append (GTK_BOX (body), parts->text);
  gtk_box_append (GTK_BOX (body), parts->details);
  gtk_box_append (GTK_BOX (body), parts->trial);
  return body;
}

GtkWidget *
temper_link_row_new (int index, GtkSizeGroup *margins)
{
  GtkWidget *row = gtk_list_box_row_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  Parts *parts = g_new (Parts, 1);

  g_object_set_data_full (G_OBJECT (row), "parts", parts, g_free);
  parts->source = temper_icon_button_new (GTK_TYPE_BUTTON, "text-x-generic-symbolic", _ ("Source"));
  gtk_widget_set_valign (parts->source, GTK_ALIGN_START);
  gtk_widget_add_css_class (parts->source, "source");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (parts->source), "i", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (parts->source), "why.source");
  gtk_box_append (GTK_BOX (box), new_margin (parts));
  gtk_size_group_add_widget (margins, gtk_widget_get_first_child (box));
  gtk_box_append (GTK_BOX (box), new_body (parts, index));
  gtk_box_append (GTK_BOX (box), parts->source);
  temper_explain_by (row, parts->details);
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row), box);
  return row;
}

static void
show_source (GtkWidget *button, const TemperChainLink *link)
{
  g_autofree char *where = temper_link_where (link);
  g_autofree char *name = where ? g_strdup_printf (_ ("Open %s"), where) : NULL;

  gtk_widget_set_visible (button, where != NULL);
  if (!where || g_strcmp0 (name, gtk_widget_get_tooltip_text (button)) == 0)
    return;
  gtk_widget_set_tooltip_text (button, name);
  temper_widget_set_name (button, name);
}

void
temper_link_row_show (GtkWidget *row, const TemperExplanation *explanation, int index)
{
  const TemperChainLink *link = explanation->links[index];
  const Parts *parts = g_object_get_data (G_OBJECT (row), "parts");
  g_autoptr (GString) details = g_string_new (NULL);
  g_autofree char *time = temper_explanation_time (explanation, link->tick);

  for (int i = 0; i < link->n_details; i++)
    g_string_append_printf (details, "%s%s%s", i > 0 ? "\n" : "", link->n_details > 1 ? "• " : "",
                            link->details[i]);
  temper_label_update (parts->heading, temper_link_heading (link));
  temper_label_update (parts->time, time);
  temper_label_update (parts->text, link->text);
  temper_label_update (parts->details, details->str);
  gtk_widget_set_visible (parts->details, link->n_details > 0);
  gtk_widget_set_visible (parts->trial, link->path != NULL);
  show_source (parts->source, link);
  temper_widget_set_name (row, link->text);
  temper_widget_set_class (row, "turn", link->kind == TEMPER_LINK_TURN);
  temper_widget_set_class (row, "act", link->kind == TEMPER_LINK_ACT);
}
