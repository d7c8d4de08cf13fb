/* Motivational forces, and contests between them. */

#include "engine/motives.h"

#include "base/random.h"
#include "engine/mind.h"

static void
find_factors (const TemperAgent *agent, const TemperMotive *motive, double *factors)
{
  const TemperContext context = temper_context (agent, TEMPER_NONE);

  factors[TEMPER_ROLE_PRIMARY] = 1;
  factors[TEMPER_ROLE_SECONDARY] = temper_setting (&context, motive->secondary_gamma);
  factors[TEMPER_ROLE_OPPOSING] = -temper_setting (&context, motive->opposing_gamma);
}

double
temper_plan_force (const TemperAgent *agent, int plan)
{
  const TemperMotive *motive = agent->blueprint->plans[plan].motive;
  double factors[TEMPER_N_ROLES];

  if (!motive)
    return 0;
  find_factors (agent, motive, factors);
  return temper_murray_force (&agent->row[agent->blueprint->profile], motive->needs, factors);
}

GArray *
temper_sim_motive_terms (TemperSim *self, TemperThingId agent, int plan)
{
  const TemperAgent view = temper_agent (self, agent);
  const TemperMotive *motive = view.blueprint->plans[plan].motive;
  const TemperFault fault = self->fault;
  GArray *terms = g_array_new (FALSE, FALSE, sizeof (TemperMotiveTerm));
  double factors[TEMPER_N_ROLES];

  if (!motive)
    return terms;
  find_factors (&view, motive, factors);
  self->fault = fault;
  for (TemperRole role = 0; role < TEMPER_N_ROLES; role++) {
    for (int need = 0; need < TEMPER_N_MURRAY_NEEDS; need++) {
      const TemperMotiveTerm term = { temper_murray_setting (need), role,
                                      view.row[view.blueprint->profile + need], factors[role] };
      if (motive->needs[role] >> need & 1)
        g_array_append_val (terms, term);
    }
  }
  return terms;
}

/* The step by which the other's plan contests this one in turn, or NULL. */
static const TemperStep *
find_answer (const TemperAgent *own, int plan, const TemperAgent *other, int its_plan)
{
  for (int i = 0; i < other->blueprint->n_steps; i++) {
    const TemperStep *step = &other->blueprint->steps[i];
    TemperRef ref;
    if (step->element != TEMPER_ELEMENT_CONTEST || step->index != its_plan)
      continue;

    const TemperExpr *owner = step->value->owner;
    const bool may_mean_own =
        owner ? step->value->is_late || owner->index == own->id : own->id == other->id;
    if (may_mean_own && temper_find_ref (own, step->value, &ref) && ref.index == plan)
      return step;
  }
  return NULL;
}

static guint64
word_of (const TemperSim *sim, const TemperSide *side)
{
  const TemperThing *thing = &sim->model->things[side->agent];
  const TemperPart *plan = thing->blueprint->plans[side->plan].part;

  return thing->name_hash + 3 * temper_hash_text (plan->path ? plan->path : "");
}

/* It does not matter who asks, so two who contest each other see the same dice. */
static double
lot_of (const TemperSim *sim, const TemperSide *roller, const TemperSide *opponent)
{
  return temper_random (sim->header->seed, word_of (sim, roller), TEMPER_DRAW_DIE,
                        sim->header->tick, word_of (sim, opponent));
}

static TemperSide
side_of (const TemperAgent *agent, int plan, double die, double preset)
{
  return (TemperSide){ agent->id,
                       plan,
                       temper_plan_force (agent, plan),
                       (int)die,
                       isnan (preset) ? 0 : (int)preset,
                       !isnan (preset) };
}

static TemperContender
contender_of (const TemperSide *side)
{
  return side->is_preset ? (TemperContender){ side->force + side->roll, 0 }
                         : (TemperContender){ side->force, side->die };
}

