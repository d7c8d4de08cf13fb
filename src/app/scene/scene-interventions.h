#pragma once

#include "app/session/session.h"

/* Writes a <set>, <stir> or <steer> into an <at> entry at the playhead, as one step of undo. */
void temper_intervene (TemperSession *session, const char *fragment);

/* A button that lists the run's interventions, to visit or remove them. Hidden while there are
 * none. */
GtkWidget *temper_intervention_menu_new (TemperSession *session);
