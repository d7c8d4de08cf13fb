#pragma once

#include "model/expr.h"

/* Takes a name in any case. TEMPER_NONE, with the cause and mend in problem unless that is NULL. */
int temper_model_find_scent (const TemperModel *self, const char *name, char **problem);

/* For the paths world.wind.speed and scent.fear.fade, and their like. NULL for any other. */
TemperExpr *temper_scope_resolve_air (TemperScope *scope, char **words);
