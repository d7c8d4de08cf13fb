#pragma once

#include "scenario/loader.h"

/* Those of the scenario and its includes. A built-in one is read only if an amygdala names it. */
void temper_loader_read_networks (TemperLoader *self);

/* For the draft being worked on, once its gauges are declared. */
void temper_loader_declare_amygdala (TemperLoader *self, const TemperPart *part);
