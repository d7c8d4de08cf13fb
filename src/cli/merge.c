#include "experiment/merge.h"

#include <glib/gstdio.h>

#include "base/i18n.h"
#include "cli/table.h"

static void
shard_clear (gpointer data)
{
  TemperShardFile *shard = data;

  g_free (shard->text);
  g_clear_pointer (&shard->manifest, temper_manifest_free);
}

static bool
read_shard (TemperShardFile *shard, const char *output_path)
{
  g_autofree char *draft = g_strconcat (shard->path, TEMPER_KEPT_DRAFT, NULL);
  g_autoptr (GError) error = NULL;

  if (temper_is_same_file (shard->path, output_path))
    temper_cli_fail (_ ("“%s” is a shard, and would be overwritten. Choose another name."),
                     shard->path);
  else if (g_file_get_contents (shard->path, &shard->text, &shard->length, &error))
    return temper_manifest_load (shard->path, &shard->manifest);
  else if (g_file_test (draft, G_FILE_TEST_EXISTS))
    temper_cli_fail (_ ("The shard “%s” is not finished. Wait for it, or go on with --resume."),
                     shard->path);
  else
    temper_cli_fail ("%s.", error->message);
  return false;
}

/* Without a manifest of its own, the merged file must not keep an older file's. */
static bool
write_merged (TemperOutput *output, const char *text, const TemperManifest *manifest)
{
  g_autofree char *older = temper_manifest_path (output->path);

  if (!temper_outputs_open (output, 1, NULL) || !temper_output_put_text (output, text))
    return false;
  if (output->is_plain_file && !manifest)
    g_unlink (older);
  return !output->is_plain_file || !manifest || temper_manifest_save (manifest, output->path);
}

static TemperExit
merge_files (char **files, TemperOutput *output)
{
  g_autoptr (GArray) shards = g_array_new (FALSE, FALSE, sizeof (TemperShardFile));
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperManifest) manifest = NULL;
  bool is_read = true;

  g_array_set_clear_func (shards, shard_clear);
  for (int i = 0; files[i]; i++) {
    TemperShardFile shard = { files[i] };
    is_read &= read_shard (&shard, output->path);
    g_array_append_val (shards, shard);
  }
  if (!is_read)
    return TEMPER_EXIT_BAD;

  g_autofree char *text = temper_merge (&g_array_index (shards, TemperShardFile, 0),
                                        (int)shards->len, &manifest, diagnostics);
  temper_cli_report (diagnostics);
  return text && write_merged (output, text, manifest) ? TEMPER_EXIT_DONE : TEMPER_EXIT_BAD;
}

TemperExit
temper_command_merge (int argc, char **argv)
{
  TemperOutput output = { 0 };
  const GOptionEntry entries[] = {
    { "csv", 0, 0, G_OPTION_ARG_FILENAME, &output.path, N_ ("Write the whole table"), N_ ("OUT") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) files = temper_cli_parse (
      argc, argv, _ ("SHARD.csv…"),
      _ ("Joins a sweep’s shards, in any order, into the table that the whole sweep would write."),
      entries);
  TemperExit status = TEMPER_EXIT_BAD;

  if (files && !output.path)
    temper_cli_fail (_ ("“merge” writes a table. Add “--csv -” or “--csv FILE”."));
  else if (files)
    status = merge_files (files, &output);
  temper_output_clear (&output);
  return status;
}
