#pragma once

#include "app/session/session.h"

/* The form of an expectation or a measure, to go in a popover, which it closes if that is removed.
 * The address goes by position, so that it outlasts a new name. */
GtkWidget *temper_probe_form_new (TemperSession *session, const TemperAddress *address);
