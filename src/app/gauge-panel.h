#pragma once

#include "app/session.h"

/* An agent's gauges, each with sliders that fold out, and beside each the pinned agent's. Unfolded
 * holds the names of those that are open; the panel keeps it up to date. */
GtkWidget *temper_gauge_panel_new (TemperSession *session, TemperThingId agent,
                                   TemperThingId pinned, GHashTable *unfolded);
