/* Lays out the tunable settings: a row for each blueprint, then a private one for each thing whose
 * settings can change apart from its fellows'. */

#include "base/i18n.h"
#include "scenario/changeable.h"
#include "scenario/loader.h"

enum { MOST_ROW_VALUES = 100000000 };

static bool
check_size (TemperLoader *self)
{
  const TemperModel *model = self->model;
  gint64 n_values = 0;

  for (TemperThingId id = 0; id < model->n_things; id++) {
    const TemperBlueprint *blueprint = model->things[id].blueprint;
    n_values += blueprint->tunes_itself ? blueprint->n_slots : 0;
    if (n_values > MOST_ROW_VALUES) {
      temper_loader_complain (
          self, model->things[id].place,
          _ ("Agents whose plans change their settings have over %d settings in all, which is the limit. Lower a “count”, or use beliefs."),
          MOST_ROW_VALUES);
      return false;
    }
  }
  return true;
}

const double *
temper_loader_starting_row (TemperLoader *self)
{
  const TemperBlueprint *blueprint = self->draft->blueprint;
  double *row = TEMPER_NEW (self->scratch, double, blueprint->n_slots);

  for (int i = 0; i < blueprint->n_slots; i++)
    row[i] = blueprint->slots[i].value;
  return row;
}

static int
add_row (TemperModel *model, const TemperBlueprint *blueprint)
{
  const int start = model->n_row_values;

  for (int i = 0; i < blueprint->n_slots; i++)
    model->rows[model->n_row_values++] = blueprint->slots[i].value;
  return start;
}

/* By thing. */
static const bool *
find_private (const TemperLoader *self)
{
  const TemperModel *model = self->model;
  bool *is_private = TEMPER_NEW (self->scratch, bool, model->n_things);

  for (TemperThingId id = 0; id < model->n_things; id++)
    is_private[id] = model->things[id].blueprint->tunes_itself;
  for (int i = 0; i < model->n_interventions; i++) {
    const TemperExpr *changed = model->interventions[i].changed;
    if (changed->ref.reading == TEMPER_READING_SETTING && changed->index == TEMPER_NONE)
      is_private[changed->owner->index] = true;
  }
  return is_private;
}

void
temper_loader_lay_rows (TemperLoader *self)
{
  TemperModel *model = self->model;
  const bool *is_private = find_private (self);
  int *shared = TEMPER_NEW (self->scratch, int, model->n_blueprints);
  gsize n_values = 0;

  for (int i = 0; i < model->n_blueprints; i++)
    n_values += model->blueprints[i]->n_slots;
  for (TemperThingId id = 0; id < model->n_things; id++)
    n_values += is_private[id] ? model->things[id].blueprint->n_slots : 0;
  if (!check_size (self) || !temper_loader_has_room (self, n_values * sizeof (double)))
    return;

  model->rows = TEMPER_NEW (model->arena, double, n_values);
  for (int i = 0; i < model->n_blueprints; i++)
    shared[i] = add_row (model, model->blueprints[i]);
  for (TemperThingId id = 0; id < model->n_things; id++) {
    TemperThing *thing = &model->things[id];
    thing->row =
        is_private[id] ? add_row (model, thing->blueprint) : shared[thing->blueprint->index];
  }
}

bool
temper_model_part_rows (TemperModel *self)
{
  gint64 n_values = 0;

  for (TemperThingId id = 0; id < self->n_things; id++)
    n_values += self->things[id].blueprint->n_slots;
  if (n_values > MOST_ROW_VALUES ||
      !temper_arena_has_room (self->arena, n_values * sizeof (double)))
    return false;

  self->rows = TEMPER_NEW (self->arena, double, n_values);
  self->n_row_values = 0;
  for (TemperThingId id = 0; id < self->n_things; id++)
    self->things[id].row = add_row (self, self->things[id].blueprint);
  return true;
}
