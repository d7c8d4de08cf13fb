#pragma once

#include "app/session/session.h"

/* Controls that say whom a page is about, and whom a change is for. */

/* A drop-down that selects an agent. */
GtkWidget *temper_agent_chooser_new (TemperSession *session, const char *name);

/* Lists the agents of the session's run in the file's order, or those that pass the test if that is
 * not NULL. Of a crowd it lists only the first, and the one shown. */
void temper_agent_chooser_show (GtkWidget *chooser, TemperThingId shown,
                                bool (*is_listed) (const TemperThing *agent));

/* “Only Max” or “Every dog”, each shortened to about so many characters. */
GtkWidget *temper_reach_pair_new (TemperSession *session, int n_chars);

/* Call it on "run-changed" and "chose". It hides for a thing that has no kind. */
void temper_reach_pair_show (GtkWidget *pair, TemperThingId thing);
