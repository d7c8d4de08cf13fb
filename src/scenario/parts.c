#include "scenario/parts.h"

#include "base/names.h"
#include "scenario/adopt.h"

static char *
free_name (const TemperNode *parent, TemperElement element)
{
  for (int number = 1;; number++) {
    g_autofree char *name = g_strdup_printf ("%s%d", temper_element_name (element), number);
    if (!parent || !temper_node_child (parent, temper_name_space (element), name))
      return g_steal_pointer (&name);
  }
}

/* The usual emotion for it if the agent has that, or else its first; one without any gets one. */
static const char *
emotion_to_stir (TemperEdit *self, const TemperNode *agent, const TemperAddress *owner,
                 TemperElement element)
{
  const char *usual = element == TEMPER_ELEMENT_THREAT ? "fear" : "glad";
  const TemperNode *emotion = temper_node_child (agent, TEMPER_IN (EMOTION), usual);

  emotion = emotion ? emotion : temper_node_child (agent, TEMPER_IN (EMOTION), NULL);
  if (emotion)
    return temper_node_name (emotion);

  g_autofree char *fragment =
      temper_fragment_new (TEMPER_ELEMENT_EMOTION, TEMPER_SETTING_NAME, usual, TEMPER_SETTING_NONE);
  temper_edit_insert (self, owner, TEMPER_NONE, fragment);
  return usual;
}

static char *
make_fragment (TemperEdit *self, TemperHeritage *heritage, const TemperAddress *parent,
               TemperElement element, const char *name)
{
  const TemperAddress owner = { { parent->crumbs[0] }, 1 };
  const TemperNode *agent = temper_heritage_merged (heritage, &owner);

  if (element == TEMPER_ELEMENT_NEED)
    return temper_fragment_new (element, TEMPER_SETTING_NAME, name, TEMPER_SETTING_GROWTH,
                                "0.5/min", TEMPER_SETTING_NONE);
  if (element == TEMPER_ELEMENT_APPRAISAL)
    return temper_fragment_new (element, TEMPER_SETTING_NAME, name, TEMPER_SETTING_ON, "achieved",
                                TEMPER_SETTING_RULE_EMOTION,
                                emotion_to_stir (self, agent, &owner, element),
                                TEMPER_SETTING_NONE);
  if (temper_element_in (element, TEMPER_TRIGGERS))
    return temper_fragment_new (element, TEMPER_SETTING_NAME, name, TEMPER_SETTING_TRIGGER_WHEN,
                                "false", TEMPER_SETTING_EMOTION,
                                emotion_to_stir (self, agent, &owner, element),
                                TEMPER_SETTING_ONSET_AMOUNT, "0.5", TEMPER_SETTING_NONE);
  if (element == TEMPER_ELEMENT_STIMULUS)
    return temper_fragment_new (element, TEMPER_SETTING_NAME, name, TEMPER_SETTING_STIMULUS_WHEN,
                                "false", TEMPER_SETTING_NONE);
  return temper_fragment_new (element, temper_naming_setting (element), name, TEMPER_SETTING_NONE);
}

bool
temper_edit_add_part (TemperEdit *self, const TemperModel *model, const TemperAddress *parent,
                      TemperElement element, const char *name)
{
  g_autoptr (TemperHeritage) heritage = temper_heritage_new (model, temper_edit_text (self));
  const TemperNode *home = temper_heritage_merged (heritage, parent);
  g_autofree char *chosen = name ? g_strdup (name) : free_name (home, element);
  g_autofree char *key = temper_name_fold (chosen);

  if (!home || temper_node_child (home, temper_name_space (element), key) ||
      temper_node_member (home, element, key) || !temper_edit_adopt (self, model, parent))
    return false;

  g_autofree char *fragment = make_fragment (self, heritage, parent, element, chosen);
  return temper_edit_insert (self, parent, TEMPER_NONE, fragment);
}

bool
temper_edit_switch_part (TemperEdit *self, const TemperModel *model, const TemperAddress *part,
                         bool is_on)
{
  g_autoptr (TemperHeritage) heritage = temper_heritage_new (model, temper_edit_text (self));
  const TemperNode *inherited =
      temper_address_merges (part) ? temper_heritage_inherited (heritage, part) : NULL;
  const bool is_on_unsaid = !inherited || temper_node_is_enabled (inherited);
  const char *word = is_on ? "true" : "false";
  TemperAddress address = *part;

  address.setting = TEMPER_SETTING_ENABLED;
  return temper_edit_assign (self, model, &address, is_on == is_on_unsaid ? NULL : word);
}

bool
temper_edit_remove_part (TemperEdit *self, const TemperModel *model, const TemperAddress *part)
{
  g_autoptr (TemperHeritage) heritage = temper_heritage_new (model, temper_edit_text (self));
  const TemperAddress top = temper_address_merges (part)
                                ? *part
                                : (TemperAddress){ { part->crumbs[0], part->crumbs[1] }, 2 };
  const TemperNode *inherited = temper_heritage_inherited (heritage, &top);
  const TemperNode *merged = temper_heritage_merged (heritage, &top);

  if (!merged)
    return false;

  /* A concern that is left empty has its inherited content again. */
  if (inherited &&
      (temper_address_merges (part) || (inherited->n_children > 0 && merged->n_children == 1)))
    return temper_edit_switch_part (self, model, part, false);
  return temper_edit_adopt (self, model, part) && temper_edit_remove (self, part);
}

static char *
make_notes (const char *notes)
{
  g_auto (GStrv) paragraphs = g_strsplit (notes, "\n", -1);
  g_autoptr (GString) content = g_string_new (NULL);

  for (int i = 0; paragraphs[i]; i++) {
    if (!*g_strstrip (paragraphs[i]))
      continue;
    g_string_append (content, "\n  ");
    temper_markup_append_value (content, paragraphs[i], '>');
    g_string_append_c (content, '\n');
  }
  return content->len > 0 ? g_strconcat ("<notes>", content->str, "</notes>", NULL) : NULL;
}

bool
temper_edit_set_notes (TemperEdit *self, const char *notes)
{
  const TemperAddress first = { { { TEMPER_ELEMENT_NOTES } }, 1 };
  const TemperNode *root = temper_edit_root (self);
  g_autofree char *fragment = make_notes (notes);
  int position = 0;

  if (!root)
    return false;
  for (int i = root->n_children - 1; i >= 0; i--)
    position = root->children[i]->element == TEMPER_ELEMENT_NOTES ? i : position;
  while (temper_edit_find (self, &first))
    temper_edit_remove (self, &first);
  return !fragment || temper_edit_insert (self, &(TemperAddress){ 0 }, position, fragment);
}
