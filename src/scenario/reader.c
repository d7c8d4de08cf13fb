/* Gives tags and attributes their meaning from the tables, and checks each by itself. */

#include <string.h>

#include "base/i18n.h"
#include "base/names.h"
#include "scenario/xml.h"

typedef struct {
  TemperArena *arena;
  TemperDiagnostics *diagnostics;
} Reader;

static char *
list_elements (TemperElementSet elements)
{
  GString *list = g_string_new (NULL);

  for (TemperElement element = 0; element < TEMPER_N_ELEMENTS; element++)
    if (temper_element_in (element, elements))
      g_string_append_printf (list, "%s<%s>", list->len > 0 ? ", " : "",
                              temper_element_name (element));
  return g_string_free (list, FALSE);
}

static void
complain_of_unknown_element (const Reader *self, const TemperNode *node, TemperElement parent)
{
  const TemperElementSet allowed = temper_element_info (parent)->children;
  TemperNearest nearest = { .typed = node->tag };
  g_autofree char *list = list_elements (allowed);
  g_autofree char *advice =
      allowed ? g_strdup_printf (_ ("Use one of %s."), list)
              : g_strdup_printf (_ ("<%s> holds no elements."), temper_element_name (parent));

  for (TemperElement element = 0; element < TEMPER_N_ELEMENTS; element++)
    if (temper_element_in (element, allowed))
      temper_nearest_offer (&nearest, temper_element_name (element));

  g_autofree char *tag = temper_text_excerpt (node->tag);
  g_autofree char *mend = temper_nearest_mend (&nearest, advice);
  temper_error_at (self->diagnostics, node->place, _ ("Unknown element <%s>. %s"), tag, mend);
}

static void
complain_of_misplaced_element (const Reader *self, const TemperNode *node, TemperElement parent)
{
  TemperElementSet homes = 0;

  for (TemperElement element = 0; element < TEMPER_N_ELEMENTS; element++)
    if (temper_element_in (node->element, temper_element_info (element)->children))
      homes |= TEMPER_ONLY (element);

  g_autofree char *list = list_elements (homes);
  if (homes)
    temper_error_at (self->diagnostics, node->place, _ ("<%s> cannot stand in <%s>. Put it in %s."),
                     node->tag, temper_element_name (parent), list);
  else
    temper_error_at (self->diagnostics, node->place,
                     _ ("<%s> cannot stand in another element. Give it a file of its own."),
                     node->tag);
}

static void
complain_of_unknown_attribute (const Reader *self, const TemperNode *node,
                               const TemperAttribute *attribute)
{
  TemperNearest nearest = { .typed = attribute->name };
  g_autoptr (GString) list = g_string_new (NULL);

  for (const TemperSetting *each = temper_settings_of (node->element); *each; each++) {
    temper_nearest_offer (&nearest, temper_setting_name (*each));
    g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", temper_setting_name (*each));
  }

  g_autofree char *name = temper_text_excerpt (attribute->name);
  g_autofree char *advice = list->len > 0 ? g_strdup_printf (_ ("It takes: %s."), list->str)
                                          : g_strdup (_ ("It takes none."));
  g_autofree char *mend = temper_nearest_mend (&nearest, advice);
  temper_error_at (self->diagnostics, attribute->place, _ ("Unknown attribute “%s” of <%s>. %s"),
                   name, node->tag, mend);
}

static void
read_name (const Reader *self, TemperNode *node, TemperAttribute *attribute)
{
  g_autofree char *folded =
      temper_name_is_plain (attribute->text) ? NULL : temper_name_fold (attribute->text);
  const char *key = folded ? temper_arena_strdup (self->arena, folded) : attribute->text;
  /* Goals, plans and the like only ever stand after a dot, where nothing is reserved. */
  const bool stands_alone = temper_element_in (node->element, TEMPER_OWNERS | TEMPER_GAUGES |
                                                                  TEMPER_VALUES | TEMPER_IN (BIND));

  if (stands_alone && temper_name_is_reserved (key)) {
    temper_error_at (self->diagnostics, attribute->place,
                     _ ("“%s” is a reserved word. Choose another name."), attribute->text);
    attribute->is_broken = true;
  } else if (attribute->setting != TEMPER_SETTING_BOUND_NAME) {
    node->key = key;
  }
}

static void
read_attribute (const Reader *self, TemperNode *node, TemperAttribute *attribute)
{
  const TemperSetting setting = temper_setting_find (node->element, attribute->name);

  /* What has a prefix, such as a schema's location, is for other tools. A repeat has no text. */
  if (!attribute->text && setting == TEMPER_SETTING_NONE)
    return;
  if (setting == TEMPER_SETTING_NONE) {
    complain_of_unknown_attribute (self, node, attribute);
    return;
  }
  if (!attribute->text || temper_node_has (node, setting)) {
    temper_error_at (self->diagnostics, attribute->place, _ ("“%s” is given twice. Give it once."),
                     attribute->name);
    return;
  }
  attribute->setting = setting;
  if (attribute->is_broken)
    return;

  g_autofree char *problem = temper_setting_parse (setting, attribute->text, &attribute->number);
  attribute->is_broken = problem != NULL;
  if (problem)
    temper_error_at (self->diagnostics, attribute->place, _ ("In “%s”: %s"), attribute->name,
                     problem);
  else if (temper_setting_info (setting)->type == TEMPER_TYPE_NAME ||
           setting == temper_naming_setting (node->element))
    read_name (self, node, attribute);
}

