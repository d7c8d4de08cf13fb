/* Bounds on what an expression can come to in any run. When in doubt they are wider. */

#include "insight/lint/linter.h"

#define ANYTHING ((TemperSpan){ -INFINITY, INFINITY })
#define NOT_NEGATIVE ((TemperSpan){ 0, INFINITY })
#define EITHER ((TemperSpan){ 0, 1 })

static TemperSpan
exactly (double number)
{
  return (TemperSpan){ number, number };
}

static TemperSpan
truth (bool is_sure, bool is_impossible)
{
  return (TemperSpan){ is_sure, !is_impossible };
}

bool
temper_linter_is_changed (const TemperLinter *self, const TemperPart *part, const char *word)
{
  g_autofree char *path = g_strconcat (part->path, *word && *part->path ? "." : "", word, NULL);
  g_autofree char *key = temper_name_fold (path);

  return g_hash_table_contains (self->changed, key);
}

bool
temper_linter_lacks_sense (const TemperLinter *self, TemperOp sense)
{
  const TemperBlueprint *blueprint = self->blueprint;
  const TemperSlotInfo *range = &blueprint->slots[sense == TEMPER_OP_SEES     ? blueprint->sight
                                                  : sense == TEMPER_OP_SMELLS ? blueprint->smell
                                                                              : blueprint->hearing];
  g_autofree char *path = g_strconcat ("senses.", temper_setting_name (range->setting), NULL);

  return range->value == 0 && !g_hash_table_contains (self->changed, path);
}

/* A message goes into the belief of its name. */
static TemperSpan
span_of_belief (const TemperLinter *self, const TemperBelief *belief)
{
  if (temper_linter_is_changed (self, belief->part, "") ||
      g_hash_table_contains (self->uttered, &belief->word))
    return ANYTHING;
  if (belief->start && belief->start->op == TEMPER_OP_THING)
    return EITHER;
  return exactly (belief->start ? belief->start->number : 0);
}

static TemperSpan
span_of_read (const TemperLinter *self, const TemperExpr *read)
{
  const TemperBlueprint *blueprint = self->blueprint;
  const bool is_own = !read->owner;

  if (read->is_late)
    return ANYTHING;
  switch (read->ref.reading) {
  case TEMPER_READING_LEVEL:
    return (TemperSpan){ 0, is_own && self->ceilings ? self->ceilings[read->ref.index] : 1 };
  case TEMPER_READING_ON:
    return EITHER;
  case TEMPER_READING_GRADE:
    return (TemperSpan){ 0, TEMPER_TOP_GRADE };
  case TEMPER_READING_ACHIEVED:
  case TEMPER_READING_FAILED:
    return NOT_NEGATIVE;
  case TEMPER_READING_VALUE:
    return is_own ? span_of_belief (self, &blueprint->beliefs[read->ref.index]) : ANYTHING;
  default:
    return ANYTHING;
  }
}

static bool
is_absent (const TemperLinter *self, const TemperExpr *thing)
{
  return thing->op == TEMPER_OP_NEAREST && self->model->kinds[thing->index].n_things == 0 &&
         temper_linter_is_in_scenario (self, thing->place);
}

static TemperSpan
span_of_sense (const TemperLinter *self, const TemperExpr *call)
{
  return truth (false, (!call->owner && temper_linter_lacks_sense (self, call->op)) ||
                           (call->left && is_absent (self, call->left)));
}

/* Nothing times an unknown distance is nothing, as in a run. */
static double
times (double a, double b)
{
  return a == 0 || b == 0 ? 0 : a * b;
}

static TemperSpan
multiply (TemperSpan a, TemperSpan b)
{
  const double corners[] = { times (a.low, b.low), times (a.low, b.high), times (a.high, b.low),
                             times (a.high, b.high) };

  return (TemperSpan){ fmin (fmin (corners[0], corners[1]), fmin (corners[2], corners[3])),
                       fmax (fmax (corners[0], corners[1]), fmax (corners[2], corners[3])) };
}

