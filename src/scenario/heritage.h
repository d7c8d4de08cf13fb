#pragma once

#include "model/model.h"
#include "scenario/edit.h"

/* A text's declarations laid over their kinds, for an editor. The kinds are the model's, and the
 * rest is the text's, which may be newer. Nodes last as long as this does, and each attribute's
 * origin is the kind that gave it, or TEMPER_ORIGIN_OWN. */
typedef struct TemperHeritage TemperHeritage;

TemperHeritage *temper_heritage_new (const TemperModel *model, const char *text);
TemperHeritage *temper_heritage_ref (TemperHeritage *self);
void temper_heritage_unref (TemperHeritage *self);

const TemperModel *temper_heritage_model (const TemperHeritage *self);
const char *temper_heritage_text (const TemperHeritage *self);

/* One of the model's kinds with its ancestors. NULL for TEMPER_NONE. */
const TemperNode *temper_heritage_kind (TemperHeritage *self, int kind);

/* The element as it acts, as the text gives it, and as it would be if the text did not. Each is
 * NULL if there is no such. */
const TemperNode *temper_heritage_merged (TemperHeritage *self, const TemperAddress *address);
const TemperNode *temper_heritage_own (TemperHeritage *self, const TemperAddress *address);
const TemperNode *temper_heritage_inherited (TemperHeritage *self, const TemperAddress *address);

/* The names that a reference at this address could hold, ending in NULL. */
GStrv temper_heritage_suggest (TemperHeritage *self, const TemperAddress *address);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperHeritage, temper_heritage_unref)
