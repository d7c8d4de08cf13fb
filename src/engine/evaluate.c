#include "base/random.h"
#include "engine/knowledge.h"
#include "engine/mind.h"
#include "engine/smell.h"

/* A setting's formula may read other settings. These bound what one reading can set off. */
enum { DEEPEST_FORMULA = 16, MOST_FORMULA_READS = 1000 };

static double
fault (const TemperContext *context, TemperFaultKind kind, const TemperExpr *expr)
{
  if (context->sim->fault.kind == TEMPER_FAULT_NONE)
    context->sim->fault =
        (TemperFault){ kind, context->agent ? context->agent->id : TEMPER_NONE, expr->place };
  return 0;
}

TemperValue
temper_evaluate_nested (const TemperContext *context, const TemperExpr *expr)
{
  TemperSim *sim = context->sim;

  if (sim->formula_depth == 0)
    sim->formula_reads = 0;
  if (sim->formula_depth > DEEPEST_FORMULA || ++sim->formula_reads > MOST_FORMULA_READS)
    return temper_number (fault (context, TEMPER_FAULT_CIRCLE, expr));

  sim->formula_depth++;
  const TemperValue value = temper_evaluate (context, expr);
  sim->formula_depth--;
  return value;
}

double
temper_formula (const TemperContext *context, TemperSlot slot)
{
  const TemperSlotInfo *info = &context->agent->blueprint->slots[slot];

  if (!info->formula)
    return info->follows != TEMPER_NONE ? temper_setting (context, info->follows) : NAN;

  const double value = temper_evaluate_nested (context, info->formula).number;
  const TemperSettingInfo *setting = temper_setting_info (info->setting);
  return temper_clamp (value, setting->low, setting->high);
}

bool
temper_find_owner (const TemperContext *context, const TemperExpr *expr, TemperAgent *owner)
{
  const TemperThingId self = context->agent ? context->agent->id : TEMPER_NONE;
  const TemperThingId thing = expr->owner ? temper_evaluate (context, expr->owner).thing : self;

  if (thing == TEMPER_NONE)
    return false;
  *owner = context->agent && thing == self
               ? *context->agent
               : temper_agent_in (context->sim, context->sim->others, thing);
  return true;
}

bool
temper_find_ref (const TemperAgent *owner, const TemperExpr *read, TemperRef *ref)
{
  *ref = read->ref;
  return !read->is_late || temper_blueprint_resolve (owner->blueprint, read->tail, ref);
}

TemperThingId
temper_evaluate_for (const TemperContext *context, const TemperAgent *observer,
                     const TemperExpr *argument)
{
  if (argument->op == TEMPER_OP_NEAREST)
    return temper_agent_nearest (observer, argument->index);
  return temper_evaluate (context, argument).thing;
}

static TemperValue
evaluate_read (const TemperContext *context, const TemperAgent *owner, const TemperExpr *expr)
{
  TemperRef ref;

  if (!temper_find_ref (owner, expr, &ref))
    return temper_number (0);
  if (expr->left && ref.reading == TEMPER_READING_LEVEL)
    return temper_number (
        temper_gauge_about (owner, ref.index, temper_evaluate_for (context, owner, expr->left))
            ->level);
  return temper_read (owner, ref);
}

/* An argument that is a kind matches any of it; otherwise it matches the one thing. */
typedef struct {
  const TemperModel *model;
  int kind;
  TemperThingId thing;
} Wanted;

static Wanted
wanted_by (const TemperContext *context, const TemperExpr *argument)
{
  if (argument->op == TEMPER_OP_NEAREST)
    return (Wanted){ context->sim->model, argument->index, TEMPER_NONE };
  return (Wanted){ context->sim->model, TEMPER_NONE, temper_evaluate (context, argument).thing };
}

