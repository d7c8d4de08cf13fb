#pragma once

#include "scenario/heritage.h"

/* Gives an agent a small repertoire, with a goal and a plan that improvise from it when there is
 * nothing else to do. One that it has switched off is switched on instead. */
bool temper_edit_add_repertoire (TemperEdit *self, const TemperModel *model,
                                 const TemperAddress *agent);
