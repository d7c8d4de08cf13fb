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

G_NO_INLINE static TemperValue
evaluate_read (const TemperContext *context, const TemperExpr *expr)
{
  TemperAgent other;
  const TemperAgent *owner = temper_owner_of (context, expr, &other);
  TemperRef ref;

  if (!owner || !temper_find_ref (owner, expr, &ref))
    return temper_number (0);
  if (expr->left && ref.reading == TEMPER_READING_LEVEL)
    return temper_number (
        temper_gauge_about (owner, ref.index, temper_evaluate_for (context, owner, expr->left))
            ->level);
  return temper_read (owner, ref);
}

static inline bool
is_plain_read (const TemperContext *context, const TemperExpr *read)
{
  return !read->owner && !read->left && !read->is_late && context->agent;
}

/* Most operands are numbers or the agent's own readings, which this takes without a call. */
G_ALWAYS_INLINE static inline TemperValue
operand (const TemperContext *context, const TemperExpr *expr)
{
  if (expr->op == TEMPER_OP_NUMBER)
    return temper_number (expr->number);
  if (expr->op == TEMPER_OP_LIKELIHOOD && context->appraised)
    return temper_number (context->appraised->likelihood);
  if (expr->op == TEMPER_OP_READ && is_plain_read (context, expr))
    return temper_read (context->agent, expr->ref);
  return temper_evaluate (context, expr);
}

static inline double
combine (const TemperContext *context, const TemperExpr *expr, double a, double b)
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
  default:
    return MAX (a, b);
  }
}

G_NO_INLINE static TemperValue
calculate (const TemperContext *context, const TemperExpr *expr)
{
  const double left = operand (context, expr->left).number;
  const double result = combine (context, expr, left, operand (context, expr->right).number);

  /* Unknown distances are infinite, and nothing times one of them should be nothing. */
  return temper_number (isnan (result) ? 0 : result);
}

G_NO_INLINE static bool
compare (const TemperContext *context, const TemperExpr *expr)
{
  const TemperValue left = operand (context, expr->left);
  const TemperValue right = operand (context, expr->right);

  switch (expr->op) {
  case TEMPER_OP_BELOW:
    return temper_above (right.number, left.number);
  case TEMPER_OP_ABOVE:
    return temper_above (left.number, right.number);
  case TEMPER_OP_AT_LEAST:
    return temper_at_least (left.number, right.number);
  case TEMPER_OP_AT_MOST:
    return temper_at_least (right.number, left.number);
  default:
    return left.thing == right.thing && temper_equal (left.number, right.number);
  }
}

bool
temper_is_true (const TemperContext *context, const TemperExpr *expr)
{
  if (expr->op >= TEMPER_OP_BELOW)
    return compare (context, expr);
  if (expr->op == TEMPER_OP_AND)
    return temper_is_true (context, expr->left) && temper_is_true (context, expr->right);
  if (expr->op == TEMPER_OP_OR)
    return temper_is_true (context, expr->left) || temper_is_true (context, expr->right);
  if (expr->op == TEMPER_OP_NOT)
    return !temper_is_true (context, expr->left);
  return !temper_equal (operand (context, expr).number, 0);
}

/* The same on every evaluation until the agent takes another step, so that asking changes nothing.
 */
G_NO_INLINE static double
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
        temper_remainder (context->sim->model->clock + temper_sim_time (context->sim), 86400));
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
    return is_plain_read (context, expr) ? temper_read (context->agent, expr->ref)
                                         : evaluate_read (context, expr);
  case TEMPER_OP_SEES:
  case TEMPER_OP_SMELLS:
  case TEMPER_OP_HEARS:
  case TEMPER_OP_TOLD:
  case TEMPER_OP_SENDER:
  case TEMPER_OP_SCENT:
  case TEMPER_OP_INSIDE:
  case TEMPER_OP_DISTANCE:
    return temper_evaluate_sense (context, expr);
  case TEMPER_OP_NEGATE:
    return temper_number (-temper_evaluate (context, expr->left).number);
  case TEMPER_OP_ABS:
    return temper_number (fabs (temper_evaluate (context, expr->left).number));
  case TEMPER_OP_ADD:
  case TEMPER_OP_SUBTRACT:
  case TEMPER_OP_MULTIPLY:
  case TEMPER_OP_DIVIDE:
  case TEMPER_OP_MIN:
  case TEMPER_OP_MAX:
    return calculate (context, expr);
  default:
    return temper_number (temper_is_true (context, expr));
  }
}
