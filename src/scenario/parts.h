#pragma once

#include "scenario/heritage.h"

/* Adding and removing what an agent is made of. Each is false if nothing came of it. Whether the
 * result loads is for the caller to check. */

/* Adds an element with what it needs to be valid. The name may be NULL for a threat or opportunity,
 * which then gets one. */
bool temper_edit_add_part (TemperEdit *self, const TemperModel *model, const TemperAddress *parent,
                           TemperElement element, const char *name);

bool temper_edit_switch_part (TemperEdit *self, const TemperModel *model, const TemperAddress *part,
                              bool is_on);

/* What is inherited would come back, so that is switched off instead. */
bool temper_edit_remove_part (TemperEdit *self, const TemperModel *model,
                              const TemperAddress *part);

/* A concern that some kind declares, and the name that a copy of it would get. */
typedef struct {
  int kind;
  const TemperNode *concern;
  char *name;
} TemperOffer;

/* Those that the owner lacks, as an array of TemperOffer. */
GArray *temper_heritage_offer_concerns (TemperHeritage *self, const TemperAddress *owner);

/* Copies it in, with the emotions, needs, beliefs, goals and senses that it needs. */
void temper_edit_take_concern (TemperEdit *self, TemperHeritage *heritage,
                               const TemperAddress *owner, const TemperOffer *offer);

/* Makes this the scenario's notes, with a paragraph for each line. */
bool temper_edit_set_notes (TemperEdit *self, const char *notes);
