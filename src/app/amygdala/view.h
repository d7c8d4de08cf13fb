#pragma once

#include "app/session/session.h"

/* Adds the Amygdala page to the benches. It is offered only while some agent has an amygdala. */
void temper_amygdala_bench_add (GtkStack *benches, TemperSession *session);

/* For the inspector: the form of an agent's amygdala, or a button that gives it one. */
GtkWidget *temper_amygdala_details_new (TemperSession *session, const TemperAddress *agent);

/* Likewise: the wind, and each scent that something gives off. */
GtkWidget *temper_air_details_new (TemperSession *session);
