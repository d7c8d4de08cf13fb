#pragma once

#include "experiment/probes.h"

/* How nearly one run meets each expectation: 1 if it does, and from 0 to 0.9 if not. A search has
 * nothing to follow in pass and fail alone. */
typedef struct TemperNearness TemperNearness;

TemperNearness *temper_nearness_new (const TemperModel *model);
void temper_nearness_free (TemperNearness *self);

/* Call after every tick, from time 0 on. */
void temper_nearness_observe (TemperNearness *self, TemperSim *sim);

/* Whether every expectation is met, and no later tick can change that. */
bool temper_nearness_is_settled (const TemperNearness *self, gint64 tick);

double temper_nearness_of (const TemperNearness *self, int expectation);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperNearness, temper_nearness_free)
