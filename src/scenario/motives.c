/* Traits, profiles, motives and contests. */

#include "scenario/motives.h"

#include "base/i18n.h"
#include "base/shipped-text.h"
#include "model/terms.h"

#define SLOT(NAME) temper_blueprint_slot (self->draft->blueprint, part, TEMPER_SETTING_##NAME)

static TemperTrait *
find_trait (const TemperModel *model, const char *name)
{
  g_autofree char *key = temper_name_fold (name);

  return g_hash_table_lookup (model->trait_by_key, key);
}

void
temper_loader_add_trait (TemperLoader *self, const TemperNode *node)
{
  TemperModel *model = self->model;
  const TemperNode *notes = temper_node_child (node, TEMPER_IN (NOTES), NULL);
  g_autofree char *label = temper_shipped_label (
      "trait", temper_node_text (node, TEMPER_SETTING_LABEL), temper_node_name (node));
  TemperTrait *trait = g_hash_table_lookup (model->trait_by_key, node->key);

  if (!trait) {
    trait = TEMPER_NEW (model->arena, TemperTrait, 1);
    *TEMPER_APPEND (model->arena, model->traits, model->n_traits) = trait;
    temper_arena_note_indexed (model->arena);
    g_hash_table_insert (model->trait_by_key, temper_arena_strdup (model->arena, node->key), trait);
  }
  trait->name = temper_loader_keep (self, temper_node_name (node));
  trait->label = temper_loader_keep (self, label);
  trait->notes = notes ? temper_loader_keep (self, notes->text) : NULL;
  for (int need = 0; need < TEMPER_N_MURRAY_NEEDS; need++)
    trait->values[need] = temper_node_number (node, temper_murray_setting (need));
}

static void
complain_of_word (TemperLoader *self, const TemperAttribute *list, const TemperNearest *nearest,
                  const char *complaint, const char *advice)
{
  g_autofree char *mend = temper_nearest_mend (nearest, advice);

  temper_loader_complain (self, list->place, _ ("In “%s”: %s %s"), list->name, complaint, mend);
}

static void
complain_of_trait (TemperLoader *self, const TemperAttribute *list, const char *name)
{
  g_autofree char *complaint = g_strdup_printf (_ ("Unknown trait “%s”."), name);
  TemperNearest nearest = { .typed = name };

  for (int i = 0; i < self->model->n_traits; i++)
    temper_nearest_offer (&nearest, self->model->traits[i]->name);
  complain_of_word (self, list, &nearest, complaint,
                    _ ("Name one such as “leader” or “anxious”, or declare a <trait>."));
}

static void
add_up_traits (TemperLoader *self, const TemperAttribute *list, double *sums)
{
  g_autoptr (GArray) terms = temper_loader_terms (self, list);

  for (guint i = 0; terms && i < terms->len; i++) {
    const TemperTerm *term = &g_array_index (terms, TemperTerm, i);
    const TemperTrait *trait = find_trait (self->model, term->name);
    if (!trait)
      complain_of_trait (self, list, term->name);
    for (int need = 0; trait && need < TEMPER_N_MURRAY_NEEDS; need++)
      sums[need] += term->weight * trait->values[need];
  }
}

void
temper_loader_declare_profile (TemperLoader *self, const TemperPart *part)
{
  TemperBlueprint *blueprint = self->draft->blueprint;
  const TemperNode *node = temper_loader_node_of (self, part);
  const TemperAttribute *traits = temper_node_get (node, TEMPER_SETTING_TRAITS);
  double sums[TEMPER_N_MURRAY_NEEDS] = { 0 };

  blueprint->profile = SLOT (N_ABASEMENT);
  add_up_traits (self, traits, sums);
  for (int need = 0; traits && need < TEMPER_N_MURRAY_NEEDS; need++) {
    const TemperSettingInfo *info = temper_setting_info (temper_murray_setting (need));
    if (!temper_node_has (node, temper_murray_setting (need)))
      blueprint->slots[blueprint->profile + need].value =
          temper_clamp (sums[need], info->low, info->high);
  }
}

static int
find_need (TemperLoader *self, const TemperAttribute *list, const char *name)
{
  g_autofree char *complaint = g_strdup_printf (_ ("“%s” is not one of Murray’s needs."), name);
  TemperNearest nearest = { .typed = name };

  for (int need = 0; need < TEMPER_N_MURRAY_NEEDS; need++) {
    const char *known = temper_setting_name (temper_murray_setting (need));
    if (g_ascii_strcasecmp (known, name) == 0)
      return need;
    temper_nearest_offer (&nearest, known);
  }
  complain_of_word (self, list, &nearest, complaint,
                    _ ("Write one of the 27 in full, such as “dominance” or “harmavoidance”."));
  return TEMPER_NONE;
}

static TemperMurraySet
read_needs (TemperLoader *self, const TemperAttribute *list)
{
  g_autoptr (GArray) terms = temper_loader_terms (self, list);
  TemperMurraySet needs = 0;

  for (guint i = 0; terms && i < terms->len; i++) {
    const TemperTerm *term = &g_array_index (terms, TemperTerm, i);
    const int need = find_need (self, list, term->name);
    if (need == TEMPER_NONE)
      continue;
    if (term->weight != 1)
      temper_loader_complain (self, list->place,
                              _ ("In “%s”: A need takes no weight of its own. Use “gamma”."),
                              list->name);
    else if (needs >> need & 1)
      temper_loader_complain (self, list->place, _ ("In “%s”: “%s” is given twice. Give it once."),
                              list->name, term->name);
    needs |= 1U << need;
  }
  return needs;
}

const TemperMotive *
temper_loader_declare_motive (TemperLoader *self, const TemperPart *part)
{
  const TemperNode *node = temper_loader_node_of (self, part);
  TemperMotive *motive = TEMPER_NEW (self->model->arena, TemperMotive, 1);

  *motive = (TemperMotive){ .part = part,
                            .secondary_gamma = SLOT (SECONDARY_GAMMA),
                            .opposing_gamma = SLOT (OPPOSING_GAMMA) };
  for (TemperRole role = 0; role < TEMPER_N_ROLES; role++)
    motive->needs[role] = read_needs (self, temper_node_get (node, TEMPER_SETTING_PRIMARY + role));
  return motive;
}

const TemperExpr *
temper_loader_compile_opponent (TemperLoader *self, TemperScope *scope, const TemperNode *contest)
{
  const TemperAttribute *against = temper_node_get (contest, TEMPER_SETTING_AGAINST);

  if (!temper_loader_should_read (self, against))
    return NULL;

  g_autofree char *key = temper_name_fold (against->text);
  g_autofree char *path = g_strconcat (against->text, ".force", NULL);
  g_autofree char *problem = NULL;
  g_auto (GStrv) words = g_strsplit (key, ".", -1);
  const int n_words = (int)g_strv_length (words);
  const TemperExpr *force = NULL;

  scope->place = against->place.source ? against->place : contest->place;
  if (n_words >= 2 && g_str_equal (words[n_words - 2], "plan"))
    force = temper_scope_resolve (scope, path, &problem);
  if (force && force->op == TEMPER_OP_READ && force->ref.reading == TEMPER_READING_FORCE)
    return force;
  temper_loader_complain_in (
      self, against, problem ? problem : _ ("That is not a plan. Name one, as in Max.plan.order."));
  return NULL;
}
