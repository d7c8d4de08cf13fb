#pragma once

#include "engine/sim.h"

/* A held goal in words. */
typedef struct {
  char *title;       /* "see off: Max" */
  const char *state; /* "running", "suspended" or "waiting" */
  char *stack;       /* its plan, subgoals and steps: a line each, indented by depth */
} TemperIntentionText;

TemperIntentionText temper_intention_text (TemperSim *sim, TemperThingId agent,
                                           const TemperPursuit *pursuit);
void temper_intention_text_clear (TemperIntentionText *self);

/* What a belief holds, as a new string. */
char *temper_belief_text (TemperSim *sim, TemperThingId agent, int belief);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TemperIntentionText, temper_intention_text_clear)
