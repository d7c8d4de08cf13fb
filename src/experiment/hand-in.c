#include "experiment/hand-in.h"

#include "base/i18n.h"
#include "model/expr.h"
#include "scenario/encoding.h"
#include "scenario/load.h"
#include "scenario/probe-edit.h"

/* Spaces take their place, so that errors name the lines of the file as it was handed in. */
static void
blank_own_probes (char *text)
{
  g_autoptr (TemperEdit) edit = temper_edit_new (text);
  const TemperNode *root = temper_edit_root (edit);

  for (int i = 0; root && i < root->n_children; i++) {
    const TemperNode *node = root->children[i];
    if (temper_element_in (node->element, TEMPER_PROBES | TEMPER_IN (EXPERIMENT)))
      for (int at = node->place.offset; at < node->end; at++)
        text[at] = g_ascii_isspace (text[at]) ? text[at] : ' ';
  }
}

static void
add_override (GStrvBuilder *overrides, const TemperNode *lesson, TemperSetting setting)
{
  const char *given = temper_node_text (lesson, setting);
  g_autofree char *override =
      g_strconcat (temper_setting_name (setting), "=",
                   given ? given : temper_digits (temper_node_number (lesson, setting)).text, NULL);

  g_strv_builder_add (overrides, override);
}

static TemperModel *
load (const TemperSubject *lesson, const TemperNode *root, const char *path,
      TemperDiagnostics *diagnostics)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  TemperEncoding encoding;
  g_autofree char *text = temper_text_read (path, &encoding, diagnostics);

  if (!text)
    return NULL;
  blank_own_probes (text);
  add_override (builder, root, TEMPER_SETTING_DURATION);
  add_override (builder, root, TEMPER_SETTING_STEP);
  g_strv_builder_addv (builder, (const char **)temper_subject_overrides (lesson));

  g_auto (GStrv) overrides = g_strv_builder_end (builder);
  return temper_load_text (
      path, text, &(TemperLoadOptions){ .overrides = (const char *const *)overrides }, diagnostics);
}

/* NULL, with an error, if the model lacks something that it speaks of. */
static const TemperExpr *
compile (TemperScope *scope, const TemperNode *lesson, const TemperProbe *probe,
         TemperDiagnostics *diagnostics)
{
  g_autofree char *key = temper_name_fold (probe->name);
  const TemperAttribute *condition =
      temper_node_get (temper_node_child (lesson, TEMPER_IN (EXPECT), key), probe->how);
  g_autofree char *problem = NULL;

  scope->place = probe->expr->place;

  const TemperExpr *expr = temper_expr_compile (scope, condition->text, &problem);
  if (problem)
    temper_error_at (diagnostics, (TemperPlace){ 0 }, _ ("“%s” cannot be tried: %s"), probe->name,
                     problem);
  return expr;
}

/* Gives a model that nobody shares yet the lesson's expectations. One that does not fit never
 * comes true, which fails those that come after it too. */
static void
graft_expectations (TemperModel *model, const TemperModel *lesson, const TemperNode *root,
                    bool *misfits, TemperDiagnostics *diagnostics)
{
  TemperScope scope = { model, model->arena, .self = NULL };

  model->n_expectations = lesson->n_expectations;
  model->expectations = TEMPER_NEW (model->arena, TemperProbe, lesson->n_expectations);
  for (int i = 0; i < lesson->n_expectations; i++) {
    const TemperExpr *expr = compile (&scope, root, &lesson->expectations[i], diagnostics);

    misfits[i] = !expr;
    model->expectations[i] = lesson->expectations[i];
    model->expectations[i].expr = expr ? expr : temper_expr_new_number (&scope, 0);
  }
}

TemperMark *
temper_hand_in_mark (const TemperSubject *lesson, const char *path, int n_seeds, int n_jobs,
                     TemperDiagnostics *diagnostics)
{
  const TemperModel *lesson_model = temper_subject_model (lesson);
  g_autoptr (TemperEdit) lesson_text = temper_edit_new (temper_subject_source (lesson)->text);
  const TemperNode *root = temper_edit_root (lesson_text);
  g_autoptr (TemperModel) model = load (lesson, root, path, diagnostics);

  if (!model)
    return temper_mark_new_unread (path, lesson_model, diagnostics);

  bool *misfits = TEMPER_NEW (model->arena, bool, lesson_model->n_expectations);
  graft_expectations (model, lesson_model, root, misfits, diagnostics);

  g_autoptr (TemperSubject) subject = temper_subject_new (model, NULL);
  TemperMark *mark = temper_mark_subject (subject, n_seeds, n_jobs, NULL, diagnostics);
  for (int i = 0; i < model->n_expectations; i++)
    if (misfits[i])
      temper_mark_score (mark, i)->verdict = (TemperVerdict){ 0 };
  if (mark->status != TEMPER_MARK_FAULT && temper_diagnostics_count_errors (diagnostics) > 0)
    temper_mark_blame (mark, TEMPER_MARK_MISMATCH, diagnostics);
  return mark;
}
