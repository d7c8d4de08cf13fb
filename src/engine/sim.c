/* A sim's memory, from making it to freeing it. */

#include "base/i18n.h"
#include "engine/mind.h"
#include "engine/smell.h"

#define LARGEST_STATE ((gsize)2 << 30)

static void
lay_out (TemperSim *self)
{
  const TemperModel *model = self->model;

  self->layouts = TEMPER_NEW (self->arena, TemperLayout, model->n_blueprints);
  for (int i = 0; i < model->n_blueprints; i++)
    temper_layout_init (&self->layouts[i], self->arena, model, model->blueprints[i]);

  self->size = sizeof (TemperHeader) +
               model->n_things * (sizeof (TemperBody) + sizeof (TemperGrip)) +
               (model->n_things - model->n_agents) * sizeof (TemperStock);
  self->seats = TEMPER_NEW (self->arena, TemperSeat, model->n_things);
  for (TemperThingId id = 0; id < model->n_things; id++) {
    const TemperLayout *layout = &self->layouts[model->things[id].blueprint->index];
    self->seats[id] = (TemperSeat){ model->things[id].blueprint, layout, self->size };
    self->size += layout->size;
    if (layout->n_signals > 0)
      g_array_append_val (self->senders, id);
    if (layout->n_memories > 0)
      g_array_append_val (self->rememberers, id);
  }
  temper_scents_lay_out (self);
  self->rows = self->size;
  for (TemperThingId id = 0; id < model->n_things; id++)
    self->seats[id].row = self->rows + model->things[id].row * sizeof (double);
  self->size += model->n_row_values * sizeof (double);
}

static void
make_scratch (TemperSim *self)
{
  const int n_agents = self->model->n_agents;

  self->senders = g_array_new (FALSE, FALSE, sizeof (TemperThingId));
  self->rememberers = g_array_new (FALSE, FALSE, sizeof (TemperThingId));
  temper_kinship_init (&self->kinship, self->arena, self->model);
  self->noises = g_array_new (FALSE, FALSE, sizeof (TemperNoise));
  self->broadcasts = g_array_new (FALSE, FALSE, sizeof (TemperDelivery));
  self->deliveries = g_array_new (FALSE, FALSE, sizeof (TemperDelivery));
  self->inboxes = TEMPER_NEW (self->arena, TemperRange, n_agents);
  self->senses = TEMPER_NEW (self->arena, TemperSenses, n_agents);
  self->perception = (TemperPerception){ g_array_new (FALSE, FALSE, sizeof (TemperPercept)),
                                         TEMPER_NEW (self->arena, TemperRange, n_agents),
                                         g_array_new (FALSE, FALSE, sizeof (TemperHearing)) };
}

static bool
make_state (TemperSim *self)
{
  const TemperModel *model = self->model;

  self->state = self->size <= LARGEST_STATE ? g_try_malloc0 (self->size) : NULL;
  self->snapshot = self->state && model->has_onlookers ? g_try_malloc (self->size) : NULL;
  if (!self->state || (model->has_onlookers && !self->snapshot))
    return false;

  TemperBody *bodies = (TemperBody *)(self->state + sizeof (TemperHeader));
  TemperGrip *grips = (TemperGrip *)(bodies + model->n_things);
  self->others = self->state;
  self->header = (TemperHeader *)self->state;
  self->stage = (TemperStage){ .model = model,
                               .bodies = bodies,
                               .grips = grips,
                               .stocks = (TemperStock *)(grips + model->n_things),
                               .senses = self->senses,
                               .perception = &self->perception };
  return true;
}

TemperSim *
temper_sim_new (TemperModel *model, guint64 seed, TemperWorld *world,
                TemperDiagnostics *diagnostics)
{
  TemperSim *self = g_new0 (TemperSim, 1);

  self->model = temper_model_ref (model);
  self->world = world ? world : temper_plane_new (model);
  self->arena = temper_arena_new ();
  self->reported = g_hash_table_new (NULL, NULL);
  make_scratch (self);
  lay_out (self);
  if (!make_state (self)) {
    if (diagnostics)
      temper_error_at (
          diagnostics, ((TemperPlace){ g_ptr_array_index (model->sources, 0), 0 }),
          _ ("The run needs %d MB for its state, which is more than is free or than the limit of 2048 MB. Lower a “count” or a “capacity”."),
          (int)(self->size >> 20));
    temper_sim_free (self);
    return NULL;
  }
  temper_sim_fill_state (self, seed);
  return self;
}

