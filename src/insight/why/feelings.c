/* Emotions and needs as they cross their thresholds. */

#include "insight/sentence.h"
#include "insight/why/teller.h"

const char *
temper_say_drift (TemperTeller *self, const TemperAgent *agent, const TemperGauge *gauge)
{
  const char *name = temper_say_thing (self, agent->id);
  const char *label = gauge->part->label;
  const double *row = agent->row;

  if (gauge->is_need)
    return temper_say (self,
                       row[gauge->growth] < 0 ? _ ("With time %s’s “%s” sinks, by %s.")
                                              : _ ("With time %s’s “%s” grows, by %s."),
                       name, label, temper_say_rate (self, row[gauge->growth]));
  if (gauge->is_exponential)
    return temper_say (
        self, _ ("With time %s’s “%s” returns to its base point of %s, halfway every %s s."), name,
        label, temper_say_number (self, row[gauge->base]),
        temper_say_number (self, G_LN2 / row[gauge->decay]));
  return temper_say (self, _ ("With time %s’s “%s” returns to its base point of %s, by %s."), name,
                     label, temper_say_number (self, row[gauge->base]),
                     temper_say_rate (self, row[gauge->decay]));
}

static const char *
say_crossing (TemperTeller *self, const TemperAgent *agent, const TemperGauge *gauge,
              const TemperEvent *event)
{
  const char *name = temper_say_thing (self, agent->id);
  const char *label = gauge->part->label;
  const bool is_on = event->kind == TEMPER_EVENT_EMOTION_ON || event->kind == TEMPER_EVENT_NEED_ON;
  const double threshold = agent->row[gauge->threshold];
  const bool has_release = !is_on && agent->row[gauge->release] < threshold;
  const double limit = has_release ? agent->row[gauge->release] : threshold;
  const char *level = temper_say_beside (self, event->value, is_on ? event->value : limit);
  const char *bound = temper_say_number (self, limit);

  if (event->tick == 0 && event->causes.count == 0)
    return temper_say (self, _ ("%s’s “%s” starts at %s, which is at least its threshold of %s."),
                       name, label, level, bound);
  if (is_on)
    return temper_say (self, _ ("%s’s “%s” turns on: at %s it reaches its threshold of %s."), name,
                       label, level, bound);
  if (!temper_above (limit, event->value))
    return temper_say (self, _ ("%s’s “%s” turns off, having sunk to 0."), name, label);
  return temper_say (self,
                     has_release
                         ? _ ("%s’s “%s” turns off: at %s it is below its release of %s.")
                         : _ ("%s’s “%s” turns off: at %s it is below its threshold of %s."),
                     name, label, level, bound);
}

TemperEventId
temper_tell_crossing (TemperTeller *self, const TemperEvent *event)
{
  const TemperAgent agent = temper_agent (self->sim, event->agent);
  const TemperGauge *gauge = &agent.blueprint->gauges[event->part->index];
  const char *own = temper_say_taking (self, temper_sentence_in_own_words (self->model, event));
  const char *text = temper_say_both (self, own, say_crossing (self, &agent, gauge, event));

  if (event->causes.count > 0)
    temper_link_add (self, TEMPER_LINK_THRESHOLD, agent.id, event->part->place, text);
  else if (event->tick == 0)
    temper_link_add (self, TEMPER_LINK_START, agent.id, event->part->place, text);
  else
    temper_link_add (self, TEMPER_LINK_TIME, agent.id, event->part->place,
                     temper_say_both (self, text, temper_say_drift (self, &agent, gauge)));
  return event->causes.ids[0];
}
