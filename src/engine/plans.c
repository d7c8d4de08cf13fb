/* The interpreter: choosing plans and following their steps through a tree of frames. */

#include <string.h>

#include "base/i18n.h"
#include "engine/improvise/improvise.h"
#include "engine/mind.h"

typedef struct {
  const TemperAgent *agent;
  const TemperStep *steps;
  TemperRunMode mode;
} Runner;

static TemperAnswer run_steps (const Runner *self, TemperFrame *frame);

static inline void
begin_event (TemperEvent *event, const TemperAgent *agent, const TemperFrame *frame,
             TemperEventKind kind)
{
  temper_event_init (event, agent, kind, agent->blueprint->plans[frame->plan].part, frame->target,
                     frame->latest);
  event->is_of_subgoal = frame->depth > 0;
}

G_NO_INLINE static TemperEventId
announce_plan (const TemperAgent *agent, const TemperFrame *frame, const TemperExpr *when)
{
  const TemperContext context = temper_context (agent, frame->target);
  TemperEvent event;

  begin_event (&event, agent, frame, TEMPER_EVENT_PLAN_STARTED);
  temper_causes_add (&event.causes, frame->adoption);
  temper_causes_add_witness (&event.causes, &context, when);
  return temper_sim_emit (agent->sim, &event);
}

static void
start_plan (const TemperAgent *agent, TemperFrame *frame, int position)
{
  frame->words[agent->blueprint->n_locals + position / 32] |= (gint32)(1U << position % 32);
  for (int i = 0; i < agent->blueprint->n_locals; i++)
    frame->words[i] = TEMPER_NONE;
  frame->plan = agent->blueprint->goals[frame->goal].plans[position];
  frame->step = agent->blueprint->plans[frame->plan].first_step;
  frame->status = TEMPER_FRAME_READY;

  /* Percepts behind the condition take numbers too, heard or not. */
  frame->plan_start = frame->latest =
      temper_sim_is_heard (agent->sim, TEMPER_EVENT_PLAN_STARTED) ||
              agent->layout->is_sensory[frame->plan]
          ? announce_plan (agent, frame, agent->blueprint->plans[frame->plan].when)
          : temper_sim_pass_over (agent->sim);
}

static void
leave_plan (const TemperAgent *agent, TemperFrame *frame, TemperEventId cause)
{
  temper_frame_free_children (agent, frame, cause);
  frame->plan = frame->step = TEMPER_NONE;
  frame->status = TEMPER_FRAME_READY;
  frame->latest = cause;
}

void
temper_plans_reset (const TemperAgent *agent, TemperFrame *frame, TemperEventId cause)
{
  leave_plan (agent, frame, cause);
  memset (frame->words, 0, agent->layout->frame_size - sizeof *frame);
}

G_NO_INLINE static bool
abort_if_not_maintained (const TemperAgent *agent, TemperFrame *frame)
{
  const TemperExpr *maintained = agent->blueprint->plans[frame->plan].maintained;
  const TemperContext context = temper_context (agent, frame->target);

  if (temper_is_true (&context, maintained))
    return false;

  const TemperWitness witness = temper_witness (&context, maintained);
  TemperEvent event;
  begin_event (&event, agent, frame, TEMPER_EVENT_PLAN_ABORTED);
  event.causes = witness.causes;
  temper_causes_add (&event.causes, frame->plan_start);
  frame->culprit = witness.actor != TEMPER_NONE ? witness.actor : frame->culprit;
  leave_plan (agent, frame, temper_sim_emit (agent->sim, &event));
  return true;
}

G_NO_INLINE static void
fail_plan (const TemperAgent *agent, TemperFrame *frame)
{
  TemperEvent event;

  begin_event (&event, agent, frame, TEMPER_EVENT_PLAN_FAILED);
  leave_plan (agent, frame, temper_sim_emit (agent->sim, &event));
}

static bool
finish (const TemperFrame *frame, TemperOutcome outcome, TemperThingId actor, TemperEnding *ending)
{
  ending->outcome = outcome;
  ending->actor = actor;
  ending->causes = (TemperCauses){ { frame->latest }, 1 };
  return true;
}

