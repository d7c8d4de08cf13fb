#include "scenario/wording.h"

#include <string.h>

#include "base/i18n.h"
#include "base/shipped-text.h"
#include "model/terms.h"

typedef struct {
  const char *key, *words;
} Phrase;

/* By element. The first whose attributes are all given is used. */
static const Phrase titles[] = {
  /* Translators: a word in braces stands for the value of that attribute, and must stay as it is.
   */
  { "set", N_ ("set {agent}’s {belief} to {to}") },
  { "set", N_ ("set {belief} to {to}") },
  { "set", N_ ("set {path} to {to}") },
  { "stir", N_ ("stir {agent}’s {emotion} by {amount}") },
  { "stir", N_ ("stir {agent}’s {need} by {amount}") },
  { "stir", N_ ("stir {emotion} by {amount}") },
  { "stir", N_ ("stir {need} by {amount}") },
  { "stir", N_ ("stir {agent}’s will “{will}” by {amount}") },
  { "stir", N_ ("stir the will “{will}” by {amount}") },
  { "say", N_ ("say “{text}”") },
  { "sound", N_ ("make the sound “{name}”") },
  { "tell", N_ ("tell {to} “{message}”") },
  { "tell", N_ ("tell all in earshot “{message}”") },
  { "bind", N_ ("pick {to} and call it “{name}”") },
  { "achieve", N_ ("pursue the goal “{goal}”") },
  { "fail", N_ ("give up this plan") },
  { "if", N_ ("if {when}") },
  { "else", N_ ("otherwise") },
  { "repeat", N_ ("repeat {times} times") },
  { "repeat", N_ ("repeat while {while}") },
  { "repeat", N_ ("repeat for ever") },
  { "sequence", N_ ("one after another") },
  { "parallel", N_ ("at the same time") },
  { "choose", N_ ("choose one by lot") },
  { "move", N_ ("move to {to}") },
  { "move", N_ ("move to the point {x}, {y}") },
  { "follow", N_ ("follow {to}") },
  { "face", N_ ("face {to}") },
  { "patrol", N_ ("patrol {route}") },
  { "push", N_ ("push {object}") },
  { "take", N_ ("take {object}") },
  { "drop", N_ ("drop what it carries") },
  { "sleep", N_ ("sleep at {at}") },
  { "sleep", N_ ("sleep where it is") },
  { "void", N_ ("empty its bladder at {at}") },
  { "void", N_ ("empty its bladder") },
  { "contest", N_ ("win a contest against {against}") },
  { "motive", N_ ("driven by {primary}") },
  { "improvise", N_ ("improvise") },
  { "wander", N_ ("wander near {near}") },
  { "wander", N_ ("wander") },
  { "wait", N_ ("wait") },
  { "flee", N_ ("flee from {from}") },
  { "jump", N_ ("jump") },
  { "flock", N_ ("flock") },
  { "consume", N_ ("consume from {from}") },
};

/* By attribute, or by attribute and value. Any other is shown as its name and its value. */
static const Phrase details[] = {
  { "for", N_ ("for {for}") },
  { "priority", N_ ("priority {priority}") },
  { "pace", N_ ("pace {pace}") },
  { "amount", N_ ("amount {amount}") },
  { "weight", N_ ("weight {weight}") },
  { "within", N_ ("within {within}") },
  { "distance", N_ ("distance {distance}") },
  { "every", N_ ("choosing every {every}") },
  { "until", N_ ("until {until}") },
  { "when", N_ ("when {when}") },
  { "when=true", N_ ("always") },
  { "while", N_ ("while {while}") },
  { "each", N_ ("for each {each}") },
  { "target", N_ ("about {target}") },
  { "achieved_when", N_ ("achieved when {achieved_when}") },
  { "failed_when", N_ ("failed when {failed_when}") },
  { "need", N_ ("to ease {need}") },
  { "best", N_ ("with the highest {best}") },
  { "supports", N_ ("eases {supports}") },
  { "undermines", N_ ("worsens {undermines}") },
  { "layer", N_ ("in the {layer} layer") },
  { "activity", N_ ("at {activity} activity") },
  { "secondary", N_ ("helped by {secondary}") },
  { "opposing", N_ ("held back by {opposing}") },
  { "die=0", N_ ("without dice") },
  { "die", N_ ("with a {die}-sided die") },
  { "against_roll", N_ ("the other having rolled {against_roll}") },
  { "finish=first", N_ ("until one is done") },
  { "finish=all", N_ ("until all are done") },
};

