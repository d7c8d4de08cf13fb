#pragma once

#include "cli/output.h"
#include "experiment/manifest.h"

/* A sweep's CSV. It grows as OUT.partial, with a manifest of its own, and becomes OUT when it is
 * whole, so whatever ends the program leaves something to resume from. These print what is wrong.
 */
typedef struct {
  TemperOutput *output;
  const TemperSubject *subject;
  TemperResults *results;
  int n_written; /* rows */
  gint64 n_kept; /* bytes of an earlier draft */
} TemperTable;

/* In resume.c: takes the rows that an earlier sweep left. Call it before the output is opened. */
bool temper_table_resume (TemperTable *self);

/* Call these after. */
bool temper_table_begin (TemperTable *self);
bool temper_table_write_new_rows (TemperTable *self);
bool temper_table_finish (TemperTable *self);

/* Writes the manifest of a file. */
bool temper_manifest_save (const TemperManifest *manifest, const char *export_path);

/* False if it is there but cannot be read; one that is not there is NULL. */
bool temper_manifest_load (const char *export_path, TemperManifest **manifest);
