#include "insight/salience.h"

bool
temper_gauge_drives_goals (const TemperBlueprint *blueprint, int gauge)
{
  for (int i = 0; i < blueprint->n_goals; i++) {
    const TemperGoal *goal = &blueprint->goals[i];
    if (goal->is_enabled &&
        (temper_expr_reads_gauge (goal->when, gauge) ||
         temper_expr_reads_gauge (blueprint->slots[goal->priority].formula, gauge)))
      return true;
  }
  return false;
}

static bool
ever_turns_on (const TemperTrace *trace, const TemperTrack *track, int gauge)
{
  for (int i = temper_trace_count_samples (trace) - 1; i >= 0; i--)
    if (track->gauges[gauge][i].was_on)
      return true;
  return false;
}

int
temper_salient_gauges (const TemperTrace *trace, TemperThingId agent, int *gauges, int room)
{
  const TemperTrack *track = temper_trace_track (trace, agent);
  int count = 0;

  if (!track)
    return 0;

  const TemperBlueprint *blueprint = temper_trace_model (trace)->things[agent].blueprint;
  for (int tier = 3; tier >= 0 && count == 0; tier--)
    for (int i = 0; i < blueprint->n_gauges && count < room; i++)
      if (blueprint->gauges[i].is_enabled &&
          2 * ever_turns_on (trace, track, i) + temper_gauge_drives_goals (blueprint, i) == tier)
        gauges[count++] = i;
  return count;
}

int
temper_salient_channels (const TemperTrace *trace, TemperThingId agent, int *channels, int room)
{
  const TemperTrack *track = temper_trace_track (trace, agent);
  const TemperBlueprint *blueprint =
      track ? temper_trace_model (trace)->things[agent].blueprint : NULL;
  int count = 0;

  if (!blueprint || (!blueprint->physiology && !blueprint->repertoire))
    return temper_salient_gauges (trace, agent, channels, room);
  for (int i = 0; i < blueprint->n_gauges && count < room; i++)
    if (blueprint->gauges[i].urge == TEMPER_NONE && ever_turns_on (trace, track, i))
      channels[count++] = i;
  if (count > 0)
    return count;
  for (int i = 0; i < track->n_channels && count < room; i++)
    if (track->channels[i].ref.reading == TEMPER_READING_WILL)
      channels[count++] = i;
  return count;
}

int
temper_blueprint_find_gauge (const TemperBlueprint *blueprint, const char *name)
{
  const TemperPart *part = temper_blueprint_find_part (blueprint, name);

  return part && temper_element_in (part->element, TEMPER_GAUGES) ? part->index : TEMPER_NONE;
}
