#pragma once

#include "scenario/node.h"

/* Lays a declaration over what it inherits. The result shares unchanged children with both. */
TemperNode *temper_node_merge (TemperArena *arena, const TemperNode *inherited,
                               const TemperNode *own, TemperDiagnostics *diagnostics);

/* A copy that shares nothing which can be changed. */
TemperNode *temper_node_copy (TemperArena *arena, const TemperNode *node);
