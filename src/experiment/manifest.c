#include "experiment/manifest.h"

#include <string.h>

#include "base/i18n.h"

TemperManifest *
temper_manifest_new (const TemperSubject *subject, const TemperResults *results)
{
  TemperManifest *self = g_new (TemperManifest, 1);

  *self = (TemperManifest){
    .version = g_strdup (TEMPER_VERSION),
    .file = g_filename_display_basename (temper_subject_source (subject)->path),
    .hash = g_strdup (temper_subject_hash (subject)),
    .overrides = g_strdupv ((char **)temper_subject_overrides (subject)),
    .measures = g_new0 (char *, results->n_measures + 1),
    .design = temper_design_copy (results->design),
    .shard = results->shard,
    .n_rows = results->n_done,
    .checksum = temper_results_checksum (results),
  };
  for (int i = 0; i < results->n_measures; i++)
    self->measures[i] = g_strdup (results->outputs[i]);
  return self;
}

void
temper_manifest_free (TemperManifest *self)
{
  g_free (self->version);
  g_free (self->file);
  g_free (self->hash);
  g_free (self->checksum);
  g_strfreev (self->overrides);
  g_strfreev (self->measures);
  temper_design_free (self->design);
  g_free (self);
}

static void
write_design (GKeyFile *file, const TemperDesign *design)
{
  g_key_file_set_string (file, "design", "kind", temper_design_kind_name (design->kind));
  if (design->kind != TEMPER_DESIGN_GRID)
    g_key_file_set_integer (file, "design", "samples", temper_design_samples (design));
  g_key_file_set_integer (file, "design", "seeds", design->n_seeds);
  g_key_file_set_integer (file, "design", "runs", (int)temper_design_count_runs (design));
  for (int i = 0; i < design->n_factors; i++) {
    const TemperFactor *factor = &design->factors[i];
    g_autofree char *group = g_strdup_printf ("vary %d", i + 1);
    g_key_file_set_string (file, group, "path", factor->path);
    g_key_file_set_string (file, group, "low", temper_digits (factor->low).text);
    g_key_file_set_string (file, group, "high", temper_digits (factor->high).text);
    if (design->kind == TEMPER_DESIGN_GRID)
      g_key_file_set_integer (file, group, "count", factor->count);
    g_key_file_set_boolean (file, group, "whole", factor->is_whole);
  }
}

static void
write_list (GKeyFile *file, const char *group, const char *key, char **list)
{
  g_key_file_set_string_list (file, group, key, (const char *const *)list, g_strv_length (list));
}

char *
temper_manifest_write (const TemperManifest *self)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_string (file, "temper", "version", self->version);
  g_key_file_set_string (file, "scenario", "file", self->file);
  g_key_file_set_string (file, "scenario", "sha256", self->hash);
  write_list (file, "scenario", "set", self->overrides);
  write_design (file, self->design);
  write_list (file, "results", "measures", self->measures);
  g_key_file_set_integer (file, "results", "shard", self->shard.index);
  g_key_file_set_integer (file, "results", "shards", self->shard.count);
  g_key_file_set_integer (file, "results", "rows", self->n_rows);
  if (self->checksum)
    g_key_file_set_string (file, "results", "table_sha256", self->checksum);
  return g_key_file_to_data (file, NULL, NULL);
}

static bool
read_factor (GKeyFile *file, const char *group, TemperDesign *design)
{
  g_autofree char *path = g_key_file_get_string (file, group, "path", NULL);
  const double low = g_key_file_get_double (file, group, "low", NULL);
  const double high = g_key_file_get_double (file, group, "high", NULL);
  const int count = g_key_file_get_integer (file, group, "count", NULL);

  if (!path || !isfinite (high - low) ||
      !(design->kind == TEMPER_DESIGN_GRID ? count > 0 : low < high) ||
      !temper_design_add (design, path, low, high, count))
    return false;
  design->factors[design->n_factors - 1].is_whole =
      g_key_file_get_boolean (file, group, "whole", NULL);
  return true;
}

