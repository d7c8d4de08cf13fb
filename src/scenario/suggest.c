/* The names that a form offers for a reference. */

#include "scenario/heritage.h"

static void
offer (GPtrArray *names, const char *name)
{
  if (name && !g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
    g_ptr_array_add (names, g_strdup (name));
}

static void
offer_below (GPtrArray *names, const TemperNode *node, TemperElementSet declarers,
             TemperSetting use)
{
  for (int i = 0; node && i < node->n_children; i++) {
    const TemperNode *child = node->children[i];
    if (temper_element_in (child->element, declarers) && temper_node_is_enabled (child))
      offer (names, temper_node_name (child));
    offer (names, temper_node_text (child, use));
    offer_below (names, child, declarers, use);
  }
}

static TemperElementSet
declarers_of (TemperSetting setting)
{
  TemperElement namesake;

  if (setting == TEMPER_SETTING_ADOPT || setting == TEMPER_SETTING_BOOST)
    return TEMPER_IN (GOAL);
  if (setting == TEMPER_SETTING_AFTER)
    return TEMPER_IN (EXPECT);
  if (setting == TEMPER_SETTING_BELIEF)
    return TEMPER_VALUES;
  return temper_element_find (temper_setting_name (setting), &namesake) ? TEMPER_ONLY (namesake)
                                                                        : 0;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (*(char *const *)a, *(char *const *)b);
}

GStrv
temper_heritage_suggest (TemperHeritage *self, const TemperAddress *address)
{
  const TemperModel *model = temper_heritage_model (self);
  const TemperSetting setting = address->setting;
  const bool names_a_kind = temper_setting_names_a_kind (setting);
  const TemperElementSet declarers = declarers_of (setting);
  const bool is_in_thing =
      address->n_crumbs > 0 && temper_element_in (address->crumbs[0].element, TEMPER_THINGS);
  const TemperAddress scope = { { address->crumbs[0] }, is_in_thing };
  GPtrArray *names = g_ptr_array_new ();

  if (!names_a_kind)
    offer_below (names, temper_heritage_merged (self, &scope), declarers, setting);
  for (int kind = 0; kind < model->n_kinds; kind++) {
    if (!names_a_kind && !declarers)
      offer_below (names, temper_heritage_kind (self, kind), 0, setting);
    else if (names_a_kind && (!model->kinds[kind].is_group || setting != TEMPER_SETTING_KIND))
      offer (names, model->kinds[kind].name);
  }
  for (int i = 0; setting == TEMPER_SETTING_NETWORK && i < model->n_networks; i++)
    offer (names, model->network_names[i]);
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return (GStrv)g_ptr_array_free (names, FALSE);
}
