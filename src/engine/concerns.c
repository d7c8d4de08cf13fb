/* Threats and opportunities. */

#include "engine/knowledge.h"
#include "engine/mood.h"

static TemperThingId *
watched_things (TemperWatch *watch)
{
  return (TemperThingId *)(watch + 1);
}

static TemperEvent
trigger_event (const TemperAgent *agent, const TemperTrigger *trigger, TemperEventKind kind,
               TemperThingId source, TemperEventId cause)
{
  TemperEvent event = temper_event (agent, kind, trigger->part, source, cause);

  event.name = trigger->part->name ? NULL : trigger->concern->name;
  return event;
}

static TemperThingId
source_of (const TemperContext *context, const TemperTrigger *trigger, TemperThingId witnessed)
{
  if (trigger->source)
    return temper_evaluate (context, trigger->source).thing;
  return trigger->each_kind != TEMPER_NONE ? context->target : witnessed;
}

static void
begin (const TemperContext *context, const TemperTrigger *trigger, TemperWatch *watch)
{
  const TemperAgent *agent = context->agent;
  const TemperWitness witness = temper_witness (context, trigger->when);
  const double amount =
      temper_mood_bias (agent, trigger->gauge, temper_setting (context, trigger->amount));

  watch->source = source_of (context, trigger, witness.thing);

  TemperEvent event = trigger_event (agent, trigger, TEMPER_EVENT_STIMULUS, watch->source, 0);
  event.causes = witness.causes;
  temper_event_set_value (&event, amount);
  watch->onset = temper_sim_emit (agent->sim, &event);
  if (trigger->gauge != TEMPER_NONE && amount != 0)
    temper_gauge_stimulate (agent, trigger->gauge, amount, watch->source, watch->onset);
  if (trigger->adopted_goal != TEMPER_NONE)
    temper_intentions_adopt (agent, trigger->adopted_goal, watch->source, watch->onset);
}

static void
sustain (const TemperContext *context, const TemperTrigger *trigger, TemperWatch *watch,
         double seconds)
{
  const double amount =
      trigger->gauge != TEMPER_NONE ? temper_setting (context, trigger->rate) * seconds : 0;

  if (amount == 0)
    return;

  const bool is_named = trigger->source || trigger->each_kind != TEMPER_NONE;
  watch->source = source_of (
      context, trigger, is_named ? TEMPER_NONE : temper_witness_thing (context, trigger->when));
  temper_gauge_stimulate (context->agent, trigger->gauge,
                          temper_mood_bias (context->agent, trigger->gauge, amount), watch->source,
                          watch->onset);
}

/* Only what acts for as long as it is true has an end worth logging. */
static void
end (const TemperAgent *agent, const TemperTrigger *trigger, const TemperWatch *watch,
     TemperThingId source)
{
  if (agent->row[trigger->rate] != 0 || trigger->boosted_goal != TEMPER_NONE) {
    TemperEvent event =
        trigger_event (agent, trigger, TEMPER_EVENT_STIMULUS_ENDED, source, watch->onset);
    temper_sim_emit (agent->sim, &event);
  }
}

static void
appraise_plain (const TemperAgent *agent, const TemperTrigger *trigger, TemperWatch *watch,
                double seconds)
{
  const TemperContext context = temper_context (agent, TEMPER_NONE);
  const bool was_true = watch->n_active > 0;

  watch->n_active = temper_is_true (&context, trigger->when);
  if (watch->n_active > 0 && !was_true)
    begin (&context, trigger, watch);
  if (watch->n_active > 0)
    sustain (&context, trigger, watch, seconds);
  else if (was_true)
    end (agent, trigger, watch, watch->source);
}

static bool
contains (const TemperThingId *things, int count, TemperThingId thing)
{
  for (int i = 0; i < count; i++)
    if (things[i] == thing)
      return true;
  return false;
}

typedef struct {
  TemperThingId things[TEMPER_MOST_PERCEPTS];
  int count;
} Matches;

/* The nearest comes last, so that it is the one that the emotion ends up being about. */
static void
find_matches (const TemperAgent *agent, const TemperTrigger *trigger, Matches *matches)
{
  double least = INFINITY;
  int count = 0;
  const TemperPercept *percepts = temper_agent_percepts (agent, &count);

  matches->count = 0;
  for (int i = 0; i < MIN (count, TEMPER_MOST_PERCEPTS); i++) {
    const TemperContext context = temper_context (agent, percepts[i].thing);
    if (!temper_percept_is_of_kind (agent->sim, &percepts[i], trigger->each_kind) ||
        !temper_is_true (&context, trigger->when))
      continue;

    const double distance = temper_agent_distance_to (agent, percepts[i].place);
    TemperThingId *last = &matches->things[matches->count++];
    *last = percepts[i].thing;
    if (matches->count > 1 && distance >= least) {
      *last = last[-1];
      last[-1] = percepts[i].thing;
    }
    least = MIN (least, distance);
  }
}

static void
appraise_each (const TemperAgent *agent, const TemperTrigger *trigger, TemperWatch *watch,
               double seconds)
{
  TemperThingId *watched = watched_things (watch);
  Matches matches;

  find_matches (agent, trigger, &matches);
  for (int i = watch->n_active - 1; i >= 0; i--) {
    if (!contains (matches.things, matches.count, watched[i])) {
      end (agent, trigger, watch, watched[i]);
      watched[i] = watched[--watch->n_active];
    }
  }
  for (int i = 0; i < matches.count; i++) {
    const TemperContext context = temper_context (agent, matches.things[i]);
    if (watch->n_active < agent->layout->n_watched[trigger->part->index] &&
        !contains (watched, watch->n_active, context.target)) {
      watched[watch->n_active++] = context.target;
      begin (&context, trigger, watch);
    }
    sustain (&context, trigger, watch, seconds);
  }
}

void
temper_concerns_appraise (const TemperAgent *agent, double seconds)
{
  for (int i = 0; i < agent->blueprint->n_triggers; i++) {
    const TemperTrigger *trigger = &agent->blueprint->triggers[i];
    if (trigger->each_kind == TEMPER_NONE)
      appraise_plain (agent, trigger, temper_agent_watch (agent, i), seconds);
    else
      appraise_each (agent, trigger, temper_agent_watch (agent, i), seconds);
  }
}

double
temper_concerns_boost (const TemperAgent *agent, int goal)
{
  double boost = 0;

  for (int i = 0; i < agent->blueprint->n_triggers; i++) {
    const TemperTrigger *trigger = &agent->blueprint->triggers[i];
    const TemperWatch *watch = temper_agent_watch (agent, i);
    if (trigger->boosted_goal == goal && watch->n_active > 0) {
      const TemperContext context = temper_context (agent, watch->source);
      boost += temper_setting (&context, trigger->boost);
    }
  }
  return boost;
}
