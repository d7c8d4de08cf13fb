#include "run/trace.h"

#include <stdatomic.h>

enum {
  MOST_SAMPLES = 8192,
  MOST_TRACKS = 64,
  TRACK_BUDGET = 32 << 20,
  MOST_KEYFRAMES = 1024,
  LEAST_KEYFRAME_GAP = 50,
  KEYFRAME_BUDGET = 64 << 20,
  EVENTS_PER_BLOCK = 512,
  MOST_EVENT_BLOCKS = 400,
};

struct TemperTrace {
  TemperModel *model;
  TemperArena *arena; /* only the recording thread allocates */
  gint64 ticks_per_sample, keyframe_gap;
  TemperTrack tracks[MOST_TRACKS];
  int n_tracks;
  void *keyframes[MOST_KEYFRAMES];
  TemperEvent *events[MOST_EVENT_BLOCKS];
  int n_events_written;

  /* Each is stored after what it announces. */
  _Atomic gint64 last_tick;
  atomic_int n_events;
  atomic_bool is_finished, has_lost_events;
};

static gsize
add_track (TemperTrace *self, TemperThingId agent, gsize used)
{
  if (!temper_model_is_agent (self->model, agent) || temper_trace_track (self, agent))
    return used;

  const gsize n_samples = self->model->last_tick / self->ticks_per_sample + 1;
  const int n_gauges = self->model->things[agent].blueprint->n_gauges;
  const gsize size =
      n_samples * (sizeof (TemperAgentSample) + n_gauges * sizeof (TemperGaugeSample));

  if (self->n_tracks == MOST_TRACKS || used + size > TRACK_BUDGET)
    return used;

  TemperTrack *track = &self->tracks[self->n_tracks++];
  *track = (TemperTrack){ agent, TEMPER_NEW (self->arena, TemperAgentSample, n_samples),
                          TEMPER_NEW (self->arena, TemperGaugeSample *, n_gauges) };
  for (int i = 0; i < n_gauges; i++)
    track->gauges[i] = TEMPER_NEW (self->arena, TemperGaugeSample, n_samples);
  return used + size;
}

TemperTrace *
temper_trace_new (TemperModel *model, const TemperSim *sim, const TemperThingId *wanted,
                  int n_wanted)
{
  TemperTrace *self = g_atomic_rc_box_new0 (TemperTrace);
  const gint64 n_keyframes =
      CLAMP (KEYFRAME_BUDGET / temper_sim_state_size (sim), 1, MOST_KEYFRAMES);
  gsize used = 0;

  self->model = temper_model_ref (model);
  self->arena = temper_arena_new ();
  self->ticks_per_sample = model->last_tick / MOST_SAMPLES + 1;
  self->keyframe_gap = MAX (model->last_tick / n_keyframes + 1, LEAST_KEYFRAME_GAP);
  self->last_tick = -1;
  for (int i = 0; i < n_wanted; i++)
    used = add_track (self, wanted[i], used);
  for (int i = 0; i < model->n_things && self->n_tracks < MOST_TRACKS; i++)
    used = add_track (self, model->in_file_order[i], used);
  return self;
}

