/* Turns the <agent>, <object> and <place> declarations into the model's sorted things. */

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/random.h"
#include "base/shipped-text.h"
#include "scenario/lineage.h"
#include "scenario/promote.h"

typedef struct {
  const char *name, *key;
  TemperNode *node; /* NULL for a member that nothing changes */
  int kind, number; /* number: within its group, from 1 */
  bool is_agent;
  TemperPlace place;
} Role;

/* A declaration with the name of a kind that it is not of. */
typedef struct {
  const TemperNode *node;
  int kind;
} Namesake;

typedef struct {
  TemperLoader *loader;
  TemperLineage *lineage;
  GPtrArray *roles;
  GHashTable *role_by_key;
  Namesake *namesakes;
  int n_namesakes;
  int n_wanted[2]; /* objects, agents */
} Cast;

static Role *
add_role (Cast *self, const TemperNode *node, const char *name, int kind)
{
  TemperLoader *loader = self->loader;
  g_autofree char *folded = temper_name_fold (name);
  const Role *earlier = g_hash_table_lookup (self->role_by_key, folded);

  if (earlier) {
    temper_loader_complain (
        loader, node->place,
        _ ("Duplicate name “%s”: line %d already declares it. Rename or remove one."), name,
        temper_place_line (earlier->place));
    return NULL;
  }

  Role *role = TEMPER_NEW (loader->scratch, Role, 1);
  char *key = temper_arena_strdup (loader->model->arena, folded);
  *role = (Role){ temper_loader_keep (loader, name), key, .kind = kind,
                  .is_agent = node->element == TEMPER_ELEMENT_AGENT, .place = node->place };
  temper_arena_note_indexed (loader->scratch);
  g_ptr_array_add (self->roles, role);
  g_hash_table_insert (self->role_by_key, key, role);
  return role;
}

static bool
is_within_limit (Cast *self, const TemperNode *node, int count)
{
  const bool is_agent = node->element == TEMPER_ELEMENT_AGENT;

  self->n_wanted[is_agent] += count;
  if (self->n_wanted[is_agent] <= TEMPER_MOST_THINGS)
    return true;
  temper_loader_complain (
      self->loader, node->place,
      is_agent
          ? _ ("This makes over %d agents, which is the limit. Lower a “count”, or remove some.")
          : _ ("This makes over %d objects, which is the limit. Lower a “count”, or remove some."),
      TEMPER_MOST_THINGS);
  return false;
}

static void
check_name_against_kinds (Cast *self, const TemperNode *node, const char *name, int kind)
{
  const TemperModel *model = self->loader->model;
  const int namesake = temper_model_find_kind (model, name);

  if (namesake != TEMPER_NONE && !temper_model_kind_is_a (model, kind, namesake))
    *TEMPER_APPEND (self->loader->scratch, self->namesakes, self->n_namesakes) =
        (Namesake){ node, namesake };
}

/* Only once the cast is whole is it known which kinds are in use. */
static void
report_namesakes (const Cast *self)
{
  for (int i = 0; i < self->n_namesakes; i++) {
    const TemperNode *node = self->namesakes[i].node;
    const TemperKind *kind = &self->loader->model->kinds[self->namesakes[i].kind];
    if (!kind->yields_name || kind->n_things > 0)
      temper_loader_complain (
          self->loader, node->place,
          _ ("“%s” is also the name of a kind. Add kind=\"%s\", or choose another name."),
          temper_node_name (node), kind->name);
  }
}

static bool
add_group (Cast *self, TemperNode *node)
{
  const int parent = temper_loader_kind (self->loader, node, TEMPER_SETTING_KIND);

  check_name_against_kinds (self, node, temper_node_name (node), parent);
  if (!temper_lineage_reserve (self->lineage, parent, node))
    return false;

  const int group = temper_lineage_add_group (self->lineage, node, parent);
  const TemperNode *merged = temper_lineage_merged (self->lineage, group);
  const int count = temper_node_get (merged, TEMPER_SETTING_COUNT)
                        ? (int)temper_node_number (merged, TEMPER_SETTING_COUNT)
                        : 1;
  if (!is_within_limit (self, node, count))
    return false;
  for (int number = 1; number <= count && temper_loader_has_room (self->loader, 0); number++) {
    g_autofree char *name = g_strdup_printf ("%s%d", temper_node_name (node), number);
    Role *role = add_role (self, node, name, group);
    if (!role)
      break;
    role->number = number;
  }
  return true;
}

