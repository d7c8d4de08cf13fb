#pragma once

#include "experiment/results.h"

/* What stands beside an export to say how it was made: version, scenario hash, design and seeds. */

typedef struct {
  char *version; /* of Temper */
  char *file, *hash;
  char **overrides, **measures;
  TemperDesign *design;
  TemperShard shard;
  int n_rows;     /* in the export */
  char *checksum; /* of the table; NULL if the manifest gives none */
} TemperManifest;

TemperManifest *temper_manifest_new (const TemperSubject *subject, const TemperResults *results);
void temper_manifest_free (TemperManifest *self);

/* A key file, as a new string. */
char *temper_manifest_write (const TemperManifest *self);

/* NULL if the text is no manifest. */
TemperManifest *temper_manifest_read (const char *text);

/* NULL if both are of one sweep, whatever their shards; or else a sentence that says why not. */
const char *temper_manifest_compare (const TemperManifest *self, const TemperManifest *other);

/* Where an export's manifest goes, as a new string. */
char *temper_manifest_path (const char *export_path);

/* The manifest of the rows that are done, as a new string. */
char *temper_manifest_text (const TemperSubject *subject, const TemperResults *results);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperManifest, temper_manifest_free)
