/* What an agent perceives, and the act that lies behind it. */

#include "insight/why/teller.h"

/* An agent's name is left as it is written, even at the start of a sentence. */
static const char *
as_sentence (TemperTeller *self, const TemperNoticed *noticed)
{
  const char *name = temper_say_thing (self, noticed->agent);

  if (g_str_has_prefix (noticed->clause, name))
    return temper_say (self, C_ ("a clause as a sentence", "%s."), noticed->clause);
  /* Translators: the second is a clause in the word order of a main clause. */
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
  return temper_body_is_moving (body) || temper_is_fresh (sim, body->act) ? body->act : 0;
}

/* Some languages mark an object of the verb that is a person. */
const char *
temper_say_seeing (TemperTeller *self, const char *observer, bool is_seen, TemperThingId thing,
                   const char *words)
{
  if (temper_model_is_agent (self->model, thing))
    return temper_say (self, is_seen ? _ ("%s sees %s") : _ ("%s does not see %s"), observer,
                       words);
  return temper_say (
      self, is_seen ? C_ ("an object", "%s sees %s") : C_ ("an object", "%s does not see %s"),
      observer, words);
}

static const char *
say_scent (TemperTeller *self, TemperThingId agent, const char *scent, double level,
           TemperThingId source)
{
  const char *name = temper_say_thing (self, agent);

  return temper_say (self, _ ("%s smells “%s” from %s, at a strength of %s"), name, scent,
                     temper_say_thing (self, source), temper_say_level (self, level));
}

static const char *
say_percept (TemperTeller *self, const TemperEvent *event)
{
  const char *name = temper_say_thing (self, event->agent);
  const char *thing = temper_say_thing (self, event->target);
  const bool is_so = event->value != 0;

  if (g_str_equal (event->name, "distance") && isfinite (event->value))
    return temper_say (self, _ ("%s is %s m away"), thing, temper_say_level (self, event->value));
  if (g_str_equal (event->name, "sees"))
    return temper_say_seeing (self, name, is_so, event->target, thing);
  if (g_str_equal (event->name, "smells"))
    return temper_say (self, is_so ? _ ("%s smells %s") : _ ("%s does not smell %s"), name, thing);
  return temper_say (self,
                     isfinite (event->value) ? _ ("%s notices where %s is")
                                             : _ ("%s does not know where %s is"),
                     name, thing);
}

/* For a percept that no condition tests, such as an amygdala's. */
TemperEventId
temper_tell_percept (TemperTeller *self, const TemperEvent *event)
{
  const TemperAgent agent = temper_agent (self->sim, event->agent);
  TemperNoticed noticed = { NULL, event->tick, event->agent, self->model->things[agent.id].place };
  TemperEvent emission;

  if (self->out->n_links > 0)
    noticed.place = self->out->links[self->out->n_links - 1]->place;
  if (!g_str_equal (event->name, "scent")) {
    noticed.clause = say_percept (self, event);
    noticed.act = temper_act_behind (&agent, event->target);
  } else if (event->causes.count > 0 &&
             temper_replay_to_event (self->replay, event->causes.ids[0], &emission)) {
    noticed.clause = say_scent (self, agent.id, emission.part->label, event->value, event->target);
    noticed.act = emission.id;
  } else {
    noticed.clause =
        temper_say (self, _ ("%s smells next to nothing"), temper_say_thing (self, agent.id));
  }
  return temper_tell_noticed (self, &noticed);
}
