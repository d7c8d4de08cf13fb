/* The end of a goal shows for one tick, to whoever perceives its owner. */

#include "engine/knowledge.h"
#include "engine/mood.h"

void
temper_outcome_show (const TemperAgent *agent, const TemperGoal *goal, TemperOutcome outcome,
                     const TemperAppraised *appraised)
{
  const gint64 tick = agent->sim->header->tick;

  /* It is not worth a warning, or the place of something that the agent means to send. */
  if ((appraised->importance == 0 && appraised->praiseworthiness == 0) ||
      temper_agent_mind (agent)->n_signals[tick & 1] >= agent->layout->n_signals)
    return;
  temper_signal_send (agent, goal->part,
                      &(TemperSignal){
                          .kind = outcome == TEMPER_OUTCOME_ACHIEVED ? TEMPER_SIGNAL_SHOWN_ACHIEVED
                                                                     : TEMPER_SIGNAL_SHOWN_FAILED,
                          .to = appraised->actor,
                          .value = { appraised->importance, appraised->target },
                          .likelihood = appraised->likelihood,
                          .praiseworthiness = appraised->praiseworthiness,
                          .cause = appraised->cause,
                      });
}

static void
witness (const TemperAgent *agent, TemperThingId thing)
{
  const TemperAgent owner = temper_agent (agent->sim, thing);
  const gint64 sent = agent->sim->header->tick - 1;
  const TemperSignal *outbox = temper_agent_outbox (&owner, sent);

  for (int i = 0; i < temper_agent_mind (&owner)->n_signals[sent & 1]; i++) {
    const TemperSignal *signal = &outbox[i];
    const TemperAppraised appraised = {
      signal->value.number, signal->likelihood,      signal->to, thing, signal->value.thing,
      signal->cause,        signal->praiseworthiness
    };
    if (temper_signal_is_shown (signal))
      temper_appraise_outcome (agent,
                               signal->kind == TEMPER_SIGNAL_SHOWN_ACHIEVED
                                   ? TEMPER_OUTCOME_ACHIEVED
                                   : TEMPER_OUTCOME_FAILED,
                               TEMPER_WHOSE_SEEN, &appraised);
  }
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
