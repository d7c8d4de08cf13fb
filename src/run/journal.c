#include "run/journal.h"

enum { RING_SIZE = 1 << 15 };

struct TemperJournal {
  TemperTrace *trace;
  TemperSim *sim; /* made, like the ring, when the first dropped event is wanted */

  /* The latest events that the sim has made again, each at its id modulo the size. */
  TemperEvent *ring;
  TemperEventId first, end;
  TemperEventId limit; /* a flood in one tick must not wash out the event that is wanted */
};

TemperJournal *
temper_journal_new (TemperTrace *trace)
{
  TemperJournal *self = g_new0 (TemperJournal, 1);

  self->trace = temper_trace_ref (trace);
  return self;
}

void
temper_journal_free (TemperJournal *self)
{
  g_clear_pointer (&self->sim, temper_sim_free);
  temper_trace_unref (self->trace);
  g_free (self->ring);
  g_free (self);
}

TemperTrace *
temper_journal_trace (const TemperJournal *self)
{
  return self->trace;
}

TemperEventId
temper_journal_end (const TemperJournal *self)
{
  return temper_trace_next_event (self->trace);
}

static void
hear (const TemperEvent *event, void *data)
{
  TemperJournal *self = data;

  if (event->id >= self->limit)
    return;
  if (event->id != self->end)
    self->first = event->id;
  self->ring[event->id % RING_SIZE] = *event;
  self->end = event->id + 1;
  self->first = MAX (self->first + RING_SIZE, self->end) - RING_SIZE;
}

static const TemperHeader *
header_of (const TemperJournal *self)
{
  return temper_sim_state (self->sim);
}

static bool
start_afresh (TemperJournal *self)
{
  TemperModel *model = temper_trace_model (self->trace);

  g_clear_pointer (&self->sim, temper_sim_free);
  self->sim = temper_sim_new (model, model->seed, NULL, NULL);
  if (!self->sim)
    return false;
  if (!self->ring)
    self->ring = g_new (TemperEvent, RING_SIZE);
  temper_sim_set_sink (self->sim, hear, self);
  return true;
}

/* Goes to the keyframe, or to before time 0 for NULL, unless the sim is further on and yet has not
 * passed what is wanted. */
static bool
approach (TemperJournal *self, const TemperHeader *keyframe, bool has_passed)
{
  if ((!self->sim || (has_passed && !keyframe)) && !start_afresh (self))
    return false;
  if (keyframe && (has_passed || header_of (self)->tick < keyframe->tick))
    temper_sim_restore (self->sim, keyframe);
  return true;
}

static TemperEventId
first_kept_from (const TemperJournal *self, gint64 tick)
{
  const int n_kept = temper_trace_count_events (self->trace);
  const int index = temper_trace_first_event_from (self->trace, tick);

  return index < n_kept || !temper_trace_has_lost_events (self->trace) ? index + 1 : 0;
}

TemperEventId
temper_journal_first_from (TemperJournal *self, gint64 tick)
{
  if (tick > temper_trace_last_tick (self->trace))
    return temper_journal_end (self);

  const TemperEventId kept = first_kept_from (self, tick);
  if (kept != 0)
    return kept;

  if (!approach (self, tick > 0 ? temper_trace_keyframe (self->trace, tick - 1) : NULL,
                 self->sim && header_of (self)->tick >= tick))
    return temper_journal_end (self);
  self->limit = G_MAXUINT64;
  while (header_of (self)->tick < tick - 1 && temper_sim_step (self->sim))
    continue;
  return header_of (self)->next_event;
}

static bool
is_in_ring (const TemperJournal *self, TemperEventId id)
{
  return id >= self->first && id < self->end;
}

static void
make_again (TemperJournal *self, TemperEventId id)
{
  if (!approach (self, temper_trace_keyframe_before_event (self->trace, id),
                 self->sim && header_of (self)->next_event > id))
    return;
  self->limit = id + RING_SIZE / 2;
  while (header_of (self)->next_event <= id && temper_sim_step (self->sim))
    continue;
}

const TemperEvent *
temper_journal_event (TemperJournal *self, TemperEventId id)
{
  if (id == 0 || id >= temper_journal_end (self))
    return NULL;
  if (id <= (TemperEventId)temper_trace_count_events (self->trace))
    return temper_trace_event (self->trace, (int)id - 1);
  if (!is_in_ring (self, id))
    make_again (self, id);
  return is_in_ring (self, id) ? &self->ring[id % RING_SIZE] : NULL;
}
