#pragma once

#include "app/session.h"

/* A row for each attribute that an element can have, from the settings table. It shows what is
 * inherited, and follows the document. The address is copied with its names. */
GtkWidget *temper_form_new (TemperSession *session, const TemperAddress *address);