bool
temper_plans_run (const TemperAgent *agent, TemperFrame *frame, TemperRunMode mode,
                  TemperEnding *ending)
{
  const Runner runner = { agent, agent->blueprint->steps, mode };

  if (mode == TEMPER_RUN_ENDINGS)
    return frame->plan != TEMPER_NONE && run_steps (&runner, frame) == TEMPER_DONE &&
           finish (frame, TEMPER_OUTCOME_ACHIEVED, agent->id, ending);

  for (;;) {
    if (frame->plan == TEMPER_NONE) {
      const int candidate = temper_plans_find_candidate (agent, frame);
      if (candidate == TEMPER_NONE)
        return finish (frame, TEMPER_OUTCOME_FAILED, frame->culprit, ending);
      start_plan (agent, frame, candidate);
    }
    if (agent->blueprint->plans[frame->plan].maintained && abort_if_not_maintained (agent, frame))
      continue;

    const TemperAnswer answer = run_steps (&runner, frame);
    if (answer != TEMPER_FAILED)
      return answer == TEMPER_DONE && finish (frame, TEMPER_OUTCOME_ACHIEVED, agent->id, ending);
    fail_plan (agent, frame);
  }
}

static TemperFrameStatus
refuse (const Runner *self, TemperFrame *frame, const char *warning)
{
  frame->latest =
      temper_agent_warn (self->agent, self->steps[frame->step].part, warning, frame->latest);
  return TEMPER_FRAME_STEP_FAILED;
}

static TemperFrameStatus
refuse_for_want_of_frames (const Runner *self, TemperFrame *frame)
{
  return refuse (self, frame,
                 _ ("Too many goals and branches are under way at once, so this step fails."));
}

static TemperFrameStatus
call_subgoal (const Runner *self, TemperFrame *frame, const TemperStep *step)
{
  const TemperContext context = temper_context_of_frame (self->agent, frame);
  const TemperExpr *aim =
      step->subject ? step->subject : self->agent->blueprint->goals[step->index].target;

  if (frame->depth == TEMPER_DEEPEST_SUBGOAL)
    return refuse (
        self, frame,
        _ ("Subgoals are nested over 32 deep, which is the limit, so this one fails. Give the recursion a way to end, or use <repeat>."));
  frame->child = (gint16)temper_frame_new (
      self->agent, step->index, aim ? temper_evaluate (&context, aim).thing : context.target,
      frame->depth + 1);
  if (frame->child == TEMPER_NONE)
    return refuse_for_want_of_frames (self, frame);
  temper_goal_announce (self->agent, temper_agent_frame (self->agent, frame->child),
                        &(TemperCauses){ { frame->plan_start }, 1 });
  return TEMPER_FRAME_CALLING;
}

static TemperFrameStatus
await_subgoal (const Runner *self, TemperFrame *frame)
{
  const int index = frame->child;
  TemperFrame *child = temper_agent_frame (self->agent, index);
  TemperEnding ending;

  if (!(self->mode == TEMPER_RUN_ALL && temper_goal_review (self->agent, child, &ending)) &&
      !temper_plans_run (self->agent, child, self->mode, &ending))
    return TEMPER_FRAME_CALLING;
  frame->child = TEMPER_NONE;
  frame->latest = temper_goal_end (self->agent, index, &ending, true);
  if (ending.outcome == TEMPER_OUTCOME_ACHIEVED)
    return TEMPER_FRAME_STEP_DONE;
  if (ending.outcome == TEMPER_OUTCOME_FAILED && ending.actor != TEMPER_NONE)
    frame->culprit = ending.actor;
  return TEMPER_FRAME_STEP_FAILED;
}

