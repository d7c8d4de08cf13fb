/* Where in the text a setting of the running model is written. */

#include "app/inspector/tuning.h"

#include "insight/salience.h"
#include "model/path.h"
#include "scenario/adopt.h"
#include "scenario/staging.h"

TemperSlot
temper_knob_slot_in (const TemperKnob *self, const TemperBlueprint *blueprint)
{
  const TemperPart *part = temper_blueprint_find_part (blueprint, self->part);

  return part ? temper_blueprint_slot (blueprint, part, self->setting) : TEMPER_NONE;
}

bool
temper_knob_find (const TemperKnob *self, TemperSession *session, TemperThingId *thing,
                  TemperSlot *slot)
{
  const TemperModel *model = temper_session_get_model (session);

  *thing = model ? temper_model_find_thing (model, self->thing) : TEMPER_NONE;
  if (*thing == TEMPER_NONE)
    return false;
  *slot = temper_knob_slot_in (self, model->things[*thing].blueprint);
  return *slot != TEMPER_NONE;
}

int
temper_reach_kind_of (const TemperModel *model, TemperThingId thing)
{
  const int declared = model->things[thing].blueprint->kind;

  return declared != TEMPER_NONE ? declared : model->things[thing].kind;
}

TemperAddress
temper_declaration_of (const TemperModel *model, TemperThingId thing)
{
  const int kind = model->things[thing].kind;
  TemperAddress address = temper_stage_address_of (model, thing);

  if (kind != TEMPER_NONE && model->kinds[kind].is_group)
    address.crumbs[0].name = model->kinds[kind].name;
  return address;
}

static const char *
plan_with_motive (const TemperBlueprint *blueprint, const TemperPart *motive)
{
  for (int i = 0; i < blueprint->n_plans; i++)
    if (blueprint->plans[i].motive && blueprint->plans[i].motive->part == motive)
      return blueprint->plans[i].part->name;
  return NULL;
}

static TemperAddress
address_in (const TemperKnob *self, TemperCrumb owner, const TemperThing *example)
{
  const TemperPart *part = temper_blueprint_find_part (example->blueprint, self->part);
  TemperAddress address = { { owner }, 1, self->setting };

  if (temper_element_in (part->element, TEMPER_REPERTOIRE_PARTS))
    address.crumbs[address.n_crumbs++] = (TemperCrumb){ TEMPER_ELEMENT_REPERTOIRE };
  if (part->element == TEMPER_ELEMENT_MOTIVE)
    address.crumbs[address.n_crumbs++] =
        (TemperCrumb){ TEMPER_ELEMENT_PLAN, plan_with_motive (example->blueprint, part) };
  if (*self->part)
    address.crumbs[address.n_crumbs++] = (TemperCrumb){ part->element, part->name };
  return address;
}

static bool
is_of_motive (const TemperKnob *self)
{
  return temper_setting_belongs (self->setting, TEMPER_ELEMENT_MOTIVE);
}

/* A motive is part of its plan's content, which is inherited whole or not at all. */
static void
write_in (const TemperKnob *self, TemperEdit *edit, const TemperModel *model, TemperCrumb owner,
          const TemperThing *example, const char *value)
{
  const TemperAddress address = address_in (self, owner, example);

  if (value && is_of_motive (self))
    temper_edit_adopt (edit, model, &address);
  temper_edit_set (edit, &address, value);
}

static TemperCrumb
crumb_of_kind (const TemperModel *model, int kind, TemperThingId member)
{
  return model->kinds[kind].is_group
             ? temper_crumb_of_thing (model, member, model->kinds[kind].name)
             : (TemperCrumb){ TEMPER_ELEMENT_KIND, model->kinds[kind].name };
}

/* A choice or a text has no slot to tell where it comes from. */
static bool
is_own (const TemperKnob *self, TemperEdit *edit, const TemperModel *model, TemperThingId id)
{
  const TemperThing *thing = &model->things[id];
  const TemperSlot slot = temper_knob_slot_in (self, thing->blueprint);

  if (slot != TEMPER_NONE)
    return thing->blueprint->slots[slot].origin == TEMPER_ORIGIN_OWN;
  if (!temper_blueprint_find_part (thing->blueprint, self->part))
    return false;

  const TemperAddress address =
      address_in (self, temper_crumb_of_thing (model, id, thing->name), thing);
  const TemperNode *node = temper_edit_find (edit, &address);
  return node && temper_node_has (node, self->setting);
}

static bool
is_included (const TemperModel *model, int kind)
{
  const TemperSource *source = model->kinds[kind].place.source;

  return !source->is_built_in && source != g_ptr_array_index (model->sources, 0);
}

/* Gives the kind the value and clears whatever would override it. An included file is not ours to
 * change, so there each declaration gets the value. */
static void
turn_all (const TemperKnob *self, TemperEdit *edit, const TemperModel *model, TemperThingId example,
          int kind, const char *value)
{
  const bool goes_to_each = is_included (model, kind);
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);

  for (TemperThingId id = 0; id < model->n_things; id++) {
    const TemperThing *thing = &model->things[id];
    if (thing->blueprint->kind != model->things[example].blueprint->kind ||
        !temper_model_is_a (model, id, kind))
      continue;

    const bool is_member = model->kinds[thing->kind].is_group;
    if (is_own (self, edit, model, id) || (goes_to_each && !is_member))
      write_in (self, edit, model, temper_crumb_of_thing (model, id, thing->name),
                &model->things[example], goes_to_each ? value : NULL);
    if (is_member && thing->kind != kind && g_hash_table_add (done, &model->kinds[thing->kind]))
      write_in (self, edit, model, crumb_of_kind (model, thing->kind, id), &model->things[example],
                goes_to_each ? value : NULL);
  }
  if (!goes_to_each)
    write_in (self, edit, model, crumb_of_kind (model, kind, example), &model->things[example],
              value);
}