static bool
changes_member (Cast *self, const TemperNode *node, const Role *member)
{
  const TemperModel *model = self->loader->model;

  if (!member || node->element == TEMPER_ELEMENT_PLACE ||
      member->is_agent != (node->element == TEMPER_ELEMENT_AGENT))
    return false;
  return !temper_node_has (node, TEMPER_SETTING_KIND) ||
         temper_loader_kind (self->loader, node, TEMPER_SETTING_KIND) ==
             model->kinds[member->kind].parent;
}

static bool
only_places_and_names (const TemperNode *node)
{
  return !temper_node_has_own_settings (node) && node->element != TEMPER_ELEMENT_PLACE;
}

static bool
add_single (Cast *self, TemperNode *node)
{
  Role *role = g_hash_table_lookup (self->role_by_key, node->key);

  if (!changes_member (self, node, role)) {
    if (!is_within_limit (self, node, 1))
      return false;
    role = add_role (self, node, temper_node_name (node),
                     temper_loader_kind (self->loader, node, TEMPER_SETTING_KIND));
  }
  if (role) {
    role->node = node;
    temper_node_set_origin (node, TEMPER_ORIGIN_OWN);
    if (role->kind != TEMPER_NONE || !temper_node_has (node, TEMPER_SETTING_KIND))
      check_name_against_kinds (self, node, role->name, role->kind);
  }
  return !role || only_places_and_names (node) ||
         temper_lineage_reserve (self->lineage, role->kind, node);
}

/* Groups come first, so that a declaration finds the member that it changes wherever it stands. */
static bool
add_declarations (Cast *self, bool groups)
{
  const TemperNode *root = self->loader->root;

  for (int i = 0; i < root->n_children; i++) {
    TemperNode *node = root->children[i];
    if (!temper_element_in (node->element, TEMPER_CAST) ||
        temper_node_has (node, TEMPER_SETTING_COUNT) != groups ||
        !temper_loader_check_required (self->loader, node))
      continue;
    if (!(groups ? add_group (self, node) : add_single (self, node)))
      return false;
  }
  return true;
}

/* A member that only an override changes gets a declaration made up for it. */
static const TemperNode *
own_node (Cast *self, const Role *role)
{
  if (role->node || !temper_loader_has_overrides (self->loader, role->key))
    return role->node;

  TemperNode *node =
      temper_node_new (self->loader->scratch,
                       role->is_agent ? TEMPER_ELEMENT_AGENT : TEMPER_ELEMENT_OBJECT, role->place);
  node->key = role->key;
  temper_node_put (node, self->loader->scratch,
                   &(TemperAttribute){ .text = role->name,
                                       .setting = TEMPER_SETTING_NAME,
                                       .origin = TEMPER_ORIGIN_OWN });
  return node;
}

static const TemperAttribute *
given (Cast *self, const Role *role, const TemperNode *node, TemperSetting setting)
{
  const TemperAttribute *own = node ? temper_node_get (node, setting) : NULL;

  return own ? own : temper_node_get (temper_lineage_merged (self->lineage, role->kind), setting);
}

static double
coordinate (Cast *self, const Role *role, const TemperAttribute *attribute, double extent)
{
  if (!attribute)
    return role->number > 0 ? NAN : extent / 2;
  if (attribute->number < 0 || attribute->number > extent)
    temper_loader_complain (
        self->loader, attribute->place,
        _ ("In “%s”: %s is outside the world. Write a value from 0 to %s, or enlarge the <world>."),
        attribute->name, attribute->text, temper_digits (extent).text);
  return attribute->number;
}

static const char *
label_of (Cast *self, const Role *role, const TemperAttribute *label)
{
  if (!label || !*label->text)
    return role->name;
  if (label->origin == TEMPER_ORIGIN_OWN)
    return temper_loader_keep (self->loader, label->text);
  if (role->number == 0 || label->origin != role->kind)
    return role->name;

  g_autofree char *shortened = temper_text_excerpt (label->text);
  g_autofree char *numbered = g_strdup_printf ("%s %d", shortened, role->number);
  return temper_loader_keep (self->loader, numbered);
}

