#pragma once

#include "app/session/session.h"

/* The inspector's tabs of forms. Each follows the document for as long as its thing keeps
 * its name. */

GtkWidget *temper_mind_page_new (TemperSession *session, TemperThingId agent);
void temper_mind_page_outline (GString *outline, const TemperThing *agent);
GtkWidget *temper_details_page_new (TemperSession *session, TemperThingId thing);
GtkWidget *temper_scenario_page_new (TemperSession *session);

/* Buttons that save a declaration as a kind, and that reset all of it. */
GtkWidget *temper_kind_bar_new (TemperSession *session, const TemperAddress *thing);

/* A button that saves the settings of a declaration's body as a kind. */
GtkWidget *temper_body_saver_new (TemperSession *session, const TemperAddress *agent);

/* A heading, a line of help, and a button that gives the selected agent such an element. */
GtkWidget *temper_part_offer_new (TemperSession *session, TemperElement element,
                                  const char *heading, const char *help, const char *action);
