#include "app/wills/wills-page.h"

#include "app/fold.h"
#include "app/form/form-parts.h"
#include "app/form/form.h"
#include "app/inspector/gauge-panel.h"
#include "app/inspector/setting-row.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "model/repertoire.h"
#include "scenario/staging.h"

void
temper_wills_page_outline (GString *outline, const TemperThing *agent)
{
  const TemperRepertoire *repertoire = agent->blueprint->repertoire;

  for (int i = 0; repertoire && i < repertoire->n_wills; i++) {
    const TemperWill *will = &repertoire->wills[i];
    g_string_append_printf (outline, "%s %s %d %d;", will->part->name, will->part->label,
                            will->is_enabled, will->gauge);
  }
  g_string_append_printf (outline, "%d;", repertoire ? repertoire->n_atoms : 0);
}

static void
add_section (GtkBox *page, const char *heading, GtkWidget *content)
{
  gtk_box_append (page, temper_label_new (heading, "section"));
  gtk_box_append (page, content);
}

static TemperAddress
address_of_repertoire (TemperSession *session)
{
  const TemperAddress agent = temper_stage_address_of (temper_session_get_model (session),
                                                       temper_session_get_selected (session));

  return (TemperAddress){ { agent.crumbs[0], { TEMPER_ELEMENT_REPERTOIRE } }, 2 };
}

/* The paper's control. */
static GtkWidget *
make_switch (TemperSession *session)
{
  const TemperAddress address = address_of_repertoire (session);
  TemperSetting others[TEMPER_N_SETTINGS] = { TEMPER_SETTING_NONE };
  int count = 0;

  for (const TemperSetting *each = temper_settings_of (TEMPER_ELEMENT_REPERTOIRE); *each; each++)
    if (*each != TEMPER_SETTING_COMPOSITE)
      others[count++] = *each;
  return temper_form_new_without (session, &address, others);
}

static GtkWidget *
make_sliders (TemperSession *session, const TemperThing *agent)
{
  static const TemperSetting settings[] = { TEMPER_SETTING_INTERACTION, TEMPER_SETTING_SIMILARITY };
  g_autoptr (GtkSizeGroup) labels = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++) {
    const TemperKnob knob = { agent->name, agent->blueprint->repertoire->part->path, settings[i] };
    gtk_box_append (GTK_BOX (box), temper_setting_row_new (session, &knob, NULL, labels));
  }
  return box;
}

static void
fill_tables (GtkBox *box, TemperSession *session, const char *agent, int number)
{
  static const TemperSetting shown_above[] = { TEMPER_SETTING_INTERACTION,
                                               TEMPER_SETTING_SIMILARITY, TEMPER_SETTING_COMPOSITE,
                                               TEMPER_SETTING_NONE };
  const TemperAddress address = address_of_repertoire (session);

  gtk_box_append (box, temper_form_new_without (session, &address, shown_above));
  for (TemperElement element = 0; element < TEMPER_N_ELEMENTS; element++)
    if (temper_element_in (element, TEMPER_REPERTOIRE_PARTS))
      gtk_box_append (box, temper_part_list_new (session, &address, element));
}

GtkWidget *
temper_wills_page_new (TemperSession *session, TemperThingId agent)
{
  const TemperThing *thing = &temper_session_get_model (session)->things[agent];
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));

  gtk_box_append (page, temper_composite_view_new (session));
  add_section (page, _ ("Wills"), temper_will_panel_new (session, agent));
  add_section (page, _ ("If it chose now"),
               temper_ranking_view_new (session, thing->blueprint->repertoire->n_atoms));
  add_section (page, _ ("Choosing"), make_sliders (session, thing));
  gtk_box_append (page, make_switch (session));
  gtk_box_append (
      page, temper_fold_new (session, _ ("Edit the repertoire"), thing->name, fill_tables, 0));
  return GTK_WIDGET (page);
}
