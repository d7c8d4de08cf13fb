/* What stirs a gauge: the threats and opportunities of concerns, appraisal and contagion. */

#include "engine/mood.h"
#include "insight/why/teller.h"

/* How far to either side of a stimulus its repetitions are looked for, in ticks of one agent. */
enum { SEARCH_EFFORT = 20000, LONGEST_SEARCH = 2000 };

typedef struct {
  const TemperEvent *stimulus;
  const TemperGauge *gauge;
  int n_up_to, n_after;
  gint64 first_tick, last_tick;
  bool has_settled;
} Repetition;

/* A run of stimuli lasts until the level is back at its base point, or, afterwards, off again. */
static void
count_repetition (const TemperEvent *event, TemperSim *sim, void *data)
{
  Repetition *self = data;
  const TemperEvent *stimulus = self->stimulus;

  if (event->kind != stimulus->kind || event->part != stimulus->part ||
      event->agent != stimulus->agent || event->target != stimulus->target)
    return;

  const TemperAgent agent = temper_agent (sim, event->agent);
  const TemperFeeling *feeling =
      temper_gauge_about (&agent, self->gauge->part->index, event->target);
  if (event->id > stimulus->id) {
    self->has_settled |= !feeling->is_on;
    self->n_after += !self->has_settled;
    self->last_tick = self->has_settled ? self->last_tick : event->tick;
    return;
  }
  if (self->n_up_to == 0 || temper_equal (feeling->level, agent.row[self->gauge->base])) {
    self->n_up_to = 0;
    self->first_tick = event->tick;
  }
  self->n_up_to++;
}

static void
add_repetitions (TemperTeller *self, TemperChainLink *link, const TemperEvent *event,
                 const TemperGauge *gauge)
{
  const gint64 reach = MIN (SEARCH_EFFORT / self->model->n_agents, LONGEST_SEARCH);
  Repetition counted = { event, gauge };

  if (gauge->is_need || event->value <= 0)
    return;
  temper_replay_scan (self->replay, MAX (event->tick - reach, 0),
                      CLAMP (self->tick, event->tick, event->tick + reach), count_repetition,
                      &counted);
  if (counted.n_up_to > 1)
    temper_link_add_detail (
        self, link,
        temper_say (self,
                    g_dngettext (
                        GETTEXT_PACKAGE,
                        "That makes %d time since %s, before “%s” could return to its base point.",
                        "That makes %d times since %s, before “%s” could return to its base point.",
                        counted.n_up_to),
                    counted.n_up_to, temper_say_time (self, counted.first_tick),
                    gauge->part->label));
  if (counted.n_after > 0)
    temper_link_add_detail (
        self, link,
        temper_say (self,
                    g_dngettext (GETTEXT_PACKAGE, "It happens %d more time, at %s.",
                                 "It happens %d more times, the last at %s.", counted.n_after),
                    counted.n_after, temper_say_time (self, counted.last_tick)));
}

/* The still is from just before the stimulus, so the level is the one that it starts from. */
static const char *
say_rise (TemperTeller *self, const TemperAgent *agent, const TemperGauge *gauge,
          const TemperEvent *event)
{
  const double before = temper_gauge_about (agent, gauge->part->index, event->target)->level;
  const double rise = gauge->is_need ? 1 : agent->row[gauge->rise];
  const double after = temper_clamp (before + rise * event->value, 0, 1);
  const char *from = temper_say_beside (self, before, after);
  const char *to = temper_say_beside (self, after, before);
  const char *amount = temper_say_number (self, event->value);

  if (rise == 1)
    /* Translators: "its" is a stimulus’s; “%s” is an emotion or need. */
    return temper_say (self, _ ("Its amount of %s takes “%s” from %s to %s."), amount,
                       gauge->part->label, from, to);
  return temper_say (self, _ ("Its amount of %s, times %s’s rise of %s, takes “%s” from %s to %s."),
                     amount, temper_say_thing (self, agent->id), temper_say_number (self, rise),
                     gauge->part->label, from, to);
}

