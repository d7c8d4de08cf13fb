/* Settings given by path from outside the file, laid over the declarations after inheritance. */

#include <string.h>

#include "base/i18n.h"
#include "scenario/body.h"
#include "scenario/effects.h"

#define GROUPS                                                                                     \
  (TEMPER_IN (GOAL) | TEMPER_IN (PLAN) | TEMPER_IN (CONCERN) | TEMPER_IN (APPRAISAL) |             \
   TEMPER_IN (EMIT) | TEMPER_IN (SCENT) | TEMPER_IN (CONTAGION))

typedef struct {
  char *path, *value;
  char **words; /* folded */
  bool is_used;
  TemperEffect effect;
} Override;

static void
override_clear (gpointer data)
{
  Override *override = data;

  g_free (override->path);
  g_free (override->value);
  g_strfreev (override->words);
}

static void
complain (TemperLoader *self, const Override *override, const char *problem)
{
  temper_error_at (self->diagnostics, (TemperPlace){ 0 }, _ ("Cannot set “%s”: %s"), override->path,
                   problem);
}

static void
complain_of_word (TemperLoader *self, const Override *override, const TemperNearest *nearest)
{
  g_autofree char *mend =
      temper_nearest_mend (nearest, _ ("A path looks like Max.fear.threshold."));
  g_autofree char *problem = g_strdup_printf (_ ("Unknown name “%s”. %s"), nearest->typed, mend);

  complain (self, override, problem);
}

void
temper_loader_parse_overrides (TemperLoader *self, const char *const *texts)
{
  self->overrides = g_array_new (FALSE, FALSE, sizeof (Override));
  g_array_set_clear_func (self->overrides, override_clear);
  for (; texts && *texts; texts++) {
    g_autofree char *valid = g_utf8_make_valid (*texts, -1);
    g_auto (GStrv) sides = g_strsplit (valid, "=", 2);
    if (!sides[0] || !sides[1] || !*g_strstrip (sides[0])) {
      temper_error_at (
          self->diagnostics, (TemperPlace){ 0 },
          _ ("“%s” is not a setting. Write PATH=VALUE, such as Max.fear.threshold=0.7."), valid);
      continue;
    }
    g_autofree char *folded = temper_name_fold (sides[0]);
    const Override override = { g_strdup (sides[0]), temper_text_strip (sides[1]),
                                g_strsplit (folded, ".", -1), false };
    g_array_append_val (self->overrides, override);
  }
}

static TemperNode *
find_descendant (const TemperNode *node, const char *key)
{
  TemperNode *found = NULL;

  for (int i = 0; i < node->n_children && !found; i++)
    found = g_strcmp0 (node->children[i]->key, key) == 0 ? node->children[i]
                                                         : find_descendant (node->children[i], key);
  return found;
}

static TemperNode *
find_or_add_single (TemperLoader *self, TemperNode *node, TemperElement element)
{
  TemperNode *child = temper_node_child (node, TEMPER_ONLY (element), NULL);

  if (!child) {
    child = temper_node_new (self->scratch, element, node->place);
    *TEMPER_APPEND (self->scratch, node->children, node->n_children) = child;
    temper_node_add_bodily_needs (self->scratch, node);
  }
  return child;
}

/* Where the parts that a word such as "will" or "serves" leads to stand. NULL for any other word.
 */
static const TemperNode *
find_listing (const TemperNode *node, const char *word, TemperElement *element)
{
  if (!temper_element_find (word, element))
    return NULL;
  if (temper_element_in (*element, TEMPER_LINKS & temper_element_info (node->element)->children))
    return node;
  return temper_element_in (*element, TEMPER_REPERTOIRE_PARTS)
             ? temper_node_child (node, TEMPER_IN (REPERTOIRE), NULL)
             : NULL;
}

/* The child that the next one or two words name, which are then passed over. */
static TemperNode *
descend (TemperLoader *self, TemperNode *node, char ***words)
{
  const char *word = **words;
  TemperElement element = TEMPER_ELEMENT_NOTES;
  const TemperNode *listing = (*words)[1] ? find_listing (node, word, &element) : NULL;
  TemperNode *child = listing ? temper_node_member (listing, element, (*words)[1]) : NULL;

  if (child ||
      temper_element_in (node->element, TEMPER_IN (REPERTOIRE) | TEMPER_REPERTOIRE_PARTS)) {
    *words += child ? 2 : 0;
    return child;
  }
  if (!temper_element_in (node->element, TEMPER_OWNERS | TEMPER_IN (SCENARIO)))
    child = find_descendant (node, word);
  else
    child = temper_node_child (node, TEMPER_GAUGES | TEMPER_VALUES, word);
  if (!child && (*words)[1] && temper_element_find (word, &element) &&
      temper_element_in (element, temper_element_info (node->element)->children)) {
    if (temper_element_in (element, TEMPER_SINGLES))
      child = find_or_add_single (self, node, element);
    else if (temper_element_in (element, GROUPS))
      child = temper_node_child (node, TEMPER_ONLY (element), *++*words);
  }
  *words += child != NULL;
  return child;
}

