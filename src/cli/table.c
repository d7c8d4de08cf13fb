#include "cli/table.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/i18n.h"

bool
temper_manifest_save (const TemperManifest *manifest, const char *export_path)
{
  g_autofree char *path = temper_manifest_path (export_path);
  g_autofree char *text = temper_manifest_write (manifest);

  return temper_output_save (path, text);
}

bool
temper_manifest_load (const char *export_path, TemperManifest **manifest)
{
  g_autofree char *path = temper_manifest_path (export_path);
  g_autofree char *text = NULL;

  *manifest = NULL;
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return true;
  if (g_file_get_contents (path, &text, NULL, NULL))
    *manifest = temper_manifest_read (text);
  if (!*manifest)
    temper_cli_fail (_ ("“%s” cannot be read as a manifest. Restore it, or run that sweep again."),
                     path);
  return *manifest != NULL;
}

static bool
save_manifest (const TemperTable *self, const char *path)
{
  g_autoptr (TemperManifest) manifest = temper_manifest_new (self->subject, self->results);

  return temper_manifest_save (manifest, path);
}

/* Where the file system has no locks, the sweep goes on without. */
static bool
take_draft (TemperTable *self)
{
  const int descriptor = fileno (self->output->file);
  struct flock whole = { .l_type = F_WRLCK };

  if (fcntl (descriptor, F_SETLK, &whole) != 0 && (errno == EACCES || errno == EAGAIN)) {
    temper_cli_fail (_ ("Another sweep is writing “%s”. Wait for it, or choose another name."),
                     self->output->path);
    return false;
  }
  if (ftruncate (descriptor, self->n_kept) != 0) {
    self->output->failure = errno;
    return temper_output_close (self->output);
  }
  return save_manifest (self, self->output->draft);
}

bool
temper_table_begin (TemperTable *self)
{
  g_autoptr (GString) header = g_string_new (NULL);

  if (self->output->draft && !take_draft (self))
    return false;
  if (self->n_kept == 0)
    temper_results_append_header (self->results, header);
  temper_output_write (self->output, header->str, header->len);
  return temper_table_write_new_rows (self);
}

bool
temper_table_write_new_rows (TemperTable *self)
{
  TemperOutput *output = self->output;
  g_autoptr (GString) line = g_string_new (NULL);

  for (; self->n_written < self->results->n_done && output->failure == 0; self->n_written++) {
    temper_results_append_row (self->results, self->n_written, g_string_truncate (line, 0));
    temper_output_write (output, line->str, line->len);
  }
  if (output->failure == 0 && fflush (output->file) != 0)
    output->failure = errno;
  return output->failure == 0 || temper_output_close (output);
}

/* In this order, a kill at any moment leaves the rows under a name that has their manifest. */
bool
temper_table_finish (TemperTable *self)
{
  g_autofree char *of_draft =
      self->output->draft ? temper_manifest_path (self->output->draft) : NULL;

  if ((of_draft && !save_manifest (self, self->output->path)) ||
      !temper_output_close (self->output))
    return false;
  if (of_draft)
    g_unlink (of_draft);
  return true;
}