/* Patterns in an expression, in the order in which they are replaced. */
static const Phrase idioms[] = {
  { "(?<![\\w.])is(?![\\w.])", N_ ("is") },
  /* Translators: \\1 and \\2 stand for names. */
  { "\\bnot ([\\w.]+)\\.on\\b", N_ ("\\1 is off") },
  { "([\\w.]+)\\.on\\b", N_ ("\\1 is on") },
  { "\\bdistance\\(([\\w.]+), *([\\w.]+)\\)", N_ ("distance from \\1 to \\2") },
  { "\\bdistance\\(([\\w.]+)\\)", N_ ("distance to \\1") },
  { "\\bnot sees\\(([\\w.]+)\\)", N_ ("it does not see \\1") },
  { "(?<![\\w.])sees\\(([\\w.]+)\\)", N_ ("it sees \\1") },
  { "(?<![\\w.])smells\\(([\\w.]+)\\)", N_ ("it smells \\1") },
  { "(?<![\\w.])scent\\((\\w+)\\)", N_ ("the scent of \\1") },
  { "(?<![\\w.])hears\\(([\\w.]+)\\)", N_ ("it hears \\1") },
  { "(?<![\\w.])told\\((\\w+)\\)", N_ ("it is told “\\1”") },
  { "\\bnot inside\\(([\\w.]+)\\)", N_ ("it is outside \\1") },
  { "(?<![\\w.])inside\\(([\\w.]+)\\)", N_ ("it is inside \\1") },
  { "(?<![\\w.])inside\\(([\\w.]+), *([\\w.]+)\\)", N_ ("\\1 is inside \\2") },
  { "([\\w.]+)\\.target\\b", N_ ("the cause of \\1") },
  { "\\bbelow\\b", N_ ("is below") },
  { "\\babove\\b", N_ ("is above") },
  { "\\bat_least\\b", N_ ("is at least") },
  { "\\bat_most\\b", N_ ("is at most") },
  { "\\brandom\\(\\)", N_ ("chance") },
  { "(?<![\\w.])target(?![\\w.])", N_ ("target") },
  { "(?<![\\w.])self(?![\\w.])", N_ ("self") },
  { "(?<![\\w.])time(?![\\w.])", N_ ("time") },
  { "(?<![\\w.])clock(?![\\w.])", N_ ("clock") },
  { "(?<![\\w.])true(?![\\w.])", N_ ("true") },
  { "(?<![\\w.])false(?![\\w.])", N_ ("false") },
  { "(?<![\\w.])and(?![\\w.])", N_ ("and") },
  { "(?<![\\w.])or(?![\\w.])", N_ ("or") },
  { "(?<![\\w.])not(?![\\w.])", N_ ("not") },
  { "\\*", "×" },
  { " - ", " − " },
};

typedef struct {
  const TemperModel *model;
  const TemperNode *node;
  bool is_told[TEMPER_N_SETTINGS];
} Teller;

static GRegex *
pattern_of_idiom (gsize index)
{
  static GRegex *patterns[G_N_ELEMENTS (idioms)];

  if (g_once_init_enter (&patterns[index]))
    g_once_init_leave (&patterns[index], g_regex_new (idioms[index].key, 0, 0, NULL));
  return patterns[index];
}

static gboolean
append_name (const GMatchInfo *match, GString *out, gpointer unused)
{
  g_autofree char *name = g_match_info_fetch (match, 0);

  g_string_append (out, temper_shipped_name (NULL, name));
  return FALSE;
}

/* Functions and paths stay as they are written. */
static char *
translate_names (const char *text)
{
  static GRegex *name;

  if (g_once_init_enter (&name))
    g_once_init_leave (&name, g_regex_new ("(?<![\\w.])\\w+(?![\\w.(])", 0, 0, NULL));

  char *translated = g_regex_replace_eval (name, text, -1, 0, 0, append_name, NULL, NULL);
  return translated ? translated : g_strdup (text);
}

