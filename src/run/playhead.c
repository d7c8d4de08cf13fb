#include "run/playhead.h"

#include <string.h>

struct TemperPlayhead {
  TemperTrace *trace;
  TemperSim *sim;
  TemperJournal *journal;
  TemperBody *earlier; /* one tick before */
};

static void
keep_bodies (TemperPlayhead *self)
{
  memcpy (self->earlier, temper_sim_body (self->sim, 0),
          temper_sim_model (self->sim)->n_things * sizeof *self->earlier);
}

TemperPlayhead *
temper_playhead_new_at (TemperTrace *trace, const void *state)
{
  TemperModel *model = temper_trace_model (trace);
  TemperSim *sim = temper_sim_new (model, model->seed, NULL, NULL);

  if (!sim)
    return NULL;

  TemperPlayhead *self = g_new (TemperPlayhead, 1);
  *self = (TemperPlayhead){ temper_trace_ref (trace), sim, temper_journal_new (trace),
                            g_new (TemperBody, model->n_things + 1) };
  temper_sim_restore (sim, state);
  keep_bodies (self);
  return self;
}

TemperPlayhead *
temper_playhead_new (TemperTrace *trace)
{
  return temper_playhead_new_at (trace, temper_trace_keyframe (trace, 0));
}

void
temper_playhead_free (TemperPlayhead *self)
{
  temper_trace_unref (self->trace);
  temper_sim_free (self->sim);
  temper_journal_free (self->journal);
  g_free (self->earlier);
  g_free (self);
}

void
temper_playhead_seek (TemperPlayhead *self, gint64 tick)
{
  const gint64 last = temper_trace_last_tick (self->trace);

  tick = CLAMP (tick, 0, last);

  const TemperHeader *keyframe = temper_trace_keyframe (self->trace, tick);
  const gint64 present = temper_sim_tick (self->sim);
  if (tick < present || present < MAX (keyframe->tick - 1, 0)) {
    temper_sim_restore (self->sim, keyframe);
    keep_bodies (self);
  }
  while (temper_sim_tick (self->sim) < tick) {
    keep_bodies (self);
    if (!temper_sim_step (self->sim))
      return;
  }
}

TemperTrace *
temper_playhead_trace (const TemperPlayhead *self)
{
  return self->trace;
}

TemperSim *
temper_playhead_sim (const TemperPlayhead *self)
{
  return self->sim;
}

TemperJournal *
temper_playhead_journal (const TemperPlayhead *self)
{
  return self->journal;
}

TemperEventId
temper_playhead_next_event (const TemperPlayhead *self)
{
  const TemperHeader *header = temper_sim_state (self->sim);

  return header->next_event;
}

double
temper_playhead_lag (const TemperPlayhead *self, double seconds)
{
  return temper_clamp ((temper_sim_time (self->sim) - seconds) / temper_sim_model (self->sim)->step,
                       0, 1);
}

TemperBody
temper_playhead_body (const TemperPlayhead *self, TemperThingId thing, double lag)
{
  const TemperBody *earlier = &self->earlier[thing];
  TemperBody body = *temper_sim_body (self->sim, thing);
  const TemperVec back =
      temper_ground_offset (&temper_sim_model (self->sim)->ground, body.place, earlier->place);
  const double turn = atan2 (temper_vec_cross (body.facing, earlier->facing),
                             temper_vec_dot (body.facing, earlier->facing)) *
                      lag;

  body.place = temper_vec_add (body.place, temper_vec_scale (back, lag));
  body.facing = temper_vec_turn (body.facing, (TemperVec){ cos (turn), sin (turn) });
  body.altitude += (earlier->altitude - body.altitude) * lag;
  return body;
}
