/* The menu of what can be asked about the selected agent. */

#include "app/why/parts.h"
#include "base/i18n.h"

static void
add_question (GMenu *menu, const TemperPart *part)
{
  g_autoptr (GString) label = g_string_new (part->label);

  if (!part->name || !part->path)
    return;
  g_string_replace (label, "_", "__", 0);

  g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "win.why-not", "s", part->path);
  g_menu_append_item (menu, item);
}

static void
fill_questions (GtkMenuButton *button, gpointer session)
{
  const TemperModel *model = temper_session_get_model (session);
  const TemperThingId agent = temper_session_get_selected (session);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) goals = g_menu_new ();
  g_autoptr (GMenu) plans = g_menu_new ();
  g_autoptr (GMenu) atoms = g_menu_new ();

  if (!model || !temper_model_is_agent (model, agent))
    return;

  const TemperPart *part = NULL;
  for (int i = 0; (part = temper_askable_part (model->things[agent].blueprint, i)); i++)
    add_question (part->element == TEMPER_ELEMENT_GOAL   ? goals
                  : part->element == TEMPER_ELEMENT_PLAN ? plans
                                                         : atoms,
                  part);
  g_menu_append (menu, _ ("Why This?"), "win.why(uint64 0)");
  g_menu_append_section (menu, _ ("Why Not the Goal…"), G_MENU_MODEL (goals));
  if (g_menu_model_get_n_items (G_MENU_MODEL (plans)) > 0)
    g_menu_append_submenu (menu, _ ("Why Not the Plan…"), G_MENU_MODEL (plans));
  if (g_menu_model_get_n_items (G_MENU_MODEL (atoms)) > 0)
    g_menu_append_submenu (menu, _ ("Why Not the Atom…"), G_MENU_MODEL (atoms));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
temper_why_offer_questions (GtkMenuButton *button, TemperSession *session)
{
  gtk_menu_button_set_create_popup_func (button, fill_questions, g_object_ref (session),
                                         g_object_unref);
}