static bool
read_design (GKeyFile *file, TemperDesign *design)
{
  g_autofree char *kind = g_key_file_get_string (file, "design", "kind", NULL);
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);

  if (!kind || !temper_design_kind_find (kind, &design->kind))
    return false;
  design->n_samples = g_key_file_get_integer (file, "design", "samples", NULL);
  design->n_seeds = g_key_file_get_integer (file, "design", "seeds", NULL);
  for (int i = 0; groups[i]; i++)
    if (g_str_has_prefix (groups[i], "vary ") && !read_factor (file, groups[i], design))
      return false;
  return design->n_seeds > 0 && temper_design_count_runs (design) <= TEMPER_MOST_RUNS &&
         temper_design_count_runs (design) == g_key_file_get_integer (file, "design", "runs", NULL);
}

/* A line that ends in a lone backslash can make GLib's reader print a warning of its own. */
static bool
has_open_escape (const char *text)
{
  for (const char *at = strchr (text, '\\'); at; at = strchr (at + 2, '\\'))
    if (at[1] == '\0' || at[1] == '\n' || at[1] == '\r')
      return true;
  return false;
}

TemperManifest *
temper_manifest_read (const char *text)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  text += g_str_has_prefix (text, "\uFEFF") ? strlen ("\uFEFF") : 0;
  if (has_open_escape (text) ||
      !g_key_file_load_from_data (file, text, (gsize)-1, G_KEY_FILE_NONE, NULL))
    return NULL;

  TemperManifest *self = g_new (TemperManifest, 1);
  *self = (TemperManifest){
    .version = g_key_file_get_string (file, "temper", "version", NULL),
    .file = g_key_file_get_string (file, "scenario", "file", NULL),
    .hash = g_key_file_get_string (file, "scenario", "sha256", NULL),
    .overrides = g_key_file_get_string_list (file, "scenario", "set", NULL, NULL),
    .measures = g_key_file_get_string_list (file, "results", "measures", NULL, NULL),
    .design = temper_design_new (),
    .shard = { g_key_file_get_integer (file, "results", "shard", NULL),
               g_key_file_get_integer (file, "results", "shards", NULL) },
    .n_rows = g_key_file_get_integer (file, "results", "rows", NULL),
    .checksum = g_key_file_get_string (file, "results", "table_sha256", NULL),
  };
  if (!self->version || !self->file || !self->hash || !self->overrides || !self->measures ||
      self->shard.index < 1 || self->shard.index > self->shard.count ||
      self->shard.count > TEMPER_MOST_SHARDS || !read_design (file, self->design)) {
    temper_manifest_free (self);
    return NULL;
  }
  return self;
}

static char *
design_text (const TemperDesign *design)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  write_design (file, design);
  return g_key_file_to_data (file, NULL, NULL);
}

const char *
temper_manifest_compare (const TemperManifest *self, const TemperManifest *other)
{
  g_autofree char *own_design = design_text (self->design);
  g_autofree char *other_design = design_text (other->design);

  if (!g_str_equal (self->version, other->version))
    return _ ("The versions of Temper differ.");
  if (!g_str_equal (self->hash, other->hash))
    return _ ("The scenarios differ.");
  if (!g_strv_equal ((const char *const *)self->overrides, (const char *const *)other->overrides))
    return _ ("The settings given with --set differ.");
  if (self->design->n_seeds != other->design->n_seeds)
    return _ ("The seeds differ.");
  return g_str_equal (own_design, other_design) ? NULL : _ ("The designs differ.");
}

char *
temper_manifest_path (const char *export_path)
{
  return g_strconcat (export_path, ".manifest", NULL);
}

char *
temper_manifest_text (const TemperSubject *subject, const TemperResults *results)
{
  TemperManifest *manifest = temper_manifest_new (subject, results);
  char *text = temper_manifest_write (manifest);

  temper_manifest_free (manifest);
  return text;
}
