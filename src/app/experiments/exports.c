/* Writing a sweep's results and plots to files. */

#include <string.h>

#include "app/compat.h"
#include "app/experiments/parts.h"
#include "app/window/window.h"
#include "base/i18n.h"
#include "experiment/manifest.h"

#define PARCEL "temper-results-parcel"

/* Made before the dialog opens, so that file and manifest agree however many runs come in. */
typedef struct {
  GBytes *content;
  char *manifest;
} Parcel;

static void
parcel_free (gpointer data)
{
  Parcel *parcel = data;

  g_bytes_unref (parcel->content);
  g_free (parcel->manifest);
  g_free (parcel);
}

/* Unlike g_file_set_contents, this follows a link and leaves a device a device. */
static bool
write_file (const char *path, const char *data, gsize size, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_replace_contents (file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                  error);
}

static char *
deliver (const Parcel *parcel, TemperDocument *document, const char *path)
{
  g_autofree char *manifest_path = temper_manifest_path (path);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *manifest_name = g_filename_display_basename (manifest_path);
  g_autoptr (GError) error = NULL;
  gsize size = 0;
  const char *data = g_bytes_get_data (parcel->content, &size);

  if (temper_document_find_same_file (document, path) != TEMPER_NONE ||
      temper_document_find_same_file (document, manifest_path) != TEMPER_NONE)
    return g_strdup_printf (_ ("“%s” is part of the scenario. Choose another name."), name);
  if (!write_file (path, data, size, &error) ||
      !write_file (manifest_path, parcel->manifest, strlen (parcel->manifest), &error))
    return g_strdup_printf (_ ("The export failed. %s"), error->message);
  return g_strdup_printf (_ ("Exported “%s”, with “%s” beside it."), name, manifest_name);
}

static void
on_path (GtkWindow *window, const char *path)
{
  const Parcel *parcel = g_object_get_data (G_OBJECT (window), PARCEL);

  if (path && parcel) {
    g_autofree char *message =
        deliver (parcel, temper_window_get_document (TEMPER_WINDOW (window)), path);
    temper_window_toast (TEMPER_WINDOW (window), message);
  }
  g_object_set_data (G_OBJECT (window), PARCEL, NULL);
}

static char *
suggest_name (const TemperLabWork *work, const TemperFindings *findings, const char *sort)
{
  g_autofree char *stem = g_path_get_basename (temper_subject_source (work->subject)->path);
  char *dot = strrchr (stem, '.');

  if (dot && dot != stem)
    *dot = '\0';
  if (g_str_equal (sort, "csv"))
    return g_strconcat (stem, "-runs.csv", NULL);
  if (g_str_equal (sort, "indices"))
    return g_strconcat (stem, "-sensitivity.csv", NULL);
  return g_strconcat (stem, "-", temper_findings_probe (findings)->name, ".", sort, NULL);
}

static GBytes *
make_content (const TemperFindings *findings, const char *sort, const char *name)
{
  TemperImageFormat format;

  if (temper_image_format_for (name, &format))
    return temper_export_findings (findings, format);

  char *text = g_str_equal (sort, "csv") ? temper_results_to_csv (findings->results)
                                         : temper_sensitivity_to_csv (findings->results);
  return g_bytes_new_take (text, strlen (text));
}

void
temper_export_results (GtkWidget *view, const TemperLabWork *work, const TemperFindings *findings,
                       const char *sort)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (view));
  g_autofree char *name = suggest_name (work, findings, sort);
  GBytes *content = make_content (findings, sort, name);

  if (!content) {
    temper_window_toast (TEMPER_WINDOW (window), _ ("The plot could not be drawn."));
    return;
  }

  const Parcel parcel = { content, temper_manifest_text (work->subject, work->results) };
  g_object_set_data_full (G_OBJECT (window), PARCEL, g_memdup2 (&parcel, sizeof parcel),
                          parcel_free);
  temper_dialog_choose_export (
      window, temper_document_get_path (temper_window_get_document (TEMPER_WINDOW (window))), name,
      on_path);
}