static void
settle (const TemperSim *sim, TemperContest *contest)
{
  TemperSide *own = &contest->own;
  TemperSide *other = &contest->other;
  const double lot = lot_of (sim, own, other);
  const double its_lot = lot_of (sim, other, own);

  own->roll = own->is_preset ? own->roll : temper_murray_roll (own->die, lot);
  other->roll = other->is_preset ? other->roll : temper_murray_roll (other->die, its_lot);
  contest->chance =
      temper_murray_chance (contender_of (own), contender_of (other), contest->share_of_ties);
  if (!temper_equal (own->force + own->roll, other->force + other->roll))
    contest->wins = own->force + own->roll > other->force + other->roll;
  else if (contest->share_of_ties == 0.5)
    contest->wins = fmod (lot * 1048576, 1) > fmod (its_lot * 1048576, 1);
  else
    contest->wins = contest->share_of_ties > 0;
}

/* Where each is the one being opposed, a tie goes to the greater force, and then by lot. */
static void
face_each_other (const TemperAgent *agent, const TemperStep *step, const TemperAgent *other,
                 const TemperStep *answer, TemperContest *contest)
{
  /* As the other sees it, so that both come to one outcome. */
  const TemperAgent own = temper_agent_in (agent->sim, agent->sim->others, agent->id);

  contest->own = side_of (&own, step->index, own.row[step->die], other->row[answer->roll]);
  contest->other = side_of (other, answer->index, other->row[answer->die], own.row[step->roll]);
  contest->share_of_ties = temper_equal (contest->own.force, contest->other.force)
                               ? 0.5
                               : contest->own.force > contest->other.force;
}

static bool
hold_contest (const TemperContext *context, const TemperStep *step, TemperContest *contest)
{
  const TemperAgent *agent = context->agent;
  TemperAgent room;
  const TemperAgent *other = temper_owner_of (context, step->value, &room);
  TemperRef ref;

  if (!other || !temper_find_ref (other, step->value, &ref))
    return false;

  const TemperStep *answer = find_answer (agent, step->index, other, ref.index);
  if (answer)
    face_each_other (agent, step, other, answer, contest);
  else
    *contest = (TemperContest){
      side_of (agent, step->index, agent->row[step->die], NAN),
      side_of (other, ref.index, agent->row[step->die], agent->row[step->roll]),
    };
  settle (agent->sim, contest);
  return true;
}

bool
temper_step_contest (const TemperContext *context, TemperFrame *frame, const TemperStep *step)
{
  TemperContest contest;

  if (!hold_contest (context, step, &contest))
    return false;

  const TemperSide *other = &contest.other;
  TemperEvent event = temper_event (
      context->agent, contest.wins ? TEMPER_EVENT_CONTEST_WON : TEMPER_EVENT_CONTEST_LOST,
      step->part, other->agent, frame->plan_start);
  temper_event_set_value (&event, contest.own.force + contest.own.roll);
  event.rival = context->sim->model->things[other->agent].blueprint->plans[other->plan].part;
  event.rival_value = other->force + other->roll;
  frame->latest = temper_sim_emit (context->sim, &event);
  if (!contest.wins)
    frame->culprit = other->agent;
  return contest.wins;
}

/* Outside its plan, "target" is that of the goal, if the agent holds it. */
static bool
foresee_contest (const TemperAgent *agent, int step, TemperContest *contest)
{
  const TemperStep *steps = agent->blueprint->steps;
  const int goal = agent->blueprint->plans[steps[step].index].goal;
  TemperContext context = temper_context (agent, TEMPER_NONE);

  for (int i = agent->layout->first_intention[goal + 1] - 1;
       i >= agent->layout->first_intention[goal]; i--)
    if (temper_agent_intention (agent, i)->root != TEMPER_NONE || context.target == TEMPER_NONE)
      context.target = temper_agent_intention (agent, i)->target;
  return hold_contest (&context, &steps[step], contest);
}

double
temper_contest_chance (const TemperAgent *agent, int step)
{
  TemperContest contest;

  return step != TEMPER_NONE && foresee_contest (agent, step, &contest) ? contest.chance : 0;
}

bool
temper_sim_contest (TemperSim *self, TemperThingId agent, int step, TemperContest *contest)
{
  const TemperAgent view = temper_agent (self, agent);
  const TemperFault fault = self->fault;
  const bool is_held = foresee_contest (&view, step, contest);

  self->fault = fault;
  return is_held;
}
