#pragma once

#include "experiment/manifest.h"

typedef struct {
  const char *path;
  char *text; /* its bytes, in any form that shard-table.h takes */
  gsize length;
  TemperManifest *manifest; /* NULL if it has none */
} TemperShardFile;

/* The CSV of the whole sweep, as a new string, and its manifest if every shard has one. NULL, with
 * diagnostics, if a shard is missing, doubled, cut short, changed or of another sweep. */
char *temper_merge (const TemperShardFile *files, int n_files, TemperManifest **manifest,
                    TemperDiagnostics *diagnostics);
