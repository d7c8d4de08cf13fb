#pragma once

/* All that passes between minds and a world. Minds write requests and read percepts; the world
 * moves the bodies and answers. Anything that fills in a TemperWorld can stand in for ours. */

#include "engine/events.h"
#include "theory/flocking.h"

typedef struct {
  TemperVec place, facing, velocity;
  double altitude;
  TemperEventId act; /* the step that it last moved by */
} TemperBody;

static inline bool
temper_body_is_moving (const TemperBody *body)
{
  return body->velocity.x != 0 || body->velocity.y != 0;
}

typedef struct {
  double left;
  TemperThingId taker; /* who took from it last */
  TemperEventId cause;
} TemperStock;

/* Both a carrier and its load have one, each naming the other. */
typedef struct {
  TemperThingId other;
  TemperThingId handler; /* who last pushed, took or dropped */
  TemperEventId cause;
} TemperGrip;

typedef struct {
  double sight, smell, hearing;
  double edge_cosine; /* of half the angle of view */
} TemperSenses;

typedef enum {
  TEMPER_SEEN = 1 << 0,
  TEMPER_SMELLED = 1 << 1,
  TEMPER_HEARD = 1 << 2,
  TEMPER_PERCEIVED = TEMPER_SEEN | TEMPER_SMELLED | TEMPER_HEARD,
  TEMPER_WALLED_OFF = 1 << 3,
  TEMPER_GONE = 1 << 4,  /* it would be perceived, but it is used up */
  TEMPER_TAKEN = 1 << 5, /* another carries it */
} TemperPerceptFlags;

typedef struct {
  TemperVec place;
  TemperThingId thing;
  TemperPerceptFlags flags;
} TemperPercept;

/* In a crowd an agent attends to the nearest. */
enum { TEMPER_MOST_PERCEPTS = 256 };

typedef struct {
  int first, count;
} TemperRange;

/* A maker's noises stand together, and come from one place. */
typedef struct {
  TemperThingId maker;
  TemperVec place;
} TemperNoise;

typedef struct {
  TemperThingId hearer;
  int noise;
} TemperHearing;

typedef struct {
  GArray *percepts;    /* each agent's together, sorted by thing */
  TemperRange *ranges; /* by agent */
  GArray *hearings;
} TemperPerception;

typedef enum {
  TEMPER_ACTION_GO,    /* to within a distance of place */
  TEMPER_ACTION_FLEE,  /* from place */
  TEMPER_ACTION_STEER, /* in the direction that place holds */
  TEMPER_ACTION_HEAD,  /* likewise, but it stops rather than turn back */
  TEMPER_ACTION_FLOCK,
  TEMPER_ACTION_FACE,
  TEMPER_ACTION_RISE, /* be at the altitude that amount holds */
  TEMPER_ACTION_DROP, /* the world fills in thing */

  /* These need the thing within reach. The world turns them into "go" if the way is not clear. */
  TEMPER_ACTION_CONSUME,
  TEMPER_ACTION_TAKE,
  TEMPER_ACTION_PUSH, /* along aim, at the speed that amount holds */
} TemperAction;

typedef enum { TEMPER_RUNNING, TEMPER_DONE, TEMPER_FAILED } TemperAnswer;

/* An agent's requests stand together. */
typedef struct {
  TemperThingId agent, thing;
  TemperAction action;
  TemperAnswer answer; /* the world's; it starts as running */
  int frame;           /* the mind's own business */
  TemperEventId cause;
  double speed;
  union {
    struct {
      TemperVec place;
      double within;
      double amount; /* the world lowers it to what was really consumed */
      TemperVec aim;
    };
    TemperFlockRules rules;
  };
} TemperRequest;

static inline bool
temper_request_needs_legs (const TemperRequest *self)
{
  return self->action <= TEMPER_ACTION_FLOCK;
}

static inline bool
temper_request_needs_reach (const TemperRequest *self)
{
  return self->action >= TEMPER_ACTION_CONSUME;
}

/* What a world may see of the run. */
typedef struct {
  const TemperModel *model;
  gint64 tick;
  guint64 seed;
  TemperBody *bodies;
  TemperStock *stocks; /* by object, from the first */
  TemperGrip *grips;   /* by thing */
  const TemperSenses *senses;
  TemperPerception *perception;
  bool is_undisturbed; /* since it was last sensed, by all but a world that has is_as_sensed */
} TemperStage;

typedef struct TemperWorld TemperWorld;

/* A world keeps nothing between calls that would change its answers, or rewinding would fail. */
struct TemperWorld {
  void (*act) (TemperWorld *self, const TemperStage *stage, TemperRequest *requests,
               int n_requests);
  void (*sense) (TemperWorld *self, const TemperStage *stage, const TemperNoise *noises,
                 int n_noises);
  void (*free) (TemperWorld *self);

  /* May be NULL. True if sensing without noises would give just what it last gave. */
  bool (*is_as_sensed) (TemperWorld *self, const TemperStage *stage);
};

/* Temper's own: a continuous plane with walls. */
TemperWorld *temper_plane_new (const TemperModel *model);

static inline const TemperPercept *
temper_perception_of (const TemperPerception *self, TemperThingId agent, int *count)
{
  *count = self->ranges[agent].count;
  return *count > 0 ? &g_array_index (self->percepts, TemperPercept, self->ranges[agent].first)
                    : NULL;
}

/* Keeps the books of a drop, or of a use of an object that is within reach. An object is pushed or
 * taken once in a tick: is_handled marks those that have been, by thing. */
TemperAnswer temper_stage_serve (const TemperStage *stage, TemperRequest *request,
                                 bool *is_handled);

/* Those who flock are under way from the first tick, as their neighbours see them. */
static inline void
temper_stage_set_flocks_going (const TemperStage *stage, const TemperRequest *requests,
                               int n_requests)
{
  for (int i = 0; i < n_requests; i++) {
    TemperBody *body = &stage->bodies[requests[i].agent];
    if (requests[i].action == TEMPER_ACTION_FLOCK)
      body->velocity = temper_vec_scale (body->facing, requests[i].speed);
  }
}

/* Parts a carrier from its load, given either. */
static inline void
temper_stage_let_go (const TemperStage *stage, TemperThingId thing)
{
  const TemperThingId other = stage->grips[thing].other;

  if (other != TEMPER_NONE)
    stage->grips[thing].other = stage->grips[other].other = TEMPER_NONE;
}
