/* What every part of a blueprint gets: its names, its path and its slots. */

#include "base/shipped-text.h"
#include "scenario/loader.h"

static bool
has_slot (TemperSetting setting)
{
  const TemperSettingInfo *info = temper_setting_info (setting);
  const bool is_placement = setting == TEMPER_SETTING_X || setting == TEMPER_SETTING_Y ||
                            setting == TEMPER_SETTING_HEADING;
  const bool is_point =
      setting >= TEMPER_SETTING_POINT_PLEASURE && setting <= TEMPER_SETTING_POINT_DOMINANCE;

  return (info->type == TEMPER_TYPE_NUMBER || info->type == TEMPER_TYPE_FORMULA) && !is_placement &&
         !is_point;
}

static void
add_slots (TemperLoader *self, TemperPart *part, const TemperNode *node)
{
  TemperBlueprint *blueprint = self->draft->blueprint;

  part->first_slot = blueprint->n_slots;
  for (const TemperSetting *each = temper_settings_of (part->element); *each; each++) {
    const TemperSetting setting = *each;
    if (!has_slot (setting))
      continue;

    const TemperAttribute *given = temper_node_get (node, setting);
    const TemperSlot follows =
        temper_blueprint_slot (blueprint, part, temper_setting_info (setting)->follows);
    *TEMPER_APPEND (self->model->arena, blueprint->slots, blueprint->n_slots) =
        (TemperSlotInfo){ temper_node_number (node, setting), NULL, setting, follows,
                          given ? given->origin : TEMPER_ORIGIN_DEFAULT };
    part->n_slots++;
  }
}

static const char *
keep_story (TemperLoader *self, const TemperNode *node, TemperSetting setting)
{
  return temper_loader_keep (self, temper_shipped_text ("story", temper_node_text (node, setting)));
}

static void
name_part (TemperLoader *self, TemperPart *part, const TemperNode *node)
{
  const char *element = temper_element_name (part->element);
  const char *name = temper_node_name (node);
  g_autofree char *label =
      temper_shipped_label (element, temper_node_text (node, TEMPER_SETTING_LABEL),
                            name ? name : temper_element_word (part->element));

  part->name = temper_loader_keep (self, name);
  part->label = temper_loader_keep (self, label);
  part->story = keep_story (self, node, TEMPER_SETTING_STORY);
  part->story_end = keep_story (self, node, TEMPER_SETTING_STORY_END);
}

void
temper_loader_enter_path (TemperLoader *self, TemperPart *part, const char *prefix,
                          const char *name)
{
  g_autofree char *path = temper_path_join (prefix, name);
  g_autofree char *key = temper_name_fold (path);

  part->path = temper_loader_keep (self, path);
  temper_arena_note_indexed (self->model->arena);
  g_hash_table_insert (self->draft->blueprint->parts, temper_arena_strdup (self->model->arena, key),
                       part);
}

TemperPart *
temper_loader_add_part (TemperLoader *self, const TemperNode *node, const char *prefix, int index)
{
  TemperPart *part = TEMPER_NEW (self->model->arena, TemperPart, 1);

  *part = (TemperPart){ .element = node->element, .index = index, .place = node->place };
  name_part (self, part, node);
  add_slots (self, part, node);
  if (prefix && part->name)
    temper_loader_enter_path (self, part, prefix, part->name);
  temper_arena_note_indexed (self->model->arena);
  g_hash_table_insert (self->draft->nodes, part, (TemperNode *)node);
  return part;
}
