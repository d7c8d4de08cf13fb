#include "cli/findings.h"

#include "base/i18n.h"
#include "cli/table.h"
#include "experiment/sensitivity.h"
#include "paint/plots/findings.h"

static bool
write_indices (const TemperResults *results, TemperOutput *output)
{
  g_autofree char *indices = temper_sensitivity_to_csv (results);

  return temper_output_put_text (output, indices);
}

static bool
write_chart (const TemperSubject *subject, const TemperResults *results, TemperOutput *output)
{
  g_autoptr (GBytes) image = temper_export_sweep (results, temper_subject_model (subject),
                                                  temper_output_image_format (output));

  return temper_output_put_image (output, image);
}

static bool
add_manifest (const TemperManifest *manifest, const TemperOutput *output)
{
  return !output->is_plain_file || temper_manifest_save (manifest, output->path);
}

bool
temper_findings_write (const TemperSubject *subject, const TemperResults *results,
                       TemperOutput *sensitivity, TemperOutput *chart)
{
  if (!sensitivity->path && !chart->path)
    return true;

  g_autoptr (TemperManifest) manifest = temper_manifest_new (subject, results);
  if (sensitivity->path &&
      !(write_indices (results, sensitivity) && add_manifest (manifest, sensitivity)))
    return false;
  return !chart->path || (write_chart (subject, results, chart) && add_manifest (manifest, chart));
}

static char *
describe (TemperEstimate estimate, int decimals)
{
  return g_strdup_printf (_ ("%s (%s to %s)"), temper_digits_fixed (estimate.value, decimals).text,
                          temper_digits_fixed (estimate.low, decimals).text,
                          temper_digits_fixed (estimate.high, decimals).text);
}

static void
print_influence (const TemperDesign *design, int factor, const TemperInfluence *influence)
{
  const bool is_sobol = design->kind == TEMPER_DESIGN_SOBOL;
  const int decimals = is_sobol || influence->mu_star.value >= 1 ? 2 : 4;
  g_autofree char *first =
      describe (is_sobol ? influence->first_order : influence->mu_star, decimals);
  g_autofree char *second = describe (is_sobol ? influence->total : influence->sigma, decimals);

  printf (is_sobol ? _ ("  %s: first order %s, total %s\n") : _ ("  %s: μ* %s, σ %s\n"),
          design->factors[factor].path, first, second);
}

void
temper_findings_print (const TemperResults *results)
{
  if (!temper_design_has_sensitivity (results->design) || results->shard.count > 1)
    return;
  for (int output = 0; output < results->n_outputs; output++) {
    const TemperSensitivity sensitivity = temper_sensitivity (results, output);
    printf (_ ("%s, from %d of %d samples, with 95%% intervals:\n"), results->outputs[output],
            sensitivity.n_used, sensitivity.n_used + sensitivity.n_dropped);
    for (int factor = 0; sensitivity.n_used > 1 && factor < results->design->n_factors; factor++)
      print_influence (results->design, factor, &sensitivity.factors[factor]);
    if (sensitivity.n_dropped > 0)
      puts (_ (
          "  In the others the measure has no value at some point, which can bias these figures."));
  }
}
