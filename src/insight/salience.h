#pragma once

#include "run/trace.h"

/* Which gauges are worth a reader's first look. */

/* Whether some goal's "when" or priority reads it. */
bool temper_gauge_drives_goals (const TemperBlueprint *blueprint, int gauge);

/* Fills in up to room gauges, and returns how many: those that turn on in the run and drive goals;
 * failing any, those that do the one, then the other, then the rest. */
int temper_salient_gauges (const TemperTrace *trace, TemperThingId agent, int *gauges, int room);

/* The same as channels of its track. An agent with wills gives its first wills, unless some gauge
 * turns on. A body's needs have charts of their own, so they give way, as do gauges that stay off.
 */
int temper_salient_channels (const TemperTrace *trace, TemperThingId agent, int *channels,
                             int room);

/* Takes a name in any case. TEMPER_NONE if there is no such emotion or need. */
int temper_blueprint_find_gauge (const TemperBlueprint *blueprint, const char *name);
