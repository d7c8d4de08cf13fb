/* What an agent does in the world: the steps of its plans. Also what a script does to it. */

#include "engine/vitals.h"
#include "insight/behaviour.h"
#include "insight/body-sentence.h"
#include "insight/sentence.h"
#include "insight/why/teller.h"

/* For a step to which the file gives no sentence, with and without a thing that it is done to. */
static const struct {
  TemperElement element;
  const char *alone, *with_thing;
} verbs[] = {
  /* Translators: {self} and {target} stand for names, and must stay as they are. */
  { TEMPER_ELEMENT_WAIT, N_ ("{self} waits.") },
  { TEMPER_ELEMENT_MOVE, N_ ("{self} goes to another spot."), N_ ("{self} goes to {target}.") },
  { TEMPER_ELEMENT_FLEE, N_ ("{self} flees."), N_ ("{self} flees from {target}.") },
  { TEMPER_ELEMENT_FOLLOW, N_ ("{self} follows."), N_ ("{self} follows {target}.") },
  { TEMPER_ELEMENT_FACE, N_ ("{self} turns."), N_ ("{self} faces {target}.") },
  { TEMPER_ELEMENT_JUMP, N_ ("{self} jumps.") },
  { TEMPER_ELEMENT_WANDER, N_ ("{self} wanders."), N_ ("{self} wanders near {target}.") },
  { TEMPER_ELEMENT_FLOCK, N_ ("{self} moves with the flock.") },
  { TEMPER_ELEMENT_CONSUME, N_ ("{self} feeds."), N_ ("{self} consumes some of {target}.") },
  { TEMPER_ELEMENT_PATROL, N_ ("{self} patrols."), N_ ("{self} patrols, making for {target}.") },
  { TEMPER_ELEMENT_PUSH, N_ ("{self} goes to push something."),
    N_ ("{self} goes to push {target}.") },
  { TEMPER_ELEMENT_TAKE, N_ ("{self} goes to take something."),
    N_ ("{self} goes to take {target}.") },
  { TEMPER_ELEMENT_DROP, N_ ("{self} puts something down.") },
  { TEMPER_ELEMENT_SLEEP, N_ ("{self} goes to sleep."), N_ ("{self} goes to sleep at {target}.") },
  { TEMPER_ELEMENT_VOID, N_ ("{self} empties the bladder."), N_ ("{self} uses {target}.") },
  { TEMPER_ELEMENT_IMPROVISE, N_ ("{self} improvises.") },
};

static const char *
say_by_pattern (TemperTeller *self, const char *pattern, TemperThingId agent, TemperThingId subject)
{
  const TemperPart step = { .story = pattern };
  const TemperEvent start = {
    .kind = TEMPER_EVENT_STEP_STARTED, .agent = agent, .target = subject, .part = &step
  };

  return temper_say_taking (self, temper_sentence_in_own_words (self->model, &start));
}

static const char *
say_step (TemperTeller *self, TemperThingId agent, const TemperPart *step, TemperThingId subject)
{
  const char *own = say_by_pattern (self, step->story, agent, subject);
  const bool has_thing = subject != TEMPER_NONE && subject != agent;

  for (gsize i = 0; !own && i < G_N_ELEMENTS (verbs); i++)
    if (verbs[i].element == step->element)
      return say_by_pattern (
          self, _ (has_thing && verbs[i].with_thing ? verbs[i].with_thing : verbs[i].alone), agent,
          subject);
  return own ? own
             : temper_say (self, _ ("%s takes the step “%s”."), temper_say_thing (self, agent),
                           step->label);
}

static const char *
say_change (TemperTeller *self, const TemperEvent *event)
{
  const TemperExpr *changed =
      self->model->things[event->agent].blueprint->steps[event->part->index].changed;
  const bool is_own = !changed->owner;
  const TemperThingId owner = is_own || event->target == TEMPER_NONE ? event->agent : event->target;
  const TemperPart *part =
      temper_blueprint_find_part (self->model->things[owner].blueprint, event->name);
  const char *what = part ? part->label : temper_say_name (self, NULL, event->name);
  const char *name = temper_say_thing (self, event->agent);
  const char *other = temper_say_thing (self, owner);
  const char *amount = temper_say_number (self, fabs (event->value));
  const char *value = is_own && event->target != TEMPER_NONE
                          ? temper_say_thing (self, event->target)
                          : temper_say_number (self, event->value);

  if (event->kind == TEMPER_EVENT_SET)
    return owner == event->agent
               ? temper_say (self, _ ("%s’s plan sets “%s” to %s."), name, what, value)
               : temper_say (self, _ ("%s sets %s’s “%s” to %s."), name, other, what, value);
  if (owner == event->agent)
    return temper_say (self,
                       event->value < 0 ? _ ("%s’s plan stirs “%s” down by %s.")
                                        : _ ("%s’s plan stirs “%s” up by %s."),
                       name, what, amount);
  return temper_say (self,
                     event->value < 0 ? _ ("%s stirs %s’s “%s” down by %s.")
                                      : _ ("%s stirs %s’s “%s” up by %s."),
                     name, other, what, amount);
}

