#pragma once

#include "engine/improvisation.h"

/* Composite behaviours in words and in the paper's notation. All give new strings. */

/* The sentence for a behaviour event. NULL for one that only goes on as before. */
char *temper_behaviour_sentence (const TemperModel *model, const TemperEvent *event);

/* What the agent is doing, and the scores that it was chosen by. NULL unless it is improvising. */
char *temper_improvisation_describe (TemperSim *sim, TemperThingId agent);
char *temper_improvisation_explain (TemperSim *sim, TemperThingId agent);

/* As in {(a || b) + c}; d, with the bytes of the branch that was drawn and of the sequel. */
typedef struct {
  char *text;
  int drawn_start, drawn_end, sequel_start, sequel_end;
} TemperNotation;

TemperNotation temper_notation_of (const TemperRepertoire *repertoire,
                                   const TemperComposite *composite);

/* "read || sit", in brackets unless it stands alone. */
void temper_notation_append_parallel (GString *text, const TemperRepertoire *repertoire,
                                      TemperBehaviour behaviour, bool stands_alone);
