#include "engine/mind.h"

G_NO_INLINE static TemperEventId
describe (const TemperAgent *agent, const TemperFrame *frame, TemperEventKind kind,
          const TemperCauses *causes, TemperThingId actor)
{
  TemperEvent event;

  temper_event_init (&event, agent, kind, agent->blueprint->goals[frame->goal].part, frame->target,
                     0);
  for (int i = 0; i < causes->count; i++)
    event.causes.ids[event.causes.count++] = causes->ids[i];
  temper_causes_add (&event.causes, frame->adoption);
  event.is_of_subgoal = frame->depth > 0;
  event.actor = actor;
  return temper_sim_emit (agent->sim, &event);
}

static inline TemperEventId
emit (const TemperAgent *agent, const TemperFrame *frame, TemperEventKind kind,
      const TemperCauses *causes, TemperThingId actor)
{
  return temper_sim_is_heard (agent->sim, kind) ? describe (agent, frame, kind, causes, actor)
                                                : temper_sim_pass_over (agent->sim);
}

void
temper_goal_announce (const TemperAgent *agent, TemperFrame *frame, const TemperCauses *causes)
{
  const TemperContext context = temper_context (agent, frame->target);

  frame->adoption = frame->latest =
      emit (agent, frame, TEMPER_EVENT_GOAL_ADOPTED, causes, TEMPER_NONE);
  frame->likelihood = temper_setting (&context, agent->blueprint->goals[frame->goal].likelihood);
  temper_agent_tally (agent, frame->goal)->latest = frame->adoption;
}

G_NO_INLINE static bool
end_by (const TemperContext *context, const TemperExpr *condition, TemperOutcome outcome,
        TemperEnding *ending)
{
  const TemperWitness witness = temper_witness (context, condition);

  *ending = (TemperEnding){ outcome, witness.actor, witness.causes };
  return true;
}

/* The likelihood is renewed only if the goal goes on, so that an outcome is
 * felt against what was expected just before it. */
bool
temper_goal_review (const TemperAgent *agent, TemperFrame *frame, TemperEnding *ending)
{
  const TemperGoal *goal = &agent->blueprint->goals[frame->goal];
  const TemperContext context = temper_context (agent, frame->target);

  if (!goal->is_declared)
    return false;
  if (goal->achieved_when && temper_is_true (&context, goal->achieved_when))
    return end_by (&context, goal->achieved_when, TEMPER_OUTCOME_ACHIEVED, ending);
  if (goal->failed_when && temper_is_true (&context, goal->failed_when))
    return end_by (&context, goal->failed_when, TEMPER_OUTCOME_FAILED, ending);
  if (!temper_holds (&context, goal->maintained))
    return end_by (&context, goal->maintained, TEMPER_OUTCOME_DROPPED, ending);

  frame->likelihood = temper_setting (&context, goal->likelihood);
  if (agent->blueprint->n_appraisals > 0)
    temper_appraise_prospects (agent, frame);
  return false;
}

G_NO_INLINE static void
feel (const TemperAgent *agent, const TemperGoal *goal, TemperOutcome outcome,
      TemperAppraised *appraised)
{
  const TemperContext context = temper_context (agent, appraised->target);

  appraised->importance = temper_setting (&context, goal->importance);
  appraised->praiseworthiness = temper_setting (&context, goal->praiseworthiness);
  temper_appraise_outcome (agent, outcome, TEMPER_WHOSE_OWN, appraised);
  temper_outcome_spread (agent, goal, outcome, appraised);
}

TemperEventId
temper_goal_end (const TemperAgent *agent, int index, const TemperEnding *ending, bool is_felt)
{
  const TemperFrame *frame = temper_agent_frame (agent, index);
  const TemperGoal *goal = &agent->blueprint->goals[frame->goal];
  const bool is_achieved = ending->outcome == TEMPER_OUTCOME_ACHIEVED;
  const bool has_failed = ending->outcome == TEMPER_OUTCOME_FAILED;
  TemperTally *tally = temper_agent_tally (agent, frame->goal);
  const TemperEventKind kind = is_achieved  ? TEMPER_EVENT_GOAL_ACHIEVED
                               : has_failed ? TEMPER_EVENT_GOAL_FAILED
                                            : TEMPER_EVENT_GOAL_DROPPED;
  const TemperEventId id = emit (agent, frame, kind, &ending->causes, ending->actor);

  tally->latest = id;
  tally->achieved += is_achieved;
  tally->failed += has_failed;

  TemperAppraised appraised = { 0, frame->likelihood, ending->actor, agent->id, frame->target, id };
  temper_frame_free (agent, index, id);
  if (is_felt && goal->is_declared && (is_achieved || has_failed))
    feel (agent, goal, ending->outcome, &appraised);
  return id;
}