/* Nothing of a kind's motive reaches those that have the plan's content themselves, so each motive
 * is changed where it is written. */
static void
turn_all_motives (const TemperKnob *self, TemperEdit *edit, const TemperModel *model, int kind,
                  const char *value)
{
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);

  for (TemperThingId id = 0; id < model->n_agents; id++) {
    const TemperThing *thing = &model->things[id];
    if (!temper_model_is_a (model, id, kind) ||
        temper_knob_slot_in (self, thing->blueprint) == TEMPER_NONE ||
        (model->kinds[thing->kind].is_group &&
         !g_hash_table_add (done, (gpointer)thing->blueprint)))
      continue;

    const TemperAddress own =
        address_in (self, temper_crumb_of_thing (model, id, thing->name), thing);
    const TemperAddress declared =
        address_in (self, temper_declaration_of (model, id).crumbs[0], thing);
    const int home = temper_reach_kind_of (model, id);
    write_in (self, edit, model,
              temper_edit_find (edit, &own) ? own.crumbs[0]
              : temper_edit_find (edit, &declared) || is_included (model, home)
                  ? declared.crumbs[0]
                  : crumb_of_kind (model, home, id),
              thing, value);
  }
}

static int
kind_in_reach (TemperSession *session, TemperThingId thing)
{
  return temper_session_get_tunes_kind (session)
             ? temper_reach_kind_of (temper_session_get_model (session), thing)
             : TEMPER_NONE;
}

static bool
is_tunable (const TemperKnob *self)
{
  const TemperType type = temper_setting_info (self->setting)->type;

  return type == TEMPER_TYPE_NUMBER || type == TEMPER_TYPE_FORMULA;
}

TemperEdit *
temper_knob_edit (const TemperKnob *self, TemperSession *session, const char *value)
{
  const TemperModel *model = temper_session_get_model (session);
  TemperEdit *edit = temper_document_begin_edit (temper_session_get_document (session));
  const TemperThingId thing = model ? temper_model_find_thing (model, self->thing) : TEMPER_NONE;

  if (thing == TEMPER_NONE ||
      !temper_blueprint_find_part (model->things[thing].blueprint, self->part) ||
      (is_tunable (self) &&
       temper_knob_slot_in (self, model->things[thing].blueprint) == TEMPER_NONE) ||
      temper_knob_is_locked (self, session))
    return edit;

  const int kind = kind_in_reach (session, thing);
  const gint64 tick = temper_session_get_tuning_tick (session);
  if (tick > 0)
    temper_knob_write_entries (self, edit, model,
                               value ? tick : temper_knob_last_set (self, session), kind, value);
  else if (kind != TEMPER_NONE && is_of_motive (self))
    turn_all_motives (self, edit, model, kind, value);
  else if (kind != TEMPER_NONE)
    turn_all (self, edit, model, thing, kind, value);
  else
    write_in (self, edit, model, temper_crumb_of_thing (model, thing, model->things[thing].name),
              &model->things[thing], value);
  return edit;
}

/* So that the chart is about the gauge that is being tuned. */
static void
focus_on (const TemperKnob *self, TemperSession *session)
{
  TemperThingId thing;
  TemperSlot slot;

  if (temper_knob_find (self, session, &thing, &slot) &&
      thing == temper_session_get_selected (session) &&
      temper_blueprint_find_gauge (temper_session_get_model (session)->things[thing].blueprint,
                                   self->part) != TEMPER_NONE)
    temper_session_focus_gauge (session, self->part);
}

void
temper_knob_turn (const TemperKnob *self, TemperSession *session, const char *value)
{
  TemperDocument *document = temper_session_get_document (session);
  g_autoptr (TemperEdit) edit = temper_knob_edit (self, session, value);
  g_autofree char *gesture =
      g_strjoin (".", self->thing, self->part, temper_setting_name (self->setting), NULL);

  temper_document_begin_named_gesture (document, value ? gesture : NULL);
  temper_document_apply (document, edit);
  temper_document_end_gesture (document);
  focus_on (self, session);
}

double
temper_knob_number (const TemperKnob *self, TemperSession *session)
{
  TemperThingId thing;
  TemperSlot slot;

  if (!temper_knob_find (self, session, &thing, &slot))
    return NAN;
  return temper_session_get_tuning_tick (session) > 0
             ? temper_sim_row (temper_session_get_sim (session), thing)[slot]
             : temper_session_get_model (session)->things[thing].blueprint->slots[slot].value;
}

bool
temper_knob_is_locked (const TemperKnob *self, TemperSession *session)
{
  return (temper_setting_info (self->setting)->is_starting || !is_tunable (self)) &&
         temper_session_get_tuning_tick (session) > 0;
}

bool
temper_knob_is_turned (const TemperKnob *self, TemperSession *session)
{
  const TemperModel *model = temper_session_get_model (session);
  TemperThingId thing;
  TemperSlot slot;

  if (!temper_knob_find (self, session, &thing, &slot))
    return false;
  if (temper_session_get_tuning_tick (session) > 0)
    return temper_knob_last_set (self, session) >= 0;

  const int origin = model->things[thing].blueprint->slots[slot].origin;
  const int kind = kind_in_reach (session, thing);
  if (origin == TEMPER_ORIGIN_OWN || origin == TEMPER_ORIGIN_DEFAULT || kind == TEMPER_NONE)
    return origin == TEMPER_ORIGIN_OWN;
  return temper_model_kind_is_a (model, origin, kind) &&
         model->kinds[origin].place.source == g_ptr_array_index (model->sources, 0);
}
