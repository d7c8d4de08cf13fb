#pragma once

#include "app/session/session.h"

/* The inspector's page for an agent's mind: what is in it now, or the forms of its parts. */
GtkWidget *temper_mind_tab_new (TemperSession *session, TemperThingId agent);

/* The selected agent's goals, intentions and beliefs at the playhead. */
GtkWidget *temper_mind_view_new (TemperSession *session);

/* A button for the transport bar, which sets what playback pauses at. */
GtkWidget *temper_pause_menu_new (TemperSession *session);

/* Moves the playhead on to a time, unless something to pause at comes first; then it is false. */
bool temper_pause_menu_play_to (GtkWidget *menu, double seconds);

/* To the selected agent's next crossing of a threshold, or with a negative way, the previous. */
void temper_pause_menu_jump (GtkWidget *menu, int way);

/* A button for the header bar that lists the lint's findings, and shows only if there are any. */
GtkWidget *temper_hints_button_new (TemperSession *session);

/* The latest findings, which may be those of an earlier text. The session emits "judged" when they
 * change. */
const TemperDiagnostics *temper_hints_of (TemperSession *session);
bool temper_hints_are_current (TemperSession *session);
