/* Mood, personality and contagion. */

#include "scenario/mood.h"

#include "model/mood.h"

#define SLOT(part, NAME) temper_blueprint_slot (blueprint, part, TEMPER_SETTING_##NAME)

/* The highest base point that a personality gives, which is below any usual threshold. */
#define HIGHEST_BASE 0.15

static TemperPad
point_of (const TemperNode *emotion)
{
  TemperPad point = temper_mood_point_of (emotion->key);

  for (int i = 0; i < TEMPER_N_PAD_AXES; i++)
    if (temper_node_get (emotion, TEMPER_SETTING_POINT_PLEASURE + i))
      point.axes[i] = temper_node_number (emotion, TEMPER_SETTING_POINT_PLEASURE + i);
  return point;
}

static void
set_default (TemperSlotInfo *slot, double value)
{
  if (slot->origin == TEMPER_ORIGIN_DEFAULT)
    slot->value = value;
}

/* An emotion that agrees with the resting mood comes more easily, and never quite goes. */
static void
shape_gauges (TemperLoader *self, const TemperMood *mood, double influence)
{
  const TemperBlueprint *blueprint = self->draft->blueprint;
  const TemperPad rest = temper_mood_rest (mood, temper_loader_starting_row (self));

  for (int i = 0; i < blueprint->n_gauges; i++) {
    const TemperGauge *gauge = &blueprint->gauges[i];
    const double leaning =
        influence * temper_clamp (temper_mood_congruence (rest, mood->points[i]), -1, 1);
    if (leaning == 0)
      continue;
    set_default (&blueprint->slots[gauge->rise], 1 + leaning);
    set_default (&blueprint->slots[gauge->base], HIGHEST_BASE * fmax (leaning, 0));
  }
}

void
temper_loader_declare_mood (TemperLoader *self, const TemperPart *part,
                            const TemperPart *personality)
{
  TemperBlueprint *blueprint = self->draft->blueprint;
  TemperMood *mood = TEMPER_NEW (self->model->arena, TemperMood, 1);

  *mood = (TemperMood){ part,
                        personality,
                        SLOT (part, REST_PLEASURE),
                        SLOT (personality, OPENNESS),
                        SLOT (part, MOOD_PULL),
                        SLOT (part, MOOD_DECAY),
                        SLOT (part, MOOD_BIAS),
                        TEMPER_NEW (self->model->arena, TemperPad, blueprint->n_gauges) };
  for (int i = 0; i < blueprint->n_gauges; i++)
    if (!blueprint->gauges[i].is_need)
      mood->points[i] = point_of (temper_loader_node_of (self, blueprint->gauges[i].part));
  shape_gauges (self, mood, blueprint->slots[SLOT (personality, INFLUENCE)].value);
  blueprint->mood = mood;
}

void
temper_loader_declare_contagion (TemperLoader *self, const TemperNode *node)
{
  TemperBlueprint *blueprint = self->draft->blueprint;
  const TemperPart *part =
      temper_loader_add_part (self, node, "contagion", blueprint->n_contagions);

  *TEMPER_APPEND (self->model->arena, blueprint->contagions, blueprint->n_contagions) =
      (TemperContagion){
        .part = part,
        .key = temper_loader_keep (self, node->key),
        .gauge = temper_loader_part (self, node, TEMPER_SETTING_NAME, TEMPER_ELEMENT_EMOTION),
        .kind = temper_loader_kind (self, node, TEMPER_SETTING_CAUGHT_FROM),
        .by = (TemperCaughtBy)temper_node_number (node, TEMPER_SETTING_CAUGHT_BY),
        .susceptibility = SLOT (part, SUSCEPTIBILITY),
      };
}

void
temper_loader_compile_contagions (TemperLoader *self, TemperScope *scope)
{
  const TemperBlueprint *blueprint = self->draft->blueprint;

  scope->has_target = true;
  for (int i = 0; i < blueprint->n_contagions; i++)
    temper_loader_compile_formulas (self, scope, blueprint->contagions[i].part);
  scope->reads_others |= blueprint->n_contagions > 0;
}
