#pragma once

#include "app/session.h"

/* The inspector's tab for an agent with a repertoire. */
GtkWidget *temper_wills_page_new (TemperSession *session, TemperThingId agent);
void temper_wills_page_outline (GString *outline, const TemperThing *agent);

/* In wills-views.c. They show the selected agent at the playhead. */
GtkWidget *temper_composite_view_new (TemperSession *session);
GtkWidget *temper_ranking_view_new (TemperSession *session, int n_atoms);

/* A button that gives the selected agent a small repertoire to build on. Hidden if it has one. */
GtkWidget *temper_repertoire_offer_new (TemperSession *session);
