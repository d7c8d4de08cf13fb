#pragma once

/* The engine's world when the embedding program has one: it turns the engine's calls into that
 * program's callbacks, and leaves to the plane the half that has none. */

#include "api/handles.h"

typedef enum { TEMPER_HOST_IDLE, TEMPER_HOST_ACTING, TEMPER_HOST_SENSING } TemperHostPhase;

typedef struct {
  TemperActionInfo info;
  TemperRequest *request;
  bool is_answered;
} TemperHostAction;

/* One call of temper_run_perceive. */
typedef struct {
  TemperThingId agent, thing;
  unsigned senses;
  TemperVec place;
} TemperHostReport;

struct TemperHost {
  TemperWorld world;
  TemperWorld *plane; /* NULL if there are both callbacks */
  TemperRun *run;
  TemperHostPhase phase;
  const TemperStage *stage; /* during a callback */

  GArray *actions;
  TemperVec *places_before; /* by thing */
  bool *is_handled;         /* by thing, in this tick */

  GArray *reports;        /* of the latest step, sorted: a restored state senses them again */
  TemperRange *noises_by; /* by thing */
};

/* The sim that it is given to frees it. */
TemperHost *temper_host_new (TemperRun *run);
void temper_host_copy_reports (TemperHost *to, const TemperHost *from);

void temper_host_call (TemperHost *self, TemperHostPhase phase, const TemperStage *stage);

/* False, with the message kept, outside that callback. */
bool temper_run_check_phase (TemperRun *self, TemperHostPhase phase);

/* Likewise for a point outside the world. */
bool temper_run_check_point (TemperRun *self, TemperThingId thing, double x, double y);

void temper_host_act (TemperHost *self, const TemperStage *stage, TemperRequest *requests,
                      int n_requests);
void temper_host_sense (TemperHost *self, const TemperStage *stage, const TemperNoise *noises,
                        int n_noises);
