#pragma once

#include "app/session/session.h"

/* The parent's children of one element, under a heading with a button to add one. Each can be
 * switched off or removed, and folds out to a form. Addresses are copied with their names. */
GtkWidget *temper_part_list_new (TemperSession *session, const TemperAddress *parent,
                                 TemperElement element);

/* The concerns of other kinds, to tick for this agent. */
GtkWidget *temper_offer_list_new (TemperSession *session, const char *agent);

/* The text of the scenario's <notes>. */
GtkWidget *temper_notes_editor_new (TemperSession *session);
