/* The functions of expressions that ask what is perceived, or where things are. */

#include "engine/knowledge.h"
#include "engine/mind.h"
#include "engine/smell.h"

TemperThingId
temper_evaluate_for (const TemperContext *context, const TemperAgent *observer,
                     const TemperExpr *argument)
{
  if (argument->op == TEMPER_OP_NEAREST)
    return temper_agent_nearest (observer, argument->index);
  return temper_evaluate (context, argument).thing;
}

/* An argument that is a kind matches any of it; otherwise it matches the one thing. */
typedef struct {
  const TemperKinship *kinship;
  int kind;
  TemperThingId thing;
} Wanted;

static Wanted
wanted_by (const TemperContext *context, const TemperExpr *argument)
{
  if (argument->op == TEMPER_OP_NEAREST)
    return (Wanted){ &context->sim->kinship, argument->index, TEMPER_NONE };
  return (Wanted){ &context->sim->kinship, TEMPER_NONE, temper_evaluate (context, argument).thing };
}

static inline bool
is_wanted (const Wanted *wanted, TemperThingId thing)
{
  return wanted->kind == TEMPER_NONE ? thing == wanted->thing
                                     : temper_kinship_is_a (wanted->kinship, thing, wanted->kind);
}

static bool
senses_any (const TemperContext *context, const TemperAgent *observer, const TemperExpr *call,
            TemperPerceptFlags flags)
{
  const Wanted wanted = wanted_by (context, call->left);
  int count = 0;
  const TemperPercept *percepts = temper_agent_percepts (observer, &count);

  for (int i = 0; i < count; i++)
    if (is_wanted (&wanted, percepts[i].thing) && (percepts[i].flags & flags))
      return true;
  return false;
}

const TemperPercept *
temper_find_sensed (const TemperContext *context, const TemperAgent *observer,
                    const TemperExpr *call, TemperPerceptFlags flags)
{
  const Wanted wanted = wanted_by (context, call->left);
  const TemperPercept *nearest = NULL;
  int count = 0;
  const TemperPercept *percepts = temper_agent_percepts (observer, &count);

  for (int i = 0; i < count; i++)
    if ((percepts[i].flags & flags) && is_wanted (&wanted, percepts[i].thing) &&
        (!nearest || temper_above (temper_agent_distance_to (observer, nearest->place),
                                   temper_agent_distance_to (observer, percepts[i].place))))
      nearest = &percepts[i];
  return nearest;
}

const TemperDelivery *
temper_find_heard (const TemperContext *context, const TemperAgent *observer,
                   const TemperExpr *call)
{
  const TemperSignalKind kind =
      call->op == TEMPER_OP_HEARS ? TEMPER_SIGNAL_SOUND : TEMPER_SIGNAL_MESSAGE;
  const TemperDelivery *nearest = NULL;
  int count = 0;
  const TemperDelivery *inbox = temper_agent_inbox (observer, &count);
  const Wanted wanted = call->left && count > 0 ? wanted_by (context, call->left) : (Wanted){ 0 };

  for (int i = 0; i < count; i++) {
    const TemperSignal *signal = inbox[i].signal;
    if (signal->kind != kind ||
        context->sim->model->things[inbox[i].sender].blueprint->steps[signal->step].word !=
            call->word)
      continue;
    if (wanted.kinship && !is_wanted (&wanted, inbox[i].sender))
      continue;
    if (!nearest || temper_above (temper_agent_distance_to (observer, nearest->signal->origin),
                                  temper_agent_distance_to (observer, signal->origin)))
      nearest = &inbox[i];
  }
  return nearest;
}

static double
believed_distance (const TemperContext *context, const TemperAgent *observer,
                   const TemperExpr *expr)
{
  TemperVec from = temper_agent_body (observer)->place;
  TemperVec to;

  if (!temper_agent_locate (observer, temper_evaluate_for (context, observer, expr->left), &to))
    return INFINITY;
  if (expr->right &&
      !temper_agent_locate (observer, temper_evaluate_for (context, observer, expr->right), &from))
    return INFINITY;
  return temper_ground_distance (&context->sim->model->ground, from, to);
}

static double
true_distance (const TemperContext *context, const TemperExpr *expr)
{
  const TemperThingId from = temper_evaluate (context, expr->left).thing;
  const TemperThingId to = temper_evaluate (context, expr->right).thing;
  const TemperBody *bodies = context->sim->stage.bodies;

  if (from == TEMPER_NONE || to == TEMPER_NONE)
    return INFINITY;
  return temper_ground_distance (&context->sim->model->ground, bodies[from].place,
                                 bodies[to].place);
}

static bool
lies_in (const TemperSim *sim, TemperVec point, TemperThingId place)
{
  if (!temper_model_is_place (sim->model, place))
    return false;

  const TemperBlueprint *shape = sim->model->things[place].blueprint;
  const TemperVec offset =
      temper_ground_offset (&sim->model->ground, sim->stage.bodies[place].place, point);
  return temper_at_least (shape->width / 2, fabs (offset.x)) &&
         temper_at_least (shape->height / 2, fabs (offset.y));
}

static bool
is_believed_inside (const TemperContext *context, const TemperAgent *observer,
                    const TemperExpr *expr)
{
  const TemperThingId thing =
      expr->right ? temper_evaluate_for (context, observer, expr->left) : observer->id;
  TemperVec point;

  return temper_agent_locate (observer, thing, &point) &&
         lies_in (context->sim, point,
                  temper_evaluate (context, expr->right ? expr->right : expr->left).thing);
}

static bool
is_truly_inside (const TemperContext *context, const TemperExpr *expr)
{
  const TemperThingId thing = temper_evaluate (context, expr->left).thing;

  return thing != TEMPER_NONE && lies_in (context->sim, context->sim->stage.bodies[thing].place,
                                          temper_evaluate (context, expr->right).thing);
}

TemperValue
temper_evaluate_sense (const TemperContext *context, const TemperExpr *expr)
{
  TemperAgent other;

  if (expr->op == TEMPER_OP_DISTANCE && !expr->owner && !context->agent)
    return temper_number (true_distance (context, expr));
  if (expr->op == TEMPER_OP_INSIDE && !expr->owner && !context->agent)
    return temper_number (is_truly_inside (context, expr));

  const TemperAgent *owner = temper_owner_of (context, expr, &other);
  if (!owner)
    return temper_number (expr->op == TEMPER_OP_DISTANCE ? INFINITY : 0);

  switch (expr->op) {
  case TEMPER_OP_SEES:
    return temper_number (senses_any (context, owner, expr, TEMPER_SEEN));
  case TEMPER_OP_SMELLS:
    return temper_number (senses_any (context, owner, expr, TEMPER_SMELLED));
  case TEMPER_OP_SCENT:
    return temper_number (temper_agent_sniff (owner, expr->index).level);
  case TEMPER_OP_INSIDE:
    return temper_number (is_believed_inside (context, owner, expr));
  case TEMPER_OP_DISTANCE:
    return temper_number (believed_distance (context, owner, expr));
  default:
    break;
  }

  const TemperDelivery *heard = temper_find_heard (context, owner, expr);
  return heard && expr->op == TEMPER_OP_SENDER ? temper_thing (heard->sender)
                                               : temper_number (heard != NULL);
}
