#pragma once

/* Looking from outside at an agent that has a repertoire. None of this can fault or change a run.
 */

#include "engine/sim.h"
#include "model/repertoire.h"

typedef struct {
  int atom;            /* TEMPER_NONE where there is none */
  TemperThingId thing; /* that it needs */
  double will_score, context_score, score;
} TemperAtomScore;

/* What one choice organised, as in {(a || b) + c}; d, and the scores behind it. */
typedef struct {
  TemperAtomScore best[TEMPER_N_BODY_PARTS];
  TemperParallel offered[TEMPER_MOST_PARALLELS], drawn;
  int n_offered;
  TemperBehaviour sequel;
  double sequel_score, effectiveness;
  bool is_in_sequel;
  int contexts[TEMPER_N_CATEGORIES]; /* as perceived; TEMPER_NONE where none was */
} TemperComposite;

TemperBehaviour temper_composite_branch (const TemperComposite *self, TemperParallel parallel);
double temper_composite_score (const TemperComposite *self, TemperParallel parallel);

typedef enum {
  TEMPER_PROGRESS_ON_THE_WAY,
  TEMPER_PROGRESS_DOING,
  TEMPER_PROGRESS_CUT_OFF, /* from the thing that it needs */
} TemperProgress;

typedef struct {
  TemperComposite composite;
  TemperBehaviour behaviour; /* the drawn branch or the sequel; empty if no atom scores */
  TemperThingId thing;       /* that it is done at */
  TemperProgress progress;
  TemperEventId event; /* that tells of it */
} TemperImprovisation;

/* NULL unless the running plan is in <improvise>. Good until the sim next changes. */
const TemperImprovisation *temper_sim_improvisation (TemperSim *self, TemperThingId agent);

/* What the agent is seen to do with a part of its body. None while it is on its way. */
TemperGesture temper_sim_gesture (TemperSim *self, TemperThingId agent, TemperBodyPart part);

/* Every atom's TemperAtomScore if it chose now, the highest first. */
GArray *temper_sim_rank_atoms (TemperSim *self, TemperThingId agent);
