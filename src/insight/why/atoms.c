/* Improvised behaviour: the scores of its atoms, and the wills behind them. */

#include "engine/improvise/improvise.h"
#include "insight/behaviour.h"
#include "insight/why/teller.h"

enum { MOST_WILLS_TOLD = 3 };

static double
share_of (const TemperAgent *agent, const TemperLink *serves)
{
  return agent->row[serves->value] * temper_will_level (agent, serves->index);
}

/* The will that adds most to the atom's score, of those not in the set. */
static const TemperLink *
strongest_will (const TemperAgent *agent, const TemperAtom *atom, guint64 told)
{
  const TemperLink *best = NULL;

  for (int i = 0; i < MIN (atom->n_wills, 64); i++)
    if (!(told >> i & 1) && share_of (agent, &atom->wills[i]) > 0 &&
        (!best || share_of (agent, &atom->wills[i]) > share_of (agent, best)))
      best = &atom->wills[i];
  return best;
}

static const char *
say_wills (TemperTeller *self, const TemperAgent *agent, const TemperAtom *atom)
{
  const char *items[MOST_WILLS_TOLD];
  const TemperLink *serves = NULL;
  guint64 told = 0;
  int count = 0;

  while (count < MOST_WILLS_TOLD && (serves = strongest_will (agent, atom, told))) {
    told |= (guint64)1 << (serves - atom->wills);
    /* Translators: a will, its level, and how well an atom serves it. */
    items[count++] = temper_say (self, _ ("“%s” (level %s × value %s)"),
                                 agent->blueprint->repertoire->wills[serves->index].part->label,
                                 temper_say_level (self, temper_will_level (agent, serves->index)),
                                 temper_say_number (self, agent->row[serves->value]));
  }
  /* Translators: an atom serves a list of wills. */
  return count > 0 ? temper_say (self, _ ("It serves %s."), temper_say_all (self, items, count))
                   : NULL;
}

static const char *
say_score (TemperTeller *self, double score)
{
  return temper_say (self, "%s", temper_digits_fixed (score, 3).text);
}

static const char *
say_atom (TemperTeller *self, const TemperAgent *agent, const TemperAtomScore *score)
{
  const TemperAtom *atom = &agent->blueprint->repertoire->atoms[score->atom];

  return temper_say_both (
      self,
      temper_say (self, _ ("“%s” scores %s: %s for the wills times %s for the contexts."),
                  atom->part->label, say_score (self, score->score),
                  say_score (self, score->will_score), say_score (self, score->context_score)),
      say_wills (self, agent, atom));
}

static const char *
say_contexts (TemperTeller *self, const TemperAgent *agent, const TemperComposite *composite)
{
  const char *items[TEMPER_N_CATEGORIES];
  int count = 0;

  for (TemperCategory i = 0; i < TEMPER_N_CATEGORIES; i++)
    if (composite->contexts[i] != TEMPER_NONE)
      items[count++] =
          temper_say (self, _ ("“%s”"),
                      agent->blueprint->repertoire->contexts[composite->contexts[i]].part->label);
  return count > 0
             ? temper_say (self, _ ("As context, %s perceives %s."),
                           temper_say_thing (self, agent->id), temper_say_all (self, items, count))
             : NULL;
}

static const char *
say_runner_up (TemperTeller *self, const TemperAgent *agent, TemperBehaviour chosen)
{
  const TemperAtom *atoms = agent->blueprint->repertoire->atoms;
  g_autoptr (GArray) scores = temper_sim_rank_atoms (self->sim, agent->id);

  for (guint i = 0; i < scores->len; i++) {
    const TemperAtomScore *score = &g_array_index (scores, TemperAtomScore, i);
    if (score->score > 0 && chosen.atoms[atoms[score->atom].body_part] != score->atom)
      return temper_say (self, _ ("The best of the rest is “%s”, at %s."),
                         atoms[score->atom].part->label, say_score (self, score->score));
  }
  return NULL;
}