static void
offer_words (const TemperNode *node, TemperNearest *nearest)
{
  for (const TemperSetting *each = temper_settings_of (node->element); *each; each++)
    temper_nearest_offer (nearest, temper_setting_name (*each));
  for (int i = 0; i < node->n_children; i++)
    temper_nearest_offer (nearest, node->children[i]->key ? temper_node_name (node->children[i])
                                                          : node->children[i]->tag);
}

static void
offer_members (const TemperNode *listing, TemperElement element, TemperNearest *nearest)
{
  for (int i = 0; i < listing->n_children; i++) {
    const TemperNode *child = listing->children[i];
    if (child->element == element && child->key)
      temper_nearest_offer (nearest, temper_node_name (child));
    if (child->element == TEMPER_ELEMENT_GROUP)
      offer_members (child, element, nearest);
  }
}

/* The words are those that are left where the path leads no further. */
static void
complain_of_rest (TemperLoader *self, const Override *override, const TemperNode *node,
                  char **words)
{
  TemperElement element = TEMPER_ELEMENT_NOTES;
  const TemperNode *listing = words[1] ? find_listing (node, words[0], &element) : NULL;
  TemperNearest nearest = { .typed = words[listing != NULL] };

  if (listing)
    offer_members (listing, element, &nearest);
  else
    offer_words (node, &nearest);
  complain_of_word (self, override, &nearest);
}

static bool
shapes_the_cast (TemperSetting setting)
{
  return temper_setting_info (setting)->type == TEMPER_TYPE_NAME ||
         setting == TEMPER_SETTING_LINKED_WILL || setting == TEMPER_SETTING_SUITED_CONTEXT ||
         setting == TEMPER_SETTING_KIND || setting == TEMPER_SETTING_EXTENDS ||
         setting == TEMPER_SETTING_VERSION;
}

static void
put_value (TemperLoader *self, const Override *override, TemperNode *node, TemperSetting setting,
           int origin)
{
  TemperAttribute attribute = {
    .name = override->path, .text = override->value, .setting = setting, .origin = origin
  };
  g_autofree char *problem = temper_setting_parse (setting, override->value, &attribute.number);

  if (shapes_the_cast (setting))
    complain (self, override, _ ("Names and kinds can only be changed in the file."));
  else if (problem)
    complain (self, override, problem);
  else
    temper_node_put (node, self->scratch, &attribute);
}

static void
apply (TemperLoader *self, Override *override, char **words, TemperNode *node)
{
  const TemperNode *owner = node;
  const TemperAttribute *name = temper_node_get (node, TEMPER_SETTING_NAME);

  override->is_used = true;
  for (TemperNode *child; *words && (child = descend (self, node, &words));)
    node = child;

  /* A gauge, will or belief by itself means what it starts with. */
  const char *word = *words                                                                ? *words
                     : temper_element_in (node->element, TEMPER_GAUGES | TEMPER_IN (WILL)) ? "start"
                     : temper_element_in (node->element, TEMPER_VALUES)                    ? "value"
                                                                                           : NULL;
  const TemperSetting setting = word && (!*words || !words[1])
                                    ? temper_setting_find (node->element, word)
                                    : TEMPER_SETTING_NONE;
  if (setting != TEMPER_SETTING_NONE) {
    temper_loader_note_effect (self, &override->effect, owner, node, setting);
    put_value (self, override, node, setting, name ? name->origin : TEMPER_ORIGIN_OWN);
  } else if (word && temper_reading_find (node->element, word, &(TemperReading){ 0 })) {
    complain (self, override,
              _ ("That can be read but not set. Set a belief, a gauge or a setting."));
  } else if (*words) {
    complain_of_rest (self, override, node, words);
  } else {
    complain (self, override,
              _ ("The path ends too soon. Go on with a dot and the name of a setting."));
  }
}

