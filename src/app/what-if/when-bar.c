#include "app/choice.h"
#include "app/what-if/views.h"
#include "app/widgets.h"
#include "base/i18n.h"

static void
on_chosen (TemperSession *session, int is_from_here)
{
  temper_session_set_tunes_from_here (session, is_from_here);
}

static void
refresh (GtkWidget *pair, TemperSession *session)
{
  temper_choice_select (pair, temper_session_get_tunes_from_here (session));
}

GtkWidget *
temper_when_bar_new (TemperSession *session)
{
  GtkWidget *pair = temper_pair_new (_ ("From the start"), _ ("From here"));

  g_object_set (pair, "homogeneous", TRUE, "hexpand", TRUE, NULL);
  gtk_widget_set_tooltip_text (temper_pair_get_button (pair, 0),
                               _ ("A slider changes the whole run"));
  gtk_widget_set_tooltip_text (temper_pair_get_button (pair, 1),
                               _ ("A slider leaves the past alone, and acts from the playhead on"));
  temper_choice_watch (pair, G_CALLBACK (on_chosen), temper_widget_hold (pair, session));
  temper_session_watch (session, "chose", G_CALLBACK (refresh), pair);
  return pair;
}