static const char *
say_act (TemperTeller *self, const TemperEvent *event)
{
  if (event->kind == TEMPER_EVENT_STEP_STARTED)
    return say_step (self, event->agent, event->part, event->target);
  if (event->kind == TEMPER_EVENT_SET || event->kind == TEMPER_EVENT_STIMULUS)
    return say_change (self, event);

  TemperEvent fresh = *event;
  fresh.is_repeat = false;
  if (event->name)
    fresh.name = temper_say_name (self, event->kind == TEMPER_EVENT_SOUND ? "sound" : "message",
                                  event->name);

  char *sentence = temper_sentence_in_own_words (self->model, event);
  sentence = sentence ? sentence : temper_sentence_in_plain_words (self->model, &fresh);
  return sentence ? temper_say_taking (self, sentence)
                  : say_step (self, event->agent, event->part, event->target);
}

bool
temper_event_is_act (const TemperEvent *event)
{
  return event->part && event->kind != TEMPER_EVENT_WARNING &&
         temper_element_in (event->part->element, TEMPER_STEPS);
}

static const TemperFrame *
find_frame_at (const TemperAgent *agent, const TemperFrame *frame, int step)
{
  const TemperFrame *found = frame->step == step && frame->child == TEMPER_NONE ? frame : NULL;

  for (int i = frame->child; !found && i != TEMPER_NONE; i = temper_agent_frame (agent, i)->sibling)
    found = find_frame_at (agent, temper_agent_frame (agent, i), step);
  return found;
}

static const TemperFrame *
frame_of_act (const TemperAgent *agent, const TemperEvent *event)
{
  const int running =
      temper_event_is_act (event) ? temper_agent_mind (agent)->running : TEMPER_NONE;

  return running != TEMPER_NONE
             ? find_frame_at (agent, temper_root_of (agent, running), event->part->index)
             : NULL;
}

static const char *
say_lot (TemperTeller *self, const TemperContext *context, const TemperStep *option)
{
  const TemperStep *steps = context->agent->blueprint->steps;
  double total = 0;

  for (int i = steps[option->parent].child; i != TEMPER_NONE; i = steps[i].next)
    if (steps[i].element != TEMPER_ELEMENT_OPTION)
      total += 1;
    else if (temper_holds (context, steps[i].condition))
      total += temper_setting (context, steps[i].amount);
  return temper_say (
      self, _ ("This is drawn by lot, with a chance of %s%%."),
      temper_say_number (self, round (100 * temper_setting (context, option->amount) / total)));
}

/* Only for the first step of a branch is this still the moment at which the branch was chosen. */
static const char *
say_branch (TemperTeller *self, const TemperAgent *agent, const TemperEvent *event)
{
  const TemperStep *steps = agent->blueprint->steps;
  const int index = event->part->index;
  const TemperStep *block = steps[index].parent != TEMPER_NONE ? &steps[steps[index].parent] : NULL;
  const TemperFrame *frame = frame_of_act (agent, event);

  if (!frame || !block || frame->status != TEMPER_FRAME_READY)
    return NULL;
  if (block->child != index)
    return block->element == TEMPER_ELEMENT_OPTION
               ? _ ("This is part of an option that was drawn by lot.")
               : NULL;

  const TemperContext context = temper_context_of_frame (agent, frame);
  if (block->element == TEMPER_ELEMENT_OPTION)
    return say_lot (self, &context, block);
  if (block->element == TEMPER_ELEMENT_ELSE)
    block = &steps[block->parent];

  const char *grounds = block->element == TEMPER_ELEMENT_IF
                            ? temper_grounds_of (self, &context, block->condition).text
                            : NULL;
  return grounds ? temper_say (self, _ ("The plan takes this branch because %s."), grounds) : NULL;
}

static const char *
say_ending (TemperTeller *self, const TemperAgent *agent, const TemperFrame *frame)
{
  const TemperContext context = temper_context_of_frame (agent, frame);
  const TemperExpr *until = agent->blueprint->steps[frame->step].condition;
  const char *grounds = until && !temper_is_true (&context, until)
                            ? temper_grounds_of (self, &context, until).text
                            : NULL;

  return grounds ? temper_say (self, _ ("It goes on because %s."), grounds) : NULL;
}

typedef struct {
  TemperChainLink *link;
  TemperEventId reason, step_start;
} Doing;

static bool
is_asleep_at (const TemperAgent *agent, const TemperPart *step)
{
  const TemperVitals *vitals = temper_sim_vitals (agent->sim, agent->id);

  return step->element == TEMPER_ELEMENT_SLEEP && vitals && vitals->levels.is_asleep;
}