static char *
read_aloud (const char *expression)
{
  g_autofree char *text = g_strdup (expression);

  for (gsize i = 0; i < G_N_ELEMENTS (idioms); i++) {
    char *next = g_regex_replace (pattern_of_idiom (i), text, -1, 0, _ (idioms[i].words), 0, NULL);
    if (next) {
      g_free (text);
      text = next;
    }
  }
  return translate_names (text);
}

/* As a condition, a thing by itself is true if the agent knows of it. */
static bool
asks_for_thing (const Teller *self, const TemperAttribute *attribute)
{
  static const char *const conditions[] = { "when", "while", "until", NULL };
  const char *text = attribute->text;

  return g_strv_contains (conditions, temper_setting_name (attribute->setting)) &&
         (temper_model_find_thing (self->model, text) != TEMPER_NONE ||
          temper_model_find_kind (self->model, text) != TEMPER_NONE ||
          (g_str_has_suffix (text, ".target") && !strchr (text, ' ')));
}

static bool
lists_needs (TemperSetting setting)
{
  return setting == TEMPER_SETTING_SUPPORTS || setting == TEMPER_SETTING_UNDERMINES ||
         (setting >= TEMPER_SETTING_PRIMARY && setting <= TEMPER_SETTING_OPPOSING);
}

/* "0.5*thirst hunger" becomes "0.5 × thirst + hunger". */
static char *
read_terms (const char *list, bool is_murrays)
{
  g_autofree char *problem = NULL;
  g_autoptr (GArray) terms = temper_terms_parse (list, &problem);
  GString *out = g_string_new (terms ? "" : list);

  for (guint i = 0; terms && i < terms->len; i++) {
    const TemperTerm *term = &g_array_index (terms, TemperTerm, i);
    g_string_append (out, i > 0 ? " + " : "");
    if (term->weight != 1)
      g_string_append_printf (out, "%s × ", temper_digits (term->weight).text);
    const TemperSetting need = temper_setting_find (TEMPER_ELEMENT_PROFILE, term->name);
    g_string_append (out, is_murrays && need ? temper_setting_word (need)
                                             : temper_shipped_name ("need", term->name));
  }
  return g_string_free (out, FALSE);
}

static char *
read_value (const TemperNode *node, const TemperAttribute *attribute)
{
  const TemperSettingInfo *info = temper_setting_info (attribute->setting);
  const char *tag = temper_element_name (node->element);

  if (lists_needs (attribute->setting))
    return read_terms (attribute->text, node->element == TEMPER_ELEMENT_MOTIVE);
  switch (info->type) {
  case TEMPER_TYPE_EXPRESSION:
  case TEMPER_TYPE_FORMULA:
    return read_aloud (attribute->text);
  case TEMPER_TYPE_CHOICE:
    return g_strdup (temper_choice_word (attribute->setting, attribute->text));
  case TEMPER_TYPE_NAME:
  case TEMPER_TYPE_REFERENCE:
    return g_strdup (
        temper_shipped_name (g_str_equal (info->name, "name") ? tag : info->name, attribute->text));
  default:
    if (g_str_equal (info->name, "route"))
      return translate_names (attribute->text);
    return g_strdup (node->element == TEMPER_ELEMENT_SAY
                         ? temper_shipped_text (tag, attribute->text)
                         : attribute->text);
  }
}

static void
append_value (Teller *self, GString *out, const TemperAttribute *attribute)
{
  const TemperSettingInfo *info = temper_setting_info (attribute->setting);
  const bool is_formula = isnan (attribute->number);
  g_autofree char *text = read_value (self->node, attribute);

  self->is_told[attribute->setting] = true;
  if (asks_for_thing (self, attribute))
    g_string_append_printf (out, _ ("it knows of %s"), text);
  else if (info->unit == TEMPER_UNIT_SECONDS &&
           (is_formula || strspn (text, "0123456789.,") == strlen (text)))
    g_string_append_printf (out, _ ("%s seconds"), text);
  else
    g_string_append (out, text);
}

