#include "model/model.h"

#include "base/names.h"

TemperModel *
temper_model_new (void)
{
  TemperModel *self = g_atomic_rc_box_new0 (TemperModel);

  self->arena = temper_arena_new ();
  self->sources = g_ptr_array_new_with_free_func ((GDestroyNotify)temper_source_unref);
  self->thing_by_key = g_hash_table_new (g_str_hash, g_str_equal);
  self->kind_by_key = g_hash_table_new (g_str_hash, g_str_equal);
  self->trait_by_key = g_hash_table_new (g_str_hash, g_str_equal);
  return self;
}

TemperModel *
temper_model_ref (TemperModel *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
model_clear (gpointer data)
{
  TemperModel *self = data;

  for (int i = 0; i < self->n_blueprints; i++)
    g_hash_table_unref (self->blueprints[i]->parts);
  g_hash_table_unref (self->thing_by_key);
  g_hash_table_unref (self->kind_by_key);
  g_hash_table_unref (self->trait_by_key);
  g_ptr_array_unref (self->sources);
  g_clear_pointer (&self->declarations, temper_arena_free);
  temper_arena_free (self->arena);
}

void
temper_model_unref (TemperModel *self)
{
  g_atomic_rc_box_release_full (self, model_clear);
}

static int
find_index (GHashTable *table, const char *name)
{
  g_autofree char *folded = temper_name_is_plain (name) ? NULL : temper_name_fold (name);

  return GPOINTER_TO_INT (g_hash_table_lookup (table, folded ? folded : name)) - 1;
}

TemperThingId
temper_model_find_thing (const TemperModel *self, const char *name)
{
  return find_index (self->thing_by_key, name);
}

int
temper_model_find_kind (const TemperModel *self, const char *name)
{
  return find_index (self->kind_by_key, name);
}

bool
temper_model_inherits (const TemperModel *self, TemperThingId thing, TemperSlot slot, int kind)
{
  const int origin = self->things[thing].blueprint->slots[slot].origin;

  if (!temper_model_is_a (self, thing, kind) || origin == TEMPER_ORIGIN_OWN)
    return false;
  return origin == TEMPER_ORIGIN_DEFAULT || temper_model_kind_is_a (self, kind, origin);
}
