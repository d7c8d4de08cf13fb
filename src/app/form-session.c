/* What all the forms of a window share. */

#include "app/form.h"

#define HERITAGE "temper-heritage"
#define AWAITED "temper-awaited"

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

static void
select_awaited (TemperSession *session)
{
  const TemperModel *model = temper_session_get_model (session);

  if (model && !temper_session_is_current (session))
    return;

  g_autofree char *name = g_object_steal_data (G_OBJECT (session), AWAITED);
  g_autofree char *first = g_strconcat (name, "1", NULL);
  g_signal_handlers_disconnect_by_func (session, select_awaited, NULL);
  if (!model)
    return;

  const TemperThingId thing = temper_model_find_thing (model, name);
  temper_session_select (session,
                         thing != TEMPER_NONE ? thing : temper_model_find_thing (model, first));
}

void
temper_session_select_soon (TemperSession *session, const char *name)
{
  if (!g_object_get_data (G_OBJECT (session), AWAITED))
    g_signal_connect (session, "run-changed", G_CALLBACK (select_awaited), NULL);
  g_object_set_data_full (G_OBJECT (session), AWAITED, g_strdup (name), g_free);
}
