#pragma once

/* What a classroom needs of the window. */

#include "app/session/session.h"

/* Adds the action "win.present": full screen, large type, and no left side while it is on Scene. */
void temper_presentation_add (GtkApplicationWindow *window, GtkStack *benches);

/* A heading and the scenario's notes. Long notes take the room of the palette, and a button beside
 * the heading gives it back. */
GtkWidget *temper_notes_pane_new (TemperSession *session, GtkWidget *palette);

typedef struct {
  GtkWidget *transport, *inspector, *chart, *tabs, *switcher;
} TemperTourSights;

/* A bar that points out the parts of the window in turn, and the action "win.tour" that starts it.
 */
GtkWidget *temper_tour_new (GtkApplicationWindow *window, const TemperTourSights *sights);

/* Starts it, unless this user has had it before. */
void temper_tour_offer (GtkWidget *tour);
