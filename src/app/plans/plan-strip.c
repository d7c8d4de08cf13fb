/* Under the diagram: what the chosen item is, and its form. */

#include "app/form/form.h"
#include "app/plans/plan-view.h"
#include "base/i18n.h"
#include "base/shipped-text.h"
#include "scenario/wording.h"

static char *
key_of (const TemperAddress *address)
{
  GString *key = g_string_new (NULL);

  for (int i = 0; i < address->n_crumbs; i++) {
    const TemperCrumb *crumb = &address->crumbs[i];
    g_string_append_printf (key, "%d %s %d/", (int)crumb->element, crumb->name ? crumb->name : "",
                            crumb->nth);
  }
  return g_string_free (key, FALSE);
}

static bool
is_implied (const TemperPlanView *self, const TemperItem *item)
{
  return !item->parent && !self->outline->blueprint->goals[item->index].is_declared;
}

static char *
explain_change (const TemperPlanView *self, const TemperItem *item)
{
  const TemperItem *top = temper_item_top (item);
  const char *kind = temper_shipped_text ("kind", top->kind);

  if (is_implied (self, item))
    return g_strdup (_ ("Only its plans name this one, so it has no settings."));
  switch (top->provenance) {
  case TEMPER_PROVENANCE_INHERITED:
    return g_strdup_printf (_ ("A change here is for %s only, not for every %s."),
                            temper_shipped_text ("agent", self->outline->owner.name), kind);
  case TEMPER_PROVENANCE_SHARED:
    return g_strdup_printf (_ ("A change here is for every %s."), kind);
  case TEMPER_PROVENANCE_FIXED:
    return g_strdup_printf (_ ("The plan has no name, so it can be changed only in the kind %s."),
                            kind);
  default:
    return g_strdup ("");
  }
}

/* A new name would part a goal from its plans, or a plan from the one that it changes. */
static GtkWidget *
form_new (TemperPlanView *self, const TemperAddress *address)
{
  const TemperItem *item = self->chosen;
  const TemperSetting left_out[] = { TEMPER_SETTING_NAME,
                                     item->kind && item->node->key ? TEMPER_SETTING_PART_NAME
                                                                   : TEMPER_SETTING_NONE,
                                     TEMPER_SETTING_NONE };

  if (is_implied (self, item) || temper_item_top (item)->provenance == TEMPER_PROVENANCE_FIXED)
    return NULL;
  return temper_form_new_without (self->session, address, left_out);
}

static void
show_form (TemperPlanView *self, bool is_wanted)
{
  const TemperAddress address =
      is_wanted ? temper_item_address (self->chosen) : (TemperAddress){ 0 };
  g_autofree char *key = key_of (&address);

  gtk_widget_set_visible (self->settings, is_wanted);
  if (g_strcmp0 (key, self->form_key) == 0)
    return;
  g_free (self->form_key);
  self->form_key = g_steal_pointer (&key);
  adw_bin_set_child (self->form, is_wanted ? form_new (self, &address) : NULL);
}

void
temper_plan_view_show_strip (TemperPlanView *self)
{
  const TemperItem *item = self->chosen;

  gtk_widget_set_visible (self->strip, item != NULL);
  show_form (self, item && gtk_toggle_button_get_active (self->unfold));
  if (!item)
    return;

  g_auto (TemperWording) wording = temper_wording_of (self->outline->model, item->node);
  g_autofree char *reach = explain_change (self, item);
  g_autofree char *help =
      g_strjoin (" ", _ (temper_element_info (item->node->element)->help), reach, NULL);
  temper_label_update (self->title, wording.title);
  temper_label_update (self->help, help);
}
