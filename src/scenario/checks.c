/* Reading one attribute in its context, with the error if it is wrong. */

#include "base/i18n.h"
#include "model/terms.h"
#include "scenario/loader.h"

/* Far more than are listed. Each costs a search for what was meant. */
enum { MOST_EXCUSED = 1000 };

void
temper_loader_complain (TemperLoader *self, TemperPlace place, const char *format, ...)
{
  const TemperSeverity severity = self->draft ? self->draft->severity : TEMPER_ERROR;
  va_list arguments;

  if (self->is_short || temper_diagnostics_is_full (self->diagnostics))
    return;
  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  self->n_excused += severity == TEMPER_WARNING;

  /* Nobody can open a built-in file to mend it, so point at what brought it in. */
  if (self->draft && place.source && place.source->is_built_in)
    temper_diagnostics_add (self->diagnostics, severity, self->draft->node->place,
                            _ ("In what this inherits from the built-in %s, line %d: %s"),
                            place.source->path, temper_place_line (place), message);
  else
    temper_diagnostics_add (self->diagnostics, severity, place, "%s", message);
}

void
temper_loader_complain_in (TemperLoader *self, const TemperAttribute *attribute,
                           const char *problem)
{
  temper_loader_complain (self, attribute->place, _ ("In “%s”: %s"), attribute->name, problem);
}

void
temper_loader_complain_of_name (TemperLoader *self, const TemperAttribute *attribute,
                                const TemperNearest *nearest)
{
  g_autofree char *mend = temper_nearest_mend (nearest, _ ("Check the spelling, or declare it."));

  temper_loader_complain (self, attribute->place, _ ("In “%s”: Unknown name “%s”. %s"),
                          attribute->name, attribute->text, mend);
}

bool
temper_loader_has_room (TemperLoader *self, gsize size)
{
  if (self->is_short)
    return false;
  if (temper_arena_has_room (self->scratch, size) && temper_arena_has_room (self->model->arena, 0))
    return true;

  const TemperAttribute *include = self->include;
  g_autofree char *message = g_strdup_printf (
      _ ("There is not enough memory to load “%s”. Make the scenario and its includes smaller, or allow more memory."),
      include ? include->text : self->path);
  self->is_short = true;
  if (include)
    temper_error_at (self->diagnostics, include->place, "%s", message);
  else
    temper_diagnostics_add_for_file (self->diagnostics, self->path, message);
  return false;
}

bool
temper_loader_can_go_on (TemperLoader *self)
{
  return temper_loader_has_room (self, 0) && !temper_diagnostics_is_full (self->diagnostics);
}

bool
temper_loader_should_read (TemperLoader *self, const TemperAttribute *attribute)
{
  return attribute && self->n_excused < MOST_EXCUSED && temper_loader_can_go_on (self) &&
         !temper_diagnostics_has_error_at (self->diagnostics, attribute->place);
}

bool
temper_loader_check_required (TemperLoader *self, const TemperNode *node)
{
  bool is_whole = temper_loader_has_room (self, 0);

  for (const TemperSetting *each = temper_settings_of (node->element); *each; each++) {
    const TemperSetting setting = *each;
    const TemperSettingInfo *info = temper_setting_info (setting);
    if (!info->is_required)
      continue;
    if (!temper_node_has (node, setting))
      temper_loader_complain (self, node->place, _ ("<%s> lacks “%s”. Add it: %s"), node->tag,
                              info->name, _ (info->help));
    is_whole &= temper_node_get (node, setting) != NULL;
  }
  return is_whole;
}

TemperSetting
temper_loader_one_of (TemperLoader *self, const TemperNode *node, const TemperSetting *settings)
{
  g_autoptr (GString) list = g_string_new (NULL);
  TemperSetting given = TEMPER_SETTING_NONE;
  int count = 0;

  for (; *settings != TEMPER_SETTING_NONE; settings++) {
    g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "",
                            temper_setting_name (*settings));
    if (temper_node_has (node, *settings)) {
      given = *settings;
      count++;
    }
  }
  if (count != 1)
    temper_loader_complain (self, node->place, _ ("<%s> takes exactly one of: %s."), node->tag,
                            list->str);
  return count == 1 && temper_node_get (node, given) ? given : TEMPER_SETTING_NONE;
}

const TemperExpr *
temper_loader_expr (TemperLoader *self, TemperScope *scope, const TemperNode *node,
                    TemperSetting setting)
{
  const TemperAttribute *attribute = temper_node_get (node, setting);
  g_autofree char *problem = NULL;

  if (!temper_loader_should_read (self, attribute))
    return NULL;
  scope->place = attribute->place.source ? attribute->place : node->place;

  const TemperExpr *expr = temper_expr_compile (scope, attribute->text, &problem);
  if (!expr)
    temper_loader_complain_in (self, attribute, problem);
  else if (self->draft && scope->self)
    *TEMPER_APPEND (self->model->arena, self->draft->blueprint->expressions,
                    self->draft->blueprint->n_expressions) = expr;
  return expr;
}