static const char *
say_choice (TemperTeller *self, const TemperComposite *composite, const TemperEvent *event)
{
  TemperEvent fresh = *event;

  fresh.is_repeat = false;

  const char *turn = temper_say_taking (self, temper_behaviour_sentence (self->model, &fresh));
  if (event->is_sequel)
    return temper_say_both (
        self, turn,
        temper_say (self,
                    _ ("It best makes up for the behaviour before, with an effectiveness of %s."),
                    temper_say_number (self, composite->effectiveness)));
  if (composite->n_offered == 1)
    return temper_say_both (
        self, turn,
        temper_say (self, _ ("That scores highest, at %s."), say_score (self, event->value)));
  return temper_say_both (
      self, turn,
      temper_say (
          self,
          g_dngettext (
              GETTEXT_PACKAGE,
              "That scores %s, and is drawn by lot from the best %d, which lie close together.",
              "That scores %s, and is drawn by lot from the best %d, which lie close together.",
              composite->n_offered),
          say_score (self, event->value), composite->n_offered));
}

static const char *
say_drift (TemperTeller *self, const TemperAgent *agent, const TemperWill *will)
{
  const char *name = temper_say_thing (self, agent->id);

  if (will->gauge != TEMPER_NONE)
    return temper_say (self, _ ("%s’s will “%s” follows “%s”."), name, will->part->label,
                       agent->blueprint->gauges[will->gauge].part->label);
  if (agent->blueprint->slots[will->follow].formula || !isnan (agent->row[will->follow]))
    return NULL;
  return temper_say (
      self,
      _ ("With each choice %s’s will “%s” goes %s%% of the way to its base of %s. It is now %s."),
      name, will->part->label, temper_say_number (self, 100 * agent->row[will->gain]),
      temper_say_number (self, agent->row[will->base]),
      temper_say_level (self, temper_will_level (agent, will->part->index)));
}

TemperEventId
temper_tell_behaviour (TemperTeller *self, const TemperEvent *event)
{
  const TemperAgent agent = temper_agent (self->sim, event->agent);
  const TemperRepertoire *repertoire = agent.blueprint->repertoire;
  const TemperComposite *composite = &temper_agent_improviser (&agent)->now.composite;
  const TemperAtomScore *best = NULL;
  TemperChainLink *link = temper_link_add (self, TEMPER_LINK_SCORES, agent.id, event->part->place,
                                           say_choice (self, composite, event));

  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS && !event->is_sequel; part++) {
    const TemperAtomScore *score = &composite->best[part];
    if (event->behaviour.atoms[part] == TEMPER_NONE)
      continue;
    temper_link_add_detail (self, link, say_atom (self, &agent, score));
    best = !best || score->score > best->score ? score : best;
  }
  if (!best)
    return event->causes.ids[0];
  link->place = repertoire->atoms[best->atom].part->place;
  temper_link_add_detail (self, link, _ ("Wills count by their weights, in a Choquet integral."));
  temper_link_add_detail (self, link, say_contexts (self, &agent, composite));
  temper_link_add_detail (self, link, say_runner_up (self, &agent, event->behaviour));

  /* What has just stirred a will that it serves comes before the will's own slow course. */
  const TemperLink *serves = strongest_will (&agent, &repertoire->atoms[best->atom], 0);
  const TemperWill *will = serves ? &repertoire->wills[serves->index] : NULL;
  const char *drift = will ? say_drift (self, &agent, will) : NULL;
  for (int i = 1; will && i < event->causes.count; i++)
    if (event->causes.ids[i] ==
        temper_improviser_cause (&agent, (TemperRef){ TEMPER_READING_WILL, serves->index }))
      return event->causes.ids[i];
  if (!drift)
    return event->causes.ids[0];
  temper_link_add (
      self, event->tick > 0 ? TEMPER_LINK_TIME : TEMPER_LINK_START, agent.id, will->part->place,
      event->tick > 0
          ? drift
          : temper_say (self, _ ("%s’s will “%s” starts at %s."), temper_say_thing (self, agent.id),
                        will->part->label,
                        temper_say_level (self, temper_will_level (&agent, serves->index))));
  return 0;
}

