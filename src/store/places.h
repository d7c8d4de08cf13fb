#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* Where a file or folder of this name is kept from one start to the next. */
char *temper_state_path (const char *name);

/* The files last opened or saved that still exist, the latest first. */
GStrv temper_recent_list (void);
void temper_recent_add (const char *path);

/* Whether saving must leave the file alone, because it or its folder is marked read-only or may
 * not be written. */
bool temper_path_is_read_only (const char *path);

/* Whether both lead to one file. A file that does not exist goes by its spelling. */
bool temper_path_is_same (const char *a, const char *b);

/* Whether both can be read, and hold the same bytes. */
bool temper_files_are_alike (GFile *a, GFile *b);

/* Makes any folders on the way. The copy may be changed, even if the original is read-only. */
bool temper_file_copy (GFile *source, GFile *target, GError **error);
