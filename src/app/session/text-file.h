#pragma once

#include <gtksourceview/gtksource.h>

#include "scenario/encoding.h"

/* One file of a document: its text, with an undo of its own, and how it is stored. */
typedef struct {
  GtkTextBuffer *buffer; /* a GtkSourceBuffer */
  char *name;            /* the path, or a name to suggest */
  char *saved_text;      /* the buffer's own flag is wrong after undoing past a save */
  TemperEncoding encoding;
} TemperTextFile;

TemperTextFile *temper_text_file_new (void);
void temper_text_file_free (TemperTextFile *self);

/* Starts afresh from this text, with nothing to undo or to save. */
void temper_text_file_reset (TemperTextFile *self, const char *name, const char *text,
                             TemperEncoding encoding);

/* Replaces the file at the path in one step or not at all, and then goes by that name. */
bool temper_text_file_save (TemperTextFile *self, const char *path, GError **error);

char *temper_text_file_dup_text (const TemperTextFile *self);
bool temper_text_file_is_modified (const TemperTextFile *self);

/* Changes only the span that differs. */
void temper_text_file_change_to (TemperTextFile *self, const char *text);
