/* An agent's <amygdala>, and the networks that can answer for its rules. */

#include "scenario/amygdala.h"

#include <string.h>

#include "base/i18n.h"
#include "model/amygdala.h"

#define LARGEST_WEIGHT 1e9

static TemperAmygdalaRules
read_rules (TemperLoader *self, const TemperNode *node)
{
  TemperAmygdalaRules rules = *temper_amygdala_paper_rules ();

  for (TemperRuleTable table = 0; table < TEMPER_N_RULE_TABLES; table++) {
    const TemperAttribute *given = temper_node_get (node, temper_setting_of_rules (table));
    g_autofree char *problem =
        given ? temper_rule_table_parse (&rules.tables[table], given->text) : NULL;
    if (problem)
      temper_loader_complain_in (self, given, problem);
  }
  return rules;
}

/* NULL, or the cause and mend as a new string. */
static char *
parse_weights (const char *text, int n_hidden, double *weights)
{
  static const char spaces[] = " \t\r\n";
  const int wanted = temper_network_count_weights (n_hidden);
  int count = 0;

  for (text += strspn (text, spaces); *text; text += strspn (text, spaces), count++) {
    const gsize length = strcspn (text, spaces);
    g_autofree char *word = g_strndup (text, length);
    text += length;
    if (count < wanted &&
        (temper_number_parse (word, TEMPER_UNIT_NONE, &weights[count]) != TEMPER_NUMBER_OK ||
         fabs (weights[count]) > LARGEST_WEIGHT)) {
      g_autofree char *quoted = temper_text_excerpt (word);
      return g_strdup_printf (
          _ ("Weight %d, “%s”, is not a number up to a billion. Mend it, or train the network again."),
          count + 1, quoted);
    }
  }
  if (count == wanted)
    return NULL;
  return g_strdup_printf (
      _ ("%d hidden units take %d weights, and there are %d. Mend “hidden”, or train the network again."),
      n_hidden, wanted, count);
}

static const TemperStoredNetwork *
read_network (TemperLoader *self, const TemperNode *node)
{
  const TemperAttribute *text = temper_node_get (node, TEMPER_SETTING_WEIGHTS);
  const int n_hidden = (int)temper_node_number (node, TEMPER_SETTING_HIDDEN);
  double *weights =
      TEMPER_NEW (self->model->arena, double, temper_network_count_weights (n_hidden));
  TemperStoredNetwork *stored = TEMPER_NEW (self->model->arena, TemperStoredNetwork, 1);
  g_autofree char *problem = parse_weights (text->text, n_hidden, weights);

  if (problem)
    temper_loader_complain_in (self, text, problem);
  *stored = (TemperStoredNetwork){ temper_loader_keep (self, temper_node_name (node)),
                                   { n_hidden, weights },
                                   read_rules (self, node),
                                   temper_node_number (node, TEMPER_SETTING_FIT_ERROR) };
  return stored;
}

void
temper_loader_read_networks (TemperLoader *self)
{
  TemperModel *model = self->model;
  const TemperNode *commons = self->commons;

  self->networks = TEMPER_NEW (self->scratch, const TemperStoredNetwork *, commons->n_children);
  for (int i = 0; i < commons->n_children; i++) {
    const TemperNode *node = commons->children[i];
    if (node->element != TEMPER_ELEMENT_NETWORK)
      continue;
    *TEMPER_APPEND (model->arena, model->network_names, model->n_networks) =
        temper_loader_keep (self, temper_node_name (node));
    if (!node->place.source->is_built_in)
      self->networks[i] = read_network (self, node);
  }
}

static const TemperStoredNetwork *
find_network (TemperLoader *self, const TemperNode *amygdala)
{
  const TemperAttribute *name = temper_node_get (amygdala, TEMPER_SETTING_NETWORK);
  TemperNearest nearest = { .typed = name ? name->text : TEMPER_STANDARD_NETWORK };
  g_autofree char *key = temper_name_fold (nearest.typed);

  for (int i = 0; i < self->commons->n_children; i++) {
    const TemperNode *node = self->commons->children[i];
    if (node->element != TEMPER_ELEMENT_NETWORK)
      continue;
    if (g_str_equal (node->key, key)) {
      if (!self->networks[i])
        self->networks[i] = read_network (self, node);
      return self->networks[i];
    }
    temper_nearest_offer (&nearest, temper_node_name (node));
  }
  if (name)
    temper_loader_complain_of_name (self, name, &nearest);
  return NULL;
}

static void
warn_if_stale (TemperLoader *self, const TemperNode *node, const TemperAmygdala *amygdala)
{
  for (TemperRuleTable table = 0; table < TEMPER_N_RULE_TABLES; table++) {
    const TemperSetting setting = temper_setting_of_rules (table);
    const TemperAttribute *given = temper_node_get (node, setting);
    const TemperPlace place = given ? given->place : node->place;
    g_autofree char *own = temper_rule_table_to_text (&amygdala->rules.tables[table]);
    g_autofree char *fitted = temper_rule_table_to_text (&amygdala->network->rules.tables[table]);

    if (!g_str_equal (own, fitted))
      temper_diagnostics_add (
          self->diagnostics, TEMPER_WARNING,
          place.source && place.source->is_built_in ? self->draft->node->place : place,
          _ ("The network “%s” was fitted to other rules: its “%s” are “%s”, not “%s”. Train it again, or use engine=\"fuzzy\"."),
          amygdala->network->name, temper_setting_name (setting), fitted, own);
  }
}

static bool
has_own_rules (const TemperNode *node)
{
  for (TemperRuleTable table = 0; table < TEMPER_N_RULE_TABLES; table++) {
    const TemperAttribute *given = temper_node_get (node, temper_setting_of_rules (table));
    if (given && given->origin == TEMPER_ORIGIN_OWN)
      return true;
  }
  return false;
}

void
temper_loader_declare_amygdala (TemperLoader *self, const TemperPart *part)
{
  TemperBlueprint *blueprint = self->draft->blueprint;
  const TemperNode *node = temper_loader_node_of (self, part);
  TemperAmygdala *amygdala = TEMPER_NEW (self->model->arena, TemperAmygdala, 1);

  *amygdala = (TemperAmygdala){ .part = part,
                                .rules = read_rules (self, node),
                                .has_own_rules = has_own_rules (node),
                                .is_neural = temper_node_number (node, TEMPER_SETTING_ENGINE) == 1,
                                .network = find_network (self, node) };
  for (TemperAmygdalaInput input = 0; input < TEMPER_N_AMYGDALA_INPUTS; input++)
    amygdala->inputs[input] =
        temper_blueprint_slot (blueprint, part, temper_setting_of_input (input));
  for (TemperAmygdalaOutput output = 0; output < TEMPER_N_AMYGDALA_OUTPUTS; output++) {
    const TemperPart *gauge =
        temper_blueprint_find_part (blueprint, temper_amygdala_output_name (output));
    amygdala->gauges[output] =
        gauge && temper_element_in (gauge->element, TEMPER_GAUGES) ? gauge->index : TEMPER_NONE;
  }
  if (amygdala->is_neural && amygdala->network)
    warn_if_stale (self, node, amygdala);
  blueprint->amygdala = amygdala;
}
