#pragma once

#include "base/diagnostics.h"
#include "model/model.h"

typedef struct {
  /* Each is PATH=VALUE, and acts as if the file said so. A bare word is an attribute of the
   * scenario itself, as in seed=3. Ends in NULL. */
  const char *const *overrides;

  /* If not NULL, room for what each override did (see effects.h), in place of any warning. */
  struct TemperEffect *effects;

  /* A <library> file loads as a scenario with nobody in it. */
  bool accepts_library;

  /* Fills in each blueprint's declaration, for an editor. */
  bool keeps_declarations;

  /* Texts that an editor has not saved, by temper_real_path. Includes are looked for here first. */
  GHashTable *unsaved;

  /* Gains a reference to each TemperSource that was read, even if the load fails. */
  GPtrArray *sources;
} TemperLoadOptions;

/* A new string that is the same for every path that leads to one file. */
char *temper_real_path (const char *path);

/* These give NULL if there is any error. Options may be NULL. The path names the text in messages
 * and is where includes are looked for. */
TemperModel *temper_load_text (const char *path, const char *text, const TemperLoadOptions *options,
                               TemperDiagnostics *diagnostics);
TemperModel *temper_load_file (const char *path, const TemperLoadOptions *options,
                               TemperDiagnostics *diagnostics);
