#include "app/body/body.h"
#include "app/inspector/inspector-pages.h"
#include "app/inspector/inspector-tabs.h"
#include "app/inspector/setting-row.h"
#include "app/widgets.h"
#include "base/i18n.h"

static void
add_needs (GtkBox *page, TemperSession *session, TemperThingId agent)
{
  const char *name = temper_session_get_model (session)->things[agent].name;
  const TemperThing *pinned = temper_inspector_pinned_beside (session, agent);
  const bool has_second = pinned && pinned->blueprint->physiology;

  gtk_box_append (page, temper_activity_label_new (session, name));
  if (has_second)
    gtk_box_append (page, temper_activity_label_new (session, pinned->name));
  for (TemperUrge urge = 0; urge < TEMPER_N_URGES; urge++) {
    if (has_second && urge > 0)
      gtk_box_append (page, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append (page, temper_need_view_new (session, name, urge, false));
    if (has_second)
      gtk_box_append (page, temper_need_view_new (session, pinned->name, urge, true));
  }
}

static void
add_sliders (TemperSession *session, GtkBox *page, const TemperThing *thing, const char *path,
             const char *heading, GtkSizeGroup *labels)
{
  const TemperPart *part = temper_blueprint_find_part (thing->blueprint, path);

  /* An agent's own member may have taken the name. */
  if (!part || (*path && !temper_element_in (part->element, TEMPER_SINGLES)))
    return;
  gtk_box_append (page, temper_label_new (heading, "section"));
  for (int i = 0; i < part->n_slots; i++) {
    const TemperSlotInfo *slot = &thing->blueprint->slots[part->first_slot + i];
    const TemperKnob knob = { thing->name, path, slot->setting };
    if ((slot->formula || !isnan (slot->value)) && slot->setting != TEMPER_SETTING_X &&
        slot->setting != TEMPER_SETTING_Y &&
        (slot->setting != TEMPER_SETTING_PICTURE_WIDTH || thing->blueprint->picture))
      gtk_box_append (page, temper_setting_row_new (session, &knob, NULL, labels));
  }
}

static void
offer_body (GtkBox *page, TemperSession *session, TemperThingId agent)
{
  gtk_box_append (
      page,
      temper_part_offer_new (
          session, TEMPER_ELEMENT_BODY, _ ("Bodily needs"),
          _ ("A body brings thirst, hunger, urination and sleepiness. A needs profile such as human also brings the goals that meet them."),
          _ ("Give It a Body")));
  gtk_box_append (page, temper_needs_profile_new (session, agent));
}

GtkWidget *
temper_body_page_new (TemperSession *session, TemperThingId thing)
{
  const TemperThing *one = &temper_session_get_model (session)->things[thing];
  g_autoptr (GtkSizeGroup) labels = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));

  if (one->blueprint->physiology) {
    add_needs (page, session, thing);
    gtk_box_append (page, temper_needs_profile_new (session, thing));
    temper_body_add_settings (page, session, one->name);
  }
  add_sliders (session, page, one, "nutrients", _ ("Nutrients in 100 g"), labels);
  add_sliders (session, page, one, "senses", _ ("Senses"), labels);
  add_sliders (session, page, one, "", _ ("Body"), labels);
  add_sliders (session, page, one, "posture", _ ("Posture"), labels);
  add_sliders (session, page, one, "look", _ ("Drawing"), labels);
  if (one->blueprint->is_agent && !one->blueprint->physiology)
    offer_body (page, session, thing);
  return GTK_WIDGET (page);
}

void
temper_body_page_outline (GString *outline, const TemperThing *thing)
{
  g_string_append_printf (outline, "%d %d;", thing->blueprint->physiology != NULL,
                          thing->blueprint->food_water != TEMPER_NONE);
}

bool
temper_body_page_leads (const TemperThing *thing)
{
  return thing->blueprint->physiology != NULL;
}
