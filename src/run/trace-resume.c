/* Takes over the beginning of another run, which an edit to later <at> entries has left alone. */

#include <string.h>

#include "run/trace-parts.h"

static gsize
size_of_rows (const TemperModel *model)
{
  return model->n_row_values * sizeof (double);
}

/* An entry can give a thing a row of its own, so the rows that end a state may have moved. A row
 * that was the thing's own holds what its fellows have, since no earlier entry needs it. */
static void
translate (char *state, gsize size, const TemperModel *model, const TemperHeader *keyframe,
           const TemperModel *earlier)
{
  const gsize fixed = size - size_of_rows (model);
  const double *from = (const double *)((const char *)keyframe + fixed);
  double *to = (double *)(state + fixed);

  memcpy (state, keyframe, fixed);
  memcpy (to, model->rows, size_of_rows (model));
  for (TemperThingId id = 0; id < model->n_things; id++)
    memcpy (to + model->things[id].row, from + earlier->things[id].row,
            model->things[id].blueprint->n_slots * sizeof (double));
}

static bool
has_same_shape (const TemperTrace *self, const TemperTrace *earlier)
{
  if (self->keyframe_gap != earlier->keyframe_gap ||
      self->model->last_tick != earlier->model->last_tick ||
      self->model->n_things != earlier->model->n_things ||
      self->state_size - size_of_rows (self->model) !=
          earlier->state_size - size_of_rows (earlier->model))
    return false;
  for (TemperThingId id = 0; id < self->model->n_things; id++)
    if (self->model->things[id].blueprint->n_slots != earlier->model->things[id].blueprint->n_slots)
      return false;
  for (int i = 0; i < self->n_tracks; i++) {
    const TemperTrack *twin = temper_trace_track (earlier, self->tracks[i].agent);
    if (!twin || twin->n_channels != self->tracks[i].n_channels)
      return false;
  }
  return true;
}

static void
copy_samples (TemperTrace *self, const TemperTrace *earlier, gsize count)
{
  for (int i = 0; i < self->n_tracks; i++) {
    const TemperTrack *track = &self->tracks[i];
    const TemperTrack *twin = temper_trace_track (earlier, track->agent);

    memcpy (track->samples, twin->samples, count * sizeof *track->samples);
    for (int j = 0; j < track->n_channels; j++)
      memcpy (track->gauges[j], twin->gauges[j], count * sizeof **track->gauges);
  }
}

/* The sample that holds the last keyframe is copied whole, so all of it must precede the change. */
bool
temper_trace_resume (TemperTrace *self, TemperSim *sim, const TemperTrace *earlier,
                     gint64 first_change)
{
  const gsize size = self->state_size;
  const gint64 latest = MIN (first_change, earlier->last_tick) - self->ticks_per_sample;
  const gint64 last = latest / self->keyframe_gap;

  if (last <= 0 || !has_same_shape (self, earlier))
    return false;

  char *state = g_malloc (size);
  translate (state, size, self->model, earlier->keyframes[0], earlier->model);
  self->is_resumed = memcmp (state, temper_sim_state (sim), size) == 0;
  for (gint64 i = 0; i <= last && self->is_resumed; i++) {
    translate (state, size, self->model, earlier->keyframes[i], earlier->model);
    self->keyframes[i] = temper_trace_keep (self, state, size);
  }
  g_free (state);
  if (!self->is_resumed)
    return false;
  copy_samples (self, earlier, last * self->keyframe_gap / self->ticks_per_sample + 1);
  temper_sim_restore (sim, self->keyframes[last]);
  self->next_event = self->keyframes[last]->next_event;
  self->last_tick = self->keyframes[last]->tick;
  return true;
}

bool
temper_trace_is_resumed (const TemperTrace *self)
{
  return self->is_resumed;
}
