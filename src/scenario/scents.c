/* Scents, the wind, and the parts that give scents off. */

#include "scenario/scents.h"

#include "base/i18n.h"
#include "base/shipped-text.h"
#include "model/scent.h"
#include "scenario/merge.h"

/* Networks have the same limit as scents. */
enum { MOST_OF_A_SORT = TEMPER_MOST_SCENTS };

static int
count_children (const TemperNode *node, TemperElement element)
{
  int count = 0;

  for (int i = 0; i < node->n_children; i++)
    count += node->children[i]->element == element;
  return count;
}

void
temper_loader_add_common (TemperLoader *self, const TemperNode *node)
{
  if (!temper_loader_check_required (self, node))
    return;

  TemperNode *commons = self->commons;
  TemperNode *earlier = temper_node_child (commons, TEMPER_ONLY (node->element), node->key);
  if (earlier && node->element == TEMPER_ELEMENT_NETWORK)
    *earlier = *temper_node_copy (self->scratch, node);
  else if (earlier)
    for (int i = 0; i < node->n_attributes; i++)
      temper_node_put (earlier, self->scratch, &node->attributes[i]);
  else if (count_children (commons, node->element) == MOST_OF_A_SORT)
    temper_loader_complain (self, node->place,
                            _ ("There are over %d <%s> elements, which is the limit. Remove some."),
                            MOST_OF_A_SORT, node->tag);
  else
    *TEMPER_APPEND (self->scratch, commons->children, commons->n_children) =
        temper_node_copy (self->scratch, node);
}

static TemperScent
read_scent (TemperLoader *self, const TemperNode *node)
{
  const char *label = temper_node_text (node, TEMPER_SETTING_LABEL);
  const double colour = temper_node_number (node, TEMPER_SETTING_SCENT_COLOUR);

  return (TemperScent){
    .name = temper_loader_keep (self, temper_node_name (node)),
    .key = temper_loader_keep (self, node->key),
    .label = temper_loader_keep (
        self, temper_shipped_text ("scent", label && *label ? label : temper_node_name (node))),
    .is_enabled = temper_node_is_enabled (node),
    .colour = isnan (colour) ? TEMPER_NONE : (int)colour,
    .spread = temper_node_number (node, TEMPER_SETTING_SPREAD),
    .fade = temper_node_number (node, TEMPER_SETTING_FADE),
    .cell = temper_node_number (node, TEMPER_SETTING_CELL),
  };
}

void
temper_loader_read_air (TemperLoader *self, const TemperNode *world)
{
  TemperModel *model = self->model;
  const TemperNode *wind = temper_node_child (world, TEMPER_IN (WIND), NULL);

  if (wind)
    model->wind = (TemperWind){ temper_node_number (wind, TEMPER_SETTING_WIND_HEADING),
                                temper_node_number (wind, TEMPER_SETTING_WIND_SPEED) };
  for (int i = 0; i < self->commons->n_children; i++)
    if (self->commons->children[i]->element == TEMPER_ELEMENT_SCENT)
      *TEMPER_APPEND (model->arena, model->scents, model->n_scents) =
          read_scent (self, self->commons->children[i]);
}

void
temper_loader_declare_emitter (TemperLoader *self, const TemperPart *part)
{
  TemperBlueprint *blueprint = self->draft->blueprint;
  g_autofree char *problem = NULL;
  const int scent = temper_model_find_scent (self->model, part->name, &problem);

  if (scent == TEMPER_NONE) {
    temper_loader_complain (self, part->place, "%s", problem);
    return;
  }
  *TEMPER_APPEND (self->model->arena, blueprint->emitters, blueprint->n_emitters) =
      (TemperEmitter){ .part = part,
                       .scent = scent,
                       .rate = temper_blueprint_slot (blueprint, part, TEMPER_SETTING_EMIT_RATE) };
}

void
temper_loader_compile_emitters (TemperLoader *self, TemperScope *scope)
{
  const TemperBlueprint *blueprint = self->draft->blueprint;

  for (int i = 0; i < blueprint->n_emitters; i++) {
    TemperEmitter *emitter = &blueprint->emitters[i];
    emitter->when = temper_loader_expr (self, scope, temper_loader_node_of (self, emitter->part),
                                        TEMPER_SETTING_EMIT_WHEN);
    temper_loader_compile_formulas (self, scope, emitter->part);
  }
}
