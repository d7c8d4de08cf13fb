#pragma once

#include "run/trace.h"

/* Which gauges are worth a reader's first look. */

/* Whether some goal's "when" or priority reads it. */
bool temper_gauge_drives_goals (const TemperBlueprint *blueprint, int gauge);

/* Fills in up to room gauges, and returns how many: those that turn on in the run and drive goals;
 * failing any, those that do the one, then the other, then the rest. */
int temper_salient_gauges (const TemperTrace *trace, TemperThingId agent, int *gauges, int room);

/* Takes a name in any case. TEMPER_NONE if there is no such emotion or need. */
int temper_blueprint_find_gauge (const TemperBlueprint *blueprint, const char *name);
