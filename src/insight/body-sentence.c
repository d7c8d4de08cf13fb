#include "insight/body-sentence.h"

#include "base/i18n.h"

/* Lower grades come and go all day, and would drown the story. */
enum { LOWEST_TOLD_GRADE = 3 };

static char *
tell_of_grade (const TemperThing *agent, const TemperEvent *event)
{
  const TemperUrge urge = agent->blueprint->gauges[event->part->index].urge;
  const int grade = (int)event->value;

  if (grade < LOWEST_TOLD_GRADE || grade < event->rival_value)
    return NULL;
  /* Translators: such as “Ann’s thirst reaches grade 3: very thirsty.” */
  return g_strdup_printf (_ ("%s’s %s reaches grade %d: %s."), agent->label, event->part->label,
                          grade,
                          temper_physiology_feeling (agent->blueprint->physiology, urge, grade));
}

static char *
tell_of_contest (const TemperModel *model, const TemperEvent *event)
{
  const char *agent = model->things[event->agent].label;
  const char *other = model->things[event->target].label;
  const TemperDigits own = temper_digits (event->value);
  const TemperDigits its = temper_digits (event->rival_value);

  if (event->kind == TEMPER_EVENT_CONTEST_WON)
    /* Translators: two agents, then their totals in the same order. */
    return g_strdup_printf (_ ("%s wins the contest with %s, %s to %s."), agent, other, own.text,
                            its.text);
  /* Translators: two agents, then their totals in the same order. */
  return g_strdup_printf (_ ("%s loses the contest with %s, %s to %s."), agent, other, own.text,
                          its.text);
}

char *
temper_sentence_for_body_or_contest (const TemperModel *model, const TemperEvent *event)
{
  const TemperThing *agent = &model->things[event->agent];

  switch (event->kind) {
  case TEMPER_EVENT_GRADE:
    return tell_of_grade (agent, event);
  case TEMPER_EVENT_FELL_ASLEEP:
    return g_strdup_printf (_ ("%s falls asleep."), agent->label);
  case TEMPER_EVENT_SLEEP_FORCED:
    return g_strdup_printf (_ ("%s can stay awake no longer, and falls asleep on the spot."),
                            agent->label);
  case TEMPER_EVENT_WOKE:
    return g_strdup_printf (_ ("%s wakes."), agent->label);
  case TEMPER_EVENT_ACCIDENT:
    return g_strdup_printf (_ ("%s’s bladder is full, and empties by itself."), agent->label);
  default:
    return tell_of_contest (model, event);
  }
}

char *
temper_sleep_reason (TemperSim *sim, TemperThingId agent)
{
  const TemperConstants *constants = temper_sim_physique (sim, agent).constants;
  const TemperLevels *levels = &temper_sim_vitals (sim, agent)->levels;

  return g_strdup_printf (
      _ ("The sleep drive is %s, and must fall to %s, unless a need reaches grade %s."),
      temper_digits_fixed (temper_mage_level (levels, TEMPER_URGE_SLEEPINESS), 2).text,
      temper_digits_fixed (constants->wake_limit, 2).text,
      temper_digits (constants->waking_grade).text);
}
