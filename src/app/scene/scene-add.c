#include "app/scene/scene-add.h"

#include "app/widgets.h"
#include "base/i18n.h"
#include "base/names.h"
#include "paint/world/picture.h"
#include "scenario/staging.h"
#include "store/companions.h"

/* So that a pictured agent does something at once. */
#define STROLLING                                                                                  \
  "\n<senses sight=\"6\" angle=\"160\" hearing=\"8\"/>\n<goal name=\"stroll\" priority=\"0\"/>\n<plan name=\"stroll\" goal=\"stroll\">\n  <wander/>\n</plan>"

void
temper_scene_commit_addition (GtkWidget *widget, TemperSession *session, const TemperEdit *edit,
                              char *name)
{
  if (temper_widget_try_edit (widget, temper_session_get_document (session), edit) && name)
    temper_session_select_name (session, name);
  g_free (name);
}

void
temper_scene_add_kind (GtkWidget *widget, TemperSession *session, const char *name,
                       const TemperVec *place)
{
  const TemperModel *model = temper_session_get_model (session);
  const int kind = model ? temper_model_find_kind (model, name) : TEMPER_NONE;

  if (kind == TEMPER_NONE)
    return;

  g_autoptr (TemperEdit) edit = temper_document_begin_edit (temper_session_get_document (session));
  const TemperKindSample sample = temper_kind_sample (model, kind);
  const char *kind_name = model->kinds[kind].name;
  temper_scene_commit_addition (
      widget, session, edit,
      temper_stage_add (edit, model, sample.is_agent ? TEMPER_ELEMENT_AGENT : TEMPER_ELEMENT_OBJECT,
                        kind_name, kind_name, place ? *place : temper_stage_free_spot (model),
                        NULL));
}

void
temper_scene_add_place (GtkWidget *widget, TemperSession *session, TemperVec corner,
                        TemperVec opposite)
{
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (temper_session_get_document (session));

  temper_scene_commit_addition (
      widget, session, edit,
      temper_stage_add_place (edit, temper_session_get_model (session), corner, opposite));
}

static char *
stem_for (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  const gsize length = temper_name_length (name);

  return length > 0 && length < 40 && !g_ascii_isdigit (*name) ? g_strndup (name, length)
                                                               : g_strdup ("picture");
}

void
temper_scene_add_picture (GtkWidget *widget, TemperSession *session, const char *path,
                          bool is_agent, const TemperVec *place)
{
  TemperDocument *document = temper_session_get_document (session);
  const TemperModel *model = temper_session_get_model (session);
  const char *scenario = temper_document_get_path (document);
  g_autoptr (GError) error = NULL;

  if (!model || !temper_picture_can_be_read (path)) {
    temper_widget_toast (widget,
                         _ ("That file cannot be read as a picture. Choose a PNG, JPEG or SVG."));
    return;
  }

  /* A scenario without a file has no folder yet; saving it takes the picture along. */
  g_autofree char *relative =
      scenario ? temper_companions_bring_picture (scenario, path, &error) : g_strdup (path);
  if (!relative) {
    temper_widget_toast (widget, error ? error->message : path);
    return;
  }

  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document);
  g_autofree char *stem = stem_for (path);
  g_autofree char *look =
      temper_fragment_new (TEMPER_ELEMENT_LOOK, TEMPER_SETTING_PICTURE, relative,
                           TEMPER_SETTING_PICTURE_WIDTH, "1.5", TEMPER_SETTING_NONE);
  g_autofree char *content = g_strconcat (look, is_agent ? STROLLING : "", NULL);
  temper_scene_commit_addition (
      widget, session, edit,
      temper_stage_add (edit, model, is_agent ? TEMPER_ELEMENT_AGENT : TEMPER_ELEMENT_OBJECT,
                        is_agent ? "pac_agent" : NULL, stem,
                        place ? *place : temper_stage_free_spot (model), content));
}
