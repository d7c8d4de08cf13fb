#pragma once

#include "scenario/loader.h"

/* For the draft being worked on, once its gauges are declared. */
void temper_loader_declare_mood (TemperLoader *self, const TemperPart *part,
                                 const TemperPart *personality);
void temper_loader_declare_contagion (TemperLoader *self, const TemperNode *node);
void temper_loader_compile_contagions (TemperLoader *self, TemperScope *scope);
