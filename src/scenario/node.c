#include "scenario/node.h"

static TemperAttribute *
find (const TemperNode *self, TemperSetting setting)
{
  for (int i = 0; i < self->n_attributes; i++)
    if (self->attributes[i].setting == setting)
      return &self->attributes[i];
  return NULL;
}

const TemperAttribute *
temper_node_get (const TemperNode *self, TemperSetting setting)
{
  const TemperAttribute *attribute = find (self, setting);

  return attribute && !attribute->is_broken ? attribute : NULL;
}

bool
temper_node_has (const TemperNode *self, TemperSetting setting)
{
  return find (self, setting) != NULL;
}

const char *
temper_node_text (const TemperNode *self, TemperSetting setting)
{
  const TemperAttribute *attribute = temper_node_get (self, setting);

  return attribute ? attribute->text : NULL;
}

double
temper_node_number (const TemperNode *self, TemperSetting setting)
{
  const TemperAttribute *attribute = temper_node_get (self, setting);

  return attribute ? attribute->number : temper_setting_info (setting)->fallback;
}

TemperSetting
temper_naming_setting (TemperElement element)
{
  if (!temper_element_in (element, TEMPER_LINKS))
    return TEMPER_SETTING_NAME;
  return element == TEMPER_ELEMENT_SUITS ? TEMPER_SETTING_SUITED_CONTEXT
                                         : TEMPER_SETTING_LINKED_WILL;
}

const char *
temper_node_name (const TemperNode *self)
{
  const char *name = temper_node_text (self, temper_naming_setting (self->element));

  return name ? name : temper_node_text (self, TEMPER_SETTING_PART_NAME);
}

bool
temper_node_is_enabled (const TemperNode *self)
{
  return temper_node_number (self, TEMPER_SETTING_ENABLED) != 0;
}

TemperNode *
temper_node_child (const TemperNode *self, TemperElementSet elements, const char *key)
{
  for (int i = 0; i < self->n_children; i++) {
    TemperNode *child = self->children[i];
    if (temper_element_in (child->element, elements) && (!key || g_strcmp0 (child->key, key) == 0))
      return child;
  }
  return NULL;
}

int
temper_node_position (const TemperNode *self, const TemperNode *child)
{
  int position = 0;

  while (position < self->n_children && self->children[position] != child)
    position++;
  return position;
}

TemperNode *
temper_node_member (const TemperNode *self, TemperElement element, const char *key)
{
  TemperNode *found = temper_node_child (self, TEMPER_ONLY (element), key);

  for (int i = 0; i < self->n_children && !found; i++)
    if (self->children[i]->element == TEMPER_ELEMENT_GROUP)
      found = temper_node_member (self->children[i], element, key);
  return found;
}

TemperElementSet
temper_name_space (TemperElement element)
{
  static const TemperElementSet shared[] = { TEMPER_GAUGES | TEMPER_VALUES, TEMPER_TRIGGERS,
                                             TEMPER_CAST, TEMPER_STEPS | TEMPER_IN (OPTION) };

  for (gsize i = 0; i < G_N_ELEMENTS (shared); i++)
    if (temper_element_in (element, shared[i]))
      return shared[i];
  return TEMPER_ONLY (element);
}

bool
temper_node_has_identity (const TemperNode *self)
{
  return self->key || temper_element_in (self->element, TEMPER_SINGLES);
}

static guint
hash_identity (gconstpointer data)
{
  const TemperNode *node = data;

  return node->key ? g_str_hash (node->key) : node->element;
}

static gboolean
is_same_part (gconstpointer a, gconstpointer b)
{
  const TemperNode *left = a;
  const TemperNode *right = b;

  return temper_element_in (left->element, temper_name_space (right->element)) &&
         g_strcmp0 (left->key, right->key) == 0;
}

GHashTable *
temper_identities_new (void)
{
  return g_hash_table_new (hash_identity, is_same_part);
}

TemperNode *
temper_node_new (TemperArena *arena, TemperElement element, TemperPlace place)
{
  TemperNode *self = TEMPER_NEW (arena, TemperNode, 1);

  self->element = element;
  self->tag = temper_element_name (element);
  self->place = place;
  return self;
}

void
temper_node_put (TemperNode *self, TemperArena *arena, const TemperAttribute *attribute)
{
  TemperAttribute *place = find (self, attribute->setting);

  if (!place)
    place = TEMPER_APPEND (arena, self->attributes, self->n_attributes);
  *place = *attribute;
}

void
temper_node_set_origin (TemperNode *self, int origin)
{
  for (int i = 0; i < self->n_attributes; i++)
    self->attributes[i].origin = origin;
  for (int i = 0; i < self->n_children; i++)
    temper_node_set_origin (self->children[i], origin);
}
