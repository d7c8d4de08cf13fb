#pragma once

/* Inside the engine: the sim's fields, and the way from a thing to its parts of the state. */

#include "engine/kinship.h"
#include "engine/sim.h"

typedef enum { TEMPER_FAULT_NONE, TEMPER_FAULT_DIVISION, TEMPER_FAULT_CIRCLE } TemperFaultKind;

typedef struct {
  TemperFaultKind kind;
  TemperThingId agent;
  TemperPlace place;
} TemperFault;

typedef struct {
  TemperThingId receiver, sender;
  const TemperSignal *signal;
  double lot; /* orders what arrives together */
} TemperDelivery;

/* Told of each choice among an agent's goals before anything follows from it, so that it sees what
 * the choice saw. The intention is TEMPER_NONE if no goal is held. */
typedef void (*TemperChoiceSink) (TemperThingId agent, int intention, void *data);

typedef struct TemperScentField TemperScentField;

/* Where a thing's parts are, kept together since every phase asks for every agent. */
typedef struct {
  const TemperBlueprint *blueprint;
  const TemperLayout *layout;
  gsize block, row; /* bytes into the state */
} TemperSeat;

typedef struct {
  TemperRequest *items;
  int count, room;
} TemperRequests;

struct TemperSim {
  TemperModel *model;
  TemperWorld *world;
  TemperEventSink sink;
  TemperEventKinds heard; /* by the sink */
  TemperChoiceSink choice_sink;
  void *sink_data;
  TemperFault fault;
  GHashTable *reported; /* the parts whose warning is listed */

  TemperArena *arena;
  TemperLayout *layouts; /* by blueprint */
  TemperSeat *seats;     /* by thing */
  TemperKinship kinship;
  gsize wind, rows, size;
  TemperScentField *fields; /* by scent */
  bool has_scents;          /* something gives one off */

  char *state;
  TemperHeader *header;
  char *others;   /* the state in which agents read each other */
  char *snapshot; /* for that, if the model has onlookers */

  TemperStage stage;
  TemperPerception perception;
  TemperSenses *senses;
  TemperRequests requests;
  GArray *noises, *broadcasts, *deliveries;
  TemperRange *inboxes;          /* by agent, into deliveries */
  GArray *senders, *rememberers; /* the agents that have an outbox, or a memory */
  bool has_news; /* percepts or memories have changed since the one was copied to the other */
  int formula_depth, formula_reads;
};

/* A view of one thing in one copy of the state. Objects have no mind, but do have properties. */
typedef struct {
  TemperSim *sim;
  TemperThingId id;
  const TemperBlueprint *blueprint;
  const TemperLayout *layout;
  char *block;
  double *row;
} TemperAgent;

static inline TemperAgent
temper_agent_in (TemperSim *sim, char *state, TemperThingId id)
{
  const TemperSeat *seat = &sim->seats[id];

  return (TemperAgent){
    sim, id, seat->blueprint, seat->layout, state + seat->block, (double *)(state + seat->row)
  };
}

static inline TemperAgent
temper_agent (TemperSim *sim, TemperThingId id)
{
  return temper_agent_in (sim, sim->state, id);
}

static inline TemperMind *
temper_agent_mind (const TemperAgent *self)
{
  return (TemperMind *)self->block;
}

static inline TemperBody *
temper_agent_body (const TemperAgent *self)
{
  return &self->sim->stage.bodies[self->id];
}

static inline TemperFeeling *
temper_agent_feeling (const TemperAgent *self, int gauge)
{
  return (TemperFeeling *)(self->block + self->layout->feelings) +
         self->layout->first_feeling[gauge];
}

static inline TemperHeld *
temper_agent_belief (const TemperAgent *self, int belief)
{
  return (TemperHeld *)(self->block + self->layout->beliefs) + belief;
}

static inline TemperWatch *
temper_agent_watch (const TemperAgent *self, int trigger)
{
  return (TemperWatch *)(self->block + self->layout->watches[trigger]);
}