G_NO_INLINE static TemperFrameStatus
call_branches (const Runner *self, TemperFrame *frame, const TemperStep *step)
{
  gint16 *link = &frame->child;

  for (int i = step->child; i != TEMPER_NONE; i = self->steps[i].next) {
    *link = (gint16)temper_frame_new (self->agent, TEMPER_NONE, TEMPER_NONE, frame->depth);
    if (*link == TEMPER_NONE)
      return refuse_for_want_of_frames (self, frame);

    TemperFrame *branch = temper_agent_frame (self->agent, *link);
    branch->scope = frame->scope;
    branch->step = i;
    branch->plan = frame->plan;
    branch->plan_start = frame->plan_start;
    branch->latest = frame->latest;
    link = &branch->sibling;
  }
  return TEMPER_FRAME_CALLING;
}

G_NO_INLINE static TemperFrameStatus
await_branches (const Runner *self, TemperFrame *frame, const TemperStep *step)
{
  for (gint16 *link = &frame->child; *link != TEMPER_NONE;) {
    const int index = *link;
    TemperFrame *branch = temper_agent_frame (self->agent, index);
    const TemperAnswer answer = run_steps (self, branch);

    if (answer == TEMPER_RUNNING) {
      link = &branch->sibling;
      continue;
    }
    frame->latest = branch->latest;
    frame->culprit = branch->culprit != TEMPER_NONE ? branch->culprit : frame->culprit;
    if (answer == TEMPER_FAILED || step->ends_with_first) {
      temper_frame_free_children (self->agent, frame, frame->latest);
      return answer == TEMPER_FAILED ? TEMPER_FRAME_STEP_FAILED : TEMPER_FRAME_STEP_DONE;
    }
    *link = branch->sibling;
    temper_frame_free (self->agent, index, frame->latest);
  }
  return frame->child == TEMPER_NONE ? TEMPER_FRAME_STEP_DONE : TEMPER_FRAME_CALLING;
}

static TemperFrameStatus
enter_block (TemperFrame *frame, int first)
{
  if (first == TEMPER_NONE)
    return TEMPER_FRAME_STEP_DONE;
  frame->step = first;
  return TEMPER_FRAME_READY;
}

/* The rounds still to start; negative if there is no end. */
static gint32 *
rounds_left (const Runner *self, const TemperFrame *frame, const TemperStep *repeat)
{
  return &temper_agent_frame (self->agent, frame->scope)->words[repeat->index];
}

static TemperFrameStatus
start_round (const Runner *self, TemperFrame *frame, const TemperStep *repeat)
{
  const TemperContext context = temper_context_of_frame (self->agent, frame);
  gint32 *left = rounds_left (self, frame, repeat);

  if (*left == 0 || !temper_holds (&context, repeat->condition))
    return TEMPER_FRAME_STEP_DONE;
  *left -= *left > 0;
  if (repeat->child != TEMPER_NONE)
    return enter_block (frame, repeat->child);
  temper_agent_mind (self->agent)->steps_taken++;
  return TEMPER_FRAME_AGAIN;
}

static TemperFrameStatus
take_step (const Runner *self, TemperFrame *frame, const TemperStep *step)
{
  const TemperContext context = temper_context_of_frame (self->agent, frame);

  temper_agent_mind (self->agent)->steps_taken++;
  switch (step->element) {
  case TEMPER_ELEMENT_ACHIEVE:
    return call_subgoal (self, frame, step);
  case TEMPER_ELEMENT_PARALLEL:
    return call_branches (self, frame, step);
  case TEMPER_ELEMENT_IF:
    return enter_block (frame,
                        temper_is_true (&context, step->condition) ? step->child : step->otherwise);
  case TEMPER_ELEMENT_ELSE:
  case TEMPER_ELEMENT_OPTION:
  case TEMPER_ELEMENT_SEQUENCE:
    return enter_block (frame, step->child);
  case TEMPER_ELEMENT_CHOOSE: {
    const int option = temper_step_choose (&context, step);
    return option != TEMPER_NONE ? enter_block (frame, option) : TEMPER_FRAME_STEP_FAILED;
  }
  case TEMPER_ELEMENT_REPEAT: {
    const double times = temper_setting (&context, step->amount);
    *rounds_left (self, frame, step) = isnan (times) ? -1 : (gint32)(times + TEMPER_TOLERANCE);
    return TEMPER_FRAME_AGAIN;
  }
  default:
    break;
  }
  if (temper_element_in (step->element, TEMPER_LASTING_STEPS))
    return temper_action_begin (self->agent, frame, step);
  return temper_step_take (self->agent, frame, step) ? TEMPER_FRAME_STEP_DONE
                                                     : TEMPER_FRAME_STEP_FAILED;
}

