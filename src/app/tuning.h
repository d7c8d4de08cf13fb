#pragma once

#include "app/session.h"

/* One tunable setting, by names, so that it outlasts a change of the model. */
typedef struct {
  const char *thing;
  const char *part; /* its path below the thing */
  TemperSetting setting;
} TemperKnob;

/* Its slot in the model that is shown. False if that has none. */
bool temper_knob_find (const TemperKnob *self, TemperSession *session, TemperThingId *thing,
                       TemperSlot *slot);

/* Writes a value into the text as one step of undo. NULL goes back to what is inherited. */
void temper_knob_turn (const TemperKnob *self, TemperSession *session, const char *value);

/* The same change, not yet applied, for a value that may be wrong. */
TemperEdit *temper_knob_edit (const TemperKnob *self, TemperSession *session, const char *value);

/* Whether going back to what is inherited would change the text. */
bool temper_knob_is_turned (const TemperKnob *self, TemperSession *session);

/* The kind or group that “all” means for a thing, or TEMPER_NONE. */
int temper_reach_kind_of (const TemperModel *model, TemperThingId thing);
