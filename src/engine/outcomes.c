/* The end of a goal reaches others in the next tick: whoever brought it about is told, and it shows
 * to whoever perceives its owner. */

#include "engine/knowledge.h"
#include "engine/mind.h"

static void
send (const TemperAgent *agent, const TemperGoal *goal, TemperSignalKind kind,
      const TemperAppraised *appraised)
{
  temper_signal_send (agent, goal->part,
                      &(TemperSignal){ .kind = kind,
                                       .to = appraised->actor,
                                       .value = { appraised->importance, appraised->target },
                                       .likelihood = appraised->likelihood,
                                       .praiseworthiness = appraised->praiseworthiness,
                                       .cause = appraised->cause });
}

/* Showing is not worth a warning, or the place of something that the agent means to send. */
static bool
is_worth_showing (const TemperAgent *agent, const TemperAppraised *appraised)
{
  return (appraised->importance != 0 || appraised->praiseworthiness != 0) &&
         temper_agent_mind (agent)->n_signals[agent->sim->header->tick & 1] <
             agent->layout->n_signals;
}

void
temper_outcome_spread (const TemperAgent *agent, const TemperGoal *goal, TemperOutcome outcome,
                       const TemperAppraised *appraised)
{
  const bool is_achieved = outcome == TEMPER_OUTCOME_ACHIEVED;

  if (agent->sim->model->has_witnesses && is_worth_showing (agent, appraised))
    send (agent, goal, is_achieved ? TEMPER_SIGNAL_SHOWN_ACHIEVED : TEMPER_SIGNAL_SHOWN_FAILED,
          appraised);
  if (appraised->actor != TEMPER_NONE && appraised->actor != agent->id)
    send (agent, goal, is_achieved ? TEMPER_SIGNAL_ACHIEVED : TEMPER_SIGNAL_FAILED, appraised);
}

void
temper_outcome_receive (const TemperAgent *agent, TemperThingId owner, const TemperSignal *signal)
{
  const bool is_achieved =
      signal->kind == TEMPER_SIGNAL_ACHIEVED || signal->kind == TEMPER_SIGNAL_SHOWN_ACHIEVED;

  temper_appraise_outcome (agent, is_achieved ? TEMPER_OUTCOME_ACHIEVED : TEMPER_OUTCOME_FAILED,
                           temper_signal_is_shown (signal) ? TEMPER_WHOSE_SEEN : TEMPER_WHOSE_OTHER,
                           &(TemperAppraised){ .importance = signal->value.number,
                                               .likelihood = signal->likelihood,
                                               .actor = signal->to,
                                               .owner = owner,
                                               .target = signal->value.thing,
                                               .cause = signal->cause,
                                               .praiseworthiness = signal->praiseworthiness });
}

static void
witness (const TemperAgent *agent, TemperThingId thing)
{
  const TemperAgent owner = temper_agent (agent->sim, thing);
  const gint64 sent = agent->sim->header->tick - 1;
  const TemperSignal *outbox = temper_agent_outbox (&owner, sent);

  for (int i = 0; i < temper_agent_mind (&owner)->n_signals[sent & 1]; i++)
    if (temper_signal_is_shown (&outbox[i]))
      temper_outcome_receive (agent, thing, &outbox[i]);
}

void
temper_outcomes_witness (const TemperAgent *agent)
{
  int count = 0;
  const TemperPercept *percepts = temper_agent_percepts (agent, &count);

  for (int i = 0; i < count; i++)
    if ((percepts[i].flags & (TEMPER_SEEN | TEMPER_HEARD)) &&
        temper_model_is_agent (agent->sim->model, percepts[i].thing))
      witness (agent, percepts[i].thing);
}
