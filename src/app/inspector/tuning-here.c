/* A setting changed from a tick on, which is written as an <at> entry. */

#include "app/inspector/tuning.h"

#include "model/expr.h"
#include "scenario/timeline-edit.h"

static char *
path_in (const TemperKnob *self, const char *owner)
{
  return g_strconcat (owner, ".", self->part, *self->part ? "." : "",
                      temper_setting_name (self->setting), NULL);
}

static void
write_for (const TemperKnob *self, TemperEdit *edit, const TemperModel *model, gint64 tick,
           const char *owner, const char *value)
{
  g_autofree char *path = path_in (self, owner);

  if (value)
    temper_timeline_set (edit, model, tick, path, value);
  else if (tick >= 0)
    temper_timeline_unset (edit, model, tick, path);
}

/* It does not if none of the kind inherits the setting, or if a thing has taken the kind's name. */
static bool
kind_has_path (const TemperKnob *self, const TemperModel *model, int kind)
{
  g_autoptr (TemperArena) arena = temper_arena_new ();
  g_autofree char *path = path_in (self, model->kinds[kind].name);
  g_autofree char *problem = NULL;
  TemperScope scope = { model, arena, .self = NULL };
  const TemperExpr *expr = temper_scope_resolve (&scope, path, &problem);

  return expr && expr->index == kind && !expr->is_late;
}

static bool
sets (const TemperIntervention *entry, TemperThingId thing, TemperSlot slot)
{
  const TemperExpr *changed = entry->changed;

  return entry->element == TEMPER_ELEMENT_SET && changed->ref.reading == TEMPER_READING_SETTING &&
         changed->index == TEMPER_NONE && changed->owner->index == thing &&
         changed->ref.index == slot;
}

static bool
has_own_entry (const TemperModel *model, gint64 tick, TemperThingId thing, TemperSlot slot)
{
  for (int i = 0; i < model->n_interventions; i++)
    if (model->interventions[i].tick == tick && sets (&model->interventions[i], thing, slot))
      return true;
  return false;
}

/* An entry for a kind passes over those that have values of their own, so they get entries too. */
void
temper_knob_write_entries (const TemperKnob *self, TemperEdit *edit, const TemperModel *model,
                           gint64 tick, int kind, const char *value)
{
  if (kind == TEMPER_NONE) {
    write_for (self, edit, model, tick, self->thing, value);
    return;
  }

  const bool has_path = kind_has_path (self, model, kind);
  if (has_path)
    write_for (self, edit, model, tick, model->kinds[kind].name, value);
  for (int i = 0; i < model->n_things; i++) {
    const TemperThingId id = model->in_file_order[i];
    const TemperSlot slot = temper_model_is_a (model, id, kind)
                                ? temper_knob_slot_in (self, model->things[id].blueprint)
                                : TEMPER_NONE;

    if (slot != TEMPER_NONE && (!has_path || !temper_model_inherits (model, id, slot, kind) ||
                                has_own_entry (model, tick, id, slot)))
      write_for (self, edit, model, tick, model->things[id].name, value);
  }
}

gint64
temper_knob_last_set (const TemperKnob *self, TemperSession *session)
{
  const TemperModel *model = temper_session_get_model (session);
  TemperThingId thing;
  TemperSlot slot;
  TemperRef ref;

  if (!temper_knob_find (self, session, &thing, &slot))
    return -1;
  for (int i = model->n_interventions - 1; i >= 0; i--) {
    const TemperIntervention *entry = &model->interventions[i];
    const int kind = entry->changed->index;

    if (entry->tick > temper_sim_tick (temper_session_get_sim (session)))
      continue;
    if (sets (entry, thing, slot) ||
        (kind != TEMPER_NONE && temper_model_inherits (model, thing, slot, kind) &&
         temper_blueprint_resolve (model->things[thing].blueprint, entry->changed->tail, &ref) &&
         ref.reading == TEMPER_READING_SETTING && ref.index == slot))
      return entry->tick;
  }
  return -1;
}
