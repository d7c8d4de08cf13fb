/* The events of the latest step. They are put in their public form only if someone asks. */

#include "api/handles.h"

void
temper_run_keep_event (const TemperEvent *event, void *run)
{
  TemperRun *self = run;
  TemperEvent kept = *event;

  /* The name may be part of a compiled path, which need not last as long. */
  if (event->kind == TEMPER_EVENT_INTERVENTION)
    kept.name = g_string_chunk_insert (self->event_names, temper_event_name (event));
  g_array_append_val (self->events, kept);
}

void
temper_run_forget_events (TemperRun *self)
{
  g_array_set_size (self->events, 0);
  g_array_set_size (self->event_infos, 0);
  g_string_chunk_clear (self->event_names);
}

static const char *
name_of (TemperRun *self, const TemperEvent *event)
{
  if (event->kind != TEMPER_EVENT_BEHAVIOUR)
    return temper_event_name (event);

  g_autoptr (GString) atoms = g_string_new (NULL);
  temper_behaviour_append_names (atoms, self->model->things[event->agent].blueprint->repertoire,
                                 event->behaviour, "||");
  return g_string_chunk_insert (self->event_names, atoms->str);
}

static void
describe_events (TemperRun *self)
{
  for (guint i = self->event_infos->len; i < self->events->len; i++) {
    const TemperEvent *event = &g_array_index (self->events, TemperEvent, i);
    const TemperEventInfo info = { .id = event->id,
                                   .tick = event->tick,
                                   .agent = event->agent,
                                   .target = event->target,
                                   .kind = temper_event_kind_name (event->kind),
                                   .name = name_of (self, event),
                                   .text = event->text,
                                   .value = event->has_value ? event->value : NAN,
                                   .causes = event->causes.ids,
                                   .n_causes = event->causes.count };
    g_array_append_val (self->event_infos, info);
  }
}

const TemperEventInfo *
temper_run_event (TemperRun *run, int index)
{
  if (run && run->is_stepping)
    temper_run_fail (run, TEMPER_OUT_OF_ORDER, "Events can be taken only between steps.");
  if (!run || run->is_stepping || index < 0 || (guint)index >= run->events->len)
    return NULL;
  describe_events (run);
  return &g_array_index (run->event_infos, TemperEventInfo, index);
}
