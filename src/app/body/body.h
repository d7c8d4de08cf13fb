#pragma once

#include "app/session/session.h"

/* The inspector's Body tab: MAGE's needs and constants, above the sliders that any thing has. */

GtkWidget *temper_body_page_new (TemperSession *session, TemperThingId thing);
void temper_body_page_outline (GString *outline, const TemperThing *thing);
bool temper_body_page_leads (const TemperThing *thing);

/* Its pieces, which know their agent by name. */

/* A need's gauge. A second one is titled with its agent's name. */
GtkWidget *temper_need_view_new (TemperSession *session, const char *agent, TemperUrge urge,
                                 bool is_second);

/* Whether it sleeps, or else how hard it works. */
GtkWidget *temper_activity_label_new (TemperSession *session, const char *agent);

/* The physique, and then the other settings of <body> in folds. */
void temper_body_add_settings (GtkBox *page, TemperSession *session, const char *agent);

/* A choice among the kinds that have a body, and a button that saves its own as one. */
GtkWidget *temper_needs_profile_new (TemperSession *session, TemperThingId agent);
