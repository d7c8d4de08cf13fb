#pragma once

/* The library form names our domain in every call, so an embedding program keeps its own. */
#include "config.h"

#include <glib/gi18n-lib.h>

/* For the programs' main(): takes the user's locale and finds the translations. */
void temper_i18n_init (void);
