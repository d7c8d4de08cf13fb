#pragma once

#include "base/diagnostics.h"
#include "engine/state.h"
#include "model/expr.h"

/* One run in progress: a state, and the scratch space that stepping it needs. */
typedef struct TemperSim TemperSim;

/* Stands before time 0, at tick -1; the first step is the tick in which no time passes.
 * Takes over the world, or makes a plane if that is NULL. NULL, with the reason in diagnostics, if
 * the state would be too large. */
TemperSim *temper_sim_new (TemperModel *model, guint64 seed, TemperWorld *world,
                           TemperDiagnostics *diagnostics);
void temper_sim_free (TemperSim *self);

void temper_sim_set_sink (TemperSim *self, TemperEventSink sink, void *data);

/* Keeps all other kinds from the sink that is set, which saves working out their causes. */
void temper_sim_narrow_sink (TemperSim *self, TemperEventKinds kinds);

/* False once the run has met a fault, such as a division by zero. */
bool temper_sim_step (TemperSim *self);
bool temper_sim_has_fault (const TemperSim *self);
void temper_sim_report_fault (const TemperSim *self, TemperDiagnostics *diagnostics);

/* What a child of an <at> would do, with its value worked out. */
typedef struct {
  TemperIntervention intervention; /* only element, changed and n_ticks count */
  TemperValue value;               /* for a stir: the amount and the source */
} TemperImposition;

/* A step in which these follow the scenario's own interventions. */
bool temper_sim_step_with (TemperSim *self, const TemperImposition *imposed, int n_imposed);

/* Lists a warning event, unless one from the same part is listed already. */
void temper_sim_report_warning (TemperSim *self, const TemperEvent *event,
                                TemperDiagnostics *diagnostics);

const TemperModel *temper_sim_model (const TemperSim *self);
gint64 temper_sim_tick (const TemperSim *self);
double temper_sim_time (const TemperSim *self);

/* A keyframe is a copy of these bytes, good for any sim of the same model. */
const void *temper_sim_state (const TemperSim *self);
gsize temper_sim_state_size (const TemperSim *self);
void temper_sim_restore (TemperSim *self, const void *state);

/* Evaluates an expression compiled outside any agent. It can meet a fault, but changes no state. */
TemperValue temper_sim_evaluate (TemperSim *self, const TemperExpr *expr);

/* Likewise, but a fault is only listed, and the run can go on. False if there was one. */
bool temper_sim_try (TemperSim *self, const TemperExpr *expr, TemperValue *value,
                     TemperDiagnostics *diagnostics);

/* NULL if the state is sound, or else what is wrong with it. For tests. */
const char *temper_sim_validate (TemperSim *self);

/* For showing a run. None of these can fault or change it. */
const TemperBody *temper_sim_body (const TemperSim *self, TemperThingId thing);
const TemperFeeling *temper_sim_feeling (TemperSim *self, TemperThingId agent, int gauge);
TemperValue temper_sim_read (TemperSim *self, TemperThingId thing, TemperReading reading,
                             int index);
TemperValue temper_sim_peek (TemperSim *self, const TemperExpr *expr);
double temper_sim_setting (TemperSim *self, TemperThingId thing, TemperSlot slot);

/* By slot: the settings that are plain numbers. */
const double *temper_sim_row (TemperSim *self, TemperThingId thing);

/* TEMPER_NONE while the agent has nothing to do. */
int temper_sim_running_goal (TemperSim *self, TemperThingId agent);

typedef struct {
  int goal;
  int plan;       /* TEMPER_NONE before one is chosen */
  int inner_plan; /* that of the deepest subgoal */
  int step;       /* the lasting step that it is in, if any */
  TemperThingId target, subject;
  double priority;
  bool is_running, is_consuming;
} TemperPursuit;

/* The goals that the agent holds: the running one, then the rest by priority. */
GArray *temper_sim_pursuits (TemperSim *self, TemperThingId agent);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperSim, temper_sim_free)
