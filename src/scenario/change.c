/* What a <set> or <stir> may change, in a plan or in an <at>. */

#include "base/i18n.h"
#include "scenario/changeable.h"
#include "scenario/loader.h"

static const TemperBlueprint *
owner_blueprint (const TemperScope *scope, const TemperExpr *changed)
{
  if (changed->is_late)
    return NULL;
  return changed->owner ? scope->model->things[changed->owner->index].blueprint : scope->self;
}

static char *
check_member (const TemperScope *scope, const TemperExpr *changed, TemperSetting named_by)
{
  const TemperBlueprint *blueprint = owner_blueprint (scope, changed);
  const bool wants_gauge = named_by == TEMPER_SETTING_EMOTION || named_by == TEMPER_SETTING_NEED;

  if (named_by == TEMPER_SETTING_BELIEF && changed->ref.reading != TEMPER_READING_VALUE)
    return g_strdup (_ ("That is not a belief. Use <stir> for a gauge, or “path” for a setting."));
  if (named_by == TEMPER_SETTING_STIRRED_WILL && changed->ref.reading != TEMPER_READING_WILL)
    return g_strdup (_ ("That is not a will. Name one of the repertoire’s."));
  if (wants_gauge && changed->ref.reading != TEMPER_READING_LEVEL)
    return g_strdup (_ ("That is not an emotion or a need. Use <set> for it."));
  if (wants_gauge && blueprint &&
      blueprint->gauges[changed->ref.index].is_need != (named_by == TEMPER_SETTING_NEED))
    return g_strdup (
        _ ("Emotions are stirred with “emotion”, and needs with “need”. Use the other attribute."));
  return NULL;
}

static char *
check_new_value (TemperSetting setting, const char *text)
{
  double value = 0;

  if (!text || temper_number_parse (text, TEMPER_UNIT_ANY, &value) != TEMPER_NUMBER_OK)
    return NULL;
  return temper_setting_parse (setting, text, &value);
}

static char *
check_setting (const TemperScope *scope, const TemperExpr *changed, const char *new_value)
{
  const TemperBlueprint *blueprint = owner_blueprint (scope, changed);

  if (!blueprint || (scope->self && changed->owner))
    return g_strdup (_ (
        "A plan can change only its own agent’s settings, and <at> only those of a named thing or kind."));

  const TemperSetting setting = blueprint->slots[changed->ref.index].setting;
  if (temper_setting_info (setting)->is_starting)
    return g_strdup (_ ("That setting cannot change during a run. Change it in the declaration."));
  if (scope->self && temper_setting_belongs (setting, TEMPER_ELEMENT_SENSES))
    return g_strdup (_ ("A plan cannot change the senses. Use <at> for that."));
  return check_new_value (setting, new_value);
}

static char *
check_writable (const TemperScope *scope, const TemperExpr *changed, const char *new_value)
{
  const TemperReading reading = changed->ref.reading;

  if (!temper_reading_info (reading)->is_writable)
    return g_strdup (_ ("That can be read but not set. Set a belief, a gauge or a setting."));
  if (scope->self && reading >= TEMPER_READING_X && reading <= TEMPER_READING_HEADING)
    return g_strdup (_ ("A plan cannot set a place or a heading. Use <move> or <face>."));
  if (temper_reading_info (reading)->start != TEMPER_SETTING_NONE)
    return check_new_value (temper_reading_info (reading)->start, new_value);
  if (reading == TEMPER_READING_LEVEL)
    return check_new_value (TEMPER_SETTING_NEED_START, new_value);
  return reading == TEMPER_READING_SETTING ? check_setting (scope, changed, new_value) : NULL;
}

static char *
check_change (const TemperScope *scope, const TemperExpr *changed, const char *new_value,
              TemperSetting named_by)
{
  if (changed->op == TEMPER_OP_WIND && named_by == TEMPER_SETTING_PATH)
    return scope->self ? g_strdup (_ ("A plan cannot change the wind. Use <at> for that."))
                       : check_new_value (changed->ref.index, new_value);
  if (changed->op != TEMPER_OP_READ)
    return g_strdup (_ ("That can be read but not set. Set a belief, a gauge or a setting."));

  /* In <at>, a kind's reading means that of all of the kind. */
  const bool is_for_all =
      changed->index != TEMPER_NONE && changed->ref.reading != TEMPER_READING_SETTING;
  char *problem = is_for_all ? NULL : temper_scope_kind_problem (scope, changed);
  if (!problem)
    problem = check_member (scope, changed, named_by);
  return problem ? problem : check_writable (scope, changed, new_value);
}

char *
temper_scope_change_problem (const TemperScope *scope, const TemperExpr *changed,
                             const char *new_value)
{
  return check_change (scope, changed, new_value, TEMPER_SETTING_PATH);
}

/* Inside Max, "Max.fear.decay" is "fear.decay". */
static bool
is_own_by_name (const TemperLoader *self, const TemperExpr *changed)
{
  const TemperExpr *owner = changed->owner;

  if (!self->draft || !owner || owner->op != TEMPER_OP_THING || changed->index != TEMPER_NONE)
    return false;

  const TemperThing *thing = &self->model->things[owner->index];
  return thing->blueprint == self->draft->blueprint &&
         self->draft->node->element == TEMPER_ELEMENT_AGENT &&
         g_strcmp0 (thing->key, self->draft->node->key) == 0;
}

const TemperExpr *
temper_loader_compile_change (TemperLoader *self, TemperScope *scope, const TemperNode *node)
{
  static const TemperSetting for_set[] = { TEMPER_SETTING_BELIEF, TEMPER_SETTING_PATH,
                                           TEMPER_SETTING_NONE };
  static const TemperSetting for_stir[] = { TEMPER_SETTING_EMOTION, TEMPER_SETTING_NEED,
                                            TEMPER_SETTING_STIRRED_WILL, TEMPER_SETTING_NONE };
  const TemperSetting named_by =
      temper_loader_one_of (self, node, node->element == TEMPER_ELEMENT_SET ? for_set : for_stir);
  const char *owner = temper_node_text (node, TEMPER_SETTING_AGENT);

  if (named_by == TEMPER_SETTING_NONE ||
      !temper_loader_should_read (self, temper_node_get (node, named_by)))
    return NULL;
  if (!owner && named_by != TEMPER_SETTING_PATH && !scope->self) {
    temper_loader_complain (self, node->place,
                            _ ("In <at>, <%s> must say whose it is. Add “agent”."), node->tag);
    return NULL;
  }

  const TemperAttribute *name = temper_node_get (node, named_by);
  const char *space = named_by == TEMPER_SETTING_STIRRED_WILL ? ".will." : ".";
  g_autofree char *path = owner || named_by != TEMPER_SETTING_PATH
                              ? g_strconcat (owner ? owner : "self", space, name->text, NULL)
                              : g_strdup (name->text);
  g_autofree char *problem = NULL;

  scope->place = node->place;

  TemperExpr *changed = temper_scope_resolve (scope, path, &problem);
  if (changed && is_own_by_name (self, changed))
    changed->owner = NULL;
  if (changed)
    problem =
        check_change (scope, changed, temper_node_text (node, TEMPER_SETTING_NEW_VALUE), named_by);
  if (problem) {
    temper_loader_complain_in (self, name, problem);
    return NULL;
  }
  if (changed && scope->self && changed->ref.reading == TEMPER_READING_SETTING)
    self->draft->blueprint->tunes_itself = true;
  return changed;
}
