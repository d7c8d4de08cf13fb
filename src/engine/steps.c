/* What the instant steps do. */

#include "base/random.h"
#include "engine/knowledge.h"
#include "engine/mind.h"

static TemperEventId
announce (const TemperAgent *agent, TemperFrame *frame, TemperEvent *event)
{
  temper_causes_add (&event->causes, frame->plan_start);
  return frame->latest = temper_sim_emit (agent->sim, event);
}

G_NO_INLINE static TemperEventId
announce_change (const TemperAgent *agent, TemperFrame *frame, const TemperStep *step,
                 TemperEventKind kind, TemperThingId target, double value)
{
  TemperEvent event;

  temper_event_init (&event, agent, kind, step->part, target, 0);
  event.name = step->changed->tail->whole;
  temper_event_set_value (&event, value);
  return announce (agent, frame, &event);
}

static bool
change (const TemperContext *context, TemperFrame *frame, const TemperStep *step)
{
  const TemperAgent *agent = context->agent;
  const bool is_stir = step->element == TEMPER_ELEMENT_STIR;
  TemperAgent other;
  const TemperAgent *owner = temper_owner_of (context, step->changed, &other);
  TemperRef ref;

  if (!owner || !temper_find_ref (owner, step->changed, &ref))
    return false;

  const bool is_own = owner->id == agent->id;
  TemperValue value = step->value ? temper_evaluate (context, step->value)
                                  : temper_thing (is_own ? context->target : agent->id);
  if (is_stir)
    value.number = temper_setting (context, step->amount);

  const TemperEventKind kind = is_stir ? TEMPER_EVENT_STIMULUS : TEMPER_EVENT_SET;
  const TemperEventId id = frame->latest =
      temper_sim_is_heard (agent->sim, kind)
          ? announce_change (agent, frame, step, kind, is_own ? value.thing : owner->id,
                             value.number)
          : temper_sim_pass_over (agent->sim);
  if (is_own)
    temper_change_apply (agent, ref, &(TemperChange){ is_stir, value, agent->id, id });
  else
    temper_signal_send (agent, step->part,
                        &(TemperSignal){ .kind = TEMPER_SIGNAL_CHANGE,
                                         .step = step->part->index,
                                         .to = owner->id,
                                         .value = value,
                                         .cause = id });
  return true;
}

G_NO_INLINE static bool
utter (const TemperContext *context, TemperFrame *frame, const TemperStep *step)
{
  const TemperAgent *agent = context->agent;
  const bool is_sound = step->element == TEMPER_ELEMENT_SOUND;
  TemperSignal signal = {
    .kind = is_sound ? TEMPER_SIGNAL_SOUND : TEMPER_SIGNAL_MESSAGE,
    .step = step->part->index,
    .to = step->subject ? temper_evaluate (context, step->subject).thing : TEMPER_NONE,
    .value = step->value ? temper_evaluate (context, step->value) : temper_number (1),
    .origin = temper_agent_body (agent)->place,
  };
  TemperEvent event = temper_event (agent, is_sound ? TEMPER_EVENT_SOUND : TEMPER_EVENT_MESSAGE,
                                    step->part, is_sound ? context->target : signal.to, 0);

  if (step->subject && !temper_model_is_agent (agent->sim->model, signal.to))
    return false;
  signal.knows_place = temper_agent_locate (agent, signal.value.thing, &signal.place);
  event.name = step->text;
  if (step->value)
    temper_event_set_value (&event, signal.value.number);
  signal.cause = announce (agent, frame, &event);
  temper_signal_send (agent, step->part, &signal);
  return true;
}

G_NO_INLINE static bool
say (const TemperContext *context, TemperFrame *frame, const TemperStep *step)
{
  TemperEvent event =
      temper_event (context->agent, TEMPER_EVENT_SAY, step->part, context->target, 0);

  event.text = step->text;
  announce (context->agent, frame, &event);
  return true;
}

typedef struct {
  TemperThingId thing;
  double score, distance;
} Candidate;

static void
weigh (const TemperContext *outer, const TemperStep *step, Candidate candidate, Candidate *best)
{
  TemperContext context = *outer;

  context.target = candidate.thing;
  if (!temper_holds (&context, step->condition))
    return;
  candidate.score = step->value ? temper_evaluate (&context, step->value).number : 0;
  if (best->thing == TEMPER_NONE || temper_above (candidate.score, best->score) ||
      (temper_equal (candidate.score, best->score) &&
       temper_above (best->distance, candidate.distance)))
    *best = candidate;
}

G_NO_INLINE static bool
bind (const TemperContext *context, const TemperFrame *frame, const TemperStep *step)
{
  const TemperAgent *agent = context->agent;
  Candidate best = { TEMPER_NONE, 0, 0 };
  int count = 0;

  if (step->subject->op == TEMPER_OP_NEAREST) {
    const TemperPercept *percepts = temper_agent_percepts (agent, &count);
    for (int i = 0; i < count; i++)
      if (temper_percept_is_of_kind (agent->sim, &percepts[i], step->subject->index))
        weigh (context, step,
               (Candidate){ percepts[i].thing, 0,
                            temper_agent_distance_to (agent, percepts[i].place) },
               &best);
  } else {
    weigh (context, step, (Candidate){ temper_evaluate (context, step->subject).thing, 0, 0 },
           &best);
  }
  temper_agent_frame (agent, frame->scope)->words[step->index] = best.thing;
  return best.thing != TEMPER_NONE;
}

bool
temper_step_take (const TemperAgent *agent, TemperFrame *frame, const TemperStep *step)
{
  const TemperContext context = temper_context_of_frame (agent, frame);

  switch (step->element) {
  case TEMPER_ELEMENT_SET:
  case TEMPER_ELEMENT_STIR:
    return change (&context, frame, step);
  case TEMPER_ELEMENT_SOUND:
  case TEMPER_ELEMENT_TELL:
    return utter (&context, frame, step);
  case TEMPER_ELEMENT_SAY:
    return say (&context, frame, step);
  case TEMPER_ELEMENT_CONTEST:
    return temper_step_contest (&context, frame, step);
  case TEMPER_ELEMENT_BIND:
    return bind (&context, frame, step);
  default:
    return false;
  }
}

static double
weight_of (const TemperContext *context, const TemperStep *option)
{
  if (option->element != TEMPER_ELEMENT_OPTION)
    return 1;
  return temper_holds (context, option->condition) ? temper_setting (context, option->amount) : 0;
}

int
temper_step_choose (const TemperContext *context, const TemperStep *choose)
{
  const TemperAgent *agent = context->agent;
  const TemperStep *steps = agent->blueprint->steps;
  const TemperHeader *header = agent->sim->header;
  double lot = 0;
  int chosen = TEMPER_NONE;

  for (int i = choose->child; i != TEMPER_NONE; i = steps[i].next)
    lot += weight_of (context, &steps[i]);
  lot *= temper_random (header->seed, agent->sim->model->things[agent->id].name_hash,
                        TEMPER_DRAW_CHOICE, header->tick, temper_agent_mind (agent)->steps_taken);
  for (int i = choose->child; i != TEMPER_NONE && lot >= 0; i = steps[i].next) {
    const double weight = weight_of (context, &steps[i]);
    chosen = weight > 0 ? i : chosen;
    lot -= weight;
  }
  return chosen;
}
