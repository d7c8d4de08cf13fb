#pragma once

#include "model/model.h"

/* Whether a thing is of a kind, in one comparison. The kinds are numbered so that each is followed
 * by its descendants. */
typedef struct {
  guint first, count;
} TemperKindSpan;

typedef struct {
  TemperKindSpan *spans; /* by kind */
  guint *numbers;        /* by thing */
} TemperKinship;

void temper_kinship_init (TemperKinship *self, TemperArena *arena, const TemperModel *model);

static inline bool
temper_kinship_is_a (const TemperKinship *self, TemperThingId thing, int kind)
{
  return self->numbers[thing] - self->spans[kind].first < self->spans[kind].count;
}
