#pragma once

#include "scenario/node.h"

/* The elements of a well-formed source with their text, before any meaning is given to them. */
TemperNode *temper_xml_parse (TemperArena *arena, const TemperSource *source,
                              TemperDiagnostics *diagnostics);
