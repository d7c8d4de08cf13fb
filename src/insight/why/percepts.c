/* What an agent perceives, and the act that lies behind it. */

#include "insight/why/teller.h"

/* An agent's name is left as it is written, even at the start of a sentence. */
static const char *
as_sentence (TemperTeller *self, const TemperNoticed *noticed)
{
  const char *name = temper_say_thing (self, noticed->agent);

  if (g_str_has_prefix (noticed->clause, name))
    return temper_say (self, C_ ("a clause as a sentence", "%s."), noticed->clause);
  return temper_say (self, _ ("%s perceives that %s."), name, noticed->clause);
}

TemperEventId
temper_tell_noticed (TemperTeller *self, const TemperNoticed *noticed)
{
  TemperChainLink *link = temper_link_add (self, TEMPER_LINK_PERCEPT, noticed->agent,
                                           noticed->place, as_sentence (self, noticed));

  link->tick = noticed->tick;
  self->is_after_percept = true;
  return noticed->act;
}

/* One that has long stood still is not the cause of being noticed now. */
TemperEventId
temper_act_behind (const TemperAgent *observer, TemperThingId thing)
{
  const TemperSim *sim = observer->sim;
  const TemperStock *stock = temper_sim_stock (sim, thing);

  if (thing == TEMPER_NONE || thing == observer->id)
    return 0;
  if (stock && stock->left <= 0)
    return stock->cause;

  const TemperBody *body = temper_sim_body (sim, thing);
  return temper_body_is_moving (body) || body->act >= sim->header->first_of_last_tick ? body->act
                                                                                      : 0;
}