/* From a step that has succeeded to what follows it. No step means that the frame is through. */
static TemperFrameStatus
move_on (const Runner *self, TemperFrame *frame, const TemperStep *step)
{
  const TemperStep *parent = step->parent != TEMPER_NONE ? &self->steps[step->parent] : NULL;

  if (parent && parent->element == TEMPER_ELEMENT_PARALLEL) {
    frame->step = TEMPER_NONE;
    return TEMPER_FRAME_READY;
  }
  if (!parent || (step->next != TEMPER_NONE && parent->element != TEMPER_ELEMENT_CHOOSE)) {
    frame->step = step->next;
    return TEMPER_FRAME_READY;
  }
  frame->step = step->parent;
  return parent->element == TEMPER_ELEMENT_REPEAT && *rounds_left (self, frame, parent) != 0
             ? TEMPER_FRAME_AGAIN
             : TEMPER_FRAME_STEP_DONE;
}

static inline bool
has_ended_by_until (const Runner *self, TemperFrame *frame, const TemperStep *step)
{
  if (self->mode != TEMPER_RUN_ALL || !step->condition)
    return false;

  const TemperContext context = temper_context_of_frame (self->agent, frame);
  return temper_is_true (&context, step->condition);
}

/* A lasting step's new status, which is the old one if it goes on. */
static TemperFrameStatus
await_lasting (const Runner *self, TemperFrame *frame, const TemperStep *step)
{
  if (has_ended_by_until (self, frame, step))
    return TEMPER_FRAME_STEP_DONE;
  if (self->mode != TEMPER_RUN_ALL)
    return frame->status;
  if (frame->status == TEMPER_FRAME_OVERDUE)
    return TEMPER_FRAME_STEP_FAILED;
  if (step->element == TEMPER_ELEMENT_IMPROVISE)
    temper_improviser_attend (self->agent, frame, false);
  return TEMPER_FRAME_LASTING;
}

/* A round takes one step as far as it goes: it is begun, awaited, and left. */
static TemperAnswer
run_steps (const Runner *self, TemperFrame *frame)
{
  const TemperMind *mind = temper_agent_mind (self->agent);
  TemperFrameStatus status = frame->status;

  while (frame->step != TEMPER_NONE) {
    const TemperStep *step = &self->steps[frame->step];

    if (status == TEMPER_FRAME_READY || status == TEMPER_FRAME_AGAIN) {
      if (self->mode != TEMPER_RUN_ALL || mind->steps_taken >= TEMPER_MOST_STEPS_A_TICK)
        return TEMPER_RUNNING;
      frame->status = status = status == TEMPER_FRAME_READY ? take_step (self, frame, step)
                                                            : start_round (self, frame, step);
    }
    if (status == TEMPER_FRAME_LASTING || status == TEMPER_FRAME_OVERDUE)
      frame->status = status = await_lasting (self, frame, step);
    else if (status == TEMPER_FRAME_CALLING)
      frame->status = status = step->element == TEMPER_ELEMENT_ACHIEVE
                                   ? await_subgoal (self, frame)
                                   : await_branches (self, frame, step);
    if (status == TEMPER_FRAME_STEP_DONE)
      frame->status = status = move_on (self, frame, step);
    else if (status != TEMPER_FRAME_READY && status != TEMPER_FRAME_AGAIN)
      return status == TEMPER_FRAME_STEP_FAILED ? TEMPER_FAILED : TEMPER_RUNNING;
  }
  return TEMPER_DONE;
}
