#include "app/inspector/inspector-pages.h"

#include "app/amygdala/view.h"
#include "app/form/form-parts.h"
#include "app/form/form.h"
#include "app/inspector/tuning.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "scenario/staging.h"

static GtkBox *
make_page (void)
{
  return GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
}

static void
add_section (GtkBox *page, const char *heading, GtkWidget *content)
{
  gtk_box_append (page, temper_heading_new (heading));
  gtk_box_append (page, content);
}

GtkWidget *
temper_mind_page_new (TemperSession *session, TemperThingId agent)
{
  static const TemperElement lists[] = { TEMPER_ELEMENT_CONCERN, TEMPER_ELEMENT_GOAL,
                                         TEMPER_ELEMENT_NEED,    TEMPER_ELEMENT_BELIEF,
                                         TEMPER_ELEMENT_EMOTION, TEMPER_ELEMENT_APPRAISAL };
  const TemperAddress address = temper_stage_address_of (temper_session_get_model (session), agent);
  GtkBox *page = make_page ();

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++) {
    gtk_box_append (page, temper_part_list_new (session, &address, lists[i]));
    if (lists[i] == TEMPER_ELEMENT_CONCERN)
      gtk_box_append (page, temper_offer_list_new (session, address.crumbs[0].name));
  }
  if (temper_session_get_model (session)->things[agent].blueprint->profile == TEMPER_NONE)
    gtk_box_append (
        page,
        temper_part_offer_new (
            session, TEMPER_ELEMENT_PROFILE, _ ("Personality"),
            _ ("A profile of Murray’s 27 needs gives its plans their force. It has its own tab, Motives."),
            _ ("Give It a Profile")));
  if (!temper_session_get_model (session)->things[agent].blueprint->repertoire)
    gtk_box_append (
        page,
        temper_part_offer_new (
            session, TEMPER_ELEMENT_REPERTOIRE, _ ("Improvising"),
            _ ("A repertoire of wills and atoms fills its idle time. It has its own tab, Wills."),
            _ ("Give It a Repertoire")));
  return GTK_WIDGET (page);
}

void
temper_mind_page_outline (GString *outline, const TemperThing *agent)
{
  g_string_append_printf (outline, "%d %d;", agent->blueprint->profile != TEMPER_NONE,
                          agent->blueprint->repertoire != NULL);
}

static void
add_single (TemperSession *session, GtkBox *page, const TemperAddress *thing, TemperElement element,
            const char *heading)
{
  const TemperAddress address = { { thing->crumbs[0], { element } }, 2 };

  if (temper_element_in (element, temper_element_info (thing->crumbs[0].element)->children))
    add_section (page, heading, temper_form_new (session, &address));
}

/* A member's name, kind and count are its group's. */
static void
add_declaration (TemperSession *session, GtkBox *page, TemperThingId thing)
{
  static const TemperSetting of_group[] = { TEMPER_SETTING_NAME, TEMPER_SETTING_KIND,
                                            TEMPER_SETTING_COUNT, TEMPER_SETTING_NONE };
  const TemperModel *model = temper_session_get_model (session);
  const int kind = model->things[thing].kind;
  const bool is_member = kind != TEMPER_NONE && model->kinds[kind].is_group;
  const TemperAddress own = temper_stage_address_of (model, thing);
  const TemperAddress whole = temper_declaration_of (model, thing);

  if (!temper_model_is_place (model, thing))
    gtk_box_append (page, temper_kind_bar_new (session, &whole));
  if (!is_member) {
    gtk_box_append (page, temper_form_new (session, &own));
    return;
  }
  add_section (page, _ ("The whole group"), temper_form_new (session, &whole));
  add_section (page, _ ("Only this one"), temper_form_new_without (session, &own, of_group));
}

GtkWidget *
temper_details_page_new (TemperSession *session, TemperThingId thing)
{
  const TemperAddress address = temper_stage_address_of (temper_session_get_model (session), thing);
  GtkBox *page = make_page ();

  add_declaration (session, page, thing);
  add_single (session, page, &address, TEMPER_ELEMENT_LOOK, _ ("Drawing"));
  gtk_box_append (page, temper_part_list_new (session, &address, TEMPER_ELEMENT_PROPERTY));
  add_single (session, page, &address, TEMPER_ELEMENT_SENSES, _ ("Senses"));
  add_single (session, page, &address, TEMPER_ELEMENT_POSTURE, _ ("Posture"));
  add_single (session, page, &address, TEMPER_ELEMENT_PERSONALITY,
              _ ("Personality, which brings a mood"));
  add_single (session, page, &address, TEMPER_ELEMENT_MOOD, _ ("Mood"));
  if (address.crumbs[0].element == TEMPER_ELEMENT_AGENT) {
    gtk_box_append (page, temper_part_list_new (session, &address, TEMPER_ELEMENT_CONTAGION));
    gtk_box_append (page, temper_amygdala_details_new (session, &address));
  }
  if (address.crumbs[0].element != TEMPER_ELEMENT_PLACE)
    gtk_box_append (page, temper_part_list_new (session, &address, TEMPER_ELEMENT_EMIT));
  if (!temper_model_is_agent (temper_session_get_model (session), thing))
    add_single (session, page, &address, TEMPER_ELEMENT_NUTRIENTS, _ ("Nutrients in 100 g"));
  return GTK_WIDGET (page);
}

GtkWidget *
temper_scenario_page_new (TemperSession *session)
{
  const TemperAddress world = { { { TEMPER_ELEMENT_WORLD } }, 1 };
  GtkBox *page = make_page ();

  gtk_box_append (page, temper_form_new (session, &(TemperAddress){ 0 }));
  add_section (page, _ ("World"), temper_form_new (session, &world));
  gtk_box_append (page, temper_air_details_new (session));
  add_section (page, _ ("Notes"), temper_notes_editor_new (session));
  return GTK_WIDGET (page);
}
