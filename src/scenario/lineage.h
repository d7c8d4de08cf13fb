#pragma once

#include "scenario/loader.h"

/* The kinds of a scenario, each merged with its ancestors when it is first needed. */
typedef struct TemperLineage TemperLineage;

/* Enters the gathered kinds in the model, and lasts as long as the loader. NULL, with an error, if
 * they are too large. */
TemperLineage *temper_lineage_new (TemperLoader *loader);

/* Enters a declaration with a count as a kind that its members extend. */
int temper_lineage_add_group (TemperLineage *self, TemperNode *node, int parent);

/* Books the copy of the kind that a declaration with settings of its own will need. False, with an
 * error, once the copies would be too large together. */
bool temper_lineage_reserve (TemperLineage *self, int kind, const TemperNode *node);

const TemperNode *temper_lineage_merged (TemperLineage *self, int kind);

/* The blueprint of all things that add nothing to the kind, which may be TEMPER_NONE. */
const TemperBlueprint *temper_lineage_shared (TemperLineage *self, int kind, bool is_agent,
                                              TemperPlace first_use);

/* The blueprint of a declaration that adds to its kind. Its merged form is left in *node. */
const TemperBlueprint *temper_lineage_extend (TemperLineage *self, int kind,
                                              const TemperNode **node);

/* Has the file's own kinds checked even if nobody is of them yet. */
void temper_lineage_declare_unused (TemperLineage *self);
