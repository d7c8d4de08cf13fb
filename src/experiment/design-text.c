/* Designs and their points in a scenario's text. */

#include "base/i18n.h"
#include "base/names.h"
#include "experiment/design.h"

static const TemperExperiment *
find_experiment (const TemperModel *model, const char *name, TemperDiagnostics *diagnostics)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *wanted = temper_name_fold (valid);
  TemperNearest nearest = { .typed = valid };

  for (int i = 0; i < model->n_experiments; i++) {
    g_autofree char *key = temper_name_fold (model->experiments[i].name);
    if (g_str_equal (key, wanted))
      return &model->experiments[i];
    temper_nearest_offer (&nearest, model->experiments[i].name);
  }

  g_autofree char *mend =
      temper_nearest_mend (&nearest, _ ("Name one of the scenario’s <experiment> elements."));
  temper_error_at (diagnostics, (TemperPlace){ 0 }, _ ("Unknown experiment “%s”. %s"), valid, mend);
  return NULL;
}

static bool
add_vary (TemperDesign *self, const TemperSubject *subject, const TemperVary *vary,
          TemperDiagnostics *diagnostics)
{
  g_autoptr (TemperDiagnostics) found = temper_diagnostics_new ();
  const bool is_added = temper_design_add_texts (self, subject, vary->path, vary->low, vary->high,
                                                 vary->count, found);

  for (int i = 0; i < temper_diagnostics_count (found); i++)
    temper_error_at (diagnostics, vary->place, "%s", temper_diagnostics_get (found, i)->message);
  return is_added;
}

static TemperDesign *
design_of (const TemperExperiment *experiment, const TemperSubject *subject,
           TemperDiagnostics *diagnostics)
{
  g_autoptr (TemperDesign) self = temper_design_new ();
  bool is_sound = true;

  self->kind = (TemperDesignKind)experiment->design;
  self->n_samples = experiment->n_samples;
  self->n_seeds = experiment->n_seeds;
  for (int i = 0; i < MIN (experiment->n_varies, TEMPER_MOST_FACTORS + 1); i++)
    is_sound &= add_vary (self, subject, &experiment->varies[i], diagnostics);
  return is_sound ? g_steal_pointer (&self) : NULL;
}

TemperDesign *
temper_design_new_saved (const TemperSubject *subject, const char *name,
                         TemperDiagnostics *diagnostics)
{
  const TemperExperiment *experiment =
      find_experiment (temper_subject_model (subject), name, diagnostics);

  return experiment ? design_of (experiment, subject, diagnostics) : NULL;
}

void
temper_design_check_saved (const TemperModel *model, TemperDiagnostics *diagnostics)
{
  for (int i = 0; i < model->n_experiments; i++) {
    const TemperExperiment *experiment = &model->experiments[i];
    g_autoptr (TemperSubject) subject = temper_subject_new ((TemperModel *)model, NULL);
    g_autoptr (TemperDiagnostics) found = temper_diagnostics_new ();
    g_autoptr (TemperDesign) design = design_of (experiment, subject, found);
    if (!design || !temper_design_check (design, subject, found))
      temper_diagnostics_add (diagnostics, TEMPER_WARNING, experiment->place,
                              _ ("The experiment “%s” cannot run. %s"), experiment->name,
                              temper_diagnostics_get (found, 0)->message);
  }
}

static void
save_factor (const TemperFactor *factor, bool has_count, const TemperAddress *experiment,
             TemperEdit *edit)
{
  const TemperDigits count = temper_digits (factor->count);
  g_autofree char *fragment = temper_fragment_new (
      TEMPER_ELEMENT_VARY, TEMPER_SETTING_VARIED, factor->path, TEMPER_SETTING_LOW,
      temper_digits (factor->low).text, TEMPER_SETTING_HIGH, temper_digits (factor->high).text,
      TEMPER_SETTING_N_VALUES, has_count && factor->count > 0 ? count.text : NULL,
      TEMPER_SETTING_NONE);

  temper_edit_insert (edit, experiment, TEMPER_NONE, fragment);
}

static void
save_setting (TemperEdit *edit, TemperAddress experiment, TemperSetting setting, const char *value)
{
  experiment.setting = setting;
  temper_edit_set (edit, &experiment, value);
}

/* An experiment that is there already keeps its place, label and comments. */
bool
temper_design_save (const TemperDesign *self, const char *name, TemperEdit *edit)
{
  const TemperAddress experiment = { { { TEMPER_ELEMENT_EXPERIMENT, name } }, 1 };
  const TemperAddress first_vary = { { experiment.crumbs[0], { TEMPER_ELEMENT_VARY } }, 2 };
  const bool is_grid = self->kind == TEMPER_DESIGN_GRID;
  const TemperDigits samples = temper_digits (temper_design_samples (self));
  double unused = 0;
  g_autofree char *problem = temper_setting_parse (TEMPER_SETTING_NAME, name, &unused);

  if (problem || !temper_edit_root (edit))
    return false;
  save_setting (edit, experiment, TEMPER_SETTING_DESIGN, temper_design_kind_name (self->kind));
  save_setting (edit, experiment, TEMPER_SETTING_SAMPLES, is_grid ? NULL : samples.text);
  save_setting (edit, experiment, TEMPER_SETTING_N_SEEDS, temper_digits (self->n_seeds).text);
  while (temper_edit_find (edit, &first_vary))
    temper_edit_remove (edit, &first_vary);
  for (int i = 0; i < self->n_factors; i++)
    save_factor (&self->factors[i], is_grid, &experiment, edit);
  return true;
}

bool
temper_design_apply (const TemperDesign *self, const double *values, const TemperSubject *subject,
                     TemperEdit *edit)
{
  g_auto (GStrv) overrides = temper_design_overrides (self, values);

  return temper_subject_write (subject, (const char *const *)overrides, edit);
}
