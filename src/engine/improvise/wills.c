/* The wills' levels, and the stimuli and effects that move them. */

#include "engine/improvise/improvise.h"
#include "engine/mind.h"

void
temper_wills_start (const TemperAgent *agent)
{
  const TemperRepertoire *repertoire = agent->blueprint->repertoire;
  const TemperContext context = temper_context (agent, TEMPER_NONE);

  for (int i = 0; i < repertoire->n_wills; i++)
    temper_agent_wills (agent)[i].level = temper_setting (&context, repertoire->wills[i].start);
}

double
temper_will_level (const TemperAgent *agent, int index)
{
  const TemperWill *will = &agent->blueprint->repertoire->wills[index];
  const TemperContext context = temper_context (agent, TEMPER_NONE);

  if (!will->is_enabled)
    return 0;

  const double followed = temper_setting (&context, will->follow);
  return isnan (followed) ? temper_agent_wills (agent)[index].level : followed;
}

/* A number that is set during the run takes the place of the formula. */
static int
followed_gauge (const TemperAgent *agent, const TemperWill *will)
{
  return will->is_enabled && isnan (agent->row[will->follow]) ? will->gauge : TEMPER_NONE;
}

void
temper_will_change (const TemperAgent *agent, int index, double value, bool is_stir,
                    TemperEventId cause)
{
  const int gauge = followed_gauge (agent, &agent->blueprint->repertoire->wills[index]);
  TemperWillState *will = &temper_agent_wills (agent)[index];

  *will = (TemperWillState){ temper_clamp (value + (is_stir ? will->level : 0), 0, 1), cause };
  if (gauge != TEMPER_NONE && is_stir)
    temper_gauge_stimulate (agent, gauge, temper_clamp (value, -1e6, 1e6), TEMPER_NONE, cause);
  else if (gauge != TEMPER_NONE)
    temper_gauge_set (agent, gauge, value, TEMPER_NONE, cause);
}

static TemperEventId
announce_onset (const TemperContext *context, const TemperStimulus *stimulus, double strength)
{
  const TemperWitness witness = temper_witness (context, stimulus->when);
  TemperEvent event =
      temper_event (context->agent, TEMPER_EVENT_WILL_STIMULUS, stimulus->part, witness.thing, 0);

  event.causes = witness.causes;
  temper_event_set_value (&event, strength);
  return temper_sim_emit (context->sim, &event);
}

/* A sound lasts one tick and a choice many, so stimuli are kept until the wills move on. */
void
temper_wills_sense_stimuli (const TemperAgent *agent)
{
  const TemperRepertoire *repertoire = agent->blueprint->repertoire;
  const TemperContext context = temper_context (agent, TEMPER_NONE);

  for (int i = 0; i < repertoire->n_stimuli; i++) {
    const TemperStimulus *stimulus = &repertoire->stimuli[i];
    const double strength = MIN (temper_evaluate (&context, stimulus->when).number, 1);
    TemperStimulusState *state = &temper_agent_stimuli (agent)[i];

    if (temper_above (strength, 0) && !state->is_on)
      state->onset = announce_onset (&context, stimulus, strength);
    state->is_on = temper_above (strength, 0);
    state->strength = MAX (state->strength, strength);
  }
}

void
temper_wills_sum_effects (const TemperAgent *agent, TemperBehaviour behaviour, double *effects)
{
  const TemperRepertoire *repertoire = agent->blueprint->repertoire;

  for (int i = 0; i < repertoire->n_wills; i++)
    effects[i] = 0;
  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++) {
    const int index = behaviour.atoms[part];
    for (int i = 0; index != TEMPER_NONE && i < repertoire->atoms[index].n_wills; i++) {
      const TemperLink *link = &repertoire->atoms[index].wills[i];
      effects[link->index] += repertoire->wills[link->index].is_enabled * agent->row[link->effect];
    }
  }
}

static void
take_stimuli (const TemperAgent *agent, double *changes)
{
  const TemperRepertoire *repertoire = agent->blueprint->repertoire;

  for (int i = 0; i < repertoire->n_stimuli; i++) {
    TemperStimulusState *state = &temper_agent_stimuli (agent)[i];
    for (int j = 0; temper_above (state->strength, 0) && j < repertoire->stimuli[i].n_wills; j++) {
      const TemperLink *link = &repertoire->stimuli[i].wills[j];
      changes[link->index] += state->strength * agent->row[link->value];
      temper_agent_wills (agent)[link->index].cause = state->onset;
    }
    state->strength = 0;
  }
}

void
temper_wills_settle (const TemperAgent *agent)
{
  const TemperRepertoire *repertoire = agent->blueprint->repertoire;
  TemperImproviser *self = temper_agent_improviser (agent);
  TemperWillState *states = temper_agent_wills (agent);
  double changes[TEMPER_MOST_WILLS];

  if (!self->is_unsettled)
    return;
  self->is_unsettled = false;
  temper_wills_sum_effects (agent, self->has_arrived ? self->now.behaviour : TEMPER_NO_BEHAVIOUR,
                            changes);
  for (int i = 0; i < repertoire->n_wills; i++)
    states[i].cause = changes[i] != 0 ? self->now.event : states[i].cause;
  take_stimuli (agent, changes);
  for (int i = 0; i < repertoire->n_wills; i++) {
    const TemperWill *will = &repertoire->wills[i];
    const int gauge = followed_gauge (agent, will);
    states[i].level = temper_will_update (states[i].level, agent->row[will->base],
                                          agent->row[will->gain], changes[i]);
    if (gauge != TEMPER_NONE && changes[i] != 0)
      temper_gauge_stimulate (agent, gauge, changes[i], TEMPER_NONE, states[i].cause);
  }
}
