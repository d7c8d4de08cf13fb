/* The first pass over a <repertoire>: its wills, stimuli, contexts and atoms, and their slots. */

#include "base/i18n.h"
#include "model/repertoire.h"
#include "scenario/repertoire.h"

typedef struct {
  TemperLoader *loader;
  TemperArena *arena;
  const TemperBlueprint *blueprint;
  TemperRepertoire *repertoire;
} Declarer;

#define SLOT(NAME) temper_blueprint_slot (self->blueprint, part, TEMPER_SETTING_##NAME)
#define ADD(array) TEMPER_APPEND (self->arena, self->repertoire->array, self->repertoire->n_##array)

static const TemperPart *
add_part (const Declarer *self, const TemperNode *node, int index)
{
  return temper_loader_add_part (self->loader, node, temper_element_name (node->element), index);
}

static bool
is_within_limit (const Declarer *self, const TemperNode *node, int count, int limit)
{
  if (count >= limit)
    temper_loader_complain (
        self->loader, node->place,
        _ ("A repertoire can have %d of <%s>, which is the limit. Remove some, or share them out among agents."),
        limit, node->tag);
  return count < limit;
}

static TemperLink *
declare_links (const Declarer *self, const TemperPart *owner, TemperElement element, int *count)
{
  const TemperNode *node = temper_loader_node_of (self->loader, owner);
  g_autofree char *prefix = g_strconcat (owner->path, ".", temper_element_name (element), NULL);
  TemperLink *links = NULL;

  for (int i = 0; i < node->n_children; i++) {
    const TemperNode *child = node->children[i];
    if (child->element != element || !temper_node_is_enabled (child) ||
        !temper_loader_check_required (self->loader, child))
      continue;

    const TemperPart *part = temper_loader_add_part (self->loader, child, prefix, *count);
    /* Each of the three elements has one of these. */
    const TemperSlot value = MAX (MAX (SLOT (SERVICE), SLOT (SUITABILITY)), SLOT (STIMULUS_WEIGHT));
    *TEMPER_APPEND (self->arena, links, *count) =
        (TemperLink){ part, TEMPER_NONE, value, SLOT (EFFECT) };
  }
  return links;
}

static void
declare_will (const Declarer *self, const TemperNode *node, int group, bool is_enabled)
{
  const TemperPart *part = add_part (self, node, self->repertoire->n_wills);

  *ADD (wills) = (TemperWill){ .part = part,
                               .is_enabled = is_enabled,
                               .group = group,
                               .gauge = TEMPER_NONE,
                               .weight = SLOT (WILL_WEIGHT),
                               .start = SLOT (WILL_START),
                               .base = SLOT (WILL_BASE),
                               .gain = SLOT (WILL_GAIN),
                               .follow = SLOT (WILL_FOLLOW) };
}

static void
declare_stimulus (const Declarer *self, const TemperNode *node)
{
  TemperStimulus stimulus = { .part = add_part (self, node, self->repertoire->n_stimuli) };

  stimulus.wills = declare_links (self, stimulus.part, TEMPER_ELEMENT_AFFECTS, &stimulus.n_wills);
  *ADD (stimuli) = stimulus;
}

static void
declare_context (const Declarer *self, const TemperNode *node, bool is_enabled)
{
  const TemperPart *part = add_part (self, node, self->repertoire->n_contexts);
  const TemperCategory category =
      (TemperCategory)temper_node_number (node, TEMPER_SETTING_CATEGORY);

  *ADD (contexts) = (TemperCircumstance){ part, is_enabled, category };
  self->repertoire->has_category[category] |= is_enabled;
}

static void
declare_atom (const Declarer *self, const TemperNode *node, bool is_enabled)
{
  const TemperPart *part = add_part (self, node, self->repertoire->n_atoms);
  TemperAtom atom = {
    .part = part,
    .is_enabled = is_enabled,
    .body_part = (TemperBodyPart)temper_node_number (node, TEMPER_SETTING_BODY_PART),
    .gesture = (TemperGesture)temper_node_number (node, TEMPER_SETTING_ATOM_GESTURE),
    .distance = SLOT (ATOM_DISTANCE),
    .wander = SLOT (ATOM_WANDER),
    .elsewhere = SLOT (ELSEWHERE),
  };

  atom.wills = declare_links (self, part, TEMPER_ELEMENT_SERVES, &atom.n_wills);
  atom.contexts = declare_links (self, part, TEMPER_ELEMENT_SUITS, &atom.n_contexts);
  *ADD (atoms) = atom;
}