/* The members of a group have the translation of its name, and their numbers. */
static const char *
translate_label (Cast *self, const Role *role, const char *written)
{
  const char *element = role->is_agent ? "agent" : "object";

  if (role->number == 0 || written != role->name)
    return temper_shipped_text (element, written);

  const char *group = self->loader->model->kinds[role->kind].name;
  const char *shown = temper_shipped_text (element, group);
  if (shown == group)
    return written;

  g_autofree char *numbered = g_strdup_printf ("%s %d", shown, role->number);
  return temper_loader_keep (self->loader, numbered);
}

static void
add_thing (Cast *self, const Role *role)
{
  TemperModel *model = self->loader->model;
  const TemperNode *node = own_node (self, role);
  TemperThing thing = { role->name,
                        role->key,
                        .name_hash = temper_hash_text (role->key),
                        .kind = role->kind,
                        .order = model->n_things,
                        .place = role->place };

  if (node &&
      (!only_places_and_names (node) || temper_loader_has_overrides (self->loader, role->key)))
    thing.blueprint = temper_lineage_extend (self->lineage, role->kind, &node);
  else
    thing.blueprint =
        temper_lineage_shared (self->lineage, role->kind, role->is_agent, role->place);

  const TemperAttribute *enabled = given (self, role, node, TEMPER_SETTING_ENABLED);
  if (enabled && enabled->number == 0)
    return;

  const TemperAttribute *heading = given (self, role, node, TEMPER_SETTING_HEADING);
  thing.written_label = label_of (self, role, given (self, role, node, TEMPER_SETTING_LABEL));
  thing.label = translate_label (self, role, thing.written_label);
  thing.x =
      coordinate (self, role, given (self, role, node, TEMPER_SETTING_X), model->ground.width);
  thing.y =
      coordinate (self, role, given (self, role, node, TEMPER_SETTING_Y), model->ground.height);
  thing.heading = heading ? heading->number : isnan (thing.x) || isnan (thing.y) ? NAN : 0;
  model->things[model->n_things++] = thing;
  model->n_agents += role->is_agent;
  for (int kind = role->kind; kind != TEMPER_NONE; kind = model->kinds[kind].parent)
    model->kinds[kind].n_things++;
}

static int
compare_roles (gconstpointer a, gconstpointer b)
{
  const Role *left = *(Role *const *)a;
  const Role *right = *(Role *const *)b;

  return left->place.offset != right->place.offset ? left->place.offset - right->place.offset
                                                   : left->number - right->number;
}

static int
compare_things (const void *a, const void *b)
{
  const TemperThing *left = a;
  const TemperThing *right = b;

  if (left->blueprint->is_agent != right->blueprint->is_agent)
    return left->blueprint->is_agent ? -1 : 1;
  return strcmp (left->key, right->key);
}

static bool
add_things (Cast *self)
{
  TemperModel *model = self->loader->model;

  if (!temper_loader_has_room (self->loader, self->roles->len * sizeof (TemperThing)))
    return false;
  g_ptr_array_sort (self->roles, compare_roles);
  model->things = TEMPER_NEW (model->arena, TemperThing, self->roles->len);
  for (guint i = 0; i < self->roles->len; i++) {
    if (!temper_loader_can_go_on (self->loader))
      return false;
    add_thing (self, g_ptr_array_index (self->roles, i));
  }
  qsort (model->things, (gsize)model->n_things, sizeof *model->things, compare_things);

  model->in_file_order = TEMPER_NEW (model->arena, TemperThingId, model->n_things);
  for (TemperThingId thing = 0; thing < model->n_things; thing++) {
    model->in_file_order[model->things[thing].order] = thing;
    g_hash_table_insert (model->thing_by_key, (char *)model->things[thing].key,
                         GINT_TO_POINTER (thing + 1));
  }
  return true;
}

bool
temper_loader_cast (TemperLoader *self)
{
  TemperLineage *lineage = temper_lineage_new (self);
  g_autoptr (GPtrArray) roles = g_ptr_array_new ();
  g_autoptr (GHashTable) role_by_key = g_hash_table_new (g_str_hash, g_str_equal);
  Cast cast = { self, lineage, roles, role_by_key };

  if (!lineage || !add_declarations (&cast, true) || !add_declarations (&cast, false) ||
      !add_things (&cast))
    return false;
  report_namesakes (&cast);
  temper_lineage_declare_unused (lineage);
  return true;
}
