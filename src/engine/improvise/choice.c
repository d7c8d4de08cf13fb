/* One choice: organising a composite behaviour, drawing a branch of it, and going on to its sequel.
 */

#include "base/random.h"
#include "engine/improvise/improvise.h"

static const TemperAtomScore no_atom = { .atom = TEMPER_NONE, .thing = TEMPER_NONE };

TemperBehaviour
temper_composite_branch (const TemperComposite *self, TemperParallel parallel)
{
  TemperBehaviour all;

  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++)
    all.atoms[part] = (gint16)self->best[part].atom;
  return temper_behaviour_select (all, parallel);
}

static void
copy_scores (const TemperComposite *self, double scores[TEMPER_N_BODY_PARTS])
{
  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++)
    scores[part] = self->best[part].score;
}

double
temper_composite_score (const TemperComposite *self, TemperParallel parallel)
{
  double scores[TEMPER_N_BODY_PARTS];

  copy_scores (self, scores);
  return temper_parallel_score (parallel, scores);
}

/* One part does one thing, and one body is at one object. */
static bool
can_join (const TemperAtom *atoms, const TemperAtomScore *newcomer, const TemperAtomScore *best)
{
  if (best[atoms[newcomer->atom].body_part].atom != TEMPER_NONE)
    return false;
  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++) {
    const TemperAtomScore *other = &best[part];
    if (other->atom == TEMPER_NONE)
      continue;
    if (newcomer->thing != TEMPER_NONE && other->thing != TEMPER_NONE &&
        newcomer->thing != other->thing)
      return false;
    if (!temper_atoms_go_together (&atoms[newcomer->atom], &atoms[other->atom]))
      return false;
  }
  return true;
}

/* The best atom of all, then each time the best that can join those before it. */
static void
pick_best (const TemperRepertoire *repertoire, const TemperAtomScore *scores, int n_scores,
           TemperAtomScore *best)
{
  const int n_rounds = repertoire->is_composite ? TEMPER_N_BODY_PARTS : 1;

  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++)
    best[part] = no_atom;
  for (int round = 0; round < n_rounds; round++) {
    const TemperAtomScore *top = &no_atom;
    for (int i = 0; i < n_scores; i++)
      if (temper_above (scores[i].score, top->score) &&
          can_join (repertoire->atoms, &scores[i], best))
        top = &scores[i];
    if (top != &no_atom)
      best[repertoire->atoms[top->atom].body_part] = *top;
  }
}

static void
draw_branch (const TemperAgent *agent, TemperComposite *composite)
{
  const TemperSim *sim = agent->sim;
  double scores[TEMPER_N_BODY_PARTS];

  copy_scores (composite, scores);
  composite->n_offered = temper_choice_offer (
      scores, agent->row[agent->blueprint->repertoire->similarity], composite->offered);

  const double luck = temper_random (sim->header->seed, sim->model->things[agent->id].name_hash,
                                     TEMPER_DRAW_BEHAVIOUR, sim->header->tick, 0);
  composite->drawn =
      composite->n_offered > 0 ? composite->offered[(int)(luck * composite->n_offered)] : 0;
}

/* Organises again as if the drawn branch were done, and takes what best undoes its effects. */
static void
append_sequel (TemperScales *scales, TemperAtomScore *scores, int n_scores,
               TemperComposite *composite)
{
  const TemperAgent *agent = scales->agent;
  const TemperRepertoire *repertoire = agent->blueprint->repertoire;
  double done[TEMPER_MOST_WILLS];
  double then[TEMPER_MOST_WILLS];
  double effectiveness[TEMPER_N_BODY_PARTS];
  double best_scores[TEMPER_N_BODY_PARTS];
  TemperComposite next;

  temper_wills_sum_effects (agent, temper_composite_branch (composite, composite->drawn), done);
  for (int i = 0; i < repertoire->n_wills; i++)
    scales->levels[i] = temper_clamp (scales->levels[i] + done[i], 0, 1);
  for (int i = 0; i < n_scores; i++)
    if (scores[i].context_score > 0)
      temper_scales_reweigh (scales, &scores[i]);
  pick_best (repertoire, scores, n_scores, next.best);
  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++) {
    temper_wills_sum_effects (agent, temper_composite_branch (&next, 1 << part), then);
    effectiveness[part] = temper_effectiveness (done, then, repertoire->n_wills);
  }
  copy_scores (&next, best_scores);

  const TemperParallel sequel = temper_sequence_pick (best_scores, effectiveness);
  composite->sequel = temper_composite_branch (&next, sequel);
  composite->sequel_score = temper_parallel_score (sequel, best_scores);
  temper_wills_sum_effects (agent, composite->sequel, then);
  composite->effectiveness = temper_effectiveness (done, then, repertoire->n_wills);
}

