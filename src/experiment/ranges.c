#include "experiment/ranges.h"

#include "base/i18n.h"
#include "base/names.h"

enum { N_STEPS = 20 };

static bool
loads_with (const TemperSubject *subject, const char *path, double value)
{
  g_autoptr (TemperDiagnostics) unheeded = temper_diagnostics_new ();
  g_autofree char *override = g_strconcat (path, "=", temper_digits (value).text, NULL);
  g_autoptr (TemperModel) model =
      temper_subject_load (subject, (const char *[]){ override, NULL }, unheeded);

  return model != NULL;
}

/* In steps of the whole range, which keeps the ends round. */
static double
usable_end (const TemperSubject *subject, const char *path, double present, double end,
            double other_end)
{
  for (int i = 0; i < N_STEPS; i++) {
    const double value = end + (other_end - end) * i / N_STEPS;
    if ((value - present) * (end - present) < 0)
      return present;
    if (loads_with (subject, path, value))
      return value;
  }
  return end;
}

static bool
has_factor (const TemperDesign *self, const char *path)
{
  g_autofree char *key = temper_name_fold (path);

  for (int i = 0; i < self->n_factors; i++) {
    g_autofree char *other = temper_name_fold (self->factors[i].path);
    if (g_str_equal (key, other))
      return true;
  }
  return false;
}

bool
temper_design_add_listing (TemperDesign *self, const TemperSubject *subject,
                           const TemperListing *listing, TemperDiagnostics *diagnostics)
{
  const char *path = listing->text;
  TemperFactor found = { .low = listing->low, .high = listing->high };

  if (has_factor (self, path)) {
    temper_error_at (diagnostics, (TemperPlace){ 0 }, _ ("“%s” is in the experiment already."),
                     path);
    return false;
  }
  if (!temper_subject_find_setting (subject, path, &found.setting, &found.present, diagnostics))
    return false;
  if (found.low == found.high)
    temper_setting_useful_range (found.setting, found.present, &found.low, &found.high);
  if (temper_design_add (self, path,
                         usable_end (subject, path, found.present, found.low, found.high),
                         usable_end (subject, path, found.present, found.high, found.low), 0))
    return true;
  temper_error_at (diagnostics, (TemperPlace){ 0 },
                   _ ("An experiment can vary at most %d settings. Remove one first."),
                   TEMPER_MOST_FACTORS);
  return false;
}