static inline TemperTally *
temper_agent_tally (const TemperAgent *self, int goal)
{
  return (TemperTally *)(self->block + self->layout->tallies) + goal;
}

static inline TemperIntention *
temper_agent_intention (const TemperAgent *self, int index)
{
  return (TemperIntention *)(self->block + self->layout->intentions) + index;
}

static inline TemperFrame *
temper_agent_frame (const TemperAgent *self, int index)
{
  return (TemperFrame *)(self->block + self->layout->frames +
                         (gssize)index * self->layout->frame_size);
}

/* The outermost frame of a goal that is held. */
static inline TemperFrame *
temper_agent_root (const TemperAgent *self, int intention)
{
  return temper_agent_frame (self, temper_agent_intention (self, intention)->root);
}

/* The index of the running goal's, or TEMPER_NONE. */
static inline int
temper_agent_running_root (const TemperAgent *self)
{
  const int running = temper_agent_mind (self)->running;

  return running != TEMPER_NONE ? temper_agent_intention (self, running)->root : TEMPER_NONE;
}

static inline TemperMemory *
temper_agent_memories (const TemperAgent *self)
{
  return (TemperMemory *)(self->block + self->layout->memories);
}

static inline TemperSignal *
temper_agent_outbox (const TemperAgent *self, gint64 tick)
{
  return (TemperSignal *)(self->block + self->layout->signals) +
         (tick & 1) * self->layout->n_signals;
}

/* NULL for an agent, or for no thing. */
static inline TemperStock *
temper_sim_stock (const TemperSim *sim, TemperThingId thing)
{
  return thing >= sim->model->n_agents ? &sim->stage.stocks[thing - sim->model->n_agents] : NULL;
}

static inline TemperValue
temper_number (double number)
{
  return (TemperValue){ number, TEMPER_NONE };
}

static inline TemperValue
temper_thing (TemperThingId thing)
{
  return (TemperValue){ thing != TEMPER_NONE, thing };
}

/* Where events are many, this saves the copy that returning one makes. */
static inline void
temper_event_init (TemperEvent *event, const TemperAgent *agent, TemperEventKind kind,
                   const TemperPart *part, TemperThingId target, TemperEventId cause)
{
  *event = temper_blank_event;
  event->kind = kind;
  event->agent = agent->id;
  event->target = target;
  event->part = part;
  event->causes.ids[0] = cause;
  event->causes.count = cause != 0;
}

static inline TemperEvent
temper_event (const TemperAgent *agent, TemperEventKind kind, const TemperPart *part,
              TemperThingId target, TemperEventId cause)
{
  TemperEvent event;

  temper_event_init (&event, agent, kind, part, target, cause);
  return event;
}

static inline void
temper_event_set_value (TemperEvent *event, double value)
{
  event->has_value = true;
  event->value = value;
}

static inline bool
temper_sim_is_heard (const TemperSim *sim, TemperEventKind kind)
{
  return (sim->heard & TEMPER_EVENTS_OF (kind)) != 0;
}

/* An event that nobody hears need not be filled in, but it still takes its number. */
static inline TemperEventId
temper_sim_pass_over (TemperSim *sim)
{
  return sim->header->next_event++;
}

/* Numbers the event and hands it to the sink. */
static inline TemperEventId
temper_sim_emit (TemperSim *sim, TemperEvent *event)
{
  const TemperEventId id = event->id = temper_sim_pass_over (sim);

  event->tick = sim->header->tick;
  if (temper_sim_is_heard (sim, event->kind) && sim->fault.kind == TEMPER_FAULT_NONE)
    sim->sink (event, sim->sink_data);
  return id;
}

TemperEventId temper_agent_warn (const TemperAgent *self, const TemperPart *part, const char *text,
                                 TemperEventId cause);

void temper_sim_fill_state (TemperSim *sim, guint64 seed);
