#include "scenario/completion.h"

#include <string.h>

#include "base/i18n.h"
#include "model/path.h"

/* So that a crowd does not slow the typing. */
enum { MOST_SUGGESTIONS = 200, MOST_BLUEPRINTS = 200 };

typedef struct {
  const TemperCaret *caret;
  const TemperModel *model;
  const char *start; /* of every suggestion, folded */
  GHashTable *seen;
  GPtrArray *found;
} Offers;

typedef struct {
  const char *word, *help;
} Word;

static const Word functions[] = {
  { "sees", N_ ("Whether it sees the thing, or one of the kind: sees(Fido).") },
  { "smells", N_ ("Whether it smells the thing, or one of the kind: smells(bowl).") },
  { "hears", N_ ("Whether it hears the sound: hears(bark), or hears(bark, Fido).") },
  { "told", N_ ("Whether the message has just come: told(help).") },
  { "sender", N_ ("Who sent the message: sender(help).") },
  { "scent", N_ ("How much of the scent is in the air where it stands: scent(fear).") },
  { "inside", N_ ("Whether it is in the place: inside(kitchen).") },
  { "distance", N_ ("How far away the thing is: distance(bowl).") },
  { "min", N_ ("The lowest of its values: min(fear, 0.5).") },
  { "max", N_ ("The highest of its values: max(fear, 0.5).") },
  { "abs", N_ ("The value without its sign: abs(x - 5).") },
  { "random", N_ ("A number from 0 to 1, drawn by the seed: random().") },
};

static const Word keywords[] = {
  { "and", N_ ("True if both sides are.") },
  { "or", N_ ("True if either side is.") },
  { "not", N_ ("True if what follows is false.") },
  { "below", N_ ("Less than.") },
  { "above", N_ ("More than.") },
  { "at_least", N_ ("Equal or more.") },
  { "at_most", N_ ("Equal or less.") },
  { "is", N_ ("Equal.") },
  { "time", N_ ("The seconds since the start of the run.") },
  { "self", N_ ("The agent itself.") },
  { "target", N_ ("The thing that the goal or the concern is about.") },
};

static void
suggestion_free (gpointer data)
{
  TemperSuggestion *self = data;

  g_free (self->word);
  g_free (self);
}

/* The word ends at a dot, if it has one. The help is untranslated, or NULL. */
static void
offer_between (Offers *self, const char *word, const char *sort, const char *help,
               const char *opening, const char *closing)
{
  if (!word || !*word || self->found->len >= MOST_SUGGESTIONS)
    return;

  g_autofree char *first = g_strndup (word, strcspn (word, "."));
  g_autofree char *key = temper_name_fold (first);
  if (!g_str_has_prefix (key, self->start) ||
      !g_hash_table_add (self->seen, g_strconcat (key, opening, NULL)))
    return;

  const TemperSuggestion suggestion = { g_steal_pointer (&first), sort, help ? _ (help) : "",
                                        opening, closing };
  g_ptr_array_add (self->found, g_memdup2 (&suggestion, sizeof suggestion));
}

static void
offer (Offers *self, const char *word, const char *sort, const char *help)
{
  offer_between (self, word, sort, help, "", "");
}

static void
offer_named (Offers *self, const char *name, TemperElement element)
{
  offer (self, name, temper_element_name (element), temper_element_info (element)->help);
}

static void
offer_elements (Offers *self)
{
  const TemperCaret *caret = self->caret;
  TemperElementSet allowed = caret->depth == 0 ? TEMPER_IN (SCENARIO) | TEMPER_IN (LIBRARY) : 0;

  if (caret->parent != TEMPER_NO_ELEMENT)
    allowed = temper_element_info (caret->parent)->children;
  for (TemperElement element = 0; element < TEMPER_N_ELEMENTS; element++)
    if (temper_element_in (element, allowed))
      offer (self, temper_element_name (element), "", temper_element_info (element)->help);
}

/* Those that it must have come first. */
static void
offer_attributes (Offers *self, bool required)
{
  for (const TemperSetting *each = temper_settings_of (self->caret->element); *each; each++) {
    const TemperSettingInfo *info = temper_setting_info (*each);
    if (!self->caret->is_given[*each] && info->is_required == required)
      offer_between (self, info->name, required ? _ ("required") : "", info->help, "=\"", "\"");
  }
}

static void
offer_kinds (Offers *self)
{
  for (int i = 0; i < self->model->n_kinds; i++)
    offer_named (self, self->model->kinds[i].name, TEMPER_ELEMENT_KIND);
}

static void
offer_things (Offers *self)
{
  const TemperModel *model = self->model;

  offer_kinds (self);
  for (int i = 0; i < model->n_things; i++)
    offer_named (self, model->things[i].name,
                 temper_model_is_agent (model, i) ? TEMPER_ELEMENT_AGENT : TEMPER_ELEMENT_OBJECT);
}

