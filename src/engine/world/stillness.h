#pragma once

#include "engine/world.h"

/* A copy of all that sensing goes by. In a small world, where most ticks change nothing, comparing
 * costs far less than sensing again. */
typedef struct {
  char *copy; /* NULL in a large world */
  bool is_kept;
  bool is_in_doubt; /* the world has acted since the last comparison */
} TemperStillness;

void temper_stillness_init (TemperStillness *self, TemperArena *arena, const TemperModel *model);
void temper_stillness_keep (TemperStillness *self, const TemperStage *stage);

/* Whether the stage is as it was kept. */
bool temper_stillness_holds (TemperStillness *self, const TemperStage *stage);
