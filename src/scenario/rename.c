/* Finds the words in a file that name a thing or a kind, and rewrites them. */

#include <string.h>

#include "model/lexer.h"
#include "scenario/edit.h"

typedef struct {
  char *key;
  const char *name; /* the new one */
  bool is_thing;    /* its name can stand in expressions */
  bool is_kind;     /* and in "kind", "each" and the like */
  bool is_group;    /* its members' names begin with it */
  GArray *changes;
} Renaming;

typedef struct {
  const TemperAttribute *attribute;
  char *text;
} Change;

/* Appends the word, renamed if it is the name or a member's. True if so. */
static bool
append_word (const Renaming *self, GString *out, const char *word, gsize length)
{
  g_autofree char *typed = g_strndup (word, length);
  g_autofree char *key = temper_name_fold (typed);
  const char *number = g_str_has_prefix (key, self->key) ? key + strlen (self->key) : NULL;
  const bool matches =
      number && (!*number || (self->is_group && number[strspn (number, "0123456789")] == '\0'));

  g_string_append (out, matches ? self->name : typed);
  g_string_append (out, matches ? number : "");
  return matches;
}

static bool
listens (const TemperToken *token)
{
  g_autofree char *path = g_ascii_strdown (token->start, (gssize)token->length);
  const char *dot = strrchr (path, '.');

  return g_strv_contains ((const char *const[]){ "hears", "told", "sender", "scent", NULL },
                          dot ? dot + 1 : path);
}

static bool
rewrite_expression (const Renaming *self, GString *out, const char *text)
{
  bool is_changed = false;
  bool awaits_sound = false;

  for (TemperToken token = temper_token_read (text); token.kind != TEMPER_TOKEN_END;
       token = temper_token_read (text)) {
    const char *end = token.start + token.length;
    const bool is_call = temper_token_read (end).kind == TEMPER_TOKEN_OPEN;
    gsize first =
        token.kind == TEMPER_TOKEN_PATH && !awaits_sound ? temper_name_length (token.start) : 0;

    first = is_call && first == token.length ? 0 : first;
    g_string_append_len (out, text, token.start - text);
    is_changed |= first > 0 && append_word (self, out, token.start, first);
    g_string_append_len (out, token.start + first, end - token.start - (gssize)first);
    if (token.kind == TEMPER_TOKEN_PATH)
      awaits_sound = is_call && listens (&token);
    text = end;
  }
  return is_changed;
}

static bool
rewrite (const Renaming *self, GString *out, const TemperNode *node,
         const TemperAttribute *attribute, bool is_hidden)
{
  const TemperSetting setting = attribute->setting;
  const TemperType type = temper_setting_info (setting)->type;
  const bool names_member =
      self->is_group && setting == TEMPER_SETTING_NAME &&
      temper_element_in (node->element, TEMPER_IN (AGENT) | TEMPER_IN (OBJECT));

  if (temper_setting_names_a_kind (setting) || names_member)
    return self->is_kind && append_word (self, out, attribute->text, strlen (attribute->text));
  if (type != TEMPER_TYPE_EXPRESSION && type != TEMPER_TYPE_FORMULA &&
      setting != TEMPER_SETTING_AGENT && setting != TEMPER_SETTING_PATH &&
      setting != TEMPER_SETTING_AGAINST && setting != TEMPER_SETTING_ROUTE &&
      setting != TEMPER_SETTING_VARIED)
    return false;
  return self->is_thing && (!is_hidden || setting == TEMPER_SETTING_VALUE) &&
         rewrite_expression (self, out, attribute->text);
}

static bool
binds (const TemperNode *node, const char *key)
{
  g_autofree char *bound =
      temper_node_text (node, TEMPER_SETTING_BOUND_NAME)
          ? temper_name_fold (temper_node_text (node, TEMPER_SETTING_BOUND_NAME))
          : NULL;
  bool found = g_strcmp0 (bound, key) == 0;

  for (int i = 0; i < node->n_children && !found; i++)
    found = binds (node->children[i], key);
  return found;
}

/* An agent's own member, or a bound name, hides a thing of the same name. */
static void
visit (const Renaming *self, const TemperNode *node, bool is_hidden)
{
  is_hidden |= temper_node_child (node, TEMPER_GAUGES | TEMPER_VALUES, self->key) ||
               (node->element == TEMPER_ELEMENT_PLAN && binds (node, self->key));
  for (int i = 0; i < node->n_attributes; i++) {
    g_autoptr (GString) out = g_string_new (NULL);
    if (node->attributes[i].text && rewrite (self, out, node, &node->attributes[i], is_hidden)) {
      const Change change = { &node->attributes[i], g_strdup (out->str) };
      g_array_append_val (self->changes, change);
    }
  }
  for (int i = 0; i < node->n_children; i++)
    visit (self, node->children[i], is_hidden);
}

static void
change_clear (gpointer change)
{
  g_free (((Change *)change)->text);
}

static GArray *
find_changes (Renaming renaming, const char *old_name, const TemperNode *node)
{
  g_autofree char *key = temper_name_fold (old_name);

  renaming.key = key;
  renaming.changes = g_array_new (FALSE, FALSE, sizeof (Change));
  g_array_set_clear_func (renaming.changes, change_clear);
  visit (&renaming, node, false);
  return renaming.changes;
}

bool
temper_node_refers_to (const TemperNode *self, const char *name)
{
  g_autoptr (GArray) changes =
      find_changes ((Renaming){ .name = "", .is_thing = true, .is_kind = true }, name, self);

  return changes->len > 0;
}

bool
temper_edit_rename (TemperEdit *self, const TemperAddress *address, const char *name)
{
  const TemperNode *node = temper_edit_find (self, address);

  if (!node || !node->key || g_str_equal (temper_node_name (node), name))
    return false;

  const TemperNode *root = temper_edit_root (self);
  const bool is_kind = node->element == TEMPER_ELEMENT_KIND;
  const bool is_group = temper_node_has (node, TEMPER_SETTING_COUNT);
  const bool is_thing = is_kind ? !temper_node_child (root, TEMPER_CAST, node->key)
                                : temper_element_in (node->element, TEMPER_CAST);
  const Renaming renaming = { NULL, name, is_thing, is_kind || is_group, is_group };
  g_autoptr (GArray) changes = find_changes (renaming, temper_node_name (node), root);
  TemperAddress own = *address;

  /* From the end, so that the earlier spans stay where they are. */
  for (int i = (int)changes->len - 1; i >= 0; i--) {
    const Change *change = &g_array_index (changes, Change, i);
    const bool is_own_kind = change->attribute == temper_node_get (node, TEMPER_SETTING_KIND) ||
                             change->attribute == temper_node_get (node, TEMPER_SETTING_EXTENDS);
    g_autoptr (GString) value = g_string_new (NULL);
    temper_markup_append_value (value, change->text,
                                temper_edit_text (self)[change->attribute->value_end]);
    if (!is_own_kind)
      temper_edit_splice (self, change->attribute->value_start, change->attribute->value_end,
                          value->str);
  }
  own.setting = TEMPER_SETTING_NAME;
  if (temper_edit_find (self, &own))
    temper_edit_set (self, &own, name);
  return true;
}