static bool
is_first_of_its_name (const Reader *self, TemperNode *node, GHashTable *seen)
{
  if (!temper_node_has_identity (node))
    return true;

  const TemperNode *first = g_hash_table_lookup (seen, node);
  if (!first)
    return g_hash_table_add (seen, node);
  if (node->key)
    temper_error_at (self->diagnostics, node->place,
                     _ ("Duplicate name “%s”: line %d already declares it. Rename or remove one."),
                     temper_node_name (node), temper_place_line (first->place));
  else
    temper_error_at (self->diagnostics, node->place,
                     _ ("Duplicate <%s>: line %d already has one. Merge the two."), node->tag,
                     temper_place_line (first->place));
  return false;
}

static bool
identify (const Reader *self, TemperNode *node, TemperElement parent)
{
  if (!temper_element_find (node->tag, &node->element)) {
    complain_of_unknown_element (self, node, parent);
    return false;
  }
  if (!temper_element_in (node->element, temper_element_info (parent)->children)) {
    complain_of_misplaced_element (self, node, parent);
    return false;
  }
  return true;
}

static void
read_own (const Reader *self, TemperNode *node)
{
  for (int i = 0; i < node->n_attributes; i++)
    read_attribute (self, node, &node->attributes[i]);
  if (node->text && node->element != TEMPER_ELEMENT_NOTES) {
    g_autofree char *stripped = temper_text_strip (node->text);
    g_autofree char *text = temper_text_excerpt (stripped);
    if (*text)
      temper_error_at (
          self->diagnostics, node->place,
          _ ("<%s> holds the loose text “%s”. Put it in an attribute, in <notes> or in a comment."),
          node->tag, text);
  }
}

static bool
can_go_on (const Reader *self)
{
  return !temper_diagnostics_is_full (self->diagnostics) && temper_arena_has_room (self->arena, 0);
}

/* The names of steps share one space throughout their plan, and those of wills throughout their
 * repertoire, so seen may come from above. */
static void
read_children (const Reader *self, TemperNode *node, GHashTable *seen)
{
  g_autoptr (GHashTable) own = seen || node->n_children == 0 ? NULL : temper_identities_new ();
  GHashTable *names = seen ? seen : own;
  int kept = 0;

  for (int i = 0; i < node->n_children && can_go_on (self); i++) {
    TemperNode *child = node->children[i];
    if (!identify (self, child, node->element))
      continue;
    read_own (self, child);

    const bool is_first = is_first_of_its_name (self, child, names);
    const bool shares_names =
        child->element > TEMPER_ELEMENT_PLAN || child->element == TEMPER_ELEMENT_GROUP;
    read_children (self, child, shares_names ? names : NULL);
    if (is_first)
      node->children[kept++] = child;
  }
  node->n_children = kept;
}

/* A newer file would be full of things that we would wrongly call mistakes. */
static bool
is_readable_version (const Reader *self, const TemperNode *root)
{
  for (int i = 0; i < root->n_attributes; i++) {
    const TemperAttribute *attribute = &root->attributes[i];
    double version = 0;
    if (attribute->text && g_ascii_strcasecmp (attribute->name, "version") == 0 &&
        temper_number_parse (attribute->text, TEMPER_UNIT_NONE, &version) == TEMPER_NUMBER_OK &&
        version > TEMPER_FORMAT_VERSION) {
      temper_error_at (
          self->diagnostics, attribute->place,
          _ ("This file is in format version %s, and this Temper reads up to version %d. Open it with a newer Temper."),
          attribute->text, TEMPER_FORMAT_VERSION);
      return false;
    }
  }
  return true;
}

TemperNode *
temper_node_read (TemperArena *arena, const TemperSource *source, TemperDiagnostics *diagnostics)
{
  const Reader reader = { arena, diagnostics };
  bool is_cut = false;
  TemperNode *root = temper_xml_parse (arena, source, diagnostics, &is_cut);

  if (!root)
    return NULL;
  if (!temper_element_find (root->tag, &root->element) || root->element > TEMPER_ELEMENT_LIBRARY) {
    g_autofree char *tag = temper_text_excerpt (root->tag);
    temper_error_at (
        diagnostics, root->place,
        _ ("The outermost element is <%s>. A Temper file begins with <scenario> or <library>."),
        tag);
    return NULL;
  }
  if (!is_readable_version (&reader, root))
    return NULL;
  read_own (&reader, root);
  read_children (&reader, root, NULL);
  if (is_cut || !can_go_on (&reader))
    return NULL;
  for (int i = 0; i < root->n_children; i++)
    root->children[i]->yields_name = temper_node_number (root, TEMPER_SETTING_RESERVES_NAMES) == 0;
  return root;
}
