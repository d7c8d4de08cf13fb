#pragma once

#include <gtksourceview/gtksource.h>

#include "scenario/encoding.h"

/* What a file held at some time: the checksum of its text, or a word for having none. */
typedef struct {
  char word[65];
} TemperVersion;

typedef enum { TEMPER_DISK_SAME, TEMPER_DISK_CHANGED, TEMPER_DISK_GONE } TemperDiskState;

/* One file of a document: its text, with an undo of its own, and how it stands to the disk. */
typedef struct {
  GtkTextBuffer *buffer; /* a GtkSourceBuffer */
  char *name;            /* the path, or a name to suggest */
  char *saved_text;      /* the buffer's own flag is wrong after undoing past a save */
  TemperEncoding encoding;
  bool has_path;
  bool is_moved; /* it has work to save, and has been given another path to save it at */

  TemperVersion origin;   /* last read or written */
  TemperVersion on_disk;  /* last seen */
  TemperVersion declined; /* over which the user has kept their own text; empty if none */
  TemperVersion forfeit;  /* that the user has agreed to replace */
} TemperTextFile;

TemperTextFile *temper_text_file_new (void);
void temper_text_file_free (TemperTextFile *self);

/* Starts afresh from this text, with nothing to undo or to save. */
void temper_text_file_reset (TemperTextFile *self, const char *name, const char *text,
                             TemperEncoding encoding);

char *temper_text_file_dup_text (const TemperTextFile *self);
bool temper_text_file_is_modified (const TemperTextFile *self);

/* Changes only the span that differs. */
void temper_text_file_change_to (TemperTextFile *self, const char *text);

/* The rest is in text-file-disk.c. */

/* From now on this is the text that was last read or written there. */
void temper_text_file_settle (TemperTextFile *self, const char *name, const char *stored_text);

/* Replaces the file at the path in one step or not at all, and then goes by that name. Gives the
 * reason for a failure as a new string, or NULL. */
char *temper_text_file_save (TemperTextFile *self, const char *path);

/* Goes by another path without writing there. */
void temper_text_file_move (TemperTextFile *self, const char *path);

/* Reads the disk, by which the answers below go. True if it has changed since the last look. */
bool temper_text_file_look (TemperTextFile *self);
TemperDiskState temper_text_file_get_disk_state (const TemperTextFile *self);

/* The same, unless the user has answered for it by keeping their own text. */
TemperDiskState temper_text_file_get_news (const TemperTextFile *self);

/* Also true of a text that was not edited, if it is the only copy that is wanted. */
bool temper_text_file_is_unsaved (const TemperTextFile *self);

/* Whether saving would replace changes that the user has not given up. */
bool temper_text_file_is_in_conflict (const TemperTextFile *self);