/* That of a thing, or of a kind or the nearest to it. NULL if there is none. */
static const TemperBlueprint *
find_blueprint (const TemperModel *model, const char *name)
{
  const TemperThingId thing = name ? temper_model_find_thing (model, name) : TEMPER_NONE;
  const int kind = name ? temper_model_find_kind (model, name) : TEMPER_NONE;
  const TemperBlueprint *narrower = NULL;

  if (thing != TEMPER_NONE)
    return model->things[thing].blueprint;
  for (int i = 0; kind != TEMPER_NONE && i < model->n_blueprints; i++) {
    if (model->blueprints[i]->kind == kind)
      return model->blueprints[i];
    if (temper_model_kind_is_a (model, model->blueprints[i]->kind, kind))
      narrower = model->blueprints[i];
  }
  return narrower;
}

static const TemperBlueprint *
find_own_blueprint (const Offers *self)
{
  const TemperCaret *caret = self->caret;
  const bool is_in_thing = temper_element_in (caret->owner, TEMPER_THINGS);
  const TemperBlueprint *found = find_blueprint (self->model, caret->agent);

  if (!found && is_in_thing)
    found = find_blueprint (self->model, caret->owner_name);
  return found ? found : find_blueprint (self->model, caret->owner_kind);
}

static int
compare_parts (const void *a, const void *b)
{
  return g_strcmp0 (((const TemperPart *)a)->path, ((const TemperPart *)b)->path);
}

static GList *
list_parts (const TemperBlueprint *blueprint)
{
  return g_list_sort (g_hash_table_get_values (blueprint->parts), compare_parts);
}

/* Where it is not known whose they are, anyone's. */
static void
offer_parts (Offers *self, TemperElementSet elements)
{
  const TemperBlueprint *own = find_own_blueprint (self);

  for (int i = 0; i < (own ? 1 : MIN (self->model->n_blueprints, MOST_BLUEPRINTS)); i++) {
    g_autoptr (GList) parts = list_parts (own ? own : self->model->blueprints[i]);
    for (const GList *each = parts; each; each = each->next) {
      const TemperPart *part = each->data;
      if (temper_element_in (part->element, elements))
        offer_named (self, part->name, part->element);
    }
  }
}

static void
offer_signals (Offers *self, TemperElement element)
{
  for (int i = 0; i < self->model->n_blueprints; i++) {
    const TemperBlueprint *blueprint = self->model->blueprints[i];
    for (int j = 0; j < blueprint->n_steps; j++)
      if (blueprint->steps[j].element == element)
        offer (self, blueprint->steps[j].text, temper_element_name (element), NULL);
  }
}

static void
offer_scents (Offers *self)
{
  for (int i = 0; i < self->model->n_scents; i++)
    offer_named (self, self->model->scents[i].name, TEMPER_ELEMENT_SCENT);
}

static void
offer_networks (Offers *self)
{
  for (int i = 0; i < self->model->n_networks; i++)
    offer_named (self, self->model->network_names[i], TEMPER_ELEMENT_NETWORK);
}

static void
offer_readings (Offers *self, const TemperBlueprint *blueprint, const TemperPart *part)
{
  for (TemperReading reading = 0; reading < TEMPER_N_READINGS; reading++) {
    const TemperReadingInfo *info = temper_reading_info (reading);
    if (temper_element_in (part->element, info->elements))
      offer (self, info->name, _ ("reading"), info->help);
  }
  for (int i = 0; i < part->n_slots; i++) {
    const TemperSettingInfo *info =
        temper_setting_info (blueprint->slots[part->first_slot + i].setting);
    offer (self, info->name, _ ("setting"), info->help);
  }
}

/* What can follow the path, which is empty for the thing itself. */
static void
offer_followers (Offers *self, const TemperBlueprint *blueprint, const char *path)
{
  g_autofree char *folded = temper_name_fold (path);
  g_autofree char *prefix = temper_path_join (folded, "");
  g_autoptr (GList) parts = blueprint ? list_parts (blueprint) : NULL;
  const TemperPart *reached = blueprint ? temper_blueprint_find_part (blueprint, path) : NULL;

  for (const GList *each = parts; each; each = each->next) {
    const TemperPart *part = each->data;
    g_autofree char *key = temper_name_fold (part->path ? part->path : "");
    const char *rest = g_str_has_prefix (key, prefix) ? key + strlen (prefix) : "";
    if (strchr (rest, '.'))
      offer (self, rest, "", NULL);
    else if (*rest)
      offer_named (self, part->name ? part->name : rest, part->element);
  }
  if (reached)
    offer_readings (self, blueprint, reached);
}

static void
offer_path (Offers *self)
{
  const char *path = self->caret->path;
  g_autofree char *first = g_strndup (path, strcspn (path, "."));
  const char *rest = path + strlen (first) + (strchr (path, '.') != NULL);

  offer_followers (self, find_own_blueprint (self), g_str_equal (first, "self") ? rest : path);
  if (*path)
    offer_followers (self, find_blueprint (self->model, first), rest);
  else
    offer_things (self);
}

