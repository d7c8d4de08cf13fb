#pragma once

#include "base/arena.h"
#include "base/maths.h"
#include "model/blueprint.h"
#include "model/experiment.h"

/* An index into the model's things, or TEMPER_NONE. Agents come first, and agents and objects are
 * each sorted by folded name, so the order in the file decides nothing. */
typedef int TemperThingId;

/* What a palette shows of a kind, which has no blueprint while nothing is of it. */
typedef struct {
  bool is_agent, has_look;
  TemperShape shape;
  int colour;
} TemperKindSample;

typedef struct {
  const char *name, *key; /* as written, and folded */
  int parent;
  bool is_group;    /* an <agent count=…>, which its members extend like a kind */
  bool yields_name; /* to a thing of another kind, if nothing is of this one */
  int n_things;
  TemperKindSample own; /* without what it inherits */
  TemperPlace place;
} TemperKind;

typedef struct {
  const char *name, *key;
  const char *label;         /* in the user's language */
  const char *written_label; /* as in the file, and the name if it has none */
  guint64 name_hash;
  const TemperBlueprint *blueprint;
  int kind;             /* the narrowest, which may be a group */
  int order;            /* in the file, for lists and colours only */
  int row;              /* where its settings start among the model's rows */
  double x, y, heading; /* NAN: drawn by the seed */
  TemperPlace place;
} TemperThing;

typedef struct {
  TemperVec from, to;
  double half_thickness;
} TemperWall;

typedef struct {
  double width, height;
  bool wraps;
  TemperFloor floor;
  TemperWall *walls;
  int n_walls;
} TemperGround;

typedef struct {
  const char *name, *label, *notes;
  double values[TEMPER_N_MURRAY_NEEDS];
} TemperTrait;

typedef struct {
  double heading, speed; /* it blows towards the heading */
} TemperWind;

/* Each is a grid to step, and no scenario may hang a tick. */
enum { TEMPER_MOST_SCENTS = 32 };

typedef struct {
  const char *name, *key, *label;
  bool is_enabled;
  int colour; /* 0xrrggbb, or TEMPER_NONE */
  double spread, fade, cell;
} TemperScent;

/* One child of an <at>. Where its path names a kind, it acts on all of that kind. */
typedef struct {
  gint64 tick;
  TemperElement element;     /* set, stir or steer */
  const TemperExpr *changed; /* for a steer, the agent's heading */
  const TemperExpr *value, *source;
  gint64 n_ticks; /* of a steer */
  TemperPlace place;
} TemperIntervention;

/* An <expect> or a <measure>; how names the attribute that holds its expression. */
typedef struct {
  const char *name, *label;
  TemperSetting how;
  const TemperExpr *expr;
  gint64 first_tick, last_tick;
  int after;
  double share_of_seeds;
} TemperProbe;

/* A compiled scenario. Once loaded it never changes, so threads share it freely. */
typedef struct {
  TemperArena *arena;
  TemperArena *declarations; /* if they were asked for */
  GPtrArray *sources;        /* the scenario's own comes first */
  const char *title, *notes;
  double duration, step, clock;
  gint64 last_tick;
  guint64 seed;
  TemperGround ground;
  TemperWind wind; /* at the start */
  TemperScent *scents;
  int n_scents;
  const char **network_names;
  int n_networks;
  bool has_witnesses; /* some agent appraises the goals of those whom it perceives */
  bool has_onlookers; /* some agent reads another's state */

  GHashTable *thing_by_key, *kind_by_key; /* index + 1 */
  TemperKind *kinds;
  GHashTable *trait_by_key;
  TemperTrait **traits;
  int n_traits;
  TemperThing *things;
  TemperThingId *in_file_order;
  TemperBlueprint **blueprints;
  double *rows;
  TemperIntervention *interventions; /* by tick, then in file order */
  TemperProbe *expectations, *measures;
  TemperExperiment *experiments;
  int n_kinds, n_things, n_agents, n_blueprints, n_row_values, n_interventions, n_expectations,
      n_measures, n_experiments;
} TemperModel;

TemperModel *temper_model_new (void);
TemperModel *temper_model_ref (TemperModel *self);
void temper_model_unref (TemperModel *self);

/* These take a name in any case, and give TEMPER_NONE for an unknown one. */
TemperThingId temper_model_find_thing (const TemperModel *self, const char *name);
int temper_model_find_kind (const TemperModel *self, const char *name);

static inline bool
temper_model_kind_is_a (const TemperModel *self, int kind, int ancestor)
{
  while (kind != TEMPER_NONE && kind != ancestor)
    kind = self->kinds[kind].parent;
  return kind != TEMPER_NONE;
}

static inline bool
temper_model_is_a (const TemperModel *self, TemperThingId thing, int kind)
{
  return thing != TEMPER_NONE && temper_model_kind_is_a (self, self->things[thing].kind, kind);
}

static inline bool
temper_model_is_agent (const TemperModel *self, TemperThingId thing)
{
  return thing != TEMPER_NONE && thing < self->n_agents;
}

static inline bool
temper_model_is_place (const TemperModel *self, TemperThingId thing)
{
  return thing >= self->n_agents && self->things[thing].blueprint->is_place;
}

/* Whether a change to the kind's setting would reach this thing's. */
bool temper_model_inherits (const TemperModel *self, TemperThingId thing, TemperSlot slot,
                            int kind);

/* The shortest way from one point to another, which in a wrapped world may cross an edge. */
static inline TemperVec
temper_ground_offset (const TemperGround *ground, TemperVec from, TemperVec to)
{
  TemperVec offset = temper_vec_sub (to, from);

  if (ground->wraps) {
    if (fabs (offset.x) > ground->width / 2)
      offset.x -= copysign (ground->width, offset.x);
    if (fabs (offset.y) > ground->height / 2)
      offset.y -= copysign (ground->height, offset.y);
  }
  return offset;
}

static inline double
temper_ground_distance (const TemperGround *ground, TemperVec from, TemperVec to)
{
  return temper_vec_length (temper_ground_offset (ground, from, to));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperModel, temper_model_unref)
