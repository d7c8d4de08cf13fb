#pragma once

/* For changing a run in ways that its text does not foresee. */

#include "model/expr.h"

/* Gives every thing a row of settings of its own, before the model is shared. False, with nothing
 * changed, if that would be too many for the limit or for the memory. */
bool temper_model_part_rows (TemperModel *self);

/* NULL if a <set> could give the path this value, which may be NULL for any. Or else the cause and
 * mend as a new string. */
char *temper_scope_change_problem (const TemperScope *scope, const TemperExpr *changed,
                                   const char *new_value);
