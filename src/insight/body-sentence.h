#pragma once

#include "engine/vitals.h"

/* New strings. The first is NULL for what the story leaves out. */
char *temper_sentence_for_body_or_contest (const TemperModel *model, const TemperEvent *event);
char *temper_sleep_reason (TemperSim *sim, TemperThingId agent);
