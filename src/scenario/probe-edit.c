#include "scenario/probe-edit.h"

#include <string.h>

#include "base/names.h"

enum { MOST_WORDS_IN_NAME = 4 };

const TemperSetting *
temper_probe_ways (TemperElement element)
{
  static const TemperSetting expectations[] = { TEMPER_SETTING_EVENTUALLY, TEMPER_SETTING_ALWAYS,
                                                TEMPER_SETTING_NEVER, TEMPER_SETTING_NONE };
  static const TemperSetting measures[] = { TEMPER_SETTING_FIRST,  TEMPER_SETTING_SHARE,
                                            TEMPER_SETTING_ONSETS, TEMPER_SETTING_FINAL,
                                            TEMPER_SETTING_PEAK,   TEMPER_SETTING_MEAN,
                                            TEMPER_SETTING_NONE };

  return element == TEMPER_ELEMENT_EXPECT ? expectations : measures;
}

TemperSetting
temper_probe_way_of (const TemperNode *node)
{
  const TemperSetting *way = temper_probe_ways (node->element);

  while (*way != TEMPER_SETTING_NONE && !temper_node_has (node, *way))
    way++;
  return *way;
}

/* "Max.goal.eat.achieved above 0" gives max_eat_achieved. */
static char *
stem_of (const char *expression, TemperElement element)
{
  g_autofree char *folded = temper_name_fold (expression);
  GString *stem = g_string_new (NULL);
  TemperElement namesake;
  int n_words = 0;

  for (const char *at = folded; *at && n_words < MOST_WORDS_IN_NAME;) {
    const gsize length = temper_name_length (at);
    g_autofree char *word = g_strndup (at, length);
    at = length > 0 ? at + length : g_utf8_next_char (at);
    if (length > 0 && !g_ascii_isdigit (*word) && !temper_name_is_reserved (word) &&
        !temper_element_find (word, &namesake))
      g_string_append_printf (stem, n_words++ > 0 ? "_%s" : "%s", word);
  }
  if (stem->len == 0 || stem->len > TEMPER_LONGEST_NAME / 2)
    g_string_assign (stem, temper_element_name (element));
  return g_string_free (stem, FALSE);
}

static char *
free_name (const TemperNode *root, const char *stem)
{
  char *name = g_strdup (stem);

  for (int number = 2; temper_node_child (root, TEMPER_PROBES, name); number++) {
    g_free (name);
    name = g_strdup_printf ("%s_%d", stem, number);
  }
  return name;
}

bool
temper_edit_add_probe (TemperEdit *self, TemperElement element, TemperSetting way,
                       const char *expression, TemperAddress *address)
{
  const TemperNode *root = temper_edit_root (self);
  int position = TEMPER_NONE;

  if (!root)
    return false;
  *address = (TemperAddress){ { { element } }, 1 };
  for (int i = 0; i < root->n_children; i++) {
    if (root->children[i]->element == element) {
      address->crumbs[0].nth++;
      position = i + 1 < root->n_children ? i + 1 : TEMPER_NONE;
    }
  }

  g_autofree char *stem = stem_of (expression, element);
  g_autofree char *name = free_name (root, stem);
  g_autofree char *fragment = temper_fragment_new (element, TEMPER_SETTING_NAME, name, way,
                                                   expression, TEMPER_SETTING_NONE);
  return temper_edit_insert (self, &(TemperAddress){ 0 }, position, fragment);
}

bool
temper_edit_set_probe_way (TemperEdit *self, const TemperAddress *address, TemperSetting way)
{
  const TemperNode *node = temper_edit_find (self, address);
  const TemperAttribute *old = node ? temper_node_get (node, temper_probe_way_of (node)) : NULL;

  if (!old || old->setting == way)
    return false;
  temper_edit_splice (self, old->place.offset, old->place.offset + (int)strlen (old->name),
                      temper_setting_name (way));
  return true;
}

static void
redirect_followers (TemperEdit *self, const TemperNode *leader, const char *name)
{
  const char *key = leader->key;
  TemperAddress other = { { { TEMPER_ELEMENT_EXPECT } }, 1, TEMPER_SETTING_AFTER };

  if (leader->element != TEMPER_ELEMENT_EXPECT)
    return;
  for (const TemperNode *node; (node = temper_edit_find (self, &other)); other.crumbs[0].nth++) {
    const char *after = temper_node_text (node, TEMPER_SETTING_AFTER);
    g_autofree char *folded = after ? temper_name_fold (after) : NULL;
    if (folded && g_strcmp0 (folded, key) == 0)
      temper_edit_set (self, &other, name);
  }
}

bool
temper_edit_rename_probe (TemperEdit *self, const TemperAddress *address, const char *name)
{
  const TemperNode *node = temper_edit_find (self, address);
  TemperAddress own = *address;

  if (!node || g_strcmp0 (temper_node_name (node), name) == 0)
    return false;
  redirect_followers (self, node, name);
  own.setting = TEMPER_SETTING_NAME;
  return temper_edit_set (self, &own, name);
}

bool
temper_edit_remove_probe (TemperEdit *self, const TemperAddress *address)
{
  const TemperNode *node = temper_edit_find (self, address);

  if (!node)
    return false;

  g_autofree char *after = g_strdup (temper_node_text (node, TEMPER_SETTING_AFTER));
  redirect_followers (self, node, after);
  return temper_edit_remove (self, address);
}
