#pragma once

#include "scenario/node.h"

/* The files of the built-in library, ending in NULL. They are read once, and every load on every
 * thread shares them, so nothing may change them. Their kinds are the first of any model's. */
TemperNode *const *temper_built_in_files (void);

/* Marks the appraisal rules that stand outside any kind. */
void temper_node_mark_standing_rules (TemperNode *root);