static void
check_interaction (const Declarer *self, const TemperNode *node, TemperSetting setting)
{
  const TemperAttribute *given = temper_node_get (node, setting);

  if (given && (given->number == 0 || given->number == 1))
    temper_loader_complain (
        self->loader, given->place,
        _ ("In “%s”: Where wills are grouped, an interaction must lie above 0 and below 1. Write 0.01 or 0.99."),
        given->name);
}

static void declare_children (const Declarer *self, const TemperNode *node, int group,
                              bool is_enabled);

static void
declare_group (const Declarer *self, const TemperNode *node, int parent, bool is_enabled)
{
  const TemperPart *part = add_part (self, node, self->repertoire->n_groups);

  *ADD (groups) = (TemperWillGroup){ parent, SLOT (GROUP_INTERACTION) };
  check_interaction (self, node, TEMPER_SETTING_GROUP_INTERACTION);
  declare_children (self, node, part->index, is_enabled);
}

/* What others refer to is declared even when it is switched off. */
static void
declare_children (const Declarer *self, const TemperNode *node, int group, bool is_enabled)
{
  const TemperRepertoire *repertoire = self->repertoire;

  for (int i = 0; i < node->n_children; i++) {
    const TemperNode *child = node->children[i];
    const TemperElement element = child->element;
    const bool is_on = is_enabled && temper_node_is_enabled (child);

    if ((element == TEMPER_ELEMENT_STIMULUS && !is_on) ||
        !temper_loader_check_required (self->loader, child))
      continue;
    if (element == TEMPER_ELEMENT_STIMULUS)
      declare_stimulus (self, child);
    else if (element == TEMPER_ELEMENT_GROUP &&
             is_within_limit (self, child, repertoire->n_groups - 1, TEMPER_MOST_WILL_GROUPS))
      declare_group (self, child, group, is_on);
    else if (element == TEMPER_ELEMENT_WILL &&
             is_within_limit (self, child, repertoire->n_wills, TEMPER_MOST_WILLS))
      declare_will (self, child, group, is_on);
    else if (element == TEMPER_ELEMENT_CONTEXT &&
             is_within_limit (self, child, repertoire->n_contexts, TEMPER_MOST_CONTEXTS))
      declare_context (self, child, is_on);
    else if (element == TEMPER_ELEMENT_ATOM &&
             is_within_limit (self, child, repertoire->n_atoms, TEMPER_MOST_ATOMS))
      declare_atom (self, child, is_on);
  }
}

static void
declare_repertoire (const Declarer *self, const TemperPart *part)
{
  const TemperNode *node = temper_loader_node_of (self->loader, part);

  *self->repertoire = (TemperRepertoire){
    .part = part,
    .is_composite = temper_node_number (node, TEMPER_SETTING_COMPOSITE) != 0,
    .similarity = SLOT (SIMILARITY),
    .nearby = SLOT (NEARBY),
    .context_interaction = SLOT (CONTEXT_INTERACTION),
    .category_weights = { SLOT (TIME_WEIGHT), SLOT (PLACE_WEIGHT), SLOT (OBJECT_WEIGHT) },
  };
  *ADD (groups) = (TemperWillGroup){ TEMPER_NONE, SLOT (INTERACTION) };
  declare_children (self, node, 0, true);
  if (self->repertoire->n_groups > 1)
    check_interaction (self, node, TEMPER_SETTING_INTERACTION);
}

void
temper_loader_declare_repertoire (TemperLoader *self, const TemperPart *part)
{
  TemperBlueprint *blueprint = self->draft->blueprint;

  blueprint->repertoire = TEMPER_NEW (self->model->arena, TemperRepertoire, 1);
  declare_repertoire (&(Declarer){ self, self->model->arena, blueprint, blueprint->repertoire },
                      part);
}