static void
organise (const TemperAgent *agent, TemperComposite *composite)
{
  const TemperRepertoire *repertoire = agent->blueprint->repertoire;
  const int n_scores = repertoire->n_atoms;
  TemperAtomScore scores[TEMPER_MOST_ATOMS];
  TemperScales scales;

  temper_scales_init (&scales, agent);
  for (int i = 0; i < n_scores; i++)
    scores[i] = temper_scales_weigh (&scales, i);
  for (TemperCategory i = 0; i < TEMPER_N_CATEGORIES; i++)
    composite->contexts[i] = scales.contexts[i];
  pick_best (repertoire, scores, n_scores, composite->best);
  draw_branch (agent, composite);
  composite->is_in_sequel = false;
  composite->sequel = TEMPER_NO_BEHAVIOUR;
  composite->sequel_score = composite->effectiveness = 0;
  if (repertoire->is_composite)
    append_sequel (&scales, scores, n_scores, composite);
}

/* The thing that the behaviour is done at. False if one of its atoms cannot be done. */
static bool
find_thing (const TemperAgent *agent, TemperBehaviour behaviour, TemperThingId *thing)
{
  *thing = TEMPER_NONE;
  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++) {
    TemperThingId own = TEMPER_NONE;
    if (behaviour.atoms[part] != TEMPER_NONE &&
        !temper_atom_is_possible (agent, behaviour.atoms[part], &own))
      return false;
    *thing = own != TEMPER_NONE ? own : *thing;
  }
  return true;
}

/* What has moved the wills that the behaviour serves, since the choice before. */
static void
add_causes (const TemperAgent *agent, const TemperAtom *atom, TemperEventId since,
            TemperCauses *causes)
{
  for (int i = 0; i < atom->n_wills; i++) {
    const TemperRef will = { TEMPER_READING_WILL, atom->wills[i].index };
    const TemperEventId cause = temper_improviser_cause (agent, will);
    if (cause > since && agent->row[atom->wills[i].value] > 0)
      temper_causes_add (causes, cause);
  }
}

static TemperEventId
announce (const TemperAgent *agent, const TemperFrame *frame, TemperBehaviour previous)
{
  const TemperImprovisation *now = &temper_agent_improviser (agent)->now;
  const TemperComposite *composite = &now->composite;
  TemperEvent event =
      temper_event (agent, TEMPER_EVENT_BEHAVIOUR, agent->blueprint->steps[frame->step].part,
                    now->thing, composite->is_in_sequel ? now->event : frame->latest);

  event.behaviour = now->behaviour;
  event.is_sequel = composite->is_in_sequel;
  event.is_repeat = temper_behaviour_equal (now->behaviour, previous);
  temper_event_set_value (&event, composite->is_in_sequel
                                      ? composite->sequel_score
                                      : temper_composite_score (composite, composite->drawn));
  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS && !event.is_sequel; part++)
    if (now->behaviour.atoms[part] != TEMPER_NONE)
      add_causes (agent, &agent->blueprint->repertoire->atoms[now->behaviour.atoms[part]],
                  now->event, &event.causes);
  return temper_sim_emit (agent->sim, &event);
}

static bool
has_sequel_due (const TemperAgent *agent)
{
  const TemperImproviser *self = temper_agent_improviser (agent);
  const TemperComposite *composite = &self->now.composite;

  return self->has_arrived && !composite->is_in_sequel &&
         temper_behaviour_count (composite->sequel) > 0 &&
         find_thing (agent, composite->sequel, &(TemperThingId){ 0 });
}

void
temper_improviser_choose (const TemperAgent *agent, const TemperFrame *frame)
{
  TemperImprovisation *now = &temper_agent_improviser (agent)->now;
  TemperComposite *composite = &now->composite;
  const TemperBehaviour previous = now->behaviour;

  if (has_sequel_due (agent))
    composite->is_in_sequel = true;
  else
    organise (agent, composite);
  now->behaviour = composite->is_in_sequel ? composite->sequel
                                           : temper_composite_branch (composite, composite->drawn);
  find_thing (agent, now->behaviour, &now->thing);
  if (temper_behaviour_count (now->behaviour) > 0)
    now->event = announce (agent, frame, previous);
}