/* NULL if the mood, or the lack of one, leaves the stimulus as it is. */
static const char *
say_bias (TemperTeller *self, const TemperAgent *agent, const TemperGauge *gauge,
          const TemperEvent *event)
{
  const double factor = temper_mood_bias (agent, gauge->part->index, 1);

  if (event->value < 0 || temper_equal (factor, 1))
    return NULL;
  return temper_say (self, _ ("%s’s mood has multiplied that by %s."),
                     temper_say_thing (self, agent->id), temper_say_level (self, factor));
}

static const char *
say_rate (TemperTeller *self, const TemperContext *context, const TemperTrigger *trigger,
          const TemperGauge *gauge)
{
  const double rate =
      temper_mood_bias (context->agent, trigger->gauge, temper_setting (context, trigger->rate)) *
      (gauge->is_need ? 1 : context->agent->row[gauge->rise]);

  if (rate == 0)
    return NULL;
  return temper_say (self,
                     rate > 0 ? _ ("While it lasts, it raises “%s” by %s.")
                              : _ ("While it lasts, it lowers “%s” by %s."),
                     gauge->part->label, temper_say_rate (self, rate));
}

static const char *
say_trigger (TemperTeller *self, TemperThingId agent, const TemperTrigger *trigger)
{
  const bool is_threat = trigger->part->element == TEMPER_ELEMENT_THREAT;
  const char *name = temper_say_thing (self, agent);

  if (!trigger->part->name)
    return temper_say (self,
                       is_threat ? _ ("%s’s concern “%s” is threatened.")
                                 : _ ("%s’s concern “%s” meets an opportunity."),
                       name, trigger->concern->label);
  return temper_say (self,
                     is_threat ? _ ("%s’s concern “%s” meets the threat “%s”.")
                               : _ ("%s’s concern “%s” meets the opportunity “%s”."),
                     name, trigger->concern->label, trigger->part->label);
}

/* With "each", the event names the source, which need not be the one that was tested. */
static TemperThingId
tested_by (const TemperAgent *agent, const TemperTrigger *trigger)
{
  const TemperWatch *watch = temper_agent_watch (agent, trigger->part->index);

  return trigger->each_kind != TEMPER_NONE
             ? ((const TemperThingId *)(watch + 1))[watch->n_active - 1]
             : TEMPER_NONE;
}

static TemperEventId
tell_trigger (TemperTeller *self, const TemperAgent *agent, const TemperEvent *event)
{
  const TemperTrigger *trigger = &agent->blueprint->triggers[event->part->index];
  const TemperGauge *gauge =
      trigger->gauge != TEMPER_NONE ? &agent->blueprint->gauges[trigger->gauge] : NULL;
  const TemperContext context = temper_context (agent, tested_by (agent, trigger));
  const TemperGrounds grounds =
      trigger->each_kind != TEMPER_NONE
          ? temper_grounds_for_each (self, &context, trigger->when, trigger->part->place)
          : temper_grounds_of (self, &context, trigger->when);
  const char *text = say_trigger (self, agent->id, trigger);

  if (gauge && event->value != 0)
    text = temper_say_both (self, text, say_rise (self, agent, gauge, event));
  if (gauge)
    text = temper_say_both (self, text, say_rate (self, &context, trigger, gauge));

  TemperChainLink *link =
      temper_link_add (self, TEMPER_LINK_CONCERN, agent->id, event->part->place, text);
  temper_link_add_grounds (self, link, &grounds);
  if (gauge && event->value != 0 && isnan (agent->row[trigger->amount]))
    temper_link_add_detail (
        self, link,
        temper_say (
            self,
            /* Translators: a formula. */
            _ ("The amount is %s."),
            temper_say_formula (self, &context, agent->blueprint->slots[trigger->amount].formula)));
  if (gauge) {
    temper_link_add_detail (self, link, say_bias (self, agent, gauge, event));
    add_repetitions (self, link, event, gauge);
  }
  return temper_tell_grounds (self, &grounds, agent->id);
}

