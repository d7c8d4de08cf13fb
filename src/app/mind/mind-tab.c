#include "app/inspector/inspector-pages.h"
#include "app/inspector/inspector-tabs.h"
#include "app/mind/mind.h"
#include "app/widgets.h"
#include "base/i18n.h"

#define SHOWS_PARTS "mind parts"

static void
on_toggled (GtkToggleButton *parts, TemperSession *session)
{
  if (gtk_toggle_button_get_active (parts))
    g_hash_table_add (temper_inspector_folds (session), g_strdup (SHOWS_PARTS));
  else
    g_hash_table_remove (temper_inspector_folds (session), SHOWS_PARTS);
}

static GtkToggleButton *
add_side (GtkWidget *page, GtkWidget *choice, const char *title, GtkWidget *content)
{
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", title, "hexpand", TRUE, NULL);

  gtk_box_append (GTK_BOX (choice), button);
  gtk_box_append (GTK_BOX (page), content);
  g_object_bind_property (button, "active", content, "visible", G_BINDING_SYNC_CREATE);
  return GTK_TOGGLE_BUTTON (button);
}

GtkWidget *
temper_mind_tab_new (TemperSession *session, TemperThingId agent)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *choice = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  gtk_widget_add_css_class (choice, "linked");
  gtk_widget_add_css_class (choice, "mind-choice");
  gtk_box_append (GTK_BOX (page), choice);

  GtkToggleButton *now = add_side (page, choice, _ ("Now"), temper_mind_view_new (session));
  GtkToggleButton *parts =
      add_side (page, choice, _ ("Edit Parts"), temper_mind_page_new (session, agent));
  gtk_toggle_button_set_group (parts, now);
  gtk_toggle_button_set_active (
      g_hash_table_contains (temper_inspector_folds (session), SHOWS_PARTS) ? parts : now, TRUE);
  g_signal_connect_object (parts, "toggled", G_CALLBACK (on_toggled), session, 0);
  return page;
}
