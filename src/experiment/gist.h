#pragma once

#include "experiment/design.h"

/* A hash, as a new string, of all in a scenario that could change the results of a checked design.
 * It leaves out the seed, the design's own settings, comments, layout, notes and saved experiments.
 * NULL if the scenario lacks one of those settings. */
char *temper_gist (const TemperSubject *subject, const TemperDesign *design);