TemperEventId
temper_tell_will_stimulus (TemperTeller *self, const TemperEvent *event)
{
  const TemperAgent agent = temper_agent (self->sim, event->agent);
  const TemperRepertoire *repertoire = agent.blueprint->repertoire;
  const TemperStimulus *stimulus = &repertoire->stimuli[event->part->index];
  const TemperContext context = temper_context (&agent, TEMPER_NONE);
  const TemperGrounds grounds = temper_grounds_of (self, &context, stimulus->when);
  const char *items[MOST_WILLS_TOLD + 1];
  int count = 0;

  for (; count < MIN (stimulus->n_wills, MOST_WILLS_TOLD); count++)
    items[count] = temper_say (
        self,
        /* Translators: a will, and the amount by which it changes. */
        _ ("“%s” by %s"), repertoire->wills[stimulus->wills[count].index].part->label,
        temper_say_number (self, event->value * agent.row[stimulus->wills[count].value]));
  if (count < stimulus->n_wills)
    items[count++] = C_ ("further wills, at the end of a list", "others");

  const char *name = temper_say_thing (self, agent.id);
  const char *text =
      count > 0
          ? temper_say (self,
                        _ ("The stimulus “%s” begins. At each of %s’s choices it changes %s."),
                        event->part->label, name, temper_say_all (self, items, count))
          : temper_say (self,
                        _ ("The stimulus “%s” begins. At each of %s’s choices it changes nothing."),
                        event->part->label, name);
  TemperChainLink *link =
      temper_link_add (self, TEMPER_LINK_CONCERN, agent.id, event->part->place, text);
  temper_link_add_grounds (self, link, &grounds);
  return temper_tell_grounds (self, &grounds, agent.id);
}

static const char *
say_impossible (TemperTeller *self, const TemperAgent *agent, const TemperAtom *atom)
{
  const TemperContext context = temper_context (agent, TEMPER_NONE);
  const char *name = temper_say_thing (self, agent->id);

  if (!atom->is_enabled)
    return temper_say (self, _ ("“%s” is switched off."), atom->part->label);
  if (temper_agent_bars (agent)[atom->part->index] > temper_agent_improviser (agent)->n_choices)
    return temper_say (self,
                       _ ("“%s” is left out for a while, because %s could not get to its place."),
                       atom->part->label, name);
  return temper_say (self, _ ("“%s” cannot be done, because %s does not know where %s is."),
                     atom->part->label, name,
                     temper_say_sought (self, &context, agent, atom->object));
}

static const char *
say_passed_over (TemperTeller *self, const TemperAgent *agent, const TemperAtomScore *score)
{
  const TemperAtom *atoms = agent->blueprint->repertoire->atoms;
  const TemperComposite *composite = &temper_agent_improviser (agent)->now.composite;
  const TemperAtomScore *best = &composite->best[atoms[score->atom].body_part];
  const char *label = atoms[score->atom].part->label;

  if (composite->is_in_sequel)
    return temper_say (self, _ ("“%s” is not what best makes up for the behaviour before."), label);
  if (best->atom != TEMPER_NONE && temper_above (best->score, score->score))
    return temper_say (self,
                       _ ("“%s” scores %s, and “%s”, for the same part of the body, scores %s."),
                       label, say_score (self, score->score), atoms[best->atom].part->label,
                       say_score (self, best->score));
  return temper_say (self, _ ("“%s” scores %s, but is no part of the behaviour that is drawn."),
                     label, say_score (self, score->score));
}

void
temper_tell_absent_atom (TemperTeller *self, const TemperAtom *atom)
{
  const TemperAgent agent = temper_agent (self->sim, self->agent);
  const int index = atom->part->index;
  TemperThingId thing = TEMPER_NONE;
  TemperEvent choice;

  temper_replay_to_tick (self->replay, self->tick);

  const TemperImprovisation *now = temper_sim_improvisation (self->sim, agent.id);
  if (!now || now->behaviour.atoms[atom->body_part] == index) {
    temper_link_add (self, TEMPER_LINK_SCORES, agent.id, atom->part->place,
                     temper_say (self,
                                 now ? _ ("In fact %s has chosen “%s”.")
                                     : _ ("%s is not improvising, and so “%s” is not weighed."),
                                 temper_say_thing (self, agent.id), atom->part->label));
    temper_tell_present (self);
    return;
  }

  const bool has_chosen = temper_behaviour_count (now->behaviour) > 0 &&
                          temper_replay_to_event (self->replay, now->event, &choice);
  if (!temper_atom_is_possible (&agent, index, &thing)) {
    temper_link_add (self, TEMPER_LINK_SCORES, agent.id, atom->part->place,
                     say_impossible (self, &agent, atom));
    return;
  }

  TemperScales scales;
  temper_scales_init (&scales, &agent);

  const TemperAtomScore score = temper_scales_weigh (&scales, index);
  temper_link_add_detail (self,
                          temper_link_add (self, TEMPER_LINK_SCORES, agent.id, atom->part->place,
                                           say_passed_over (self, &agent, &score)),
                          say_atom (self, &agent, &score));
  if (has_chosen)
    temper_tell_behaviour (self, &choice);
}
