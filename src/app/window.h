#pragma once

#include <adwaita.h>

#include "app/transport.h"

#define TEMPER_TYPE_WINDOW (temper_window_get_type ())
G_DECLARE_FINAL_TYPE (TemperWindow, temper_window, TEMPER, WINDOW, AdwApplicationWindow)

TemperWindow *temper_window_new (GtkApplication *application);
TemperDocument *temper_window_get_document (TemperWindow *self);
TemperTransport *temper_window_get_transport (TemperWindow *self);

/* In window-actions.c: the named actions and their keys. */
void temper_window_add_actions (TemperWindow *self);

/* Says why if the file cannot be read. */
bool temper_window_open (TemperWindow *self, const char *path);
