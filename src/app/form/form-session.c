/* What all the forms of a window share. */

#include "app/form/form.h"

#define HERITAGE "temper-heritage"

TemperHeritage *
temper_session_dup_heritage (TemperSession *session)
{
  const TemperModel *model = temper_session_get_model (session);
  TemperHeritage *heritage = g_object_get_data (G_OBJECT (session), HERITAGE);

  if (!model)
    return NULL;

  g_autofree char *text = temper_document_dup_text (temper_session_get_document (session));
  if (!heritage || temper_heritage_model (heritage) != model ||
      !g_str_equal (temper_heritage_text (heritage), text)) {
    heritage = temper_heritage_new (model, text);
    g_object_set_data_full (G_OBJECT (session), HERITAGE, heritage,
                            (GDestroyNotify)temper_heritage_unref);
  }
  return temper_heritage_ref (heritage);
}

TemperAddress
temper_address_keep (const TemperAddress *self, GStringChunk *names)
{
  TemperAddress copy = *self;

  for (int i = 0; i < self->n_crumbs; i++)
    if (self->crumbs[i].name)
      copy.crumbs[i].name = g_string_chunk_insert_const (names, self->crumbs[i].name);
  return copy;
}
