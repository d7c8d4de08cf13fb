/* What can be told of a compiled expression. */

#include "model/expr.h"

bool
temper_expr_may_be_thing (const TemperExpr *self)
{
  switch (self->op) {
  case TEMPER_OP_THING:
  case TEMPER_OP_NEAREST:
  case TEMPER_OP_LOCAL:
  case TEMPER_OP_SELF:
  case TEMPER_OP_TARGET:
  case TEMPER_OP_ACTOR:
  case TEMPER_OP_OWNER:
  case TEMPER_OP_SENDER:
    return true;
  case TEMPER_OP_READ:
    return temper_reading_info (self->ref.reading)->may_be_thing;
  default:
    return false;
  }
}

bool
temper_expr_reads (const TemperExpr *self, TemperRef ref)
{
  if (!self)
    return false;
  if (self->op == TEMPER_OP_READ && !self->owner && self->ref.reading == ref.reading &&
      self->ref.index == ref.index)
    return true;
  return temper_expr_reads (self->left, ref) || temper_expr_reads (self->right, ref);
}

bool
temper_expr_reads_gauge (const TemperExpr *self, int gauge)
{
  return temper_expr_reads (self, (TemperRef){ TEMPER_READING_LEVEL, gauge }) ||
         temper_expr_reads (self, (TemperRef){ TEMPER_READING_ON, gauge }) ||
         temper_expr_reads (self, (TemperRef){ TEMPER_READING_GRADE, gauge }) ||
         temper_expr_reads (self, (TemperRef){ TEMPER_READING_WINS, gauge });
}
