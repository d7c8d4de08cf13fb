#pragma once

#include "scenario/node.h"

/* Lays a declaration over what it inherits. The result shares unchanged children with both. */
TemperNode *temper_node_merge (TemperArena *arena, const TemperNode *inherited,
                               const TemperNode *own, TemperDiagnostics *diagnostics);

/* A copy that shares nothing which can be changed. */
TemperNode *temper_node_copy (TemperArena *arena, const TemperNode *node);

TemperNode *temper_repertoire_merge (TemperArena *arena, const TemperNode *inherited,
                                     const TemperNode *own, TemperDiagnostics *diagnostics);

/* For a part that is not inherited. */
void temper_node_warn_of_empty_switch (const TemperNode *node, TemperDiagnostics *diagnostics);
