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
