#pragma once

#include "model/blueprint.h"
#include "theory/mood.h"

/* An agent's <mood>, with its <personality>. Either brings the other. */
struct TemperMood {
  const TemperPart *part, *personality;
  TemperSlot rest, traits; /* the first of each */
  TemperSlot pull, decay, bias;
  TemperPad *points; /* by gauge */
};

/* For a thing's row of settings. */
TemperPad temper_mood_rest (const TemperMood *self, const double *row);

/* Mehrabian's word for its eighth of the space, translated; or one for a mood near the origin. */
const char *temper_mood_name (TemperPad mood);
