#pragma once

#include "model/expr.h"

/* Searches of the whole cast for a path whose owner is not one known thing. Many expressions make
 * them, so they remember and index, lest loading take quadratic time. */

/* For a scope's searches, once every blueprint is declared. */
GHashTable *temper_searches_new (void);

/* The first blueprint that has the path, or TEMPER_NONE. The kind may be TEMPER_NONE for any. */
int temper_search_blueprint (const TemperScope *scope, int kind, const TemperTail *tail);

/* The first thing that takes this setting from the kind, or TEMPER_NONE. */
TemperThingId temper_search_heir (const TemperScope *scope, int kind, const TemperTail *tail);
