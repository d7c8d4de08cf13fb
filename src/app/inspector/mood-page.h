#pragma once

#include "app/session/session.h"

/* The inspector's Mood tab: the mood as it stands, the personality behind it, and contagion. */
bool temper_mood_page_is_for (const TemperModel *model, const TemperThing *thing);
GtkWidget *temper_mood_page_new (TemperSession *session, TemperThingId agent);
void temper_mood_page_outline (GString *outline, const TemperThing *thing);