static const char *
say_prospect (TemperTeller *self, const TemperAgent *agent, const TemperEvent *event)
{
  for (int i = 0; i < agent->layout->n_frames; i++) {
    const TemperFrame *frame = temper_agent_frame (agent, i);
    if (frame->status != TEMPER_FRAME_FREE && frame->adoption == event->causes.ids[0])
      return temper_say (
          self, _ ("%s puts the likelihood of achieving “%s” at %s, so the rule “%s” applies."),
          temper_say_thing (self, agent->id), agent->blueprint->goals[frame->goal].part->label,
          temper_say_level (self, frame->likelihood), event->part->label);
  }
  return NULL;
}

static const char *
say_appraisal (TemperTeller *self, const TemperAgent *agent, const TemperEvent *event)
{
  const TemperAppraisal *rule = &agent->blueprint->appraisals[event->part->index];
  const bool is_achieved = rule->on == TEMPER_OUTCOME_ACHIEVED;
  const char *name = temper_say_thing (self, agent->id);

  if (rule->on == TEMPER_OUTCOME_PENDING)
    return say_prospect (self, agent, event);
  if (rule->whose == TEMPER_WHOSE_SEEN)
    return temper_say (self,
                       is_achieved
                           ? _ ("%s sees another’s goal achieved, so the rule “%s” applies.")
                           : _ ("%s sees another’s goal fail, so the rule “%s” applies."),
                       name, rule->part->label);
  if (rule->whose == TEMPER_WHOSE_OTHER)
    return temper_say (self,
                       is_achieved
                           ? _ ("%s has achieved another’s goal, so the rule “%s” applies.")
                           : _ ("%s has thwarted another’s goal, so the rule “%s” applies."),
                       name, rule->part->label);
  return temper_say (self,
                     is_achieved ? _ ("A goal of %s’s is achieved, and the rule “%s” applies.")
                                 : _ ("A goal of %s’s has failed, and the rule “%s” applies."),
                     name, rule->part->label);
}

static TemperEventId
tell_appraisal (TemperTeller *self, const TemperAgent *agent, const TemperEvent *event)
{
  const TemperAppraisal *rule = &agent->blueprint->appraisals[event->part->index];
  const TemperGauge *gauge = &agent->blueprint->gauges[rule->gauge];
  TemperChainLink *link =
      temper_link_add (self, TEMPER_LINK_APPRAISAL, agent->id, event->part->place,
                       temper_say_both (self, say_appraisal (self, agent, event),
                                        say_rise (self, agent, gauge, event)));

  if (isnan (agent->row[rule->amount]) && !agent->blueprint->slots[rule->amount].formula)
    temper_link_add_detail (self, link, _ ("The amount is the goal’s importance."));
  if (rule->on != TEMPER_OUTCOME_PENDING) {
    temper_link_add_detail (self, link, say_bias (self, agent, gauge, event));
    add_repetitions (self, link, event, gauge);
  }
  return event->causes.ids[0];
}

TemperEventId
temper_tell_stimulus (TemperTeller *self, const TemperEvent *event)
{
  const TemperAgent agent = temper_agent (self->sim, event->agent);

  if (temper_element_in (event->part->element, TEMPER_TRIGGERS))
    return tell_trigger (self, &agent, event);
  return tell_appraisal (self, &agent, event);
}

TemperEventId
temper_tell_contagion (TemperTeller *self, const TemperEvent *event)
{
  const TemperAgent agent = temper_agent (self->sim, event->agent);
  const TemperGauge *gauge =
      &agent.blueprint->gauges[agent.blueprint->contagions[event->part->index].gauge];
  const char *other = temper_say_thing (self, event->target);
  /* Translators: an emotion spreads to the first agent from the second. */
  const char *caught = temper_say (self, _ ("%s catches “%s” from %s."),
                                   temper_say_thing (self, agent.id), gauge->part->label, other);
  const char *shown = temper_say (self, _ ("%s shows “%s” at %s"), other, gauge->part->label,
                                  temper_say_level (self, event->rival_value));
  TemperChainLink *link =
      temper_link_add (self, TEMPER_LINK_CONTAGION, agent.id, event->part->place,
                       temper_say_both (self, caught, say_rise (self, &agent, gauge, event)));

  temper_link_add_detail (self, link, say_bias (self, &agent, gauge, event));
  return temper_tell_noticed (self, &(TemperNoticed){ shown, event->tick, agent.id,
                                                      event->part->place, event->causes.ids[0] });
}
