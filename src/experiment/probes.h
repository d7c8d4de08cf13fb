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

/* The tick at which it came true or was broken, or -1. */
gint64 temper_probes_decided_at (const TemperProbes *self, int expectation);

/* Whether what the expectation comes after, if anything, came true before this tick. */
bool temper_probes_is_in_turn (const TemperProbes *self, int expectation, gint64 tick);

/* NAN for a "first" that never came. */
double temper_probes_measure (const TemperProbes *self, int measure);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperProbes, temper_probes_free)
