#include "insight/why/replay.h"

#include <string.h>

#include "engine/mind.h"

struct TemperReplay {
  TemperTrace *trace;
  TemperSim *sim, *still;
  void *start;    /* the state before time 0 */
  void *bookmark; /* the state before the latest step, since causes often share a tick */
};

/* What one step is watched for. */
typedef struct {
  TemperReplay *replay;
  TemperEventId id;
  TemperThingId agent;
  TemperEvent event;
  int intention;
  bool is_found;
  TemperReplayFunc func;
  void *data;
} Watch;

static const TemperHeader *
header_of (const void *state)
{
  return state;
}

static void *
copy_state (const TemperSim *sim)
{
  void *copy = g_try_malloc (sim->size);

  return copy ? memcpy (copy, sim->state, sim->size) : NULL;
}

TemperReplay *
temper_replay_new (TemperTrace *trace)
{
  TemperModel *model = temper_trace_model (trace);
  TemperReplay *self = g_new0 (TemperReplay, 1);

  self->trace = temper_trace_ref (trace);
  self->sim = temper_sim_new (model, model->seed, NULL, NULL);
  self->still = self->sim ? temper_sim_new (model, model->seed, NULL, NULL) : NULL;
  self->start = self->still ? copy_state (self->sim) : NULL;
  self->bookmark = self->start ? copy_state (self->sim) : NULL;
  if (!self->bookmark)
    g_clear_pointer (&self, temper_replay_free);
  return self;
}

void
temper_replay_free (TemperReplay *self)
{
  g_clear_pointer (&self->sim, temper_sim_free);
  g_clear_pointer (&self->still, temper_sim_free);
  temper_trace_unref (self->trace);
  g_free (self->start);
  g_free (self->bookmark);
  g_free (self);
}

TemperSim *
temper_replay_still (const TemperReplay *self)
{
  return self->still;
}

/* In the middle of a tick agents read each other in a snapshot, so that is kept too. */
static void
stop_picture (TemperReplay *self)
{
  const TemperSim *sim = self->sim;
  TemperSim *still = self->still;

  still->others =
      sim->others == sim->state ? still->state : memcpy (still->snapshot, sim->others, sim->size);
  temper_sim_restore (still, sim->state);
}

static const void *
keyframe_before (const TemperReplay *self, gint64 tick)
{
  return tick > 0 ? temper_trace_keyframe (self->trace, tick - 1) : self->start;
}

static void
rewind_to (TemperReplay *self, const void *keyframe, bool is_bookmark_before)
{
  const bool is_nearer = header_of (self->bookmark)->tick > header_of (keyframe)->tick;

  temper_sim_restore (self->sim, is_bookmark_before && is_nearer ? self->bookmark : keyframe);
}

static void
go_before (TemperReplay *self, gint64 tick)
{
  rewind_to (self, keyframe_before (self, tick), header_of (self->bookmark)->tick < tick);
  while (temper_sim_tick (self->sim) < tick - 1 && temper_sim_step (self->sim))
    continue;
  memcpy (self->bookmark, self->sim->state, self->sim->size);
}

static bool
step_watching (Watch *watch, TemperEventSink on_event, TemperChoiceSink on_choice)
{
  TemperSim *sim = watch->replay->sim;

  temper_sim_set_sink (sim, on_event, watch);
  sim->choice_sink = on_choice;

  const bool is_sound = temper_sim_step (sim);
  temper_sim_set_sink (sim, NULL, NULL);
  sim->choice_sink = NULL;
  return is_sound;
}

static void
catch_event (const TemperEvent *event, void *data)
{
  Watch *watch = data;

  if (event->id != watch->id)
    return;
  watch->event = *event;
  watch->is_found = true;
  stop_picture (watch->replay);
}

bool
temper_replay_to_event (TemperReplay *self, TemperEventId id, TemperEvent *event)
{
  const gint64 last_tick = temper_trace_last_tick (self->trace);
  const void *keyframe = temper_trace_keyframe_before_event (self->trace, id);
  Watch watch = { self, id };

  rewind_to (self, keyframe ? keyframe : self->start, header_of (self->bookmark)->next_event <= id);
  while (self->sim->header->next_event <= id && temper_sim_tick (self->sim) < last_tick) {
    memcpy (self->bookmark, self->sim->state, self->sim->size);
    if (!step_watching (&watch, catch_event, NULL))
      break;
  }
  *event = watch.event;
  return watch.is_found;
}

static void
catch_choice (TemperThingId agent, int intention, void *data)
{
  Watch *watch = data;

  if (agent != watch->agent ||
      (watch->id != 0 && watch->replay->sim->header->next_event > watch->id))
    return;
  watch->intention = intention;
  watch->is_found = true;
  stop_picture (watch->replay);
}

bool
temper_replay_to_choice (TemperReplay *self, TemperThingId agent, gint64 tick, TemperEventId before,
                         int *intention)
{
  Watch watch = { self, before, agent, .intention = TEMPER_NONE };

  go_before (self, tick);
  step_watching (&watch, NULL, catch_choice);
  *intention = watch.intention;
  return watch.is_found;
}

void
temper_replay_to_tick (TemperReplay *self, gint64 tick)
{
  go_before (self, tick);
  temper_sim_step (self->sim);
  stop_picture (self);
}

void
temper_replay_to_trial (TemperReplay *self, gint64 tick, TemperThingId agent, TemperSlot slot,
                        double value)
{
  go_before (self, tick);

  const TemperAgent view = temper_agent (self->sim, agent);
  view.row[slot] = value;
  /* As after a <set>: the tick itself passes over a gauge that is at rest. */
  temper_gauges_retest (&view, 0);
  temper_sim_step (self->sim);
  stop_picture (self);
}

static void
pass_on (const TemperEvent *event, void *data)
{
  const Watch *watch = data;

  watch->func (event, watch->replay->sim, watch->data);
}

void
temper_replay_scan (TemperReplay *self, gint64 first_tick, gint64 last_tick, TemperReplayFunc func,
                    void *data)
{
  Watch watch = { self, .func = func, .data = data };

  go_before (self, first_tick);
  while (temper_sim_tick (self->sim) < last_tick && step_watching (&watch, pass_on, NULL))
    continue;
}