static void
add_lasting_steps (TemperTeller *self, const TemperAgent *agent, const TemperFrame *frame,
                   TemperLinkKind kind, Doing *doing)
{
  for (int i = frame->child; i != TEMPER_NONE; i = temper_agent_frame (agent, i)->sibling)
    add_lasting_steps (self, agent, temper_agent_frame (agent, i), kind, doing);
  if (frame->status != TEMPER_FRAME_LASTING)
    return;

  const TemperPart *step = agent->blueprint->steps[frame->step].part;
  const TemperImprovisation *improvised = step->element == TEMPER_ELEMENT_IMPROVISE
                                              ? temper_sim_improvisation (self->sim, agent->id)
                                              : NULL;
  const char *sentence =
      improvised ? temper_say_taking (self, temper_improvisation_describe (self->sim, agent->id))
      : is_asleep_at (agent, step)
          ? temper_say_both (
                self, temper_say (self, _ ("%s is asleep."), temper_say_thing (self, agent->id)),
                temper_say_taking (self, temper_sleep_reason (self->sim, agent->id)))
          : say_step (self, agent->id, step, frame->subject);
  if (doing->link) {
    temper_link_add_detail (self, doing->link,
                            temper_say (self,
                                        /* Translators: a whole sentence. */
                                        _ ("At the same time: %s"), sentence));
    return;
  }
  *doing = (Doing){ temper_link_add (self, kind, agent->id, step->place, sentence),
                    frame->plan_start, frame->latest };
  if (improvised && temper_behaviour_count (improvised->behaviour) > 0)
    doing->reason = improvised->event;
  if (kind == TEMPER_LINK_ACTION)
    temper_link_add_detail (self, doing->link, say_ending (self, agent, frame));
}

static Doing
tell_steps (TemperTeller *self, const TemperAgent *agent, const TemperFrame *root,
            TemperLinkKind kind)
{
  const TemperPart *goal = agent->blueprint->goals[root->goal].part;
  Doing doing = { 0 };

  add_lasting_steps (self, agent, root, kind, &doing);
  if (!doing.link)
    doing = (Doing){ temper_link_add (self, kind, agent->id, goal->place,
                                      temper_say (self, _ ("%s works on “%s”."),
                                                  temper_say_thing (self, agent->id), goal->label)),
                     root->plan != TEMPER_NONE ? root->plan_start : root->adoption };
  return doing;
}

TemperEventId
temper_tell_doing (TemperTeller *self, const TemperAgent *agent, const TemperFrame *root)
{
  const Doing doing = tell_steps (self, agent, root, TEMPER_LINK_ACTION);
  TemperEvent start;

  /* One line on why the step goes on, or else on why it began, is enough. */
  if (doing.link->n_details == 0 && doing.step_start != 0 &&
      temper_replay_to_event (self->replay, doing.step_start, &start) &&
      start.kind == TEMPER_EVENT_STEP_STARTED)
    temper_link_add_detail (self, doing.link, say_branch (self, agent, &start));
  return doing.reason;
}

TemperEventId
temper_tell_act (TemperTeller *self, const TemperEvent *event, TemperLinkKind kind)
{
  const TemperAgent agent = temper_agent (self->sim, event->agent);

  if (event->kind == TEMPER_EVENT_GOAL_RESUMED)
    return tell_steps (self, &agent, temper_root_of (&agent, temper_agent_mind (&agent)->running),
                       kind)
        .reason;

  if (event->kind == TEMPER_EVENT_CONTEST_WON || event->kind == TEMPER_EVENT_CONTEST_LOST) {
    temper_tell_contest (self, event);
    return event->causes.ids[0];
  }

  const TemperFrame *frame = frame_of_act (&agent, event);
  TemperChainLink *link =
      temper_link_add (self, kind, event->agent, event->part->place, say_act (self, event));
  if (kind == TEMPER_LINK_ACTION)
    temper_link_add_detail (self, link, say_branch (self, &agent, event));
  /* These have more to tell than the act. */
  if (event->kind == TEMPER_EVENT_BEHAVIOUR || event->kind == TEMPER_EVENT_SCENT)
    return event->id;
  return frame ? frame->plan_start : event->causes.ids[0];
}

TemperEventId
temper_tell_script (TemperTeller *self, const TemperEvent *event)
{
  TemperEvent spoken = *event;
  TemperPlace place = { 0 };

  for (int i = 0; i < self->model->n_interventions; i++) {
    const TemperIntervention *entry = &self->model->interventions[i];
    if (entry->tick == event->tick && entry->changed->tail &&
        entry->changed->tail->whole == event->name)
      place = entry->place;
  }
  spoken.name = temper_say_name (self, NULL, event->name);
  temper_link_add (self, TEMPER_LINK_SCRIPT, event->agent, place,
                   temper_say_taking (self, temper_sentence_in_plain_words (self->model, &spoken)));
  return 0;
}
