#pragma once

#include "model/model.h"
#include "scenario/edit.h"

/* Arranging a scene: changes to the text, given the model that was loaded from it. */

/* With what the kind inherits. The notes are a new string on one line, or NULL, and are slow. */
TemperKindSample temper_kind_sample (const TemperModel *model, int kind);
char *temper_kind_dup_notes (const TemperModel *model, int kind);

/* The declaration of this name that the thing has, or would have: its own, or its group's. */
TemperCrumb temper_crumb_of_thing (const TemperModel *model, TemperThingId thing, const char *name);
TemperAddress temper_stage_address_of (const TemperModel *model, TemperThingId thing);

/* The kind that stands for the thing's <agent count=…>, or TEMPER_NONE. */
int temper_stage_group_of (const TemperModel *model, TemperThingId thing);

/* A spot near the middle with nothing on it. */
TemperVec temper_stage_free_spot (const TemperModel *model);

/* These give the new thing's name as a new string, or NULL if the text is not well-formed.
 * Content is a fragment to go inside it, and like the kind may be NULL. */
char *temper_stage_add (TemperEdit *edit, const TemperModel *model, TemperElement element,
                        const char *kind, const char *stem, TemperVec place, const char *content);
char *temper_stage_add_place (TemperEdit *edit, const TemperModel *model, TemperVec corner,
                              TemperVec opposite);
char *temper_stage_duplicate (TemperEdit *edit, const TemperModel *model, TemperThingId thing);

/* At tick 0 these change how the thing starts; at a later one they write an <at>. */
void temper_stage_move (TemperEdit *edit, const TemperModel *model, TemperThingId thing,
                        gint64 tick, TemperVec place);
void temper_stage_turn (TemperEdit *edit, const TemperModel *model, TemperThingId thing,
                        gint64 tick, double heading);

/* Sets a number of the thing itself or, given an element such as <senses>, of that. */
void temper_stage_set (TemperEdit *edit, const TemperModel *model, TemperThingId thing,
                       TemperElement within, TemperSetting setting, double value);

/* Also removes what <at> entries do to it. One of a group is switched off instead. */
void temper_stage_delete (TemperEdit *edit, const TemperModel *model, TemperThingId thing);

/* Never so small that something would be left outside. */
void temper_stage_resize (TemperEdit *edit, TemperVec size);

/* Walls are counted as in the model. A new one comes last. */
bool temper_stage_find_wall (TemperEdit *edit, int wall, TemperAddress *address);
void temper_stage_add_wall (TemperEdit *edit, TemperVec from, TemperVec to);
void temper_stage_move_wall (TemperEdit *edit, int wall, TemperVec from, TemperVec to);
void temper_stage_delete_wall (TemperEdit *edit, int wall);
