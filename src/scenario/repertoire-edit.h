#pragma once

#include "scenario/heritage.h"

/* Gives an agent a small repertoire, with a goal and a plan that improvise from it when there is
 * nothing else to do. */
bool temper_edit_add_repertoire (TemperEdit *self, TemperHeritage *heritage,
                                 const TemperAddress *agent);
