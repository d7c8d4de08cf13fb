/* Taking the rows that an earlier sweep has left, in its draft or in its finished table. */

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "cli/table.h"
#include "experiment/shard-table.h"

/* NULL, after saying why, unless it is of this same sweep. */
static TemperManifest *
load_own_manifest (const TemperTable *self, const char *path)
{
  g_autoptr (TemperManifest) own = temper_manifest_new (self->subject, self->results);
  g_autoptr (TemperManifest) earlier = NULL;

  if (!temper_manifest_load (path, &earlier))
    return NULL;

  const char *difference =
      earlier ? temper_manifest_compare (own, earlier) : _ ("Its manifest is missing.");
  if (earlier && !difference &&
      (own->shard.index != earlier->shard.index || own->shard.count != earlier->shard.count))
    difference = _ ("The shards differ.");
  if (!difference)
    return g_steal_pointer (&earlier);
  temper_cli_fail (
      _ ("Cannot resume “%s”. %s Give the options that began it, or leave out --resume to begin anew."),
      path, difference);
  return NULL;
}

/* Gives the length of what is sound. A whole line after that is foreign, and a part of one torn. */
static gint64
read_rows (TemperResults *results, FILE *file, bool *has_foreign_line)
{
  g_autoptr (GString) header = g_string_new (NULL);
  char *line = NULL;
  size_t room = 0;
  gssize length = 0;
  gint64 n_sound = 0;

  temper_results_append_header (results, header);
  for (; (length = getline (&line, &room, file)) > 0; n_sound += length) {
    *has_foreign_line = line[length - 1] == '\n' || memchr (line, '\r', (gsize)length);
    if (line[length - 1] != '\n' || (n_sound == 0 && !g_str_equal (line, header->str)))
      break;
    line[length - 1] = '\0';
    if (n_sound > 0 && !temper_results_read_row (results, line))
      break;
    *has_foreign_line = false;
  }
  free (line);
  return n_sound;
}

/* True also if there are too few rows, or no checksum, to tell. */
static bool
may_be_unedited (const TemperResults *results, const char *checksum)
{
  g_autofree char *own =
      checksum && results->n_done == results->n_rows ? temper_results_checksum (results) : NULL;

  return !own || g_str_equal (own, checksum);
}

/* For a table that has the same numbers in other bytes, as a spreadsheet leaves it. */
static bool
read_saved_again (TemperResults *results, const char *path, const char *checksum)
{
  g_autoptr (TemperArena) arena = temper_arena_new ();
  g_autofree char *bytes = NULL;
  gsize length = 0;
  TemperShardTable table;

  if (!checksum || !g_file_get_contents (path, &bytes, &length, NULL) ||
      temper_shard_table_read (&table, arena, bytes, length) ||
      !temper_shard_table_has_checksum (&table, checksum))
    return false;
  for (int row = 0; row < table.n_rows; row++)
    if (!temper_results_read_row (results, table.rows[row].text))
      break;
  return true;
}

/* Its changes may be somebody's work, but are not the sweep's results. */
static bool
set_aside (const char *path)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autofree char *aside = g_strconcat (path, ".changed", NULL);

  for (int number = 2; g_file_test (aside, G_FILE_TEST_EXISTS); number++) {
    g_free (aside);
    aside = g_strdup_printf ("%s.changed%d", path, number);
  }
  if (g_rename (path, aside) != 0) {
    temper_cli_fail (_ ("Cannot write “%s”: %s."), aside, g_strerror (errno));
    return false;
  }

  g_autofree char *message = g_strdup_printf (
      _ ("This table has changed since the sweep wrote it, so its runs are done again. It is kept as “%s”."),
      aside);
  temper_diagnostics_add_copy (
      diagnostics, &(TemperDiagnostic){ TEMPER_WARNING, (char *)path, .message = message });
  temper_cli_report (diagnostics);
  return true;
}

static bool
has_content (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 && status.st_size > 0;
}

bool
temper_table_resume (TemperTable *self)
{
  g_autofree char *draft = g_strconcat (self->output->path, TEMPER_KEPT_DRAFT, NULL);
  const char *path = has_content (draft) ? draft : self->output->path;
  TemperResults *results = self->results;

  if (!temper_output_has_draft (self->output)) {
    temper_cli_fail (_ ("--resume needs a plain file that can be written, and “%s” is none."),
                     self->output->path);
    return false;
  }
  if (!has_content (path))
    return true;

  g_autoptr (TemperManifest) manifest = load_own_manifest (self, path);
  FILE *file = manifest ? fopen (path, "rbe") : NULL;
  if (manifest && !file)
    temper_cli_fail (_ ("Cannot read “%s”: %s."), path, g_strerror (errno));
  if (!file)
    return false;

  bool has_foreign_line = false;
  const gint64 n_sound = read_rows (results, file, &has_foreign_line);
  fclose (file);
  if (path == draft) {
    self->n_kept = n_sound;
    self->n_written = results->n_done;
    return true;
  }
  if (!has_foreign_line && may_be_unedited (results, manifest->checksum))
    return true;
  results->n_done = results->n_faults = 0;
  return read_saved_again (results, path, manifest->checksum) || set_aside (path);
}
