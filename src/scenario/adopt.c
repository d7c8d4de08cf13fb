#include "scenario/adopt.h"

#include "scenario/probe-edit.h"

bool
temper_edit_adopt (TemperEdit *self, const TemperModel *model, const TemperAddress *address)
{
  if (address->n_crumbs < 2 || address->crumbs[1].element == TEMPER_ELEMENT_REPERTOIRE)
    return true;

  g_autoptr (TemperHeritage) heritage = temper_heritage_new (model, temper_edit_text (self));
  const TemperAddress owner = { { address->crumbs[0] }, 1 };
  const TemperAddress part = { { address->crumbs[0], address->crumbs[1] }, 2 };
  const TemperNode *own = temper_heritage_own (heritage, &part);
  const TemperNode *inherited = temper_heritage_inherited (heritage, &part);

  if (!inherited || !inherited->key || (own && own->n_children > 0))
    return own != NULL;
  if (!own)
    temper_edit_append_copy (self, &owner, inherited);
  for (int i = 0; own && i < inherited->n_children; i++)
    temper_edit_append_copy (self, &part, inherited->children[i]);
  return true;
}

static void
set_beside (TemperEdit *self, const TemperAddress *address, TemperSetting setting,
            const char *value)
{
  TemperAddress other = *address;

  other.setting = setting;
  temper_edit_set (self, &other, value);
}

/* One at a time, there would be no valid way from one of these to the other. */
static void
drop_rivals (TemperEdit *self, const TemperAddress *address)
{
  static const TemperSetting rivals[][2] = {
    { TEMPER_SETTING_EMOTION, TEMPER_SETTING_NEED },
    { TEMPER_SETTING_EMOTION, TEMPER_SETTING_STIRRED_WILL },
    { TEMPER_SETTING_NEED, TEMPER_SETTING_STIRRED_WILL },
    { TEMPER_SETTING_BELIEF, TEMPER_SETTING_PATH },
    { TEMPER_SETTING_DESTINATION, TEMPER_SETTING_TO_X },
    { TEMPER_SETTING_DESTINATION, TEMPER_SETTING_TO_Y },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rivals); i++)
    for (int side = 0; side < 2; side++)
      if (rivals[i][side] == address->setting)
        set_beside (self, address, rivals[i][1 - side], NULL);
}

static void
complete_point (TemperEdit *self, const TemperAddress *address)
{
  const TemperSetting other =
      address->setting == TEMPER_SETTING_TO_X ? TEMPER_SETTING_TO_Y : TEMPER_SETTING_TO_X;

  if (!temper_node_has (temper_edit_find (self, address), other))
    set_beside (self, address, other, "0");
}

/* An element that only names what is inherited says nothing. */
static void
drop_if_idle (TemperEdit *self, const TemperModel *model, const TemperAddress *address)
{
  const TemperNode *node =
      temper_address_merges (address) ? temper_edit_find (self, address) : NULL;

  if (!node || node->n_children > 0 || node->n_attributes > (node->key ? 1 : 0))
    return;

  g_autoptr (TemperHeritage) heritage = temper_heritage_new (model, temper_edit_text (self));
  const bool is_inherited = temper_heritage_inherited (heritage, address) != NULL;
  const bool is_idle = node->key || node->element == TEMPER_ELEMENT_REPERTOIRE
                           ? is_inherited
                           : temper_element_in (node->element, TEMPER_SINGLES);
  if (!is_idle)
    return;

  TemperAddress above = *address;
  above.n_crumbs--;
  temper_edit_remove (self, address);
  drop_if_idle (self, model, &above);
}

bool
temper_edit_assign (TemperEdit *self, const TemperModel *model, const TemperAddress *address,
                    const char *value)
{
  if (value && address->n_crumbs == 1 && address->setting == TEMPER_SETTING_NAME)
    return temper_element_in (address->crumbs[0].element, TEMPER_PROBES)
               ? temper_edit_rename_probe (self, address, value)
               : temper_edit_rename (self, address, value);
  if (address->n_crumbs > 2 && !temper_edit_adopt (self, model, address))
    return false;
  if (!temper_edit_set (self, address, value))
    return false;
  if (!value)
    drop_if_idle (self, model, address);
  else
    drop_rivals (self, address);
  if (value && (address->setting == TEMPER_SETTING_TO_X || address->setting == TEMPER_SETTING_TO_Y))
    complete_point (self, address);
  return true;
}
