#include "experiment/subject.h"

#include <string.h>

#include "base/i18n.h"
#include "base/names.h"
#include "experiment/decimal.h"
#include "scenario/load.h"

struct TemperSubject {
  TemperModel *model;
  char **overrides;
  GHashTable *includes; /* their texts, as if an editor held them */
  char *hash;
};

TemperSubject *
temper_subject_new (TemperModel *model, const char *const *overrides)
{
  TemperSubject *self = g_atomic_rc_box_new0 (TemperSubject);
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);

  self->model = temper_model_ref (model);
  self->overrides = overrides ? g_strdupv ((char **)overrides) : g_new0 (char *, 1);
  self->includes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < model->sources->len; i++) {
    const TemperSource *source = g_ptr_array_index (model->sources, i);
    if (source->is_built_in)
      continue;
    g_checksum_update (sum, (const guchar *)source->text, source->length);
    g_hash_table_insert (self->includes, temper_real_path (source->path), source->text);
    /* A file that is deleted meanwhile has no real path. */
    g_hash_table_insert (self->includes, g_strdup (source->path), source->text);
  }
  self->hash = g_strdup (g_checksum_get_string (sum));
  return self;
}

TemperSubject *
temper_subject_ref (TemperSubject *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  TemperSubject *self = data;

  g_free (self->hash);
  g_hash_table_unref (self->includes);
  g_strfreev (self->overrides);
  temper_model_unref (self->model);
}

void
temper_subject_unref (TemperSubject *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

TemperModel *
temper_subject_model (const TemperSubject *self)
{
  return self->model;
}

const TemperSource *
temper_subject_source (const TemperSubject *self)
{
  return g_ptr_array_index (self->model->sources, 0);
}

const char *const *
temper_subject_overrides (const TemperSubject *self)
{
  return (const char *const *)self->overrides;
}

const char *
temper_subject_hash (const TemperSubject *self)
{
  return self->hash;
}

/* The scenario's warnings were told when it was first loaded. */
static void
pass_on_errors (const TemperDiagnostics *from, TemperDiagnostics *to)
{
  for (int i = 0; i < temper_diagnostics_count (from); i++)
    if (temper_diagnostics_get (from, i)->severity == TEMPER_ERROR)
      temper_diagnostics_add_copy (to, temper_diagnostics_get (from, i));
}

static TemperModel *
load (const TemperSubject *self, const char *text, const char *const *overrides,
      TemperEffect *effects, TemperDiagnostics *diagnostics)
{
  const guint n_own = g_strv_length (self->overrides);
  const guint n_more = g_strv_length ((char **)overrides);
  g_autoptr (TemperArena) arena = temper_arena_new ();
  g_autoptr (TemperDiagnostics) found = temper_diagnostics_new ();
  const char **all = TEMPER_NEW (arena, const char *, n_own + n_more + 1);
  const TemperLoadOptions options = {
    .overrides = all,
    .unsaved = self->includes,
    .effects = effects ? TEMPER_NEW (arena, TemperEffect, n_own + n_more) : NULL,
  };

  memcpy (all, self->overrides, n_own * sizeof *all);
  memcpy (all + n_own, overrides, n_more * sizeof *all);

  TemperModel *model = temper_load_text (temper_subject_source (self)->path, text, &options, found);
  pass_on_errors (found, diagnostics);
  if (effects)
    memcpy (effects, options.effects + n_own, n_more * sizeof *effects);
  return model;
}

TemperModel *
temper_subject_load_with_effects (const TemperSubject *self, const char *const *overrides,
                                  TemperEffect *effects, TemperDiagnostics *diagnostics)
{
  return load (self, temper_subject_source (self)->text, overrides, effects, diagnostics);
}

TemperModel *
temper_subject_load (const TemperSubject *self, const char *const *overrides,
                     TemperDiagnostics *diagnostics)
{
  if (!overrides || !overrides[0])
    return temper_model_ref (self->model);
  return temper_subject_load_with_effects (self, overrides, NULL, diagnostics);
}

bool
temper_subject_write (const TemperSubject *self, const char *const *overrides, TemperEdit *edit)
{
  g_autoptr (TemperArena) arena = temper_arena_new ();
  g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
  TemperEffect *effects = TEMPER_NEW (arena, TemperEffect, g_strv_length ((char **)overrides));
  g_autoptr (TemperModel) model = load (self, temper_edit_text (edit), overrides, effects, ignored);

  for (int i = 0; model && overrides[i]; i++) {
    g_autofree char *value = temper_text_strip (strchr (overrides[i], '=') + 1);
    temper_edit_take_effect (edit, model, &effects[i], value);
  }
  return model != NULL;
}

/* A flag varies from 0 to 1. */
static bool
can_vary (TemperSetting setting)
{
  const TemperType type = temper_setting_info (setting)->type;

  return type == TEMPER_TYPE_NUMBER || type == TEMPER_TYPE_FORMULA || type == TEMPER_TYPE_INTEGER ||
         type == TEMPER_TYPE_FLAG || setting == TEMPER_SETTING_VALUE ||
         setting == TEMPER_SETTING_NEW_VALUE;
}

/* An override lands before its value is judged, so any value shows where a path leads. */
bool
temper_subject_find_setting (const TemperSubject *self, const char *path, TemperSetting *setting,
                             double *value, TemperDiagnostics *diagnostics)
{
  g_autofree char *override = g_strconcat (path, "=1", NULL);
  g_autoptr (TemperDiagnostics) found = temper_diagnostics_new ();
  TemperEffect effect = { 0 };
  G_GNUC_UNUSED g_autoptr (TemperModel) model = temper_subject_load_with_effects (
      self, (const char *const[]){ override, NULL }, &effect, found);

  *setting = effect.address.setting;
  *value = temper_as_printed (effect.replaced);
  if (*setting == TEMPER_SETTING_NONE) {
    pass_on_errors (found, diagnostics);
  } else if (*setting == TEMPER_SETTING_SEED) {
    temper_error_at (diagnostics, (TemperPlace){ 0 },
                     _ ("The seed cannot be varied as a setting. Ask for more seeds instead."));
  } else if (!can_vary (*setting)) {
    temper_error_at (diagnostics, (TemperPlace){ 0 },
                     _ ("“%s” is not a number, so it cannot be varied. Name a setting that is."),
                     path);
  } else if (effect.is_idle) {
    temper_report_idle_path (diagnostics, TEMPER_ERROR, path);
  } else {
    return true;
  }
  return false;
}
