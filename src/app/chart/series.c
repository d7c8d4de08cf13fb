#include "app/chart/series.h"

#include <string.h>

#include "insight/salience.h"
#include "paint/chart/quantities.h"

enum { SELECTED_LINES = 3, SELECTED_WILLS = 4, OTHER_AGENTS = 2 };

struct TemperSeriesChoice {
  TemperSession *session;
  GPtrArray *paths; /* of channels, each after its agent's name */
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

/* NULL while the agent is not tracked. */
static char *
path_of (const TemperSeriesChoice *self, TemperThingId agent, int channel)
{
  const TemperTrack *track = temper_trace_track (temper_session_get_trace (self->session), agent);
  const TemperThing *thing = &temper_session_get_model (self->session)->things[agent];

  return track ? g_strconcat (thing->name, ".", track->channels[channel].path, NULL) : NULL;
}

bool
temper_series_choice_shows (const TemperSeriesChoice *self, const char *path)
{
  return g_ptr_array_find_with_equal_func (self->paths, path, g_str_equal, NULL);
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

void
temper_series_choice_pick (TemperSeriesChoice *self, const char *path, bool is_shown)
{
  self->is_picked = true;
  set_shown (self, path, is_shown);
}

static void
show_channel (TemperSeriesChoice *self, TemperThingId agent, int channel)
{
  g_autofree char *path = path_of (self, agent, channel);

  set_shown (self, path, true);
}

static int
show_salient (TemperSeriesChoice *self, TemperThingId agent, int most)
{
  int channels[SELECTED_WILLS];
  const int count =
      temper_salient_channels (temper_session_get_trace (self->session), agent, channels, most);

  for (int i = 0; i < count; i++)
    show_channel (self, agent, channels[i]);
  return count;
}

static bool
has_body (const TemperModel *model, TemperThingId thing)
{
  return thing != TEMPER_NONE && model->things[thing].blueprint->physiology;
}

/* There is room for the grades of only the first. */
static void
show_body (TemperSeriesChoice *self, TemperThingId first, TemperThingId agent)
{
  const TemperModel *model = temper_session_get_model (self->session);
  const TemperTrack *track = temper_trace_track (temper_session_get_trace (self->session), agent);
  const TemperQuantity last = agent == first ? TEMPER_QUANTITY_GRADE : TEMPER_QUANTITY_SLEEP;

  for (int i = 0; track && i < track->n_channels; i++) {
    const TemperChannel *channel = &track->channels[i];
    if (channel->quantity <= last && !channel->is_auxiliary &&
        temper_quantity_is_comparable (channel->quantity, model, first, agent))
      show_channel (self, agent, i);
  }
}

static void
show_mood (TemperSeriesChoice *self, TemperThingId agent)
{
  const TemperTrack *track = temper_trace_track (temper_session_get_trace (self->session), agent);

  for (int i = 0; track && i < track->n_channels; i++)
    if (track->channels[i].quantity == TEMPER_QUANTITY_MOOD)
      show_channel (self, agent, i);
}

/* With no agent selected, the first one's body is still what the scenario is about. */
static TemperThingId
find_body (const TemperModel *model, TemperThingId selected)
{
  for (int i = 0; i < model->n_things && !temper_model_is_agent (model, selected); i++)
    selected = model->in_file_order[i];
  return has_body (model, selected) ? selected : TEMPER_NONE;
}

static void
choose_afresh (TemperSeriesChoice *self, TemperThingId selected, TemperThingId pinned)
{
  const TemperModel *model = temper_session_get_model (self->session);
  const bool has_wills = selected != TEMPER_NONE && model->things[selected].blueprint->repertoire;
  const TemperThingId body = find_body (model, selected);
  int n_others = 0;

  g_ptr_array_set_size (self->paths, 0);
  if (body != TEMPER_NONE) {
    show_body (self, body, body);
    show_body (self, body, pinned);
    return;
  }
  show_salient (self, selected, has_wills ? SELECTED_WILLS : SELECTED_LINES);
  n_others += show_salient (self, pinned, SELECTED_LINES - 1);
  for (int i = 0; i < model->n_things && n_others < OTHER_AGENTS; i++)
    if (model->in_file_order[i] != selected && model->in_file_order[i] != pinned)
      n_others += show_salient (self, model->in_file_order[i], 1);
  show_mood (self, selected);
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
  const TemperTrack *track = temper_trace_track (trace, selected);
  g_autofree char *selection = g_strdup_printf ("%d %d %d %d", selected, pinned, model->n_agents,
                                                track ? track->n_channels : 0);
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
add_path (const TemperSeriesChoice *self, TemperChart *chart, const char *path,
          TemperQuantity quantity)
{
  g_autofree char *name = g_strndup (path, strcspn (path, "."));
  const TemperTrack *track = temper_trace_track_named (chart->trace, name);
  const int channel = temper_track_find_channel (track, path + strlen (name) + 1);

  if (channel != TEMPER_NONE && track->channels[channel].quantity == quantity)
    temper_chart_add_by_quantity (chart, track->agent, channel,
                                  temper_session_get_sim (self->session));
}

void
temper_series_choice_fill (const TemperSeriesChoice *self, TemperChart *chart)
{
  const TemperModel *model = temper_trace_model (chart->trace);

  for (TemperQuantity quantity = 0; quantity < TEMPER_N_QUANTITIES; quantity++) {
    if (self->focused && temper_series_choice_shows (self, self->focused))
      add_path (self, chart, self->focused, quantity);
    for (guint i = 0; i < self->paths->len; i++)
      add_path (self, chart, g_ptr_array_index (self->paths, i), quantity);
  }
  temper_chart_add_ribbon (chart, temper_session_get_selected (self->session));
  temper_chart_add_ribbon (chart, temper_session_get_pinned (self->session));

  /* A stack of panels leaves no room for the goals of others. */
  const int fewest = chart->n_panels > 2 ? 1 : OTHER_AGENTS + 1;
  for (int i = 0; i < model->n_things && chart->n_ribbons < fewest; i++)
    temper_chart_add_ribbon (chart, model->in_file_order[i]);
}