static Override *
override_at (const TemperLoader *self, guint index)
{
  return &g_array_index (self->overrides, Override, index);
}

static bool
is_for (const Override *override, const char *key)
{
  return override->words[1] && g_str_equal (override->words[0], key);
}

bool
temper_loader_has_overrides (const TemperLoader *self, const char *key)
{
  for (guint i = 0; i < self->overrides->len; i++)
    if (is_for (override_at (self, i), key))
      return true;
  return false;
}

/* As in an expression, a thing comes before the kind of its name. A group of that name leaves the
 * kind all but what only a declaration has. */
static bool
passes_kind_by (const TemperLoader *self, const Override *override)
{
  const TemperNode *namesake = temper_node_child (self->root, TEMPER_CAST, override->words[0]);

  if (!namesake)
    return false;
  return !temper_node_has (namesake, TEMPER_SETTING_COUNT) ||
         (!override->words[2] && temper_setting_find (namesake->element, override->words[1]) &&
          !temper_setting_find (TEMPER_ELEMENT_KIND, override->words[1]));
}

TemperNode *
temper_loader_apply_overrides (TemperLoader *self, const char *key, TemperNode *node)
{
  if (!temper_loader_has_overrides (self, key))
    return node;
  node = temper_node_copy (self->scratch, node);
  for (guint i = 0; i < self->overrides->len; i++) {
    Override *override = override_at (self, i);
    if (is_for (override, key) &&
        !(node->element == TEMPER_ELEMENT_KIND && passes_kind_by (self, override)))
      apply (self, override, override->words + 1, node);
  }
  return node;
}

void
temper_loader_override_scenario (TemperLoader *self)
{
  if (self->overrides->len == 0)
    return;

  const bool is_world_taken = temper_node_child (self->root, TEMPER_OWNERS, "world") != NULL;
  const bool is_scent_taken = temper_node_child (self->root, TEMPER_OWNERS, "scent") != NULL;

  for (guint i = 0; i < self->overrides->len; i++) {
    Override *override = override_at (self, i);
    if (!override->words[1] && !temper_setting_find (self->root->element, override->words[0]) &&
        temper_node_child (self->root, TEMPER_OWNERS, override->words[0])) {
      override->is_used = true;
      complain (self, override,
                _ ("The path ends too soon. Go on with a dot and the name of a setting."));
    } else if (!override->words[1] || (is_for (override, "world") && !is_world_taken)) {
      apply (self, override, override->words, self->root);
    } else if (is_for (override, "scent") && !is_scent_taken) {
      apply (self, override, override->words, self->commons);
    }
  }
}

void
temper_loader_report_unused_overrides (TemperLoader *self)
{
  for (guint i = 0; i < self->overrides->len; i++) {
    const Override *override = override_at (self, i);
    if (override->is_used)
      continue;

    g_autofree char *owner = g_strndup (override->path, strcspn (override->path, "."));
    TemperNearest nearest = { .typed = owner };
    temper_model_offer_names (self->model, &nearest);
    complain_of_word (self, override, &nearest);
  }
}

static bool
is_repeated_later (const TemperLoader *self, guint index)
{
  for (guint i = index + 1; i < self->overrides->len; i++)
    if (g_strv_equal ((const char *const *)override_at (self, i)->words,
                      (const char *const *)override_at (self, index)->words))
      return true;
  return false;
}

/* A count or a switch acts even when it leaves nobody. */
static bool
is_idle (const TemperLoader *self, guint index)
{
  const Override *override = override_at (self, index);
  const TemperAddress *address = &override->effect.address;

  return address->n_crumbs > 0 && temper_element_in (address->crumbs[0].element, TEMPER_OWNERS) &&
         address->setting != TEMPER_SETTING_COUNT && address->setting != TEMPER_SETTING_ENABLED &&
         !is_repeated_later (self, index) && !temper_loader_reaches_a_thing (self, override->path);
}

void
temper_loader_report_effects (TemperLoader *self, TemperEffect *effects)
{
  const bool is_sound = temper_diagnostics_count_errors (self->diagnostics) == 0;

  for (guint i = 0; i < self->overrides->len; i++) {
    Override *override = override_at (self, i);
    override->effect.is_idle = is_sound && is_idle (self, i);
    if (effects)
      effects[i] = override->effect;
    else if (override->effect.is_idle)
      temper_report_idle_path (self->diagnostics, TEMPER_WARNING, override->path);
  }
}
