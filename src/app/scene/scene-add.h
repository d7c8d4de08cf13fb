#pragma once

#include "app/session/session.h"

/* Adding to the scene. Each is one step of undo, and selects what it adds; a refusal is shown in
 * the widget's window. A NULL place means some free spot. */

void temper_scene_add_kind (GtkWidget *widget, TemperSession *session, const char *name,
                            const TemperVec *place);
void temper_scene_add_place (GtkWidget *widget, TemperSession *session, TemperVec corner,
                             TemperVec opposite);

/* Copies the picture beside the scenario, unless it is there already, so that the two travel
 * together. */
void temper_scene_add_picture (GtkWidget *widget, TemperSession *session, const char *path,
                               bool is_agent, const TemperVec *place);

/* Takes the name of what the edit adds, which may be NULL. */
void temper_scene_commit_addition (GtkWidget *widget, TemperSession *session,
                                   const TemperEdit *edit, char *name);
