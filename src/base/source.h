#pragma once

#include <glib.h>
#include <stdbool.h>

/* One file's text as UTF-8, with its own line ends. Immutable and shared between threads. */
typedef struct {
  char *path;
  char *text;
  int length;
  bool is_built_in;
  struct TemperPosition *marks; /* at every stride of bytes, so that any other is quickly found */
} TemperSource;

typedef struct {
  const TemperSource *source; /* NULL for what was typed on the command line */
  int offset;                 /* bytes */
} TemperPlace;

TemperSource *temper_source_new (const char *path, const char *text, bool is_built_in);
TemperSource *temper_source_ref (TemperSource *self);
void temper_source_unref (TemperSource *self);

/* The path of a file that the source names, as a new string. */
char *temper_source_path_beside (const TemperSource *self, const char *name);

/* Both count from 1; columns count characters. */
int temper_place_line (TemperPlace place);
int temper_place_column (TemperPlace place);

TemperPlace temper_source_start_of_line (const TemperSource *self, int line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperSource, temper_source_unref)