TemperTrace *
temper_trace_ref (TemperTrace *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
trace_clear (gpointer data)
{
  TemperTrace *self = data;

  temper_arena_free (self->arena);
  temper_model_unref (self->model);
}

void
temper_trace_unref (TemperTrace *self)
{
  g_atomic_rc_box_release_full (self, trace_clear);
}

void
temper_trace_add_event (const TemperEvent *event, void *trace)
{
  TemperTrace *self = trace;
  const int block = self->n_events_written / EVENTS_PER_BLOCK;

  if (block == MOST_EVENT_BLOCKS) {
    atomic_store_explicit (&self->has_lost_events, true, memory_order_relaxed);
    return;
  }
  if (!self->events[block])
    self->events[block] = TEMPER_NEW (self->arena, TemperEvent, EVENTS_PER_BLOCK);
  self->events[block][self->n_events_written++ % EVENTS_PER_BLOCK] = *event;
}

static void
sample_track (const TemperTrack *track, TemperSim *sim, gint64 index, bool is_new)
{
  const TemperBlueprint *blueprint = temper_sim_model (sim)->things[track->agent].blueprint;
  const TemperVec place = temper_sim_body (sim, track->agent)->place;
  const double *row = temper_sim_row (sim, track->agent);

  track->samples[index] = (TemperAgentSample){ (float)place.x, (float)place.y,
                                               temper_sim_running_goal (sim, track->agent) };
  for (int i = 0; i < blueprint->n_gauges; i++) {
    const TemperGauge *gauge = &blueprint->gauges[i];
    const TemperFeeling *feeling = temper_sim_feeling (sim, track->agent, i);
    TemperGaugeSample *sample = &track->gauges[i][index];

    sample->last = (float)feeling->level;
    sample->low = is_new ? sample->last : MIN (sample->low, sample->last);
    sample->high = MAX (sample->high, sample->last);
    sample->was_on |= feeling->is_on;
    sample->threshold = (float)row[gauge->threshold];
    sample->base = gauge->is_need ? NAN : (float)row[gauge->base];
  }
}

void
temper_trace_add_tick (TemperTrace *self, TemperSim *sim)
{
  const gint64 tick = temper_sim_tick (sim);

  for (int i = 0; i < self->n_tracks; i++)
    sample_track (&self->tracks[i], sim, tick / self->ticks_per_sample,
                  tick % self->ticks_per_sample == 0);
  if (tick % self->keyframe_gap == 0)
    self->keyframes[tick / self->keyframe_gap] =
        temper_arena_copy (self->arena, temper_sim_state (sim), temper_sim_state_size (sim));
  atomic_store_explicit (&self->n_events, self->n_events_written, memory_order_release);
  atomic_store_explicit (&self->last_tick, tick, memory_order_release);
}

void
temper_trace_finish (TemperTrace *self)
{
  self->is_finished = true;
}

TemperModel *
temper_trace_model (const TemperTrace *self)
{
  return self->model;
}

bool
temper_trace_is_finished (const TemperTrace *self)
{
  return self->is_finished;
}

gint64
temper_trace_last_tick (const TemperTrace *self)
{
  return self->last_tick;
}

const TemperTrack *
temper_trace_track (const TemperTrace *self, TemperThingId agent)
{
  for (int i = 0; i < self->n_tracks; i++)
    if (self->tracks[i].agent == agent)
      return &self->tracks[i];
  return NULL;
}

/* A sample that is still being filled is not offered. */
int
temper_trace_count_samples (const TemperTrace *self)
{
  const gint64 rounding = self->is_finished ? self->ticks_per_sample - 1 : 0;

  return (int)((self->last_tick + 1 + rounding) / self->ticks_per_sample);
}

gint64
temper_trace_ticks_per_sample (const TemperTrace *self)
{
  return self->ticks_per_sample;
}

int
temper_trace_count_events (const TemperTrace *self)
{
  return self->n_events;
}

const TemperEvent *
temper_trace_event (const TemperTrace *self, int index)
{
  return &self->events[index / EVENTS_PER_BLOCK][index % EVENTS_PER_BLOCK];
}

int
temper_trace_first_event_from (const TemperTrace *self, gint64 tick)
{
  int low = 0;
  int high = self->n_events;

  while (low < high) {
    const int middle = (low + high) / 2;
    if (temper_trace_event (self, middle)->tick < tick)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

bool
temper_trace_has_lost_events (const TemperTrace *self)
{
  return self->has_lost_events;
}

const void *
temper_trace_keyframe (const TemperTrace *self, gint64 tick, gint64 *its_tick)
{
  *its_tick = tick - tick % self->keyframe_gap;
  return self->keyframes[tick / self->keyframe_gap];
}
