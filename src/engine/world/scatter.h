#pragma once

#include "engine/world.h"

/* Puts every body where it starts. Those that the file does not place are drawn by the seed, and
 * drawn again while they stand in a wall or in another solid body. */
void temper_scatter (const TemperModel *model, guint64 seed, TemperBody *bodies);
