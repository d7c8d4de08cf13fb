#pragma once

#include <glib.h>

/* A list of names, each with a weight that is 1 unless it is given: "hunger 0.5*thirst". */
typedef struct {
  char *name;
  double weight;
} TemperTerm;

/* An array of TemperTerm. NULL on failure, with the cause and mend in problem as a new string. */
GArray *temper_terms_parse (const char *text, char **problem);
