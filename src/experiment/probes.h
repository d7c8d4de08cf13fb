#pragma once

#include "engine/sim.h"

/* Follows a scenario's expectations and measures through one run. */
typedef struct TemperProbes TemperProbes;

TemperProbes *temper_probes_new (const TemperModel *model);
void temper_probes_free (TemperProbes *self);

/* Call after every tick, from time 0 on. */
void temper_probes_observe_expectations (TemperProbes *self, TemperSim *sim);
void temper_probes_observe_measures (TemperProbes *self, TemperSim *sim);

bool temper_probes_is_met (const TemperProbes *self, int expectation);

/* NAN for a "first" that never came. */
double temper_probes_measure (const TemperProbes *self, int measure);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperProbes, temper_probes_free)
