#pragma once

#include "scenario/node.h"

/* The elements of a well-formed source with their text, before any meaning is given to them.
 * Of one with very many mistakes it gives only the start, and sets is_cut. */
TemperNode *temper_xml_parse (TemperArena *arena, const TemperSource *source,
                              TemperDiagnostics *diagnostics, bool *is_cut);
