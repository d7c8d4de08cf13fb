#pragma once

#include "app/session/session.h"

/* The inspector's Motives tab: contests, the sum behind each force, and the profile of needs. */

bool temper_motives_page_is_for (const TemperModel *model, const TemperThing *thing);
GtkWidget *temper_motives_page_new (TemperSession *session, TemperThingId agent);
void temper_motives_page_outline (GString *outline, const TemperThing *thing);
bool temper_motives_page_leads (const TemperThing *thing);

/* Its pieces, which know their agent by name. */

/* Those that the agent starts, and those against it. It hides while there are none. */
GtkWidget *temper_contest_list_new (TemperSession *session, const char *agent);

/* The plan is an index, so the page must be made anew when the plans change. */
GtkWidget *temper_motive_sum_new (TemperSession *session, TemperThingId agent, int plan,
                                  bool names_agent);

/* A bar for each need, and beside it the pinned agent's if that is not NULL. */
GtkWidget *temper_profile_editor_new (TemperSession *session, const TemperThing *agent,
                                      const TemperThing *pinned);

/* A weight for each trait. This fills a fold. */
void temper_trait_blender_fill (GtkBox *box, TemperSession *session, const char *agent, int unused);

/* Whether a motive gives the secondary or opposing gamma in this slot a value of its own. */
static inline bool
temper_motive_sets_apart (const TemperBlueprint *blueprint, TemperSlot gamma)
{
  return blueprint->slots[gamma].origin != TEMPER_ORIGIN_DEFAULT;
}