static void
offer_in_expression (Offers *self)
{
  const char *function = self->caret->function;

  if (g_str_equal (function, "hears")) {
    offer_signals (self, TEMPER_ELEMENT_SOUND);
  } else if (g_str_equal (function, "scent")) {
    offer_scents (self);
  } else if (g_str_equal (function, "told") || g_str_equal (function, "sender")) {
    offer_signals (self, TEMPER_ELEMENT_TELL);
  } else if (*self->caret->path) {
    offer_path (self);
  } else {
    offer_path (self);
    for (gsize i = 0; i < G_N_ELEMENTS (functions); i++)
      offer_between (self, functions[i].word, _ ("function"), functions[i].help, "(", ")");
    for (gsize i = 0; i < G_N_ELEMENTS (keywords); i++)
      offer (self, keywords[i].word, "", keywords[i].help);
  }
}

static void
offer_references (Offers *self, TemperSetting setting)
{
  TemperElement element;

  if (setting == TEMPER_SETTING_SOUND || setting == TEMPER_SETTING_MESSAGE) {
    offer_signals (self, self->caret->element);
  } else if (setting == TEMPER_SETTING_ADOPT || setting == TEMPER_SETTING_BOOST) {
    offer_parts (self, TEMPER_IN (GOAL));
  } else if (setting == TEMPER_SETTING_NETWORK) {
    offer_networks (self);
  } else if (setting == TEMPER_SETTING_BELIEF) {
    offer_parts (self, TEMPER_VALUES);
  } else if (setting == TEMPER_SETTING_AFTER) {
    for (int i = 0; i < self->model->n_expectations; i++)
      offer_named (self, self->model->expectations[i].name, TEMPER_ELEMENT_EXPECT);
  } else if (temper_element_find (temper_setting_name (setting), &element) &&
             element != TEMPER_ELEMENT_KIND) {
    offer_parts (self, TEMPER_ONLY (element));
  } else {
    offer_kinds (self);
  }
}

/* For the attributes that list names with spaces between. */
static void
offer_terms (Offers *self, TemperSetting setting)
{
  if (setting == TEMPER_SETTING_SUPPORTS || setting == TEMPER_SETTING_UNDERMINES) {
    offer_parts (self, TEMPER_IN (NEED));
  } else if (setting == TEMPER_SETTING_TRAITS) {
    for (int i = 0; i < self->model->n_traits; i++)
      offer_named (self, self->model->traits[i]->name, TEMPER_ELEMENT_TRAIT);
  } else if (setting >= TEMPER_SETTING_PRIMARY && setting <= TEMPER_SETTING_OPPOSING) {
    for (int need = 0; need < TEMPER_N_MURRAY_NEEDS; need++) {
      const TemperSettingInfo *info = temper_setting_info (temper_murray_setting (need));
      offer (self, info->name, temper_element_name (TEMPER_ELEMENT_NEED), info->help);
    }
  }
}

static void
offer_values (Offers *self, TemperSetting setting)
{
  const TemperSettingInfo *info = temper_setting_info (setting);

  for (int i = 0; info->choices && info->choices[i]; i++)
    offer (self, info->choices[i], "", NULL);
  if (info->type == TEMPER_TYPE_FLAG) {
    offer (self, "true", "", NULL);
    offer (self, "false", "", NULL);
  } else if (info->type == TEMPER_TYPE_EXPRESSION || info->type == TEMPER_TYPE_FORMULA) {
    offer_in_expression (self);
  } else if (info->type == TEMPER_TYPE_REFERENCE) {
    offer_references (self, setting);
  } else if (info->type == TEMPER_TYPE_NAME &&
             temper_element_in (self->caret->element, TEMPER_IN (EMIT) | TEMPER_IN (SCENT))) {
    offer_scents (self);
  } else if (info->type == TEMPER_TYPE_NAME && self->caret->depth > 1) {
    offer_parts (self, TEMPER_ONLY (self->caret->element));
  } else if (setting == TEMPER_SETTING_WITH) {
    offer_values (self, TEMPER_SETTING_BODY_PART);
    offer_parts (self, TEMPER_IN (ATOM));
  } else if (setting == TEMPER_SETTING_PATH || setting == TEMPER_SETTING_AGAINST) {
    offer_path (self);
  } else if (setting == TEMPER_SETTING_AGENT) {
    offer_things (self);
  } else {
    offer_terms (self, setting);
  }
}

GPtrArray *
temper_complete (const TemperCaret *caret, const TemperModel *model)
{
  g_autoptr (TemperModel) empty = temper_model_new ();
  g_autofree char *start = temper_name_fold (caret->typed);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Offers self = { caret, model ? model : empty, start, seen,
                  g_ptr_array_new_with_free_func (suggestion_free) };

  if (caret->zone == TEMPER_CARET_TAG) {
    offer_elements (&self);
  } else if (caret->zone == TEMPER_CARET_END_TAG && caret->parent != TEMPER_NO_ELEMENT) {
    offer_between (&self, temper_element_name (caret->parent), "", NULL, ">", "");
  } else if (caret->zone == TEMPER_CARET_ATTRIBUTE && caret->element != TEMPER_NO_ELEMENT) {
    offer_attributes (&self, true);
    offer_attributes (&self, false);
  } else if (caret->zone == TEMPER_CARET_VALUE && caret->setting) {
    offer_values (&self, caret->setting);
  }
  return self.found;
}
