/* Which contexts an agent perceives, and how its atoms score by them and by its wills. */

#include "engine/improvise/improvise.h"
#include "engine/knowledge.h"
#include "engine/mind.h"

/* These expressions may read scores, and so come back here. */
static TemperValue
evaluate (const TemperAgent *agent, const TemperExpr *expr)
{
  const TemperContext context = temper_context (agent, TEMPER_NONE);

  return temper_evaluate_nested (&context, expr);
}

/* The least is perceived: the thing in use, then things by distance, then a context without one.
 * Infinite if it does not hold. */
static double
remoteness (const TemperAgent *agent, const TemperCircumstance *context)
{
  const TemperImprovisation *now = &temper_agent_improviser (agent)->now;
  const double nearby = agent->row[agent->blueprint->repertoire->nearby];
  TemperVec place;

  if (context->when && temper_equal (evaluate (agent, context->when).number, 0))
    return INFINITY;
  if (!context->object)
    return nearby + 1;

  const TemperThingId thing = evaluate (agent, context->object).thing;
  if (!temper_agent_locate (agent, thing, &place))
    return INFINITY;
  if (thing == now->thing && temper_improviser_is_there (agent))
    return -1;

  const double distance = temper_agent_distance_to (agent, place);
  if (temper_above (distance, nearby))
    return INFINITY;

  const TemperPercept *percept = temper_agent_percept_of (agent, thing);
  return percept && (percept->flags & TEMPER_WALLED_OFF) ? INFINITY : distance;
}

int
temper_context_perceived (const TemperAgent *agent, TemperCategory category)
{
  const TemperRepertoire *repertoire = agent->blueprint->repertoire;
  double least = INFINITY;
  int perceived = TEMPER_NONE;

  for (int i = 0; i < repertoire->n_contexts; i++) {
    const TemperCircumstance *context = &repertoire->contexts[i];
    const double own = context->category == category && context->is_enabled
                           ? remoteness (agent, context)
                           : INFINITY;
    if (temper_above (least, own)) {
      least = own;
      perceived = i;
    }
  }
  return perceived;
}

static void
load_wills (TemperScales *self, const TemperRepertoire *repertoire, const double *row)
{
  self->wills.n_sets = repertoire->n_groups;
  self->wills.n_criteria = repertoire->n_wills;
  for (int i = 0; i < repertoire->n_groups; i++)
    self->wills.sets[i] =
        (TemperCriteriaSet){ repertoire->groups[i].parent, row[repertoire->groups[i].interaction] };
  for (int i = 0; i < repertoire->n_wills; i++) {
    const TemperWill *will = &repertoire->wills[i];
    self->wills.criteria[i] =
        (TemperCriterion){ will->group, will->is_enabled * row[will->weight] };
    self->levels[i] = temper_will_level (self->agent, i);
  }
  temper_hierarchy_prepare (&self->wills);
}

static void
load_contexts (TemperScales *self, const TemperRepertoire *repertoire, const double *row)
{
  self->categories.n_sets = 1;
  self->categories.n_criteria = TEMPER_N_CATEGORIES;
  self->categories.sets[0] =
      (TemperCriteriaSet){ TEMPER_NONE, row[repertoire->context_interaction] };
  for (TemperCategory i = 0; i < TEMPER_N_CATEGORIES; i++) {
    self->categories.criteria[i] =
        (TemperCriterion){ 0, repertoire->has_category[i] * row[repertoire->category_weights[i]] };
    self->contexts[i] = temper_context_perceived (self->agent, i);
  }
  temper_hierarchy_prepare (&self->categories);
}

void
temper_scales_init (TemperScales *self, const TemperAgent *agent)
{
  self->agent = agent;
  load_wills (self, agent->blueprint->repertoire, agent->row);
  load_contexts (self, agent->blueprint->repertoire, agent->row);
}

static double
score_wills (const TemperScales *self, const TemperAtom *atom)
{
  TemperPartial partials[TEMPER_MOST_WILLS];
  int count = 0;

  for (int i = 0; i < atom->n_wills; i++) {
    const TemperLink *link = &atom->wills[i];
    const double value = self->agent->row[link->value] * self->levels[link->index];
    if (value > 0)
      partials[count++] = (TemperPartial){ link->index, value };
  }
  return temper_choquet (&self->wills, partials, count);
}

/* In a category of which the atom names nothing, anything suits it. */
static double
suitability (const TemperScales *self, const TemperAtom *atom, TemperCategory category)
{
  const TemperCircumstance *contexts = self->agent->blueprint->repertoire->contexts;
  double value = 1;

  for (int i = 0; i < atom->n_contexts; i++) {
    const TemperLink *link = &atom->contexts[i];
    if (link->index == self->contexts[category])
      return self->agent->row[link->value];
    if (contexts[link->index].category == category)
      value = category == TEMPER_CATEGORY_TIME ? 0 : self->agent->row[atom->elsewhere];
  }
  return value;
}

static double
score_contexts (const TemperScales *self, const TemperAtom *atom)
{
  TemperPartial partials[TEMPER_N_CATEGORIES];
  int count = 0;
  bool is_wanting = false;

  for (TemperCategory i = 0; i < TEMPER_N_CATEGORIES; i++) {
    if (self->categories.criteria[i].share > 0) {
      partials[count] = (TemperPartial){ (int)i, suitability (self, atom, i) };
      is_wanting |= partials[count++].value < 1;
    }
  }
  return is_wanting ? temper_choquet (&self->categories, partials, count) : 1;
}

void
temper_scales_reweigh (const TemperScales *self, TemperAtomScore *score)
{
  score->will_score = score_wills (self, &self->agent->blueprint->repertoire->atoms[score->atom]);
  score->score = score->will_score * score->context_score;
}

bool
temper_atom_is_possible (const TemperAgent *agent, int index, TemperThingId *thing)
{
  const TemperAtom *atom = &agent->blueprint->repertoire->atoms[index];
  TemperVec place;

  *thing = atom->object ? evaluate (agent, atom->object).thing : TEMPER_NONE;
  return atom->is_enabled && (!atom->object || temper_agent_locate (agent, *thing, &place)) &&
         temper_agent_bars (agent)[index] <= temper_agent_improviser (agent)->n_choices;
}

TemperAtomScore
temper_scales_weigh (const TemperScales *self, int index)
{
  TemperAtomScore score = { .atom = index };

  if (temper_atom_is_possible (self->agent, index, &score.thing))
    score.context_score = score_contexts (self, &self->agent->blueprint->repertoire->atoms[index]);
  temper_scales_reweigh (self, &score);
  return score;
}
