#include "scenario/network-edit.h"

#include "scenario/staging.h"

enum { WEIGHT_DECIMALS = 5, ERROR_DECIMALS = 4 };

static char *
fragment_of (const TemperStoredNetwork *network)
{
  const int n_hidden = network->network.n_hidden;
  GString *text = g_string_new ("<network name=\"");

  temper_markup_append_value (text, network->name, '"');
  g_string_append_printf (text, "\" hidden=\"%d\" error=\"%s\"", n_hidden,
                          temper_digits_fixed (network->error, ERROR_DECIMALS).text);
  for (TemperRuleTable table = 0; table < TEMPER_N_RULE_TABLES; table++) {
    g_autofree char *rules = temper_rule_table_to_text (&network->rules.tables[table]);
    g_string_append_printf (text, "\n  %s=\"%s\"",
                            temper_setting_name (temper_setting_of_rules (table)), rules);
  }
  g_string_append (text, "\n  weights=\"");
  for (int i = 0; i < temper_network_count_weights (n_hidden); i++)
    g_string_append_printf (
        text, "%s%8s", i % TEMPER_WEIGHTS_PER_UNIT == 0 ? "\n    " : " ",
        temper_digits_fixed (network->network.weights[i], WEIGHT_DECIMALS).text);
  return g_string_free (g_string_append (text, "\"/>"), FALSE);
}

static bool
is_needed_by_others (const TemperModel *model, const TemperAmygdala *amygdala)
{
  const TemperStoredNetwork *network = amygdala->network;

  if (temper_amygdala_rules_equal (&amygdala->rules, &network->rules))
    return false;
  for (TemperThingId agent = 0; agent < model->n_agents; agent++) {
    const TemperAmygdala *other = model->things[agent].blueprint->amygdala;
    if (other && other->network == network &&
        temper_amygdala_rules_equal (&other->rules, &network->rules))
      return true;
  }
  return false;
}

static bool
is_taken (const TemperModel *model, const TemperNode *root, const char *name)
{
  bool is_found = temper_node_child (root, TEMPER_IN (NETWORK), name) != NULL;

  for (int i = 0; i < model->n_networks && !is_found; i++)
    is_found = g_ascii_strcasecmp (model->network_names[i], name) == 0;
  return is_found;
}

static char *
make_up_name (const TemperModel *model, const TemperNode *root)
{
  char *name = g_strdup ("trained");

  for (int number = 2; is_taken (model, root, name); number++) {
    g_free (name);
    name = g_strdup_printf ("trained%d", number);
  }
  return name;
}

static void
point_at (TemperEdit *edit, const TemperModel *model, const TemperAmygdala *example,
          const char *name)
{
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);

  for (TemperThingId agent = 0; agent < model->n_agents; agent++) {
    const TemperThing *thing = &model->things[agent];
    const TemperAmygdala *amygdala = thing->blueprint->amygdala;
    if (!amygdala || amygdala->network != example->network ||
        !temper_amygdala_rules_equal (&amygdala->rules, &example->rules))
      continue;

    const bool goes_by_group = thing->kind != TEMPER_NONE && model->kinds[thing->kind].is_group &&
                               !amygdala->has_own_rules;
    const char *owner = goes_by_group ? model->kinds[thing->kind].name : thing->name;
    const TemperAddress address = { { temper_crumb_of_thing (model, agent, owner),
                                      { TEMPER_ELEMENT_AMYGDALA } },
                                    2,
                                    TEMPER_SETTING_NETWORK };
    if (g_hash_table_add (done, (char *)owner))
      temper_edit_set (edit, &address, name);
  }
}

static void
put_network (TemperEdit *edit, const TemperStoredNetwork *network)
{
  const TemperAddress address = { { { TEMPER_ELEMENT_NETWORK, network->name } }, 1 };
  const TemperNode *old = temper_edit_find (edit, &address);
  const TemperNode *root = temper_edit_root (edit);
  g_autofree char *fragment = fragment_of (network);
  const int position = temper_node_position (root, old);

  temper_edit_remove (edit, &address);
  temper_edit_insert (edit, &(TemperAddress){ 0 }, position, fragment);
}

char *
temper_edit_store_network (TemperEdit *edit, const TemperModel *model, TemperThingId agent,
                           const TemperStoredNetwork *network)
{
  const TemperAmygdala *amygdala =
      agent != TEMPER_NONE ? model->things[agent].blueprint->amygdala : NULL;
  const bool is_new = amygdala && is_needed_by_others (model, amygdala);
  TemperStoredNetwork named = *network;

  if (!temper_edit_root (edit))
    return NULL;

  char *name = is_new ? make_up_name (model, temper_edit_root (edit))
                      : g_strdup (amygdala ? amygdala->network->name : network->name);
  named.name = name;
  put_network (edit, &named);
  if (is_new)
    point_at (edit, model, amygdala, name);
  return name;
}
