#pragma once

#include "app/session/session.h"

/* Makes each drag of a scale one step of undo, and leaves the wheel to the panel that it is in. */
void temper_slider_bind (GtkWidget *scale, TemperSession *session);

/* Whether it may show the run's value. While it is dragged, or the run is of an older text, that
 * would pull it back from where the user has put it. */
bool temper_slider_may_follow (GtkWidget *scale);
