#pragma once

#include "app/session/session.h"

/* The inspector's tab for an agent with a repertoire. */
GtkWidget *temper_wills_page_new (TemperSession *session, TemperThingId agent);
void temper_wills_page_outline (GString *outline, const TemperThing *agent);

/* In wills-views.c. They show the selected agent at the playhead. */
GtkWidget *temper_composite_view_new (TemperSession *session);
GtkWidget *temper_ranking_view_new (TemperSession *session, int n_atoms);
