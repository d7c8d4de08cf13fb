/* Who last set a setting or a body's level. The state does not say, so the past is replayed. */

#include "insight/why/teller.h"

/* Ticks. The search goes back in stretches that double, since the latest writer is wanted. */
enum { FIRST_STRETCH = 64 };

typedef struct {
  TemperTeller *teller;
  TemperThingId owner;
  const char *path;
  gint64 now, first_tick;
  TemperEventId end; /* the first event that has not yet happened */
  bool is_snapshot;  /* the owner is read as it was before this tick's plans ran */

  TemperEventId found;
  gint64 tick;
  double value;
} Search;

static Search
begin (TemperTeller *teller, const TemperContext *context, const TemperAgent *owner,
       const TemperExpr *read, gint64 first_tick)
{
  const TemperSim *sim = context->sim;

  return (Search){ .teller = teller,
                   .owner = owner->id,
                   .path = read->tail->whole,
                   .now = temper_sim_tick (sim),
                   .first_tick = MAX (first_tick, 0),
                   .end = sim->header->next_event,
                   .is_snapshot = owner->id != context->agent->id && sim->others != sim->state };
}

/* What a step sets in another agent arrives in the next tick. */
static void
note_writer (const TemperEvent *event, TemperSim *sim, void *data)
{
  Search *self = data;
  const bool is_step = event->kind == TEMPER_EVENT_SET;
  const bool is_sent = is_step && event->target != TEMPER_NONE;

  if ((!is_step && event->kind != TEMPER_EVENT_INTERVENTION) || event->id >= self->end ||
      (is_step && event->tick == self->now && (is_sent || self->is_snapshot)))
    return;
  if (event->id > self->found && (is_sent ? event->target : event->agent) == self->owner &&
      g_str_equal (event->name, self->path)) {
    self->found = event->id;
    self->tick = event->tick;
    self->value = event->value;
  }
}

static bool
is_path (const Search *self, const TemperExpr *changed)
{
  return changed && changed->tail && g_str_equal (changed->tail->whole, self->path);
}

static void
search_entries (Search *self)
{
  const TemperModel *model = self->teller->model;

  for (int i = model->n_interventions - 1; i >= 0 && self->found == 0; i--) {
    const TemperIntervention *due = &model->interventions[i];
    if (due->tick >= self->first_tick && due->tick <= self->now && is_path (self, due->changed))
      temper_replay_scan (self->teller->replay, due->tick, due->tick, note_writer, self);
  }
}

static bool
is_set_by_a_plan (const Search *self)
{
  const TemperModel *model = self->teller->model;

  for (int i = 0; i < model->n_blueprints; i++)
    for (int j = 0; j < model->blueprints[i]->n_steps; j++)
      if (is_path (self, model->blueprints[i]->steps[j].changed))
        return true;
  return false;
}

static void
search_steps (Search *self, gint64 first_tick)
{
  const TemperEventId before = self->found;

  if (!is_set_by_a_plan (self))
    return;
  for (gint64 last = self->now, length = FIRST_STRETCH; last >= first_tick && self->found == before;
       last -= length, length *= 2)
    temper_replay_scan (self->teller->replay, MAX (last - length + 1, first_tick), last,
                        note_writer, self);
}

TemperEventId
temper_fresh_writer (TemperTeller *self, const TemperContext *context, const TemperAgent *owner,
                     const TemperExpr *read)
{
  Search search = begin (self, context, owner, read, temper_sim_tick (context->sim) - 1);

  search_entries (&search);
  search_steps (&search, search.first_tick);
  return search.found;
}

/* A long replay is kept for a value that neither the file nor the latest entry accounts for. */
TemperEventId
temper_writer_of_setting (TemperTeller *self, const TemperContext *context,
                          const TemperAgent *owner, const TemperExpr *read)
{
  Search search = begin (self, context, owner, read, 0);
  TemperRef ref;

  if (!temper_find_ref (owner, read, &ref))
    return 0;
  search.value = owner->blueprint->slots[ref.index].value;
  search_entries (&search);

  const double value = owner->row[ref.index];
  const bool is_accounted_for = isnan (value) || value == search.value;
  search_steps (&search, is_accounted_for ? MAX (search.now - 1, search.tick) : search.tick);
  return search.found;
}
