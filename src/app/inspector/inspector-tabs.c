#include "app/inspector/inspector-tabs.h"

#include "app/body/body.h"
#include "app/inspector/gauge-panel.h"
#include "app/inspector/inspector-pages.h"
#include "app/inspector/mood-page.h"
#include "app/mind/mind.h"
#include "app/motives/motives.h"
#include "app/wills/wills-page.h"
#include "base/i18n.h"

#define FOLDS "temper-inspector-folds"

static bool
is_any_thing (const TemperModel *model, const TemperThing *thing)
{
  return true;
}

static bool
is_agent (const TemperModel *model, const TemperThing *thing)
{
  return thing->blueprint->is_agent;
}

static bool
is_solid (const TemperModel *model, const TemperThing *thing)
{
  return !thing->blueprint->is_place;
}

/* Nearly every agent has gauges, so a body or a motive says more of what it is about. */
static bool
leads_with_gauges (const TemperThing *thing)
{
  return thing->blueprint->n_gauges > 0 && !temper_body_page_leads (thing) &&
         !temper_motives_page_leads (thing);
}

static bool
improvises (const TemperThing *thing)
{
  return thing->blueprint->repertoire != NULL;
}

static bool
has_repertoire (const TemperModel *model, const TemperThing *thing)
{
  return improvises (thing);
}

static GtkWidget *
make_scenario (TemperSession *session, TemperThingId nothing)
{
  return temper_scenario_page_new (session);
}

const TemperInspectorTab temper_inspector_tabs[] = {
  { N_ ("Gauges"), is_agent, temper_gauge_panel_new, temper_gauge_panel_outline, leads_with_gauges,
    .tunes = true, .shows_pinned = true },
  { N_ ("Mood"), temper_mood_page_is_for, temper_mood_page_new, temper_mood_page_outline,
    .tunes = true },
  { N_ ("Wills"), has_repertoire, temper_wills_page_new, temper_wills_page_outline, improvises,
    .tunes = true, .shows_pinned = true },
  { N_ ("Mind"), is_agent, temper_mind_tab_new, temper_mind_page_outline },
  { N_ ("Body"), is_solid, temper_body_page_new, temper_body_page_outline, temper_body_page_leads,
    .tunes = true, .shows_pinned = true },
  { N_ ("Motives"), temper_motives_page_is_for, temper_motives_page_new,
    temper_motives_page_outline, temper_motives_page_leads, .tunes = true, .shows_pinned = true },
  { N_ ("Details"), is_any_thing, temper_details_page_new },
  { N_ ("Scenario"), NULL, make_scenario },
};

const int temper_n_inspector_tabs = G_N_ELEMENTS (temper_inspector_tabs);

GHashTable *
temper_inspector_folds (TemperSession *session)
{
  if (!g_object_get_data (G_OBJECT (session), FOLDS))
    g_object_set_data_full (G_OBJECT (session), FOLDS,
                            g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                            (GDestroyNotify)g_hash_table_unref);
  return g_object_get_data (G_OBJECT (session), FOLDS);
}

const TemperThing *
temper_inspector_pinned_beside (TemperSession *session, TemperThingId thing)
{
  const TemperThingId pinned = temper_session_get_pinned (session);

  return pinned != TEMPER_NONE && pinned != thing
             ? &temper_session_get_model (session)->things[pinned]
             : NULL;
}
