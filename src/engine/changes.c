/* Carries out a <set> or <stir>, whether from a plan or from an <at>, and begins a <steer>. */

#include "engine/body.h"
#include "engine/improvise/improvise.h"
#include "engine/mood.h"
#include "engine/smell.h"

static void
set_setting (const TemperAgent *owner, TemperSlot slot, const TemperChange *change)
{
  const TemperSettingInfo *info = temper_setting_info (owner->blueprint->slots[slot].setting);

  owner->row[slot] = temper_clamp (change->value.number, info->low, info->high);
  temper_gauges_retest (owner, change->cause);
}

static void
set_pose (const TemperAgent *owner, TemperReading reading, const TemperChange *change)
{
  const TemperGround *ground = &owner->sim->model->ground;
  TemperBody *body = temper_agent_body (owner);
  const double number = change->value.number;

  if (reading == TEMPER_READING_X)
    body->place.x = temper_clamp (number, 0, ground->width);
  else if (reading == TEMPER_READING_Y)
    body->place.y = temper_clamp (number, 0, ground->height);
  else if (isfinite (number))
    body->facing = temper_direction (number);
  body->act = change->cause;
  owner->sim->stage.is_undisturbed = false;
  if (!owner->blueprint->is_agent && reading != TEMPER_READING_HEADING) {
    temper_stage_let_go (&owner->sim->stage, owner->id);
    owner->sim->stage.grips[owner->id] = (TemperGrip){ TEMPER_NONE, TEMPER_NONE, change->cause };
    body->velocity = (TemperVec){ 0, 0 };
    body->altitude = 0;
  }
}

static void
set_stock (const TemperAgent *owner, const TemperChange *change)
{
  *temper_sim_stock (owner->sim, owner->id) =
      (TemperStock){ MAX (change->value.number, 0), change->author, change->cause };
  owner->sim->stage.is_undisturbed = false;
}

static void
set_mood (const TemperAgent *owner, TemperReading reading, const TemperChange *change)
{
  TemperMoodState *mood = temper_agent_mood (owner);

  mood->point.axes[reading - TEMPER_READING_PLEASURE] = temper_clamp (change->value.number, -1, 1);
  mood->cause = change->cause;
}

void
temper_change_apply (const TemperAgent *owner, TemperRef ref, const TemperChange *change)
{
  const TemperValue value = { change->value.number, change->value.thing };

  if (ref.reading == TEMPER_READING_VALUE && !change->is_stir)
    *temper_agent_belief (owner, ref.index) = (TemperHeld){ value, change->author, change->cause };
  else if (ref.reading == TEMPER_READING_LEVEL && change->is_stir)
    temper_gauge_stir (owner, ref.index, temper_clamp (value.number, -1e6, 1e6), value.thing,
                       change->author != TEMPER_NONE ? change->author : value.thing, change->cause);
  else if (ref.reading == TEMPER_READING_LEVEL)
    temper_gauge_set (owner, ref.index, value.number, change->author, change->cause);
  else if (ref.reading == TEMPER_READING_WILL)
    temper_will_change (owner, ref.index, value.number, change->is_stir, change->cause);
  else if (change->is_stir)
    return;
  else if (ref.reading == TEMPER_READING_STOCK)
    set_stock (owner, change);
  else if (ref.reading == TEMPER_READING_SETTING)
    set_setting (owner, ref.index, change);
  else if (temper_reading_is_of_mood (ref.reading))
    set_mood (owner, ref.reading, change);
  else if (temper_reading_is_bodily (ref.reading))
    temper_vitals_write (owner, ref.reading, value.number, change->cause);
  else if (ref.reading <= TEMPER_READING_HEADING)
    set_pose (owner, ref.reading, change);
}

static void
intervene (TemperSim *sim, const TemperIntervention *intervention, TemperThingId thing,
           TemperValue value)
{
  const TemperExpr *changed = intervention->changed;
  const TemperAgent owner = temper_agent (sim, thing);
  TemperRef ref;

  if (!temper_blueprint_resolve (owner.blueprint, changed->tail, &ref))
    return;
  if (changed->index != TEMPER_NONE && ref.reading == TEMPER_READING_SETTING &&
      !temper_model_inherits (sim->model, thing, ref.index, changed->index))
    return;

  TemperEvent event = temper_event (&owner, TEMPER_EVENT_INTERVENTION, NULL, value.thing, 0);
  event.name = changed->tail->whole;
  event.is_stir = intervention->element == TEMPER_ELEMENT_STIR;
  event.is_steer = intervention->element == TEMPER_ELEMENT_STEER;
  temper_event_set_value (&event, value.number);
  if (!event.is_steer)
    temper_change_apply (
        &owner, ref,
        &(TemperChange){ event.is_stir, value, TEMPER_NONE, temper_sim_emit (sim, &event) });
  else if (owner.blueprint->is_agent)
    temper_agent_mind (&owner)->steering =
        (TemperSteering){ sim->header->tick + intervention->n_ticks, value.number,
                          temper_sim_emit (sim, &event) };
}

static void
impose (TemperSim *sim, const TemperIntervention *intervention, TemperValue value)
{
  const TemperExpr *changed = intervention->changed;

  if (changed->op == TEMPER_OP_WIND) {
    temper_wind_write (sim, changed, value.number);
    return;
  }
  if (changed->index == TEMPER_NONE) {
    const TemperThingId thing = temper_sim_evaluate (sim, changed->owner).thing;
    if (thing != TEMPER_NONE)
      intervene (sim, intervention, thing, value);
    return;
  }
  for (TemperThingId thing = 0; thing < sim->model->n_things; thing++)
    if (temper_model_is_a (sim->model, thing, changed->index))
      intervene (sim, intervention, thing, value);
}

static void
apply_intervention (TemperSim *sim, const TemperIntervention *intervention)
{
  TemperValue value = temper_sim_evaluate (sim, intervention->value);

  if (intervention->element == TEMPER_ELEMENT_STIR)
    value.thing =
        intervention->source ? temper_sim_evaluate (sim, intervention->source).thing : TEMPER_NONE;
  impose (sim, intervention, value);
}

static int
first_due (const TemperModel *model, gint64 tick)
{
  int low = 0;
  int high = model->n_interventions;

  while (low < high) {
    const int middle = (low + high) / 2;
    if (model->interventions[middle].tick < tick)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

bool
temper_interventions_apply (TemperSim *sim, const TemperImposition *imposed, int n_imposed)
{
  const TemperModel *model = sim->model;
  const int first = first_due (model, sim->header->tick);
  int next = first;

  while (next < model->n_interventions && model->interventions[next].tick == sim->header->tick)
    apply_intervention (sim, &model->interventions[next++]);
  for (int i = 0; i < n_imposed; i++)
    impose (sim, &imposed[i].intervention, imposed[i].value);
  return next > first || n_imposed > 0;
}
