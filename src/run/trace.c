#include "run/trace-parts.h"

enum { MOST_SAMPLES = 8192, MOST_KEYFRAMES = 4096, LEAST_KEYFRAME_GAP = 25 };

static void *
allocate (TemperTrace *self, gsize count, gsize size)
{
  self->size += count * size;
  return temper_arena_alloc (self->arena, count * size);
}

void *
temper_trace_keep (TemperTrace *self, const void *data, gsize size)
{
  self->size += size;
  return temper_arena_copy (self->arena, data, size);
}

static void
add_track (TemperTrace *self, TemperThingId agent)
{
  if (self->n_tracks == TEMPER_MOST_TRACKS || !temper_model_is_agent (self->model, agent) ||
      temper_trace_track (self, agent))
    return;

  g_autoptr (GArray) channels = temper_channels_of (self->model->things[agent].blueprint);
  const gsize n_samples = self->model->last_tick / self->ticks_per_sample + 1;
  const gsize channel_size =
      sizeof (TemperChannel) + sizeof (void *) + n_samples * sizeof (TemperGaugeSample);

  if (self->size + n_samples * sizeof (TemperAgentSample) + channels->len * channel_size >
      TEMPER_SAMPLE_BUDGET)
    return;

  TemperTrack *track = &self->tracks[self->n_tracks++];
  track->agent = agent;
  track->samples = allocate (self, n_samples, sizeof (TemperAgentSample));
  track->gauges = allocate (self, channels->len, sizeof (void *));
  track->channels =
      temper_trace_keep (self, channels->data, channels->len * sizeof (TemperChannel));
  track->n_channels = (int)channels->len;
  for (int i = 0; i < track->n_channels; i++)
    track->gauges[i] = allocate (self, n_samples, sizeof (TemperGaugeSample));
}

TemperTrace *
temper_trace_new (TemperModel *model, const TemperSim *sim, const TemperThingId *wanted,
                  int n_wanted)
{
  TemperTrace *self = g_atomic_rc_box_new0 (TemperTrace);
  const gint64 n_keyframes =
      CLAMP (TEMPER_KEYFRAME_BUDGET / temper_sim_state_size (sim), 1, MOST_KEYFRAMES);

  self->model = temper_model_ref (model);
  self->arena = temper_arena_new ();
  self->size = sizeof *self;
  self->state_size = temper_sim_state_size (sim);
  self->ticks_per_sample = model->last_tick / MOST_SAMPLES + 1;
  self->keyframe_gap = MAX (model->last_tick / n_keyframes + 1, LEAST_KEYFRAME_GAP);
  self->keyframes = allocate (self, model->last_tick / self->keyframe_gap + 1, sizeof (void *));
  self->last_tick = -1;
  self->next_event = 1;
  for (int i = 0; i < n_wanted; i++)
    add_track (self, wanted[i]);
  for (int i = 0; i < model->n_things && self->n_tracks < TEMPER_MOST_TRACKS; i++)
    add_track (self, model->in_file_order[i]);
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
  const int block = self->n_events_written / TEMPER_EVENTS_PER_BLOCK;

  if (block == TEMPER_MOST_EVENT_BLOCKS)
    return;
  if (!self->events[block])
    self->events[block] = allocate (self, TEMPER_EVENTS_PER_BLOCK, sizeof (TemperEvent));
  self->events[block][self->n_events_written++ % TEMPER_EVENTS_PER_BLOCK] = *event;
}

static void
add_reading (TemperGaugeSample *sample, double value, bool is_on, bool is_new)
{
  sample->last = (float)value;
  sample->low = is_new ? sample->last : MIN (sample->low, sample->last);
  sample->high = is_new ? sample->last : MAX (sample->high, sample->last);
  sample->was_on |= is_on;
}

static double
read_number (TemperSim *sim, TemperThingId agent, TemperRef ref)
{
  return temper_sim_read (sim, agent, ref.reading, ref.index).number;
}

static double
read_companion (TemperSim *sim, TemperThingId agent, TemperCompanion companion, double otherwise)
{
  return companion.is_given ? read_number (sim, agent, companion.ref) : otherwise;
}

