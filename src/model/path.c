#include "model/path.h"

#include <string.h>

char *
temper_path_join (const char *path, const char *word)
{
  return *path ? g_strconcat (path, ".", word, NULL) : g_strdup (word);
}

const TemperTail *
temper_tail_new (TemperArena *arena, const char *path)
{
  g_autofree char *folded = temper_name_fold (path);
  TemperTail *tail = TEMPER_NEW (arena, TemperTail, 1);

  tail->whole = temper_arena_strdup (arena, folded);
  const char *dot = strrchr (tail->whole, '.');
  tail->head = dot ? temper_arena_strndup (arena, tail->whole, (gsize)(dot - tail->whole)) : "";
  tail->last = dot ? dot + 1 : tail->whole;
  return tail;
}

static bool
resolve_in_part (const TemperBlueprint *self, const TemperPart *part, const char *word,
                 TemperRef *ref)
{
  if (!part)
    return false;
  if (temper_reading_find (part->element, word, &ref->reading)) {
    ref->index = part->index;
    return true;
  }
  for (TemperSlot slot = part->first_slot; slot < part->first_slot + part->n_slots; slot++) {
    if (g_str_equal (temper_setting_name (self->slots[slot].setting), word)) {
      *ref = (TemperRef){ TEMPER_READING_SETTING, slot };
      return true;
    }
  }
  return false;
}

bool
temper_blueprint_resolve (const TemperBlueprint *self, const TemperTail *tail, TemperRef *ref)
{
  return resolve_in_part (self, g_hash_table_lookup (self->parts, tail->whole), "", ref) ||
         resolve_in_part (self, g_hash_table_lookup (self->parts, tail->head), tail->last, ref);
}

const TemperPart *
temper_blueprint_find_part (const TemperBlueprint *self, const char *path)
{
  g_autofree char *key = temper_name_fold (path);

  return g_hash_table_lookup (self->parts, key);
}

TemperSlot
temper_blueprint_slot (const TemperBlueprint *self, const TemperPart *part, TemperSetting setting)
{
  for (TemperSlot slot = part->first_slot; slot < part->first_slot + part->n_slots; slot++)
    if (self->slots[slot].setting == setting)
      return slot;
  return TEMPER_NONE;
}

static void
offer_own_words (const TemperBlueprint *self, const TemperPart *part, TemperNearest *nearest)
{
  for (TemperReading reading = 0; reading < TEMPER_N_READINGS; reading++) {
    const TemperReadingInfo *info = temper_reading_info (reading);
    if (temper_element_in (part->element, info->elements) && *info->name)
      temper_nearest_offer (nearest, info->name);
  }
  for (int i = 0; i < part->n_slots; i++)
    temper_nearest_offer (nearest, temper_setting_name (self->slots[part->first_slot + i].setting));
}

void
temper_blueprint_offer_words (const TemperBlueprint *self, const char *path, TemperNearest *nearest)
{
  g_autofree char *prefix = temper_path_join (path, "");
  GHashTableIter parts;
  gpointer key;
  gpointer value;

  g_hash_table_iter_init (&parts, self->parts);
  while (g_hash_table_iter_next (&parts, &key, &value)) {
    const TemperPart *part = value;
    if (g_str_equal (key, path))
      offer_own_words (self, part, nearest);
    else if (*part->path && g_str_has_prefix (key, prefix) &&
             !strchr ((const char *)key + strlen (prefix), '.'))
      temper_nearest_offer (nearest, part->name ? part->name : part->path);
  }
}

/* Kinds and objects first: they are few, and a crowd would use up the offers. A built-in kind that
 * nothing is of is unlikely to be what was meant. */
void
temper_model_offer_names (const TemperModel *self, TemperNearest *nearest)
{
  for (int i = 0; i < self->n_kinds && !temper_nearest_has_enough (nearest); i++)
    if (self->kinds[i].n_things > 0 || !self->kinds[i].place.source->is_built_in)
      temper_nearest_offer (nearest, self->kinds[i].name);
  for (int i = 0; i < self->n_things && !temper_nearest_has_enough (nearest); i++)
    temper_nearest_offer (nearest, self->things[(self->n_agents + i) % self->n_things].name);
}