void
temper_sim_free (TemperSim *self)
{
  GArray *arrays[] = { self->senders,
                       self->rememberers,
                       self->noises,
                       self->broadcasts,
                       self->deliveries,
                       self->perception.percepts,
                       self->perception.hearings };

  for (gsize i = 0; i < G_N_ELEMENTS (arrays); i++)
    g_array_unref (arrays[i]);
  self->world->free (self->world);
  g_hash_table_unref (self->reported);
  temper_arena_free (self->arena);
  temper_model_unref (self->model);
  g_free (self->requests.items);
  g_free (self->state);
  g_free (self->snapshot);
  g_free (self);
}

void
temper_sim_set_sink (TemperSim *self, TemperEventSink sink, void *data)
{
  self->sink = sink;
  self->heard = sink ? TEMPER_ALL_EVENTS : 0;
  self->sink_data = data;
}

void
temper_sim_narrow_sink (TemperSim *self, TemperEventKinds kinds)
{
  self->heard &= kinds;
}

TemperEventId
temper_agent_warn (const TemperAgent *self, const TemperPart *part, const char *text,
                   TemperEventId cause)
{
  TemperEvent event = temper_event (self, TEMPER_EVENT_WARNING, part, TEMPER_NONE, cause);

  event.text = text;
  return temper_sim_emit (self->sim, &event);
}

bool
temper_sim_has_fault (const TemperSim *self)
{
  return self->fault.kind != TEMPER_FAULT_NONE;
}

void
temper_sim_report_fault (const TemperSim *self, TemperDiagnostics *diagnostics)
{
  const TemperFault *fault = &self->fault;
  const TemperDigits time = temper_digits (temper_sim_time (self));
  const char *name = fault->agent != TEMPER_NONE ? self->model->things[fault->agent].name : NULL;

  if (fault->kind == TEMPER_FAULT_CIRCLE)
    temper_error_at (
        diagnostics, fault->place,
        _ ("At time %s s, a setting of %s is worked out from itself. Keep the part that repeats in a belief."),
        time.text, name);
  else if (fault->kind == TEMPER_FAULT_DIVISION && name)
    temper_error_at (
        diagnostics, fault->place,
        _ ("At time %s s, %s meets a division by zero. Guard the divisor, as in max(0.001, …)."),
        time.text, name);
  else if (fault->kind == TEMPER_FAULT_DIVISION)
    temper_error_at (
        diagnostics, fault->place,
        _ ("At time %s s, there is a division by zero. Guard the divisor, as in max(0.001, …)."),
        time.text);
}

void
temper_sim_report_warning (TemperSim *self, const TemperEvent *event,
                           TemperDiagnostics *diagnostics)
{
  if (g_hash_table_add (self->reported, (TemperPart *)event->part))
    temper_diagnostics_add (diagnostics, TEMPER_WARNING, event->part->place,
                            _ ("At time %s s, for %s: %s"),
                            temper_digits (temper_sim_time (self)).text,
                            self->model->things[event->agent].name, event->text);
}

const TemperModel *
temper_sim_model (const TemperSim *self)
{
  return self->model;
}

gint64
temper_sim_tick (const TemperSim *self)
{
  return self->header->tick;
}

double
temper_sim_time (const TemperSim *self)
{
  return (double)self->header->tick * self->model->step;
}

const void *
temper_sim_state (const TemperSim *self)
{
  return self->state;
}

gsize
temper_sim_state_size (const TemperSim *self)
{
  return self->size;
}

TemperValue
temper_sim_evaluate (TemperSim *self, const TemperExpr *expr)
{
  return temper_evaluate (&(TemperContext){ .sim = self, .target = TEMPER_NONE }, expr);
}
