#pragma once

#include "paint/chart/chart.h"

/* Charts with a panel for each quantity: a body's levels in their own units over their zones, its
 * grades in lanes, and intensities from 0 to 1. */

/* Adds a channel to the panel of its quantity, or to a new one below the others. The zones are
 * those of a panel's first series, by its settings in the sim or, if that is NULL, at the start. */
void temper_chart_add_by_quantity (TemperChart *self, TemperThingId agent, int channel,
                                   TemperSim *sim);

/* Likewise all that an agent has of one quantity, apart from what only helps to draw the rest. */
void temper_chart_add_quantity (TemperChart *self, TemperThingId agent, TemperQuantity quantity);

/* Whether a second body's line can be read in the first's panel. Water moves by a hundredth of
 * itself, so two bodies of different sizes would flatten each other. */
bool temper_quantity_is_comparable (TemperQuantity quantity, const TemperModel *model,
                                    TemperThingId first, TemperThingId second);
