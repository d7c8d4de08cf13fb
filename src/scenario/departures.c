#include "scenario/departures.h"

#include "base/i18n.h"
#include "model/path.h"
#include "scenario/differences-parts.h"
#include "scenario/heritage.h"
#include "scenario/probe-edit.h"

#define PASSED_OVER (TEMPER_PROBES | TEMPER_IN (NOTES) | TEMPER_IN (EXPERIMENT))

/* These make sense only whole, so they are not taken apart into settings. */
#define TOLD_WHOLE                                                                                 \
  (TEMPER_STEPS | TEMPER_IN (ELSE) | TEMPER_IN (OPTION) | TEMPER_IN (STEER) | TEMPER_IN (WALL) |   \
   TEMPER_IN (INCLUDE))

typedef struct {
  TemperHeritage *heritage;
  GPtrArray *found;
  guint most;
  const char *owner; /* the name at the head of the paths */
} Walk;

static void
departure_free (gpointer data)
{
  TemperDeparture *self = data;

  g_free (self->path);
  g_free (self->value);
  g_free (self->usual);
  g_free (self->kind);
  g_free (self);
}

static TemperDeparture *
add (const Walk *walk, const char *path, const char *value)
{
  TemperDeparture *departure = g_new (TemperDeparture, 1);

  *departure = (TemperDeparture){ g_strdup (path), g_strdup (value) };
  g_ptr_array_add (walk->found, departure);
  return departure;
}

static void
append_attribute (GString *brief, const TemperAttribute *attribute)
{
  if (attribute->text)
    g_string_append_printf (brief, " %s=\"%s\"", attribute->name, attribute->text);
}

static void
add_whole (const Walk *walk, const char *path, const TemperNode *node, int depth)
{
  g_autoptr (GString) brief = g_string_new (temper_element_name (node->element));

  for (int i = 0; i < node->n_attributes; i++)
    append_attribute (brief, &node->attributes[i]);
  add (walk, path, brief->str)->depth = depth;
  for (int i = 0; i < node->n_children && walk->found->len < walk->most; i++)
    add_whole (walk, path, node->children[i], depth + 1);
}

static bool
is_identity (const TemperNode *node, TemperSetting setting)
{
  return (node->key && setting == temper_naming_setting (node->element)) ||
         setting == TEMPER_SETTING_PART_NAME || setting == TEMPER_SETTING_TITLE ||
         setting == TEMPER_SETTING_VERSION;
}

static bool
has_default (TemperSetting setting)
{
  const TemperSettingInfo *info = temper_setting_info (setting);

  return !isnan (info->fallback) || info->follows != TEMPER_SETTING_NONE;
}

static char *
default_of (TemperElement element, TemperSetting setting)
{
  const TemperSettingInfo *info = temper_setting_info (setting);

  if (info->follows != TEMPER_SETTING_NONE)
    return g_strdup_printf (_ ("as “%s”"), temper_setting_name (info->follows));
  if (isnan (info->fallback))
    return g_strdup (_ ("none"));
  if (info->unit == TEMPER_UNIT_SECONDS)
    return g_strdup (temper_digits_duration (info->fallback).text);
  return temper_differ_value_of (&(TemperNode){ .element = element }, setting);
}

static void
compare (const Walk *walk, const char *path, const TemperAttribute *own,
         const TemperNode *inherited)
{
  const TemperAttribute *usual = temper_node_get (inherited, own->setting);
  const TemperModel *model = temper_heritage_model (walk->heritage);

  if (own->number == temper_node_number (inherited, own->setting) ||
      (usual && g_str_equal (own->text, usual->text)))
    return;

  g_autofree char *whole = temper_path_join (path, temper_setting_name (own->setting));
  TemperDeparture *departure = add (walk, whole, own->text);
  departure->usual = usual ? g_strdup (usual->text) : default_of (inherited->element, own->setting);
  if (usual && usual->origin >= 0)
    departure->kind = g_strdup (model->kinds[usual->origin].name);
}

/* What is new is introduced in one row, with the attributes that there is nothing to compare with.
 * The others get a row each, if they differ. */
static void
add_attributes (const Walk *walk, const char *path, const TemperNode *node,
                const TemperNode *inherited)
{
  const TemperNode *base = inherited ? inherited : &(TemperNode){ .element = node->element };
  const bool is_new = !inherited || temper_element_in (node->element, TEMPER_OWNERS);
  const char *tag = temper_element_name (node->element);
  g_autoptr (GString) brief = g_string_new (tag);
  g_autoptr (GPtrArray) comparable = g_ptr_array_new ();

  for (int i = 0; i < node->n_attributes; i++) {
    TemperAttribute *attribute = &node->attributes[i];
    if (is_identity (node, attribute->setting))
      continue;
    if (is_new && !has_default (attribute->setting) && !temper_node_has (base, attribute->setting))
      append_attribute (brief, attribute);
    else
      g_ptr_array_add (comparable, attribute);
  }
  if (is_new && (node->key || !g_str_equal (brief->str, tag)))
    add (walk, path, brief->str);
  for (guint i = 0; i < comparable->len; i++)
    compare (walk, path, comparable->pdata[i], base);
}

static char *
path_of (const Walk *walk, const char *parent, const TemperNode *node)
{
  const char *tag = temper_element_name (node->element);
  const char *head =
      temper_element_in (node->element, TEMPER_REPERTOIRE_PARTS) ? walk->owner : parent;

  if (node->element == TEMPER_ELEMENT_AT)
    return g_strdup_printf (_ ("at %s"), temper_node_text (node, TEMPER_SETTING_TIME));
  if (!node->key)
    return temper_path_join (head, tag);
  if (temper_element_in (node->element,
                         TEMPER_OWNERS | TEMPER_GAUGES | TEMPER_VALUES | TEMPER_TRIGGERS))
    return temper_path_join (head, temper_node_name (node));

  g_autofree char *tail = temper_path_join (tag, temper_node_name (node));
  return temper_path_join (head, tail);
}

static void
visit (Walk *walk, const char *path, const TemperNode *node, const TemperAddress *address)
{
  const bool is_comparable = temper_node_has_identity (node);

  if (node->element != TEMPER_ELEMENT_AT)
    add_attributes (walk, path, node,
                    is_comparable ? temper_heritage_inherited (walk->heritage, address) : NULL);
  for (int i = 0; i < node->n_children && walk->found->len < walk->most; i++) {
    const TemperNode *child = node->children[i];
    if (temper_element_in (child->element, PASSED_OVER))
      continue;
    if (temper_element_in (child->element, TOLD_WHOLE)) {
      add_whole (walk, *path ? path : temper_element_name (node->element), child,
                 node->element == TEMPER_ELEMENT_PLAN);
      continue;
    }
    if (temper_element_in (child->element, TEMPER_OWNERS))
      walk->owner = temper_node_name (child);

    g_autofree char *child_path = path_of (walk, path, child);
    const TemperAddress child_address = temper_address_of_child (address, node, i);
    visit (walk, child_path, child, &child_address);
  }
}

GPtrArray *
temper_departures (const TemperModel *model, guint most)
{
  const TemperSource *source = model->sources->pdata[0];
  g_autoptr (TemperHeritage) heritage = temper_heritage_new (model, source->text);
  Walk walk = { heritage, g_ptr_array_new_with_free_func (departure_free), most, "" };
  const TemperAddress top = { 0 };

  visit (&walk, "", temper_heritage_own (heritage, &top), &top);
  g_ptr_array_set_size (walk.found, (int)MIN (walk.found->len, most));
  return walk.found;
}