static bool
is_wanted (const Wanted *wanted, TemperThingId thing)
{
  return wanted->kind == TEMPER_NONE ? thing == wanted->thing
                                     : temper_model_is_a (wanted->model, thing, wanted->kind);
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
    if (wanted.model && !is_wanted (&wanted, inbox[i].sender))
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

static TemperValue
evaluate_owned (const TemperContext *context, const TemperExpr *expr)
{
  TemperAgent owner;

  if (expr->op == TEMPER_OP_DISTANCE && !expr->owner && !context->agent)
    return temper_number (true_distance (context, expr));
  if (expr->op == TEMPER_OP_INSIDE && !expr->owner && !context->agent)
    return temper_number (is_truly_inside (context, expr));
  if (!temper_find_owner (context, expr, &owner))
    return temper_number (expr->op == TEMPER_OP_DISTANCE ? INFINITY : 0);

  switch (expr->op) {
  case TEMPER_OP_READ:
    return evaluate_read (context, &owner, expr);
  case TEMPER_OP_SEES:
    return temper_number (temper_find_sensed (context, &owner, expr, TEMPER_SEEN) != NULL);
  case TEMPER_OP_SMELLS:
    return temper_number (temper_find_sensed (context, &owner, expr, TEMPER_SMELLED) != NULL);
  case TEMPER_OP_SCENT:
    return temper_number (temper_agent_sniff (&owner, expr->index).level);
  case TEMPER_OP_INSIDE:
    return temper_number (is_believed_inside (context, &owner, expr));
  case TEMPER_OP_DISTANCE:
    return temper_number (believed_distance (context, &owner, expr));
  default:
    break;
  }

  const TemperDelivery *heard = temper_find_heard (context, &owner, expr);
  return heard && expr->op == TEMPER_OP_SENDER ? temper_thing (heard->sender)
                                               : temper_number (heard != NULL);
}

static double
calculate (const TemperContext *context, const TemperExpr *expr, double a, double b)
{
  switch (expr->op) {
  case TEMPER_OP_ADD:
    return a + b;
  case TEMPER_OP_SUBTRACT:
    return a - b;
  case TEMPER_OP_MULTIPLY:
    return a * b;
  case TEMPER_OP_DIVIDE:
    return b == 0 ? fault (context, TEMPER_FAULT_DIVISION, expr) : a / b;
  case TEMPER_OP_MIN:
    return MIN (a, b);
  case TEMPER_OP_MAX:
    return MAX (a, b);
  case TEMPER_OP_BELOW:
    return temper_above (b, a);
  case TEMPER_OP_ABOVE:
    return temper_above (a, b);
  case TEMPER_OP_AT_LEAST:
    return temper_at_least (a, b);
  case TEMPER_OP_AT_MOST:
    return temper_at_least (b, a);
  default:
    return temper_equal (a, b);
  }
}

static double
evaluate_binary (const TemperContext *context, const TemperExpr *expr)
{
  const TemperValue left = temper_evaluate (context, expr->left);
  const TemperValue right = temper_evaluate (context, expr->right);

  if (expr->op == TEMPER_OP_IS && left.thing != right.thing)
    return 0;

  /* Unknown distances are infinite, and nothing times one of them should be nothing. */
  const double result = calculate (context, expr, left.number, right.number);
  return isnan (result) ? 0 : result;
}

/* The same on every evaluation until the agent takes another step, so that asking changes nothing.
 */
static double
draw (const TemperContext *context, const TemperExpr *expr)
{
  const TemperSim *sim = context->sim;
  const TemperAgent *agent = context->agent;
  const guint64 who = agent ? sim->model->things[agent->id].name_hash : 0;
  const guint64 steps =
      agent && agent->blueprint->is_agent ? temper_agent_mind (agent)->steps_taken : 0;
  const guint64 about =
      context->target != TEMPER_NONE ? sim->model->things[context->target].name_hash : 0;

  return temper_random (sim->header->seed, who, TEMPER_DRAW_EXPRESSION, sim->header->tick,
                        about + (steps << 32) + expr->index);
}

static TemperValue
evaluate_appraised (const TemperAppraised *appraised, TemperOp op)
{
  if (!appraised)
    return temper_number (0);
  if (op == TEMPER_OP_ACTOR || op == TEMPER_OP_OWNER)
    return temper_thing (op == TEMPER_OP_ACTOR ? appraised->actor : appraised->owner);
  if (op == TEMPER_OP_PRAISEWORTHINESS)
    return temper_number (appraised->praiseworthiness);
  return temper_number (op == TEMPER_OP_IMPORTANCE ? appraised->importance : appraised->likelihood);
}

TemperValue
temper_evaluate (const TemperContext *context, const TemperExpr *expr)
{
  switch (expr->op) {
  case TEMPER_OP_NUMBER:
    return temper_number (expr->number);
  case TEMPER_OP_TIME:
    return temper_number (temper_sim_time (context->sim));
  case TEMPER_OP_CLOCK:
    return temper_number (
        fmod (context->sim->model->clock + temper_sim_time (context->sim), 86400));
  case TEMPER_OP_RANDOM:
    return temper_number (draw (context, expr));
  case TEMPER_OP_WIND:
    return temper_number (temper_wind_read (context->sim, expr));
  case TEMPER_OP_THING:
    return temper_thing (expr->index);
  case TEMPER_OP_NEAREST:
    return temper_thing (context->agent ? temper_agent_nearest (context->agent, expr->index)
                                        : TEMPER_NONE);
  case TEMPER_OP_LOCAL:
    return temper_thing (context->locals ? context->locals[expr->index] : TEMPER_NONE);
  case TEMPER_OP_SELF:
    return temper_thing (context->agent ? context->agent->id : TEMPER_NONE);
  case TEMPER_OP_TARGET:
    return temper_thing (context->target);
  case TEMPER_OP_IMPORTANCE:
  case TEMPER_OP_LIKELIHOOD:
  case TEMPER_OP_ACTOR:
  case TEMPER_OP_OWNER:
  case TEMPER_OP_PRAISEWORTHINESS:
    return evaluate_appraised (context->appraised, expr->op);
  case TEMPER_OP_READ:
  case TEMPER_OP_SEES:
  case TEMPER_OP_SMELLS:
  case TEMPER_OP_HEARS:
  case TEMPER_OP_TOLD:
  case TEMPER_OP_SENDER:
  case TEMPER_OP_SCENT:
  case TEMPER_OP_INSIDE:
  case TEMPER_OP_DISTANCE:
    return evaluate_owned (context, expr);
  case TEMPER_OP_NEGATE:
    return temper_number (-temper_evaluate (context, expr->left).number);
  case TEMPER_OP_ABS:
    return temper_number (fabs (temper_evaluate (context, expr->left).number));
  case TEMPER_OP_NOT:
    return temper_number (!temper_is_true (context, expr->left));
  case TEMPER_OP_AND:
    return temper_number (temper_is_true (context, expr->left) &&
                          temper_is_true (context, expr->right));
  case TEMPER_OP_OR:
    return temper_number (temper_is_true (context, expr->left) ||
                          temper_is_true (context, expr->right));
  default:
    return temper_number (evaluate_binary (context, expr));
  }
}
