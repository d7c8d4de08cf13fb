#pragma once

#include "app/session.h"

/* The inspector's tabs besides the gauges. Each follows the document for as long as its thing keeps
 * its name. */

GtkWidget *temper_mind_page_new (TemperSession *session, TemperThingId agent);
GtkWidget *temper_body_page_new (TemperSession *session, TemperThingId thing);
GtkWidget *temper_details_page_new (TemperSession *session, TemperThingId thing);
GtkWidget *temper_scenario_page_new (TemperSession *session);

/* Buttons that save a declaration as a kind, and that reset all of it. */
GtkWidget *temper_kind_bar_new (TemperSession *session, const TemperAddress *thing);
