/* Refuses what is wrong with a design before any run starts. */

#include "base/i18n.h"
#include "experiment/decimal.h"
#include "experiment/design.h"

/* The numbers that a table of results may hold. */
enum { MOST_RESULTS = 500000000 };

#define refuse(diagnostics, ...)                                                                   \
  (temper_error_at (diagnostics, (TemperPlace){ 0 }, __VA_ARGS__), false)

static bool
parse_bound (const char *path, TemperSetting setting, const char *text, double *value,
             TemperDiagnostics *diagnostics)
{
  const TemperSettingInfo *info = temper_setting_info (setting);
  const TemperUnit unit = info->type == TEMPER_TYPE_EXPRESSION ? TEMPER_UNIT_ANY : info->unit;
  const TemperNumberStatus status = temper_number_parse (text, unit, value);

  if (status == TEMPER_NUMBER_OK)
    return true;

  g_autofree char *problem = temper_number_problem (status, text, unit);
  return refuse (diagnostics, _ ("Cannot vary “%s”: %s"), path, problem);
}

bool
temper_design_add_texts (TemperDesign *self, const TemperSubject *subject, const char *path,
                         const char *low, const char *high, int count,
                         TemperDiagnostics *diagnostics)
{
  TemperFactor factor;

  if (!temper_subject_find_setting (subject, path, &factor.setting, &factor.present, diagnostics) ||
      !parse_bound (path, factor.setting, low, &factor.low, diagnostics) ||
      !parse_bound (path, factor.setting, high, &factor.high, diagnostics))
    return false;
  return temper_design_add (self, path, factor.low, factor.high, count) ||
         refuse (diagnostics,
                 _ ("Over %d settings are varied, which is the limit. Leave some out."),
                 TEMPER_MOST_FACTORS);
}

bool
temper_design_parse_factor (TemperDesign *self, const TemperSubject *subject, const char *text,
                            TemperDiagnostics *diagnostics)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) sides = g_strsplit (valid, "=", 2);
  g_auto (GStrv) parts = g_strsplit (sides[0] && sides[1] ? sides[1] : "", ":", -1);
  const guint n_parts = g_strv_length (parts);
  guint64 count = 0;

  if (n_parts < 2 || n_parts > 3 || !*g_strstrip (sides[0]))
    return refuse (
        diagnostics,
        _ ("“%s” is not a range. Write PATH=LOW:HIGH, and for a grid :COUNT, such as Max.fear.threshold=0.2:0.8:7."),
        valid);
  if (n_parts == 3 &&
      !g_ascii_string_to_unsigned (g_strstrip (parts[2]), 10, 1, TEMPER_MOST_RUNS, &count, NULL))
    return refuse (
        diagnostics,
        _ ("Cannot vary “%s”: the count is “%s”. Write a whole number from 1 to %d, which is the limit of runs."),
        sides[0], parts[2], TEMPER_MOST_RUNS);
  return temper_design_add_texts (self, subject, sides[0], parts[0], parts[1], (int)count,
                                  diagnostics);
}

static bool
check_factor (TemperFactor *factor, const TemperSubject *subject, TemperDiagnostics *diagnostics)
{
  if (!temper_subject_find_setting (subject, factor->path, &factor->setting, &factor->present,
                                    diagnostics))
    return false;

  const TemperType type = temper_setting_info (factor->setting)->type;
  factor->is_whole = type == TEMPER_TYPE_INTEGER || type == TEMPER_TYPE_FLAG;
  factor->low = temper_as_printed (factor->low);
  factor->high = temper_as_printed (factor->high);
  return isfinite (factor->high - factor->low) ||
         refuse (diagnostics, _ ("Cannot vary “%s”: its range is not finite. Narrow it."),
                 factor->path);
}

/* Each bit chooses a factor's high end. */
static char **
overrides_at_corner (const TemperDesign *self, guint64 corner)
{
  double values[TEMPER_MOST_FACTORS];

  for (int i = 0; i < self->n_factors; i++)
    values[i] = corner >> i & 1 ? self->factors[i].high : self->factors[i].low;
  return temper_design_overrides (self, values);
}

static bool
is_same_address (const TemperAddress *a, const TemperAddress *b)
{
  bool is_same = a->setting == b->setting && a->n_crumbs == b->n_crumbs;

  for (int i = 0; is_same && i < a->n_crumbs; i++)
    is_same = a->crumbs[i].element == b->crumbs[i].element &&
              a->crumbs[i].nth == b->crumbs[i].nth &&
              g_strcmp0 (a->crumbs[i].name, b->crumbs[i].name) == 0;
  return is_same;
}

/* One factor can hide another: the same setting again, or every dog's own beside the kind's. At the
 * high corner, counts are largest and flags are on. */
