/* The first decision at which the two runs part, a click from the playhead. */

#include "app/what-if/views.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "paint/axis.h"

static TemperContrast *
contrast_of (TemperSession *session)
{
  return temper_what_if_get_contrast (temper_what_if_of (session));
}

static bool
is_told (TemperSession *session, const TemperParting *parting)
{
  return parting->is_found && (!temper_session_get_hides_future (session) ||
                               temper_at_least (temper_session_get_time (session), parting->time));
}

static const char *
tell_of_none (TemperSession *session, bool is_brief)
{
  if (temper_session_get_hides_future (session))
    return is_brief ? _ ("alike so far") : _ ("Every decision so far is the same in both.");
  if (temper_contrast_never_parts (contrast_of (session)))
    return is_brief ? _ ("no decision changes") : _ ("Every decision is the same in both.");
  return is_brief ? _ ("comparing…") : _ ("Looking for where they part…");
}

static void
refresh (GtkWidget *button)
{
  TemperSession *session = temper_session_held_by (button);
  const TemperParting *parting = temper_contrast_get_parting (contrast_of (session));
  const TemperModel *model = temper_session_get_model (session);
  GtkLabel *label = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button)));
  const bool is_brief = !gtk_label_get_wrap (label);
  const bool has_moment = model && is_told (session, parting);
  g_autofree char *time = has_moment ? temper_axis_moment (model, parting->time) : NULL;
  g_autofree char *text =
      !has_moment ? g_strdup (tell_of_none (session, is_brief))
      : is_brief  ? g_strdup_printf (_ ("they part at %s"), time)
                  : g_strdup_printf (_ ("They part at %s. %s"), time, parting->sentence);
  const char *hint = !has_moment ? NULL : is_brief ? parting->sentence : _ ("Go to that moment");

  if (g_str_equal (text, gtk_label_get_text (label)) &&
      g_strcmp0 (hint, gtk_widget_get_tooltip_text (button)) == 0)
    return;
  gtk_label_set_text (label, text);
  gtk_widget_set_sensitive (button, has_moment);
  gtk_widget_set_tooltip_text (button, hint);
  temper_widget_set_name (button, text);
}

static void
on_moved (GtkWidget *button)
{
  if (temper_session_get_hides_future (temper_session_held_by (button)))
    refresh (button);
}

/* Selecting may start another comparison, so it comes last. */
static void
on_clicked (GtkWidget *button)
{
  TemperSession *session = temper_session_held_by (button);
  const TemperParting *parting = temper_contrast_get_parting (contrast_of (session));

  if (!parting->is_found)
    return;

  const TemperThingId agent =
      temper_model_find_thing (temper_session_get_model (session), parting->agent);
  temper_session_seek (session, parting->time);
  if (agent != TEMPER_NONE)
    temper_session_select (session, agent);
}

GtkWidget *
temper_parting_button_new (TemperSession *session, bool is_brief)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", !is_brief, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, NULL);

  temper_widget_hold (button, session);
  gtk_widget_add_css_class (button, "parting");
  g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), NULL);
  temper_what_if_watch (session, "changed", G_CALLBACK (refresh), button);
  temper_session_watch (session, "moved", G_CALLBACK (on_moved), button);
  refresh (button);
  return button;
}
