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
add_row (GArray *rows, const TemperBlueprint *blueprint)
{
  const int start = (int)rows->len;

  for (int i = 0; i < blueprint->n_slots; i++)
    g_array_append_val (rows, blueprint->slots[i].value);
  return start;
}

void
temper_loader_lay_rows (TemperLoader *self)
{
  TemperModel *model = self->model;
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (double));
  int *shared = TEMPER_NEW (self->scratch, int, model->n_blueprints);
  bool *is_private = TEMPER_NEW (self->scratch, bool, model->n_things);

  if (!check_size (self))
    return;
  for (int i = 0; i < model->n_interventions; i++) {
    const TemperExpr *changed = model->interventions[i].changed;
    if (changed->ref.reading == TEMPER_READING_SETTING && changed->index == TEMPER_NONE)
      is_private[changed->owner->index] = true;
  }
  for (int i = 0; i < model->n_blueprints; i++)
    shared[i] = add_row (rows, model->blueprints[i]);
  for (TemperThingId id = 0; id < model->n_things; id++) {
    TemperThing *thing = &model->things[id];
    const bool needs_own = is_private[id] || thing->blueprint->tunes_itself;
    thing->row = needs_own ? add_row (rows, thing->blueprint) : shared[thing->blueprint->index];
  }
  model->rows = temper_arena_copy (model->arena, rows->data, rows->len * sizeof (double));
  model->n_row_values = (int)rows->len;
}

bool
temper_model_part_rows (TemperModel *self)
{
  gint64 n_values = 0;

  for (TemperThingId id = 0; id < self->n_things; id++)
    n_values += self->things[id].blueprint->n_slots;
  if (n_values > MOST_ROW_VALUES)
    return false;

  double *rows = TEMPER_NEW (self->arena, double, n_values);
  self->n_row_values = 0;
  for (TemperThingId id = 0; id < self->n_things; id++) {
    TemperThing *thing = &self->things[id];
    const int shared = thing->row;
    thing->row = self->n_row_values;
    for (int i = 0; i < thing->blueprint->n_slots; i++)
      rows[self->n_row_values++] = self->rows[shared + i];
  }
  self->rows = rows;
  return true;
}