static TemperSpan
exceeds (TemperSpan a, TemperSpan b)
{
  return truth (temper_above (a.low, b.high), !temper_above (a.high, b.low));
}

static TemperSpan
negate (TemperSpan a)
{
  return truth (temper_span_is_false (a), temper_span_is_true (a));
}

static TemperSpan
span_of_binary (TemperOp op, TemperSpan a, TemperSpan b)
{
  switch (op) {
  case TEMPER_OP_AND:
    return truth (temper_span_is_true (a) && temper_span_is_true (b),
                  temper_span_is_false (a) || temper_span_is_false (b));
  case TEMPER_OP_OR:
    return truth (temper_span_is_true (a) || temper_span_is_true (b),
                  temper_span_is_false (a) && temper_span_is_false (b));
  case TEMPER_OP_ADD:
    return (TemperSpan){ a.low + b.low, a.high + b.high };
  case TEMPER_OP_SUBTRACT:
    return (TemperSpan){ a.low - b.high, a.high - b.low };
  case TEMPER_OP_MULTIPLY:
    return multiply (a, b);
  case TEMPER_OP_DIVIDE:
    return temper_span_is_true (b) ? multiply (a, (TemperSpan){ 1 / b.high, 1 / b.low }) : ANYTHING;
  case TEMPER_OP_MIN:
    return (TemperSpan){ fmin (a.low, b.low), fmin (a.high, b.high) };
  case TEMPER_OP_MAX:
    return (TemperSpan){ fmax (a.low, b.low), fmax (a.high, b.high) };
  case TEMPER_OP_ABOVE:
    return exceeds (a, b);
  case TEMPER_OP_BELOW:
    return exceeds (b, a);
  case TEMPER_OP_AT_MOST:
    return negate (exceeds (a, b));
  case TEMPER_OP_AT_LEAST:
    return negate (exceeds (b, a));
  default:
    return truth (false, temper_above (a.low, b.high) || temper_above (b.low, a.high));
  }
}

static TemperSpan
span_of_operator (const TemperLinter *self, const TemperExpr *expr)
{
  const TemperSpan left = temper_linter_span (self, expr->left);

  if (expr->op == TEMPER_OP_NOT)
    return negate (left);
  if (expr->op == TEMPER_OP_NEGATE)
    return (TemperSpan){ -left.high, -left.low };
  if (expr->op == TEMPER_OP_ABS)
    return (TemperSpan){ 0, fmax (-left.low, left.high) };

  const TemperSpan span = span_of_binary (expr->op, left, temper_linter_span (self, expr->right));
  return span.low <= span.high ? span : ANYTHING;
}

TemperSpan
temper_linter_span (const TemperLinter *self, const TemperExpr *expr)
{
  switch (expr->op) {
  case TEMPER_OP_NUMBER:
    return exactly (expr->number);
  case TEMPER_OP_TIME:
  case TEMPER_OP_DISTANCE:
    return NOT_NEGATIVE;
  case TEMPER_OP_CLOCK:
    return (TemperSpan){ 0, 86400 };
  case TEMPER_OP_RANDOM:
  case TEMPER_OP_TOLD:
  case TEMPER_OP_INSIDE:
    return EITHER;
  case TEMPER_OP_NEAREST:
    return truth (false, is_absent (self, expr));
  case TEMPER_OP_READ:
    return span_of_read (self, expr);
  case TEMPER_OP_SEES:
  case TEMPER_OP_SMELLS:
  case TEMPER_OP_HEARS:
    return span_of_sense (self, expr);
  default:
    return expr->op >= TEMPER_OP_NEGATE ? span_of_operator (self, expr) : ANYTHING;
  }
}

TemperSpan
temper_linter_slot_span (const TemperLinter *self, TemperSlot slot)
{
  const TemperSlotInfo *info = &self->blueprint->slots[slot];

  if (info->formula)
    return temper_linter_span (self, info->formula);
  if (isnan (info->value))
    return info->follows != TEMPER_NONE ? temper_linter_slot_span (self, info->follows) : ANYTHING;
  return exactly (info->value);
}
