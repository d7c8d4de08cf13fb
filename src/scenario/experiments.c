/* Reads the experiments that a scenario keeps. */

#include "base/i18n.h"
#include "base/shipped-text.h"
#include "scenario/loader.h"

/* To check one, the scenario is loaded again at the ends of its ranges. */
enum { MOST_EXPERIMENTS = 100 };

static int
count_or_zero (const TemperNode *node, TemperSetting setting)
{
  return temper_node_get (node, setting) ? (int)temper_node_number (node, setting) : 0;
}

static void
read_vary (TemperLoader *self, TemperExperiment *experiment, const TemperNode *node)
{
  if (temper_loader_check_required (self, node))
    *TEMPER_APPEND (self->model->arena, experiment->varies, experiment->n_varies) = (TemperVary){
      .path = temper_loader_keep (self, temper_node_text (node, TEMPER_SETTING_VARIED)),
      .low = temper_loader_keep (self, temper_node_text (node, TEMPER_SETTING_LOW)),
      .high = temper_loader_keep (self, temper_node_text (node, TEMPER_SETTING_HIGH)),
      .count = count_or_zero (node, TEMPER_SETTING_N_VALUES),
      .place = node->place,
    };
}

void
temper_loader_read_experiment (TemperLoader *self, const TemperNode *node)
{
  TemperModel *model = self->model;
  const char *label = temper_node_text (node, TEMPER_SETTING_LABEL);
  TemperExperiment experiment = {
    .name = temper_loader_keep (self, temper_node_name (node)),
    .label = temper_loader_keep (self, label ? temper_shipped_text ("experiment", label)
                                             : temper_node_name (node)),
    .design = count_or_zero (node, TEMPER_SETTING_DESIGN),
    .n_samples = count_or_zero (node, TEMPER_SETTING_SAMPLES),
    .n_seeds = (int)temper_node_number (node, TEMPER_SETTING_N_SEEDS),
    .place = node->place,
  };

  for (int i = 0; i < node->n_children; i++)
    read_vary (self, &experiment, node->children[i]);
  if (model->n_experiments == MOST_EXPERIMENTS)
    temper_loader_complain (self, node->place,
                            _ ("There are over %d <%s> elements, which is the limit. Remove some."),
                            MOST_EXPERIMENTS, node->tag);
  if (model->n_experiments <= MOST_EXPERIMENTS && temper_loader_check_required (self, node))
    *TEMPER_APPEND (model->arena, model->experiments, model->n_experiments) = experiment;
}
