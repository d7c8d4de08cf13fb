#pragma once

#include <glib.h>

/* A valid scenario, as a new string. The same seed always gives the same text. */
char *random_scenario_new (guint32 seed);
