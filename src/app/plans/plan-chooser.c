/* The list from which the agent is picked. */

#include "app/form/form-control.h"
#include "app/plans/plan-view.h"
#include "base/i18n.h"

enum { MOST_AGENTS_LISTED = 200 };

/* The agents in the file's order. Of a crowd only the first are listed, and the one shown. */
static GArray *
list_agents (const TemperPlanView *self, const TemperModel *model)
{
  const TemperThingId shown = temper_plan_view_agent_in (self, model);
  GArray *agents = g_array_new (FALSE, FALSE, sizeof (TemperThingId));

  for (int i = 0; model && i < model->n_things; i++) {
    const TemperThingId thing = model->in_file_order[i];
    if (temper_model_is_agent (model, thing) &&
        (agents->len < MOST_AGENTS_LISTED || thing == shown))
      g_array_append_val (agents, thing);
  }
  return agents;
}

void
temper_plan_view_fill_chooser (TemperPlanView *self, const TemperModel *model)
{
  g_autoptr (GArray) agents = list_agents (self, model);
  g_autofree const char **labels = g_new0 (const char *, agents->len + 1);
  guint selected = GTK_INVALID_LIST_POSITION;

  for (guint i = 0; i < agents->len; i++) {
    const TemperThingId agent = g_array_index (agents, TemperThingId, i);
    labels[i] = model->things[agent].label;
    selected = agent == temper_plan_view_agent_in (self, model) ? i : selected;
  }
  self->is_filling_chooser = true;
  temper_string_list_update (GTK_STRING_LIST (gtk_drop_down_get_model (self->chooser)), labels);
  gtk_drop_down_set_selected (self->chooser, selected);
  gtk_widget_set_sensitive (GTK_WIDGET (self->chooser), agents->len > 0);
  self->is_filling_chooser = false;
}

static void
on_picked (TemperPlanView *self)
{
  if (self->is_filling_chooser || !self->session)
    return;

  g_autoptr (GArray) agents = list_agents (self, temper_session_get_model (self->session));
  const guint position = gtk_drop_down_get_selected (self->chooser);
  if (position < agents->len)
    temper_session_select (self->session, g_array_index (agents, TemperThingId, position));
}

void
temper_plan_view_add_chooser (TemperPlanView *self)
{
  GtkWidget *chooser = temper_drop_down_new ();

  self->chooser = GTK_DROP_DOWN (chooser);
  temper_widget_set_name (chooser, _ ("Agent"));
  gtk_widget_set_tooltip_text (chooser, _ ("Whose plans are shown"));
  g_signal_connect_swapped (chooser, "notify::selected", G_CALLBACK (on_picked), self);
  gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->follows))), chooser);
}
