#pragma once

#include "app/session/session.h"
#include "scenario/catalogue.h"

/* Calls func(view, listing). For words that match nothing, the listing has them as its text and no
 * title, so that any path or expression can still be typed. */
typedef void (*TemperPickFunc) (gpointer view, const TemperListing *listing);

/* A menu button that opens a searchable tree. The name is also its tooltip. */
GtkWidget *temper_picker_new (TemperSession *session, TemperCatalogueSort sort, const char *name,
                              TemperPickFunc func, gpointer view);
