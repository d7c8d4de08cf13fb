#include "app/what-if/views.h"
#include "app/widgets.h"
#include "base/i18n.h"

static void
on_toggled (GtkToggleButton *from_here)
{
  temper_session_set_tunes_from_here (temper_session_held_by (from_here),
                                      gtk_toggle_button_get_active (from_here));
}

static GtkWidget *
add_choice (GtkWidget *box, const char *label, const char *help)
{
  GtkWidget *button = gtk_toggle_button_new_with_label (label);

  gtk_widget_set_tooltip_text (button, help);
  gtk_box_append (GTK_BOX (box), button);
  return button;
}

GtkWidget *
temper_when_bar_new (TemperSession *session)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, NULL);
  GtkWidget *from_start =
      add_choice (box, _ ("From the start"), _ ("A slider changes the whole run"));
  GtkWidget *from_here = add_choice (
      box, _ ("From here"), _ ("A slider leaves the past alone, and acts from the playhead on"));

  gtk_widget_add_css_class (box, "linked");
  temper_widget_hold (from_here, session);
  gtk_toggle_button_set_group (GTK_TOGGLE_BUTTON (from_here), GTK_TOGGLE_BUTTON (from_start));
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (from_start), TRUE);
  g_signal_connect (from_here, "toggled", G_CALLBACK (on_toggled), NULL);
  return box;
}
