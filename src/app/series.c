#include "app/series.h"

#include <string.h>

#include "app/widgets.h"
#include "base/i18n.h"
#include "insight/salience.h"

enum { SELECTED_LINES = 3, OTHER_AGENTS = 2, MOST_OFFERED_AGENTS = 8 };

struct TemperSeriesChoice {
  TemperSession *session;
  GtkWidget *chart;
  GPtrArray *paths; /* agent.gauge */
  char *made_for;   /* the selection and cast that the paths were chosen for */
  char *focused;    /* the path last added because its gauge was focused */
  bool is_picked, is_settled;
};

TemperSeriesChoice *
temper_series_choice_new (TemperSession *session)
{
  TemperSeriesChoice *self = g_new0 (TemperSeriesChoice, 1);

  self->session = session;
  self->paths = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
temper_series_choice_reset (TemperSeriesChoice *self)
{
  g_ptr_array_set_size (self->paths, 0);
  g_clear_pointer (&self->made_for, g_free);
  g_clear_pointer (&self->focused, g_free);
  self->is_picked = self->is_settled = false;
}

void
temper_series_choice_free (TemperSeriesChoice *self)
{
  temper_series_choice_reset (self);
  g_ptr_array_unref (self->paths);
  g_free (self);
}

static char *
path_of (const TemperSeriesChoice *self, TemperThingId agent, int gauge)
{
  const TemperThing *thing = &temper_session_get_model (self->session)->things[agent];

  return g_strconcat (thing->name, ".", thing->blueprint->gauges[gauge].part->name, NULL);
}

static void
set_shown (TemperSeriesChoice *self, const char *path, bool is_shown)
{
  guint index = 0;
  const bool was_shown = g_ptr_array_find_with_equal_func (self->paths, path, g_str_equal, &index);

  if (is_shown && !was_shown)
    g_ptr_array_add (self->paths, g_strdup (path));
  else if (was_shown && !is_shown)
    g_ptr_array_remove_index (self->paths, index);
}

static int
show_salient (TemperSeriesChoice *self, TemperThingId agent, int most)
{
  int gauges[SELECTED_LINES];
  const int count =
      temper_salient_gauges (temper_session_get_trace (self->session), agent, gauges, most);

  for (int i = 0; i < count; i++) {
    g_autofree char *path = path_of (self, agent, gauges[i]);
    set_shown (self, path, true);
  }
  return count;
}

static void
choose_afresh (TemperSeriesChoice *self, TemperThingId selected, TemperThingId pinned)
{
  const TemperModel *model = temper_session_get_model (self->session);
  int n_others = 0;

  g_ptr_array_set_size (self->paths, 0);
  show_salient (self, selected, SELECTED_LINES);
  n_others += show_salient (self, pinned, SELECTED_LINES - 1);
  for (int i = 0; i < model->n_things && n_others < OTHER_AGENTS; i++)
    if (model->in_file_order[i] != selected && model->in_file_order[i] != pinned)
      n_others += show_salient (self, model->in_file_order[i], 1);
}

void
temper_series_choice_follow (TemperSeriesChoice *self)
{
  const TemperTrace *trace = temper_session_get_trace (self->session);

  if (!trace)
    return;

  const TemperThingId selected = temper_session_get_selected (self->session);
  const TemperThingId pinned = temper_session_get_pinned (self->session);
  const TemperModel *model = temper_trace_model (trace);
  const int focused = temper_session_get_focused_gauge (self->session);
  g_autofree char *selection =
      g_strdup_printf ("%d %d %d %d", selected, pinned, model->n_agents,
                       selected != TEMPER_NONE ? model->things[selected].blueprint->n_gauges : 0);
  if (!self->is_picked && (!self->is_settled || g_strcmp0 (selection, self->made_for) != 0)) {
    choose_afresh (self, selected, pinned);
    g_free (self->made_for);
    self->made_for = g_steal_pointer (&selection);
    self->is_settled = temper_trace_is_finished (trace) && !temper_session_is_busy (self->session);
  }

  char *path = focused != TEMPER_NONE ? path_of (self, selected, focused) : NULL;
  if (path && (!self->is_picked || g_strcmp0 (path, self->focused) != 0))
    set_shown (self, path, true);
  g_free (self->focused);
  self->focused = path;
}

static void
add_path (TemperChart *chart, const char *path)
{
  const TemperModel *model = temper_trace_model (chart->trace);
  g_autofree char *name = g_strndup (path, strcspn (path, "."));
  const TemperThingId agent = temper_model_find_thing (model, name);
  const int gauge =
      agent != TEMPER_NONE
          ? temper_blueprint_find_gauge (model->things[agent].blueprint, path + strlen (name) + 1)
          : TEMPER_NONE;

  if (gauge != TEMPER_NONE)
    temper_chart_add_series (chart, agent, gauge, 0);
}

void
temper_series_choice_fill (const TemperSeriesChoice *self, TemperChart *chart)
{
  const TemperModel *model = temper_trace_model (chart->trace);

  if (self->focused &&
      g_ptr_array_find_with_equal_func (self->paths, self->focused, g_str_equal, NULL))
    add_path (chart, self->focused);
  for (guint i = 0; i < self->paths->len; i++)
    add_path (chart, g_ptr_array_index (self->paths, i));
  temper_chart_add_ribbon (chart, temper_session_get_selected (self->session));
  temper_chart_add_ribbon (chart, temper_session_get_pinned (self->session));
  for (int i = 0; i < model->n_things && chart->n_ribbons <= OTHER_AGENTS; i++)
    temper_chart_add_ribbon (chart, model->in_file_order[i]);
}

static void
on_toggled (GtkCheckButton *button, TemperSeriesChoice *self)
{
  self->is_picked = true;
  set_shown (self, gtk_widget_get_name (GTK_WIDGET (button)), gtk_check_button_get_active (button));
  gtk_widget_queue_draw (self->chart);
}

static GtkWidget *
make_column (TemperSeriesChoice *self, TemperThingId agent)
{
  const TemperThing *thing = &temper_session_get_model (self->session)->things[agent];
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (column), temper_label_new (thing->label, "heading"));
  for (int i = 0; i < thing->blueprint->n_gauges; i++) {
    const char *label = thing->blueprint->gauges[i].part->label;
    g_autofree char *path = path_of (self, agent, i);
    g_autofree char *name = g_strdup_printf ("%s %s", thing->label, label);
    GtkWidget *button = g_object_new (
        GTK_TYPE_CHECK_BUTTON, "child", gtk_label_new (label), "name", path, "active",
        g_ptr_array_find_with_equal_func (self->paths, path, g_str_equal, NULL), NULL);

    temper_widget_set_name (button, name);
    g_signal_connect (button, "toggled", G_CALLBACK (on_toggled), self);
    gtk_box_append (GTK_BOX (column), button);
  }
  return column;
}

GtkWidget *
temper_series_choice_make_picker (TemperSeriesChoice *self, GtkWidget *chart)
{
  const TemperTrace *trace = temper_session_get_trace (self->session);
  const TemperModel *model = temper_session_get_model (self->session);
  GtkWidget *columns = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  int n_offered = 0;

  self->chart = chart;
  for (int i = 0; model && i < model->n_things; i++) {
    const TemperThingId thing = model->in_file_order[i];
    const bool is_chosen = thing == temper_session_get_selected (self->session) ||
                           thing == temper_session_get_pinned (self->session);
    if (temper_trace_track (trace, thing) && model->things[thing].blueprint->n_gauges > 0 &&
        (n_offered++ < MOST_OFFERED_AGENTS || is_chosen))
      gtk_box_append (GTK_BOX (columns), make_column (self, thing));
  }
  if (n_offered == 0)
    gtk_box_append (GTK_BOX (columns), gtk_label_new (_ ("No emotions or needs to show")));
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", columns, "propagate-natural-width", TRUE,
                       "propagate-natural-height", TRUE, "max-content-width", 640,
                       "max-content-height", 420, NULL);
}
