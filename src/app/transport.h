#pragma once

#include "app/session/session.h"

/* Play, step and scrub, with the run's seed and duration. */
#define TEMPER_TYPE_TRANSPORT (temper_transport_get_type ())
G_DECLARE_FINAL_TYPE (TemperTransport, temper_transport, TEMPER, TRANSPORT, GtkBox)

GtkWidget *temper_transport_new (TemperSession *session);
void temper_transport_toggle (TemperTransport *self);
void temper_transport_step (TemperTransport *self, int ticks);
void temper_transport_jump (TemperTransport *self, int way); /* to a crossing of a threshold */
void temper_transport_rewind (TemperTransport *self);
