/* Takes a question, and starts the chain that answers it. */

#include "engine/body.h"
#include "insight/why/teller.h"

enum { MOST_UNHELD = 8 };

static void
tell_idleness (TemperTeller *self, const TemperAgent *agent)
{
  const TemperBlueprint *blueprint = agent->blueprint;
  int chosen = TEMPER_NONE;

  temper_replay_to_choice (self->replay, agent->id, self->tick, 0, &chosen);

  TemperChainLink *link = temper_link_add (
      self, blueprint->n_goals > 0 ? TEMPER_LINK_GOAL : TEMPER_LINK_START, agent->id,
      self->model->things[agent->id].place,
      temper_say (self,
                  blueprint->n_goals > 0 ? _ ("%s does nothing, because no goal is held.")
                                         : _ ("%s does nothing, having no goals at all."),
                  temper_say_thing (self, agent->id)));
  for (int i = 0; i < blueprint->n_goals && link->n_details < MOST_UNHELD; i++)
    temper_link_add_detail (self, link, temper_say_unheld (self, agent, &blueprint->goals[i]));
}

void
temper_tell_present (TemperTeller *self)
{
  const TemperAgent agent = temper_agent (self->sim, self->agent);

  self->stops_at_own_acts = false;
  temper_replay_to_tick (self->replay, self->tick);

  const int running = temper_agent_mind (&agent)->running;
  if (temper_agent_has_collapsed (&agent))
    temper_tell_from (self, temper_agent_vitals (&agent)->sleep_change);
  else if (running == TEMPER_NONE)
    tell_idleness (self, &agent);
  else
    temper_tell_from (self, temper_tell_doing (self, &agent, temper_root_of (&agent, running)));
}

static const char *
say_title (TemperTeller *self, const TemperQuestion *question)
{
  const char *name = temper_say_thing (self, question->agent);
  const char *time = temper_say_time (self, question->tick);

  if (question->event != 0)
    return temper_say (self, _ ("Why this happens at %s"), time);
  if (!question->absent)
    /* Translators: a title; the last is a time. */
    return temper_say (self, _ ("Why %s does this at %s"), name, time);
  if (question->absent->element == TEMPER_ELEMENT_PLAN)
    return temper_say (self, _ ("Why %s does not follow “%s” at %s"), name,
                       temper_say_plan (self, question->agent, question->absent), time);
  return temper_say (self,
                     question->absent->element == TEMPER_ELEMENT_GOAL
                         ? _ ("Why %s does not pursue “%s” at %s")
                         : _ ("Why %s does not choose “%s” at %s"),
                     name, question->absent->label, time);
}

static void
answer (TemperTeller *self, const TemperQuestion *question)
{
  const TemperBlueprint *blueprint = self->model->things[question->agent].blueprint;

  self->agent = question->agent;
  self->tick = question->tick;
  self->event = question->event;
  self->stops_at_own_acts = question->absent != NULL;
  self->out->title = temper_say_on_one_line (self, say_title (self, question));
  if (question->event != 0)
    temper_tell_from (self, question->event);
  else if (!question->absent)
    temper_tell_present (self);
  else if (question->absent->element == TEMPER_ELEMENT_GOAL)
    temper_tell_absent_goal (self, &blueprint->goals[question->absent->index]);
  else if (question->absent->element == TEMPER_ELEMENT_ATOM)
    temper_tell_absent_atom (self, &blueprint->repertoire->atoms[question->absent->index]);
  else
    temper_tell_absent_plan (self, &blueprint->plans[question->absent->index]);
}

static bool
settle_question (TemperReplay *replay, const TemperTrace *trace, TemperQuestion *question)
{
  TemperEvent event;

  if (question->event == 0)
    return temper_model_is_agent (temper_trace_model (trace), question->agent) &&
           question->tick >= 0 && question->tick <= temper_trace_last_tick (trace);
  if (question->event >= temper_trace_next_event (trace) ||
      !temper_replay_to_event (replay, question->event, &event))
    return false;
  question->agent = event.agent;
  question->tick = event.tick;
  question->absent = NULL;
  return true;
}

TemperExplanation *
temper_why_ask (TemperTrace *trace, const TemperQuestion *question)
{
  g_autoptr (TemperReplay) replay = temper_replay_new (trace);
  TemperQuestion settled = *question;

  if (!replay || !settle_question (replay, trace, &settled))
    return NULL;

  TemperExplanation *self = g_new (TemperExplanation, 1);
  *self = (TemperExplanation){ temper_model_ref (temper_trace_model (trace)), temper_arena_new (),
                               settled, .onward = TEMPER_NONE };
  answer (&(TemperTeller){ self, self->model, replay, temper_replay_still (replay), settled.depth },
          &settled);
  return self;
}

void
temper_explanation_free (TemperExplanation *self)
{
  temper_arena_free (self->arena);
  temper_model_unref (self->model);
  g_free (self);
}

static bool
answers_to (const TemperPart *part, const char *key)
{
  const char *const names[] = { part->name, part->path, part->name ? part->label : NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *folded = names[i] ? temper_name_fold (names[i]) : NULL;
    if (g_strcmp0 (folded, key) == 0)
      return true;
  }
  return false;
}

const TemperPart *
temper_askable_part (const TemperBlueprint *blueprint, int index)
{
  const int plan = index - blueprint->n_goals;
  const int atom = plan - blueprint->n_plans;

  if (atom < 0)
    return plan < 0 ? blueprint->goals[index].part : blueprint->plans[plan].part;
  return blueprint->repertoire && atom < blueprint->repertoire->n_atoms
             ? blueprint->repertoire->atoms[atom].part
             : NULL;
}

const TemperPart *
temper_find_goal_or_plan (const TemperModel *model, TemperThingId agent, const char *name,
                          char **problem)
{
  const TemperBlueprint *blueprint = model->things[agent].blueprint;
  g_autofree char *key = temper_name_fold (name);
  g_autoptr (GString) goals = g_string_new (NULL);
  TemperNearest nearest = { .typed = name };
  const TemperPart *part = NULL;

  for (int i = 0; (part = temper_askable_part (blueprint, i)); i++) {
    if (answers_to (part, key))
      return part;
    if (part->name)
      temper_nearest_offer (&nearest, part->name);
    if (part->element == TEMPER_ELEMENT_GOAL)
      g_string_append_printf (goals, "%s%s", i > 0 ? ", " : "", part->name);
  }

  if (!problem)
    return NULL;

  g_autofree char *list = g_strdup_printf (
      _ ("The goals are: %s. A plan that is switched off does not count."), goals->str);
  g_autofree char *mend =
      temper_nearest_mend (&nearest, goals->len > 0 ? list : C_ ("goals", "It has none."));
  g_autofree char *quoted = temper_text_excerpt (name);
  *problem = g_strdup_printf (_ ("%s has no goal or plan “%s”. %s"), model->things[agent].name,
                              quoted, mend);
  return NULL;
}
