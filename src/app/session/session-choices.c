/* What the user has chosen in a session. */

#include "app/session/session-parts.h"
#include "insight/salience.h"

/* A selection that names no thing moves to the first. One that is NULL stays empty. */
#define ANYONE ""

static void
replace_text (char **field, const char *text)
{
  char *copy = g_strdup (text);

  g_free (*field);
  *field = copy;
}

static void
tell_of_choice (TemperSession *self)
{
  g_signal_emit_by_name (self, "chose");
}

void
temper_session_forget_choices (TemperSession *self)
{
  replace_text (&self->selected, ANYONE);
  replace_text (&self->pinned, NULL);
  replace_text (&self->focused_gauge, NULL);
  replace_text (&self->awaited, NULL);
}

static void
select_first (TemperSession *self)
{
  const TemperModel *model = temper_session_get_model (self);
  TemperThingId first = model->n_things > 0 ? model->in_file_order[0] : TEMPER_NONE;

  for (int i = 1; i < model->n_things && !temper_model_is_agent (model, first); i++)
    first = model->in_file_order[i];
  replace_text (&self->selected, first != TEMPER_NONE ? model->things[first].name : ANYONE);
}

static TemperThingId
find (TemperSession *self, const char *name)
{
  return self->playhead && name ? temper_model_find_thing (temper_session_get_model (self), name)
                                : TEMPER_NONE;
}

/* A run of an older text may still come first, and says nothing about the awaited thing. */
void
temper_session_settle_selection (TemperSession *self)
{
  const bool has_come = find (self, self->awaited) != TEMPER_NONE;

  if (has_come)
    replace_text (&self->selected, self->awaited);
  if (self->shown_serial == self->wanted_serial)
    replace_text (&self->awaited, NULL);
  if (self->selected && temper_session_get_selected (self) == TEMPER_NONE)
    select_first (self);
}

/* In a crowd not everyone is tracked, so choosing one may take another run. */
static void
choose (TemperSession *self, char **field, TemperThingId thing)
{
  const TemperModel *model = temper_session_get_model (self);

  if (find (self, *field) == thing)
    return;
  replace_text (field, thing != TEMPER_NONE ? model->things[thing].name : NULL);
  if (temper_model_is_agent (model, thing) &&
      !temper_trace_track (temper_session_get_trace (self), thing))
    temper_session_recompute (self);
  tell_of_choice (self);
}

TemperThingId
temper_session_get_selected (TemperSession *self)
{
  return find (self, self->selected);
}

void
temper_session_select (TemperSession *self, TemperThingId thing)
{
  replace_text (&self->awaited, NULL);
  choose (self, &self->selected, thing);
}

void
temper_session_select_name (TemperSession *self, const char *name)
{
  replace_text (&self->awaited, name);
  temper_session_recompute (self);
}

TemperThingId
temper_session_get_pinned (TemperSession *self)
{
  return find (self, self->pinned);
}

void
temper_session_pin (TemperSession *self, TemperThingId agent)
{
  choose (self, &self->pinned, agent);
}

int
temper_session_get_focused_gauge (TemperSession *self)
{
  const TemperThingId selected = temper_session_get_selected (self);

  if (selected == TEMPER_NONE || !self->focused_gauge)
    return TEMPER_NONE;
  return temper_blueprint_find_gauge (temper_session_get_model (self)->things[selected].blueprint,
                                      self->focused_gauge);
}

void
temper_session_focus_gauge (TemperSession *self, const char *name)
{
  if (g_strcmp0 (name, self->focused_gauge) == 0)
    return;
  replace_text (&self->focused_gauge, name);
  tell_of_choice (self);
}

bool
temper_session_get_tunes_kind (TemperSession *self)
{
  return self->tunes_kind;
}

void
temper_session_set_tunes_kind (TemperSession *self, bool tunes_kind)
{
  self->tunes_kind = tunes_kind;
  tell_of_choice (self);
}

double
temper_session_get_pace (TemperSession *self)
{
  return self->pace;
}

void
temper_session_set_pace (TemperSession *self, double pace)
{
  self->pace = pace;
}

bool
temper_session_get_tunes_from_here (TemperSession *self)
{
  return self->tunes_from_here;
}

void
temper_session_set_tunes_from_here (TemperSession *self, bool from_here)
{
  self->tunes_from_here = from_here;
  tell_of_choice (self);
}

gint64
temper_session_get_tuning_tick (TemperSession *self)
{
  const guint gesture = temper_document_is_in_gesture (self->document)
                            ? temper_document_get_gesture (self->document)
                            : 0;

  if (!self->tunes_from_here || !self->playhead)
    return 0;
  if (gesture == 0 || gesture != self->here_gesture)
    self->here = temper_sim_tick (temper_session_get_sim (self));
  self->here_gesture = gesture;
  return self->here;
}

bool
temper_session_get_hides_future (TemperSession *self)
{
  return self->hides_future;
}

void
temper_session_set_hides_future (TemperSession *self, bool hides)
{
  self->hides_future = hides;
  tell_of_choice (self);
}
