#pragma once

#include "scenario/loader.h"

/* The two passes over the <repertoire> of the draft being worked on. */
void temper_loader_declare_repertoire (TemperLoader *self, const TemperPart *part);
void temper_loader_compile_repertoire (TemperLoader *self, TemperScope *scope);
