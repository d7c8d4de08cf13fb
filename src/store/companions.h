#pragma once

#include <glib.h>

/* The files that a scenario finds beside itself: its libraries and pictures, and theirs. */

typedef struct {
  int n_copied;
  char *problems; /* a line for each file that was left behind; NULL if none was */
} TemperCarried;

/* Copies them, so that the text finds at its new path what it found at the old one. Nothing is
 * overwritten, and nothing is put outside the new folder. */
TemperCarried temper_companions_carry (const char *text, const char *old_path,
                                       const char *new_path);

/* The same for an editor, with its unsaved libraries as in TemperLoadOptions. Those are left for it
 * to write. The places get the new path of each library that has one, by its old real path. */
TemperCarried temper_companions_carry_with (const char *text, const char *old_path,
                                            const char *new_path, GHashTable *unsaved,
                                            GHashTable *places);

/* A picture's path from the scenario's folder, into which it is copied if it lies outside. Another
 * picture of the same name is never overwritten. */
char *temper_companions_bring_picture (const char *scenario_path, const char *path, GError **error);

/* The text after bringing in each picture that it names by a full path, as a scenario must until it
 * has a folder. One that cannot be brought keeps its path, and sets the error. */
char *temper_companions_adopt_pictures (const char *text, const char *scenario_path,
                                        GError **error);
