/* The amygdala's part in phase 4. */

#include "engine/amygdala.h"

#include <string.h>

#include "engine/mind.h"

/* An output is logged as it rises past the first, and its end as it falls below the second. */
#define ROUSED 0.1
#define AT_REST 0.05

static TemperArousal *
arousal_of (const TemperAgent *agent)
{
  return (TemperArousal *)(agent->block + agent->layout->arousal);
}

const TemperArousal *
temper_sim_arousal (TemperSim *self, TemperThingId thing)
{
  const TemperAgent agent = temper_agent (self, thing);

  return agent.blueprint->amygdala ? arousal_of (&agent) : NULL;
}

double
temper_amygdala_read (const TemperAgent *agent, TemperReading reading)
{
  return agent->blueprint->amygdala
             ? arousal_of (agent)->outputs[reading - TEMPER_READING_AMYGDALA_ANGER]
             : 0;
}

double
temper_amygdala_floor (const TemperAgent *agent, int gauge)
{
  const TemperAmygdala *amygdala = agent->blueprint->amygdala;

  for (int i = 0; amygdala && i < TEMPER_N_AMYGDALA_OUTPUTS; i++)
    if (amygdala->gauges[i] == gauge)
      return arousal_of (agent)->outputs[i];
  return 0;
}

TemperEventId
temper_amygdala_cause_of (const TemperAgent *agent, TemperReading reading, TemperThingId *intruder)
{
  const int output = (int)reading - TEMPER_READING_AMYGDALA_ANGER;
  const TemperEventId onset =
      agent->blueprint->amygdala ? arousal_of (agent)->rousings[output].onset : 0;

  *intruder = onset != 0 ? arousal_of (agent)->rousings[output].intruder : TEMPER_NONE;
  return onset;
}

/* NULL for an input that is a plain number, or that tells of nothing sensed. */
static const TemperExpr *
telling_formula (const TemperAgent *agent, TemperAmygdalaInput input)
{
  const TemperSlot slot = agent->blueprint->amygdala->inputs[input];

  if (!isnan (agent->row[slot]) ||
      (input >= TEMPER_AMYGDALA_INTRUSION && !temper_above (arousal_of (agent)->inputs[input], 0)))
    return NULL;
  return agent->blueprint->slots[slot].formula;
}

/* The senses come first, since an event has room for only so many causes. */
static TemperCauses
find_causes (const TemperContext *context, TemperAmygdalaOutput output)
{
  TemperCauses causes = { 0 };

  for (int i = 0; i < TEMPER_N_AMYGDALA_INPUTS; i++) {
    const TemperAmygdalaInput input = (TEMPER_AMYGDALA_INTRUSION + i) % TEMPER_N_AMYGDALA_INPUTS;
    if (temper_amygdala_heeds (output, input))
      temper_causes_add_measure (&causes, context, telling_formula (context->agent, input));
  }
  return causes;
}

static TemperEventId
announce (const TemperAgent *agent, TemperEventKind kind, TemperAmygdalaOutput output,
          TemperThingId intruder, TemperCauses causes)
{
  TemperEvent event = temper_event (agent, kind, agent->blueprint->amygdala->part, intruder, 0);

  event.name = temper_amygdala_output_name (output);
  event.causes = causes;
  temper_event_set_value (&event, arousal_of (agent)->outputs[output]);
  return temper_sim_emit (agent->sim, &event);
}

/* Besides its onset, an output is logged afresh when it turns its gauge on or has a new intruder,
 * so that what follows leads back to the percepts of that moment. */
static void
rouse (const TemperContext *context, TemperAmygdalaOutput output, TemperThingId intruder)
{
  const TemperAgent *agent = context->agent;
  TemperArousal *arousal = arousal_of (agent);
  const int gauge = agent->blueprint->amygdala->gauges[output];
  const double level = arousal->outputs[output];
  TemperEventId *onset = &arousal->rousings[output].onset;
  TemperThingId *known = &arousal->rousings[output].intruder;
  const bool is_news = *onset == 0 || (intruder != TEMPER_NONE && intruder != *known);

  if ((is_news && temper_at_least (level, ROUSED)) ||
      (gauge != TEMPER_NONE && temper_gauge_would_turn_on (agent, gauge, level, intruder))) {
    *onset =
        announce (agent, TEMPER_EVENT_AMYGDALA, output, intruder, find_causes (context, output));
    *known = intruder;
  } else if (*onset != 0 && level < AT_REST) {
    announce (agent, TEMPER_EVENT_AMYGDALA_ENDED, output, *known, (TemperCauses){ { *onset }, 1 });
    *onset = 0;
  }
  if (gauge != TEMPER_NONE)
    temper_gauge_hold (agent, gauge, level, intruder, *onset);
}

void
temper_amygdala_appraise (const TemperAgent *agent)
{
  const TemperAmygdala *amygdala = agent->blueprint->amygdala;
  const TemperContext context = temper_context (agent, TEMPER_NONE);
  TemperArousal *arousal = arousal_of (agent);

  for (int i = 0; i < TEMPER_N_AMYGDALA_INPUTS; i++)
    arousal->inputs[i] = temper_setting (&context, amygdala->inputs[i]);
  if (amygdala->is_neural) {
    temper_network_respond (&amygdala->network->network, arousal->inputs, arousal->outputs);
  } else {
    const TemperAmygdalaResponse response =
        temper_amygdala_respond (&amygdala->rules, arousal->inputs);
    memcpy (arousal->outputs, response.outputs, sizeof response.outputs);
  }

  const TemperThingId intruder =
      temper_measured_thing (&context, telling_formula (agent, TEMPER_AMYGDALA_INTRUSION));
  for (TemperAmygdalaOutput output = 0; output < TEMPER_N_AMYGDALA_OUTPUTS; output++)
    rouse (&context, output,
           temper_amygdala_heeds (output, TEMPER_AMYGDALA_INTRUSION) ? intruder : TEMPER_NONE);
}
