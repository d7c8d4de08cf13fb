#pragma once

#include "app/session.h"

/* One agent's gauge, live, with marks that can be dragged. It takes the two by name. */
GtkWidget *temper_gauge_bar_view_new (TemperSession *session, const char *agent, const char *gauge);