const TemperExpr *
temper_loader_thing (TemperLoader *self, TemperScope *scope, const TemperNode *node,
                     TemperSetting setting)
{
  const TemperExpr *expr = temper_loader_expr (self, scope, node, setting);

  if (!expr || temper_expr_may_be_thing (expr))
    return expr;

  const TemperAttribute *attribute = temper_node_get (node, setting);
  g_autofree char *quoted = temper_text_excerpt (attribute->text);
  temper_loader_complain (
      self, attribute->place,
      _ ("In “%s”: “%s” is not an agent or object. Name one, a kind, or a belief that holds one."),
      attribute->name, quoted);
  return NULL;
}

int
temper_loader_kind (TemperLoader *self, const TemperNode *node, TemperSetting setting)
{
  const TemperAttribute *attribute = temper_node_get (node, setting);

  if (!temper_loader_should_read (self, attribute))
    return TEMPER_NONE;

  const int kind = temper_model_find_kind (self->model, attribute->text);
  if (kind == TEMPER_NONE) {
    TemperNearest nearest = { .typed = attribute->text };
    for (int i = 0; i < self->model->n_kinds; i++)
      temper_nearest_offer (&nearest, self->model->kinds[i].name);
    temper_loader_complain_of_name (self, attribute, &nearest);
  }
  return kind;
}

static void
offer_parts (const TemperBlueprint *blueprint, TemperElement element, TemperNearest *nearest)
{
  GHashTableIter parts;
  gpointer value;

  g_hash_table_iter_init (&parts, blueprint->parts);
  while (g_hash_table_iter_next (&parts, NULL, &value)) {
    const TemperPart *part = value;
    if (part->element == element)
      temper_nearest_offer (nearest, part->name);
  }
}

int
temper_loader_part (TemperLoader *self, const TemperNode *node, TemperSetting setting,
                    TemperElement element)
{
  return temper_loader_named_part (self, temper_node_get (node, setting), element);
}

int
temper_loader_named_part (TemperLoader *self, const TemperAttribute *attribute,
                          TemperElement element)
{
  if (!temper_loader_should_read (self, attribute))
    return TEMPER_NONE;

  const bool has_own_space =
      temper_element_in (element, TEMPER_IN (GOAL) | TEMPER_REPERTOIRE_PARTS);
  g_autofree char *path =
      has_own_space ? g_strconcat (temper_element_name (element), ".", attribute->text, NULL)
                    : g_strdup (attribute->text);
  const TemperPart *part = temper_blueprint_find_part (self->draft->blueprint, path);
  if (part && part->element == element)
    return part->index;

  TemperNearest nearest = { .typed = attribute->text };
  offer_parts (self->draft->blueprint, element, &nearest);
  if (part)
    temper_loader_complain (self, attribute->place,
                            _ ("In “%s”: “%s” is declared as <%s>. Name a <%s> here."),
                            attribute->name, attribute->text, temper_element_name (part->element),
                            temper_element_name (element));
  else
    temper_loader_complain_of_name (self, attribute, &nearest);
  return TEMPER_NONE;
}

GArray *
temper_loader_terms (TemperLoader *self, const TemperAttribute *list)
{
  g_autofree char *problem = NULL;
  GArray *terms =
      temper_loader_should_read (self, list) ? temper_terms_parse (list->text, &problem) : NULL;

  if (problem)
    temper_loader_complain_in (self, list, problem);
  return terms;
}

const TemperNode *
temper_loader_node_of (const TemperLoader *self, const TemperPart *part)
{
  return g_hash_table_lookup (self->draft->nodes, part);
}

void
temper_loader_compile_formulas (TemperLoader *self, TemperScope *scope, const TemperPart *part)
{
  const TemperNode *node = temper_loader_node_of (self, part);

  for (int i = 0; i < part->n_slots; i++) {
    TemperSlotInfo *slot = &self->draft->blueprint->slots[part->first_slot + i];
    if (isnan (slot->value))
      slot->formula = temper_loader_expr (self, scope, node, slot->setting);
    if (slot->formula)
      slot->text = temper_loader_keep (self, temper_node_text (node, slot->setting));
  }
}

const char *
temper_loader_keep (TemperLoader *self, const char *text)
{
  return text ? temper_arena_strdup (self->model->arena, text) : NULL;
}
