#include "app/fold.h"
#include "app/inspector/inspector-tabs.h"
#include "app/motives/motives.h"
#include "app/widgets.h"
#include "base/i18n.h"

static bool
has_profile (const TemperThing *thing)
{
  return thing && thing->blueprint->is_agent && thing->blueprint->profile != TEMPER_NONE;
}

static bool
has_motives (const TemperThing *thing)
{
  for (int i = 0; i < thing->blueprint->n_plans; i++)
    if (thing->blueprint->plans[i].motive)
      return true;
  return false;
}

bool
temper_motives_page_is_for (const TemperModel *model, const TemperThing *thing)
{
  return has_profile (thing);
}

bool
temper_motives_page_leads (const TemperThing *thing)
{
  return has_motives (thing);
}

void
temper_motives_page_outline (GString *outline, const TemperThing *thing)
{
  const TemperBlueprint *blueprint = thing->blueprint;

  g_string_append_printf (outline, "%s %d;", thing->label, has_profile (thing));
  for (int i = 0; i < blueprint->n_plans; i++) {
    const TemperPart *plan = blueprint->plans[i].part;
    const TemperMotive *motive = blueprint->plans[i].motive;
    if (motive)
      g_string_append_printf (outline, "%d %s %s %u %u %u %d %d;", i, plan->name ? plan->name : "",
                              plan->name ? plan->label : "", motive->needs[TEMPER_ROLE_PRIMARY],
                              motive->needs[TEMPER_ROLE_SECONDARY],
                              motive->needs[TEMPER_ROLE_OPPOSING],
                              temper_motive_sets_apart (blueprint, motive->secondary_gamma),
                              temper_motive_sets_apart (blueprint, motive->opposing_gamma));
  }
}

static void
add_sums (GtkBox *page, TemperSession *session, TemperThingId agent, bool names_agent)
{
  const TemperBlueprint *blueprint = temper_session_get_model (session)->things[agent].blueprint;

  for (int i = 0; i < blueprint->n_plans; i++)
    if (blueprint->plans[i].motive)
      gtk_box_append (page, temper_motive_sum_new (session, agent, i, names_agent));
}

GtkWidget *
temper_motives_page_new (TemperSession *session, TemperThingId agent)
{
  const TemperThing *thing = &temper_session_get_model (session)->things[agent];
  const TemperThing *beside = temper_inspector_pinned_beside (session, agent);
  const TemperThing *pinned = has_profile (beside) ? beside : NULL;
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));

  gtk_box_append (page, temper_contest_list_new (session, thing->name));
  add_sums (page, session, agent, pinned != NULL);
  if (pinned)
    add_sums (page, session, temper_session_get_pinned (session), true);
  if (!has_motives (thing))
    gtk_box_append (
        page,
        temper_remark_new (_ (
            "None of its plans has a motive yet, so the profile decides nothing. Add one to a plan under Plans.")));
  gtk_box_append (page, temper_fold_new (session, _ ("Blend traits"), thing->name,
                                         temper_trait_blender_fill, 0));
  gtk_box_append (page, temper_profile_editor_new (session, thing, pinned));
  return GTK_WIDGET (page);
}
