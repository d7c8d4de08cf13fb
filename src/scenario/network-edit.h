#pragma once

#include "model/amygdala.h"
#include "model/model.h"
#include "scenario/edit.h"

/* Writes a network into the text, and gives the name that it got as a new string; or NULL if the
 * text is not well-formed.
 *
 * For an agent, it takes the name and the place of the one that the agent's amygdala has, unless an
 * amygdala with other rules needs that. Then it gets a new name, which all with the agent's rules
 * are given. For TEMPER_NONE it keeps its own name. */
char *temper_edit_store_network (TemperEdit *edit, const TemperModel *model, TemperThingId agent,
                                 const TemperStoredNetwork *network);
