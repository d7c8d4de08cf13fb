#pragma once

#include "app/session/session.h"

/* One agent's gauge, live, with marks that can be dragged. It takes the two by name. */
GtkWidget *temper_gauge_bar_view_new (TemperSession *session, const char *agent, const char *gauge);

/* The emotion, need or will that a bar would show for this path. NULL if there is none. */
const TemperPart *temper_gauge_bar_part (const TemperBlueprint *blueprint, const char *path);