/* The attribute that is named after this opening brace, if it is given. */
static const TemperAttribute *
attribute_at (const Teller *self, const char *brace)
{
  g_autofree char *name = g_strndup (brace + 1, strcspn (brace + 1, "}"));

  return temper_node_get (self->node, temper_setting_find (self->node->element, name));
}

static bool
append_phrase (Teller *self, GString *out, const char *words)
{
  for (const char *brace = strchr (words, '{'); brace; brace = strchr (brace + 1, '{'))
    if (!attribute_at (self, brace) || !strchr (brace, '}'))
      return false;
  for (; *words; words++) {
    if (*words == '{') {
      append_value (self, out, attribute_at (self, words));
      words += strcspn (words, "}");
    } else {
      g_string_append_c (out, *words);
    }
  }
  return true;
}

static bool
append_known (Teller *self, GString *out, const Phrase *phrases, gsize count, const char *key)
{
  for (gsize i = 0; i < count; i++)
    if (g_str_equal (phrases[i].key, key) && append_phrase (self, out, _ (phrases[i].words)))
      return true;
  return false;
}

static void
append_detail (Teller *self, GString *out, const TemperAttribute *attribute)
{
  const char *name = temper_setting_name (attribute->setting);
  g_autofree char *exact = g_strconcat (name, "=", attribute->text, NULL);

  if (append_known (self, out, details, G_N_ELEMENTS (details), exact) ||
      append_known (self, out, details, G_N_ELEMENTS (details), name))
    return;
  g_string_append_printf (out, "%s ", temper_setting_word (attribute->setting));
  append_value (self, out, attribute);
}

static char *
title_of (Teller *self)
{
  const TemperNode *node = self->node;
  const char *tag = temper_element_name (node->element);
  GString *out = g_string_new (NULL);

  if (append_known (self, out, titles, G_N_ELEMENTS (titles), tag))
    return g_string_free (out, FALSE);
  g_string_append (out, temper_element_word (node->element));
  for (int i = 0; i < node->n_attributes; i++)
    if (temper_setting_info (node->attributes[i].setting)->is_required)
      append_detail (self, g_string_append_c (out, ' '), &node->attributes[i]);
  return g_string_free (out, FALSE);
}

static char *
name_of (const TemperNode *node)
{
  const char *label = temper_node_text (node, TEMPER_SETTING_LABEL);

  return temper_shipped_label (temper_element_name (node->element), label,
                               node->key ? temper_node_name (node) : _ ("unnamed plan"));
}

/* The rest would crowd a diagram, and is left to the form. */
static bool
is_worth_telling (TemperElement element, TemperSetting setting)
{
  switch (setting) {
  case TEMPER_SETTING_NAME:
  case TEMPER_SETTING_PART_NAME:
  case TEMPER_SETTING_LABEL:
  case TEMPER_SETTING_STORY:
  case TEMPER_SETTING_STORY_END:
  case TEMPER_SETTING_ENABLED:
  case TEMPER_SETTING_GOAL:
    return false;
  case TEMPER_SETTING_PRIORITY:
  case TEMPER_SETTING_EACH:
  case TEMPER_SETTING_LAYER:
    return true;
  default:
    return element != TEMPER_ELEMENT_GOAL ||
           temper_setting_info (setting)->type == TEMPER_TYPE_EXPRESSION;
  }
}

TemperWording
temper_wording_of (const TemperModel *model, const TemperNode *node)
{
  Teller teller = { model, node };
  const bool has_name = temper_element_in (node->element, TEMPER_IN (GOAL) | TEMPER_IN (PLAN));
  char *title = has_name ? name_of (node) : title_of (&teller);
  GString *detail = g_string_new (temper_node_is_enabled (node) ? "" : _ ("switched off"));

  for (const TemperSetting *setting = temper_settings_of (node->element); *setting; setting++) {
    const TemperAttribute *attribute = temper_node_get (node, *setting);
    if (attribute && !teller.is_told[*setting] && is_worth_telling (node->element, *setting))
      append_detail (&teller, g_string_append (detail, detail->len > 0 ? ", " : ""), attribute);
  }
  return (TemperWording){ title, g_string_free (detail, FALSE) };
}

void
temper_wording_clear (TemperWording *self)
{
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->detail, g_free);
}
