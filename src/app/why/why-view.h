#pragma once

#include "app/session/session.h"

/* Adds the Why tab to a stack, and to the window the actions that open it:
 *
 *   "win.why"      with an event's id, or 0 for what the selected agent does at the playhead
 *   "win.why-not"  with the path of one of the selected agent's goals or plans, as "goal.eat" */
void temper_why_add_tab (GtkStack *tabs, GActionMap *window, TemperSession *session);
