#pragma once

#include "app/session/document.h"
#include "model/model.h"

/* All the text that a run comes from, kept so that it can be run again. It never changes. */
typedef struct {
  char *text;
  GHashTable *includes; /* their texts, by real path */
} TemperScript;

TemperScript *temper_script_of_document (TemperDocument *document);
TemperScript *temper_script_of_model (const TemperModel *model);
TemperScript *temper_script_ref (TemperScript *self);
void temper_script_unref (TemperScript *self);

bool temper_script_equal (const TemperScript *self, const TemperScript *other);

/* Whether the model was loaded from these very texts. */
bool temper_script_made (const TemperScript *self, const TemperModel *model);

/* Makes the document say this again, as one step of undo in each file that changes. */
void temper_script_restore (const TemperScript *self, TemperDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperScript, temper_script_unref)