static bool
check_together (const TemperDesign *self, const TemperSubject *subject,
                TemperDiagnostics *diagnostics)
{
  g_auto (GStrv) overrides = overrides_at_corner (self, G_MAXUINT64);
  TemperEffect effects[TEMPER_MOST_FACTORS];
  g_autoptr (TemperModel) model = temper_subject_load_with_effects (
      subject, (const char *const *)overrides, effects, diagnostics);

  for (int i = 0; model && i < self->n_factors; i++) {
    for (int later = i + 1; later < self->n_factors; later++)
      if (is_same_address (&effects[i].address, &effects[later].address))
        return refuse (diagnostics, _ ("“%s” is varied twice. Give it one range."),
                       self->factors[later].path);
    if (effects[i].is_idle) {
      temper_report_idle_path (diagnostics, TEMPER_ERROR, self->factors[i].path);
      return false;
    }
  }
  return model != NULL;
}

static bool
loads_at_corner (const TemperDesign *self, guint64 corner, const TemperSubject *subject,
                 TemperDiagnostics *diagnostics)
{
  g_auto (GStrv) overrides = overrides_at_corner (self, corner);
  g_autoptr (TemperModel) model =
      temper_subject_load (subject, (const char *const *)overrides, diagnostics);

  return model != NULL;
}

/* Limits are intervals, or join two settings, as a place must lie within the world. So it is enough
 * that every pair of factors takes every pair of ends. */
static bool
check_corners (const TemperDesign *self, const TemperSubject *subject,
               TemperDiagnostics *diagnostics)
{
  static const guint64 patterns[] = {
    0, 0xaaaaaaaa, 0xcccccccc, 0xf0f0f0f0, 0xff00ff00, 0xffff0000
  };

  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++) {
    const bool is_needed = i == 0 || self->n_factors > 1 << (i - 1);
    if (is_needed && (!loads_at_corner (self, patterns[i], subject, diagnostics) ||
                      !loads_at_corner (self, ~patterns[i], subject, diagnostics)))
      return false;
  }
  return true;
}

static bool
check_factors (TemperDesign *self, const TemperSubject *subject, TemperDiagnostics *diagnostics)
{
  bool is_sound = true;

  for (int i = 0; i < self->n_factors; i++)
    is_sound &= check_factor (&self->factors[i], subject, diagnostics);
  return self->n_factors == 0 || (is_sound && check_together (self, subject, diagnostics) &&
                                  check_corners (self, subject, diagnostics));
}

static bool
check_seeds (const TemperDesign *self, TemperDiagnostics *diagnostics)
{
  return (self->n_seeds >= 1 && self->n_seeds <= TEMPER_MOST_SEEDS) ||
         refuse (diagnostics, _ ("The number of seeds must be from 1 to %d."), TEMPER_MOST_SEEDS);
}

bool
temper_design_check_ranges (TemperDesign *self, const TemperSubject *subject,
                            TemperDiagnostics *diagnostics)
{
  if (self->n_factors == 0)
    return refuse (diagnostics, _ ("Nothing is varied. Add a setting and its range."));
  for (const TemperFactor *factor = self->factors; factor < self->factors + self->n_factors;
       factor++)
    if (!(temper_as_printed (factor->low) < temper_as_printed (factor->high)))
      return refuse (
          diagnostics,
          _ ("Cannot vary “%s” from %s to %s. Give a low end that is below the high end."),
          factor->path, temper_digits (factor->low).text, temper_digits (factor->high).text);
  return check_seeds (self, diagnostics) && check_factors (self, subject, diagnostics);
}

static bool
check_count (const TemperFactor *factor, TemperDiagnostics *diagnostics)
{
  const double n_wholes = fabs (factor->high - factor->low) + 1;

  if (factor->count < 1)
    return refuse (
        diagnostics,
        _ ("A grid needs to know how many values “%s” takes. Give a count, as in LOW:HIGH:COUNT."),
        factor->path);
  if (factor->is_whole && factor->count > n_wholes)
    return refuse (diagnostics,
                   _ ("“%s” takes whole numbers, and its range holds only %s. Lower the count."),
                   factor->path, temper_digits (n_wholes).text);
  return true;
}

static bool
check_grid (TemperDesign *self, const TemperSubject *subject, TemperDiagnostics *diagnostics)
{
  bool is_sound = check_seeds (self, diagnostics) && check_factors (self, subject, diagnostics);

  for (int i = 0; is_sound && i < self->n_factors; i++)
    is_sound = check_count (&self->factors[i], diagnostics);
  return is_sound;
}

static bool
check_size (const TemperDesign *self, const TemperModel *model, TemperDiagnostics *diagnostics)
{
  const int limit =
      MIN (TEMPER_MOST_RUNS, MOST_RESULTS / MAX (model->n_measures + model->n_expectations, 1));

  return temper_design_count_runs (self) <= limit ||
         refuse (
             diagnostics,
             _ ("This makes %s runs, and the limit is %d. Ask for fewer values, samples or seeds."),
             temper_digits (temper_design_count_runs (self)).text, limit);
}

bool
temper_design_check (TemperDesign *self, const TemperSubject *subject,
                     TemperDiagnostics *diagnostics)
{
  if (!(self->kind == TEMPER_DESIGN_GRID ? check_grid (self, subject, diagnostics)
                                         : temper_design_check_ranges (self, subject, diagnostics)))
    return false;
  return check_size (self, temper_subject_model (subject), diagnostics);
}
