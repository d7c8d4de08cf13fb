#include "cli/findings.h"

#include <string.h>

#include "base/i18n.h"
#include "cli/table.h"
#include "experiment/sensitivity.h"
#include "paint/export.h"
#include "paint/plots/findings.h"

TemperExit
temper_findings_check_chart (const TemperOutput *chart)
{
  TemperImageFormat format;

  if (!chart->path || temper_output_is_standard (chart) ||
      temper_image_format_for (chart->path, &format))
    return TEMPER_EXIT_DONE;
  return temper_cli_fail (_ ("Cannot tell the format of “%s”. End the name in .png, .svg or .pdf."),
                          chart->path);
}

static bool
export_with (const TemperManifest *manifest, TemperOutput *output, const void *data, gsize size)
{
  const bool is_plain_file = output->draft != NULL;

  temper_output_write (output, data, size);
  return temper_output_close (output) &&
         (!is_plain_file || temper_manifest_save (manifest, output->path));
}

bool
temper_findings_write (const TemperSubject *subject, const TemperResults *results,
                       TemperOutput *sensitivity, TemperOutput *chart)
{
  g_autoptr (TemperManifest) manifest = temper_manifest_new (subject, results);
  g_autofree char *indices = sensitivity->path ? temper_sensitivity_to_csv (results) : NULL;
  TemperImageFormat format = TEMPER_IMAGE_PNG;

  if (indices && !export_with (manifest, sensitivity, indices, strlen (indices)))
    return false;
  if (!chart->path)
    return true;
  temper_image_format_for (chart->path, &format);

  g_autoptr (GBytes) image = temper_export_sweep (results, temper_subject_model (subject), format);
  if (!image)
    temper_cli_fail (_ ("There is not enough memory to draw “%s”."), chart->path);
  return image &&
         export_with (manifest, chart, g_bytes_get_data (image, NULL), g_bytes_get_size (image));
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
