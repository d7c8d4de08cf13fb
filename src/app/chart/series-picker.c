/* The check buttons with which the user picks the chart's series. */

#include "app/chart/series.h"
#include "app/widgets.h"
#include "base/i18n.h"

#define CHART "temper-chart"

enum { MOST_OFFERED_AGENTS = 8 };

typedef enum { GROUP_LEVELS, GROUP_GRADES, GROUP_MOOD, GROUP_GAUGES, GROUP_WILLS } Group;

typedef struct {
  TemperSeriesChoice *choice;
  GtkWidget *chart, *columns;
} Picker;

static Group
group_of (const TemperChannel *channel)
{
  if (channel->quantity == TEMPER_QUANTITY_INTENSITY)
    return channel->ref.reading == TEMPER_READING_LEVEL ? GROUP_GAUGES : GROUP_WILLS;
  if (channel->quantity == TEMPER_QUANTITY_MOOD)
    return GROUP_MOOD;
  return channel->quantity == TEMPER_QUANTITY_GRADE ? GROUP_GRADES : GROUP_LEVELS;
}

static void
on_toggled (GtkCheckButton *button, TemperSeriesChoice *choice)
{
  temper_series_choice_pick (choice, gtk_widget_get_name (GTK_WIDGET (button)),
                             gtk_check_button_get_active (button));
  gtk_widget_queue_draw (g_object_get_data (G_OBJECT (button), CHART));
}

static GtkWidget *
make_button (const Picker *self, const TemperThing *thing, const TemperChannel *channel)
{
  const Group group = group_of (channel);
  g_autofree char *path = g_strconcat (thing->name, ".", channel->path, NULL);
  g_autofree char *name = g_strdup_printf (group == GROUP_GRADES  ? _ ("%s %s grade")
                                           : group == GROUP_WILLS ? _ ("%s will %s")
                                                                  : "%s %s",
                                           thing->label, channel->label);
  GtkWidget *button =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "child", gtk_label_new (channel->label), "name", path,
                    "active", temper_series_choice_shows (self->choice, path), NULL);

  temper_widget_set_name (button, name);
  g_object_set_data (G_OBJECT (button), CHART, self->chart);
  g_signal_connect (button, "toggled", G_CALLBACK (on_toggled), self->choice);
  return button;
}

/* One agent's channels of the groups from first to last, if it has any. */
static void
add_column (const Picker *self, const TemperThing *thing, const TemperTrack *track, Group first,
            Group last)
{
  static const char *const headings[] = { N_ ("Levels"), N_ ("Grades"), N_ ("Mood"), N_ ("Gauges"),
                                          N_ ("Wills") };
  const bool has_only_gauges = track->n_channels == thing->blueprint->n_gauges;
  GtkWidget *column = NULL;

  for (Group group = first; group <= last; group++) {
    bool needs_heading = !has_only_gauges;

    for (int i = 0; i < track->n_channels; i++) {
      if (group_of (&track->channels[i]) != group || track->channels[i].is_auxiliary)
        continue;
      if (!column) {
        column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
        gtk_box_append (GTK_BOX (column), temper_label_new (thing->label, "heading"));
        gtk_box_append (GTK_BOX (self->columns), column);
      }
      if (needs_heading)
        gtk_box_append (GTK_BOX (column), temper_label_new (_ (headings[group]), "section"));
      needs_heading = false;
      gtk_box_append (GTK_BOX (column), make_button (self, thing, &track->channels[i]));
    }
  }
}

GtkWidget *
temper_series_picker_new (TemperSeriesChoice *choice, TemperSession *session, GtkWidget *chart)
{
  const TemperModel *model = temper_session_get_model (session);
  const Picker picker = { choice, chart, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12) };
  int n_offered = 0;

  for (int i = 0; model && i < model->n_things; i++) {
    const TemperThingId thing = model->in_file_order[i];
    const TemperTrack *track = temper_trace_track (temper_session_get_trace (session), thing);
    const bool is_chosen = thing == temper_session_get_selected (session) ||
                           thing == temper_session_get_pinned (session);

    if (!track || track->n_channels == 0 || (n_offered++ >= MOST_OFFERED_AGENTS && !is_chosen))
      continue;
    add_column (&picker, &model->things[thing], track, GROUP_LEVELS, GROUP_MOOD);
    add_column (&picker, &model->things[thing], track, GROUP_GAUGES, GROUP_GAUGES);
    add_column (&picker, &model->things[thing], track, GROUP_WILLS, GROUP_WILLS);
  }
  if (n_offered == 0)
    gtk_box_append (GTK_BOX (picker.columns), gtk_label_new (_ ("No emotions or needs to show")));
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", picker.columns, "propagate-natural-width",
                       TRUE, "propagate-natural-height", TRUE, "max-content-width", 640,
                       "max-content-height", 380, NULL);
}
