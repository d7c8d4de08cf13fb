#pragma once

#include "app/session/session.h"

/* A slider from -100 to 100 that is drawn as a bar from its middle, in an agent's colour.
 *
 * Signals: "turned" when the user has moved it, and "cleared" for Delete or a secondary click. */
#define TEMPER_TYPE_SIGNED_SCALE (temper_signed_scale_get_type ())
G_DECLARE_FINAL_TYPE (TemperSignedScale, temper_signed_scale, TEMPER, SIGNED_SCALE, GtkScale)

/* The unit follows its number, and must outlast it. */
GtkWidget *temper_signed_scale_new (TemperSession *session, const char *agent, const char *unit);

/* Shows the scenario's value, unless the user is ahead of it. */
void temper_signed_scale_show (TemperSignedScale *self, double value, bool stands_out, bool is_own);

const char *temper_signed_scale_get_agent (TemperSignedScale *self);
TemperSession *temper_signed_scale_get_session (TemperSignedScale *self);
