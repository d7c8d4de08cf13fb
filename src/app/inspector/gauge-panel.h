#pragma once

#include "app/session/session.h"

/* An agent's gauges, each with sliders that fold out, and beside each the pinned agent's. */
GtkWidget *temper_gauge_panel_new (TemperSession *session, TemperThingId agent);
void temper_gauge_panel_outline (GString *outline, const TemperThing *agent);

/* The same for the wills of an agent that has a repertoire. */
GtkWidget *temper_will_panel_new (TemperSession *session, TemperThingId agent);
