/* Follows overrides: where each one lands, whom it reaches, and how a file would say the same. */

#include "scenario/effects.h"

#include "base/i18n.h"
#include "scenario/adopt.h"
#include "scenario/heritage.h"
#include "scenario/loader.h"
#include "scenario/staging.h"

static bool
find_way (const TemperNode *from, const TemperNode *to, TemperAddress *address)
{
  for (int i = 0; from != to && i < from->n_children; i++) {
    TemperAddress below = temper_address_of_child (address, from, i);
    if (find_way (from->children[i], to, &below)) {
      *address = below;
      return true;
    }
  }
  return from == to;
}

static double
number_of (const TemperNode *node, TemperSetting setting)
{
  const TemperAttribute *given = temper_node_get (node, setting);
  const TemperSetting follows = temper_setting_info (setting)->follows;
  double number = 0;

  if (!given && follows != TEMPER_SETTING_NONE)
    return number_of (node, follows);
  if (setting != TEMPER_SETTING_VALUE)
    return temper_node_number (node, setting);
  return !given || temper_number_parse (given->text, TEMPER_UNIT_ANY, &number) == TEMPER_NUMBER_OK
             ? number
             : NAN;
}

void
temper_loader_note_effect (TemperLoader *self, TemperEffect *effect, const TemperNode *owner,
                           const TemperNode *node, TemperSetting setting)
{
  TemperAddress *address = &effect->address;

  *address = (TemperAddress){ { { owner->element, temper_node_name (owner) } },
                              owner != self->root,
                              setting };
  find_way (owner, node, address);
  for (int i = 0; i < address->n_crumbs; i++)
    address->crumbs[i].name = temper_loader_keep (self, address->crumbs[i].name);
  effect->replaced = number_of (node, setting);
}

static bool
holds (const TemperNode *node, const char *attribute_name)
{
  for (int i = 0; i < node->n_attributes; i++)
    if (node->attributes[i].name == attribute_name)
      return true;
  for (int i = 0; i < node->n_children; i++)
    if (holds (node->children[i], attribute_name))
      return true;
  return false;
}

bool
temper_loader_reaches_a_thing (const TemperLoader *self, const char *attribute_name)
{
  const TemperModel *model = self->model;
  bool *is_used = TEMPER_NEW (self->scratch, bool, model->n_blueprints);

  for (TemperThingId id = 0; id < model->n_things; id++)
    is_used[model->things[id].blueprint->index] = true;
  for (guint i = 0; i < self->drafts->len; i++) {
    const TemperDraft *draft = g_ptr_array_index (self->drafts, i);
    if (is_used[draft->blueprint->index] && holds (draft->node, attribute_name))
      return true;
  }
  return false;
}

void
temper_report_idle_path (TemperDiagnostics *diagnostics, TemperSeverity severity, const char *path)
{
  temper_diagnostics_add (
      diagnostics, severity, (TemperPlace){ 0 },
      _ ("“%s” changes nothing: all that it names set their own value, or are not in the scene. Name one agent or object in its place."),
      path);
}

/* A file cannot redeclare an included kind, and its own "dog" does not reach a built-in kind that
 * extends the built-in "dog". */
static bool
can_redeclare (const TemperModel *model, int kind)
{
  const TemperSource *source = model->kinds[kind].place.source;

  if (!source->is_built_in)
    return source == g_ptr_array_index (model->sources, 0);
  for (int other = 0; other < model->n_kinds; other++)
    if (model->kinds[other].parent == kind && model->kinds[other].n_things > 0 &&
        model->kinds[other].place.source->is_built_in)
      return false;
  return true;
}

static bool
takes_from (const TemperEdit *self, const TemperModel *model, const TemperAddress *address,
            int kind)
{
  g_autoptr (TemperHeritage) heritage = temper_heritage_new (model, temper_edit_text (self));
  const TemperNode *node = temper_heritage_merged (heritage, address);
  const TemperAttribute *given = node ? temper_node_get (node, address->setting) : NULL;

  if (given)
    return given->origin >= 0 && temper_model_kind_is_a (model, kind, given->origin);
  return node || temper_element_in (address->crumbs[address->n_crumbs - 1].element, TEMPER_SINGLES);
}

static void
assign_to_heirs (TemperEdit *self, const TemperModel *model, TemperAddress address, int kind,
                 const char *value)
{
  g_autoptr (GHashTable) done = g_hash_table_new (g_str_hash, g_str_equal);

  for (TemperThingId id = 0; id < model->n_things; id++) {
    if (!temper_model_is_a (model, id, kind))
      continue;

    const TemperKind *own = &model->kinds[model->things[id].kind];
    const char *name = own->is_group ? own->name : model->things[id].name;
    address.crumbs[0] = temper_crumb_of_thing (model, id, name);
    if (g_hash_table_add (done, (char *)name) && takes_from (self, model, &address, kind))
      temper_edit_assign (self, model, &address, value);
  }
}

void
temper_edit_take_effect (TemperEdit *self, const TemperModel *model, const TemperEffect *effect,
                         const char *value)
{
  const TemperAddress *address = &effect->address;
  const int kind = address->n_crumbs > 0 && address->crumbs[0].element == TEMPER_ELEMENT_KIND
                       ? temper_model_find_kind (model, address->crumbs[0].name)
                       : TEMPER_NONE;

  if (kind != TEMPER_NONE && !can_redeclare (model, kind))
    assign_to_heirs (self, model, *address, kind, value);
  else
    temper_edit_assign (self, model, address, value);
}
