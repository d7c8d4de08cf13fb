#include "app/wills-page.h"

#include "app/form-control.h"
#include "app/form-parts.h"
#include "app/form.h"
#include "app/gauge-panel.h"
#include "app/inspector-tabs.h"
#include "app/setting-row.h"
#include "base/i18n.h"
#include "model/repertoire.h"
#include "scenario/repertoire-edit.h"
#include "scenario/staging.h"

/* Among the folds. No gauge has this name. */
#define TABLES "<repertoire>"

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

static GtkWidget *
make_tables (TemperSession *session)
{
  static const TemperSetting shown_above[] = { TEMPER_SETTING_INTERACTION,
                                               TEMPER_SETTING_SIMILARITY, TEMPER_SETTING_COMPOSITE,
                                               TEMPER_SETTING_NONE };
  const TemperAddress address = address_of_repertoire (session);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  gtk_box_append (GTK_BOX (box), temper_form_new_without (session, &address, shown_above));
  for (TemperElement element = 0; element < TEMPER_N_ELEMENTS; element++)
    if (temper_element_in (element, TEMPER_REPERTOIRE_PARTS))
      gtk_box_append (GTK_BOX (box), temper_part_list_new (session, &address, element));
  return box;
}

/* A hundred rows are made only for one who asks. */
static void
show_tables (TemperSession *session, GtkWidget *button)
{
  const bool is_open = g_hash_table_contains (temper_inspector_folds (session), TABLES);

  adw_bin_set_child (ADW_BIN (gtk_widget_get_next_sibling (button)),
                     is_open ? make_tables (session) : NULL);
  temper_fold_button_show (button, is_open);
}

static void
on_fold (TemperSession *session, GtkWidget *button)
{
  if (!g_hash_table_remove (temper_inspector_folds (session), TABLES))
    g_hash_table_add (temper_inspector_folds (session), g_strdup (TABLES));
  show_tables (session, button);
}

static void
add_tables (TemperSession *session, GtkBox *page)
{
  GtkWidget *button = temper_fold_button_new (temper_label_new (_ ("Edit the repertoire"), NULL));

  temper_widget_set_name (button, _ ("Edit the repertoire"));
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_fold), session, G_CONNECT_SWAPPED);
  gtk_box_append (page, button);
  gtk_box_append (page, adw_bin_new ());
  show_tables (session, button);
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
  add_tables (session, page);
  return GTK_WIDGET (page);
}

static void
on_offer_taken (GtkWidget *button, TemperSession *session)
{
  const TemperModel *model = temper_session_get_model (session);
  const TemperAddress agent =
      temper_stage_address_of (model, temper_session_get_selected (session));
  TemperDocument *document = temper_session_get_document (session);
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document);

  if (!temper_edit_add_repertoire (edit, model, &agent))
    temper_widget_toast (button,
                         _ ("This cannot be changed until the errors in Source are mended."));
  else if (temper_widget_try_edit (button, document, edit))
    temper_widget_toast (button, _ ("It now has a repertoire. See it under Wills."));
}

static void
show_offer (GtkWidget *button)
{
  TemperSession *session = temper_session_held_by (button);
  const TemperModel *model = temper_session_get_model (session);
  const TemperThingId agent = model ? temper_session_get_selected (session) : TEMPER_NONE;

  gtk_widget_set_visible (button,
                          agent != TEMPER_NONE && !model->things[agent].blueprint->repertoire);
}

GtkWidget *
temper_repertoire_offer_new (TemperSession *session)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Let It Improvise"), "halign",
                                    GTK_ALIGN_START, "margin-top", 10, "margin-start", 6, NULL);

  gtk_widget_set_tooltip_text (
      button,
      _ ("Adds a small repertoire of wills and atoms, and a goal that fills idle time from it."));
  temper_widget_hold (button, session);
  g_signal_connect (button, "clicked", G_CALLBACK (on_offer_taken), session);
  temper_session_watch (session, "run-changed", G_CALLBACK (show_offer), button);
  show_offer (button);
  return button;
}
