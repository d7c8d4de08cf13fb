/* Concerns that one kind has, for an agent of another. */

#include "base/names.h"
#include "scenario/merge.h"
#include "scenario/parts.h"

static bool
has_same_content (const TemperNode *a, const TemperNode *b)
{
  for (int i = 0; a->n_children == b->n_children && i < a->n_children; i++) {
    g_autofree char *left = temper_fragment_of (a->children[i]);
    g_autofree char *right = temper_fragment_of (b->children[i]);
    if (!g_str_equal (left, right))
      return false;
  }
  return a->n_children == b->n_children;
}

/* NULL if the agent has it already. Kinds often give different concerns one name. */
static char *
name_for_copy (const TemperNode *agent, const TemperKind *kind, const TemperNode *concern)
{
  const TemperNode *namesake = temper_node_child (agent, TEMPER_IN (CONCERN), concern->key);
  g_autofree char *name = g_strdup_printf ("%s_%s", kind->name, temper_node_name (concern));
  g_autofree char *key = temper_name_fold (name);

  if (temper_node_child (agent, TEMPER_IN (CONCERN), key))
    return NULL;
  if (!namesake)
    return g_strdup (temper_node_name (concern));
  return has_same_content (namesake, concern) ? NULL : g_steal_pointer (&name);
}

static void
offer_clear (gpointer offer)
{
  g_free (((TemperOffer *)offer)->name);
}

static bool
is_declared_by (const TemperNode *child, int kind)
{
  return child->element == TEMPER_ELEMENT_CONCERN && child->key && child->n_children > 0 &&
         child->children[0]->n_attributes > 0 && child->children[0]->attributes[0].origin == kind &&
         temper_node_is_enabled (child);
}

GArray *
temper_heritage_offer_concerns (TemperHeritage *self, const TemperAddress *owner)
{
  const TemperModel *model = temper_heritage_model (self);
  const TemperNode *agent = temper_heritage_merged (self, owner);
  const TemperThingId thing = temper_model_find_thing (model, owner->crumbs[0].name);
  GArray *offers = g_array_new (FALSE, FALSE, sizeof (TemperOffer));

  g_array_set_clear_func (offers, offer_clear);
  for (int kind = 0; agent && kind < model->n_kinds; kind++) {
    const TemperNode *node =
        temper_model_is_a (model, thing, kind) ? NULL : temper_heritage_kind (self, kind);
    for (int i = 0; node && i < node->n_children; i++) {
      const TemperNode *child = node->children[i];
      const TemperOffer offer = { kind, child,
                                  is_declared_by (child, kind)
                                      ? name_for_copy (agent, &model->kinds[kind], child)
                                      : NULL };
      if (offer.name)
        g_array_append_val (offers, offer);
    }
  }
  return offers;
}

static void
add_words (GHashTable *words, const char *text)
{
  while (*text) {
    const gsize length = temper_name_length (text);
    g_autofree char *word = g_strndup (text, length);
    if (length > 0)
      g_hash_table_add (words, temper_name_fold (word));
    text = length > 0 ? text + length : g_utf8_next_char (text);
  }
}

static void
add_words_used (GHashTable *words, const TemperNode *node)
{
  for (int i = 0; i < node->n_attributes; i++) {
    const TemperAttribute *attribute = &node->attributes[i];
    const TemperType type = temper_setting_info (attribute->setting)->type;
    if (type == TEMPER_TYPE_REFERENCE || type == TEMPER_TYPE_EXPRESSION ||
        type == TEMPER_TYPE_FORMULA || attribute->setting == TEMPER_SETTING_PATH)
      add_words (words, attribute->text);
  }
  for (int i = 0; i < node->n_children; i++)
    add_words_used (words, node->children[i]);
}

static bool
is_needed (const TemperNode *part, const TemperNode *agent, GHashTable *words)
{
  if (part->element == TEMPER_ELEMENT_SENSES)
    return !temper_node_child (agent, TEMPER_IN (SENSES), NULL);
  if (part->key && temper_node_child (agent, temper_name_space (part->element), part->key))
    return false;
  if (part->element == TEMPER_ELEMENT_PLAN && temper_node_text (part, TEMPER_SETTING_GOAL)) {
    g_autofree char *goal = temper_name_fold (temper_node_text (part, TEMPER_SETTING_GOAL));
    return g_hash_table_contains (words, goal) &&
           !temper_node_child (agent, TEMPER_IN (GOAL), goal);
  }
  return temper_element_in (part->element, TEMPER_GAUGES | TEMPER_VALUES | TEMPER_IN (GOAL)) &&
         part->key && g_hash_table_contains (words, part->key);
}

/* What is taken may need more in its turn. */
static void
mark_needed (const TemperNode *kind, const TemperNode *agent, const TemperNode *user,
             GHashTable *words, bool *is_taken)
{
  add_words_used (words, user);
  for (int i = 0; i < kind->n_children; i++) {
    if (!is_taken[i] && is_needed (kind->children[i], agent, words)) {
      is_taken[i] = true;
      mark_needed (kind, agent, kind->children[i], words, is_taken);
    }
  }
}

void
temper_edit_take_concern (TemperEdit *self, TemperHeritage *heritage, const TemperAddress *owner,
                          const TemperOffer *offer)
{
  const TemperNode *kind = temper_heritage_kind (heritage, offer->kind);
  g_autoptr (GHashTable) words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (TemperArena) arena = temper_arena_new ();
  bool *is_taken = TEMPER_NEW (arena, bool, kind->n_children);
  TemperNode *copy = temper_node_copy (arena, offer->concern);

  mark_needed (kind, temper_heritage_merged (heritage, owner), offer->concern, words, is_taken);
  for (int i = 0; i < kind->n_children; i++)
    if (is_taken[i])
      temper_edit_append_copy (self, owner, kind->children[i]);
  temper_node_put (copy, arena,
                   &(TemperAttribute){ .text = offer->name, .setting = TEMPER_SETTING_NAME });
  temper_edit_append_copy (self, owner, copy);
}