/* A sample keeps one value of each mark, so they are read only at its first tick. */
static void
sample_channel (const TemperTrack *track, TemperSim *sim, const TemperChannel *channel,
                TemperGaugeSample *sample, bool is_new)
{
  add_reading (sample, read_number (sim, track->agent, channel->ref),
               !sample->was_on && read_companion (sim, track->agent, channel->shading, 0) != 0,
               is_new);
  if (!is_new)
    return;

  const double tide = read_companion (sim, track->agent, channel->tide, 0);
  sample->threshold = (float)(read_companion (sim, track->agent, channel->threshold, NAN) + tide);
  sample->base = (float)(read_companion (sim, track->agent, channel->base, NAN) + tide);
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

    add_reading (sample, feeling->level, feeling->is_on, is_new);
    sample->threshold = (float)row[gauge->threshold];
    sample->base = gauge->is_need ? NAN : (float)row[gauge->base];
  }
  for (int i = blueprint->n_gauges; i < track->n_channels; i++)
    sample_channel (track, sim, &track->channels[i], &track->gauges[i][index], is_new);
}

void
temper_trace_add_tick (TemperTrace *self, TemperSim *sim)
{
  const TemperHeader *header = temper_sim_state (sim);
  const gint64 tick = header->tick;

  for (int i = 0; i < self->n_tracks; i++)
    sample_track (&self->tracks[i], sim, tick / self->ticks_per_sample,
                  tick % self->ticks_per_sample == 0);
  if (tick % self->keyframe_gap == 0)
    self->keyframes[tick / self->keyframe_gap] = temper_trace_keep (self, header, self->state_size);
  atomic_store_explicit (&self->n_events, self->n_events_written, memory_order_release);
  atomic_store_explicit (&self->next_event, header->next_event, memory_order_release);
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

gsize
temper_trace_size (const TemperTrace *self)
{
  return self->size;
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

const TemperTrack *
temper_trace_track_named (const TemperTrace *self, const char *name)
{
  return temper_trace_track (self, temper_model_find_thing (self->model, name));
}

int
temper_track_find_channel (const TemperTrack *self, const char *path)
{
  for (int i = 0; self && i < self->n_channels; i++)
    if (g_str_equal (self->channels[i].path, path))
      return i;
  return TEMPER_NONE;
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

double
temper_trace_time_of_sample (const TemperTrace *self, int sample)
{
  return (double)(sample * self->ticks_per_sample) * self->model->step;
}

int
temper_trace_sample_at (const TemperTrace *self, double seconds)
{
  const int last = temper_trace_count_samples (self) - 1;

  return (int)fmin (floor (MAX (seconds, 0) / temper_trace_time_of_sample (self, 1) + 1e-6), last);
}

int
temper_trace_count_events (const TemperTrace *self)
{
  return self->n_events;
}

const TemperEvent *
temper_trace_event (const TemperTrace *self, int index)
{
  return &self->events[index / TEMPER_EVENTS_PER_BLOCK][index % TEMPER_EVENTS_PER_BLOCK];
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
  const TemperEventId next = self->next_event;

  return next > (TemperEventId)self->n_events + 1;
}

TemperEventId
temper_trace_next_event (const TemperTrace *self)
{
  return self->next_event;
}

const TemperHeader *
temper_trace_keyframe (const TemperTrace *self, gint64 tick)
{
  return self->keyframes[tick / self->keyframe_gap];
}

const TemperHeader *
temper_trace_keyframe_before_event (const TemperTrace *self, TemperEventId id)
{
  const gint64 last_tick = self->last_tick;
  gint64 low = 0;
  gint64 high = last_tick >= 0 ? last_tick / self->keyframe_gap + 1 : 0;

  while (low < high) {
    const gint64 middle = (low + high) / 2;
    if (self->keyframes[middle]->next_event <= id)
      low = middle + 1;
    else
      high = middle;
  }
  return low > 0 ? self->keyframes[low - 1] : NULL;
}
