#pragma once

#include "app/session/session.h"

/* One setting, by names, so that it outlasts a change of the model. A choice or a text has no slot,
 * and can be turned only from the start. */
typedef struct {
  const char *thing;
  const char *part; /* its path below the thing */
  TemperSetting setting;
} TemperKnob;

/* Its slot in the model that is shown. False if that has none. */
bool temper_knob_find (const TemperKnob *self, TemperSession *session, TemperThingId *thing,
                       TemperSlot *slot);

/* Its slot in any blueprint, or TEMPER_NONE. */
TemperSlot temper_knob_slot_in (const TemperKnob *self, const TemperBlueprint *blueprint);

/* Writes a value into the text as one step of undo, for whom and from when the session says. NULL
 * goes back to what is inherited, or takes back the entry that is in force at the playhead. */
void temper_knob_turn (const TemperKnob *self, TemperSession *session, const char *value);

/* The same change, not yet applied, for a value that may be wrong. */
TemperEdit *temper_knob_edit (const TemperKnob *self, TemperSession *session, const char *value);

/* The number that a change would replace. NAN for a formula, or if there is none. */
double temper_knob_number (const TemperKnob *self, TemperSession *session);

/* Whether it can change only from the start, though the session says from the playhead on. */
bool temper_knob_is_locked (const TemperKnob *self, TemperSession *session);

/* Whether writing NULL would change the text. */
bool temper_knob_is_turned (const TemperKnob *self, TemperSession *session);

/* In tuning-here.c: the tick of the <at> entry that gives it its value at the playhead, or -1. */
gint64 temper_knob_last_set (const TemperKnob *self, TemperSession *session);

/* For all of a kind, or with TEMPER_NONE for the knob's own thing. */
void temper_knob_write_entries (const TemperKnob *self, TemperEdit *edit, const TemperModel *model,
                                gint64 tick, int kind, const char *value);

/* The kind or group that “all” means for a thing, or TEMPER_NONE. */
int temper_reach_kind_of (const TemperModel *model, TemperThingId thing);

/* Where a thing is declared, which for a member is its group. */
TemperAddress temper_declaration_of (const TemperModel *model, TemperThingId thing);
