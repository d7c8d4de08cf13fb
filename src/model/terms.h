#pragma once

#include <glib.h>

/* A list of names, each with a weight that is 1 unless it is given: "hunger 0.5*thirst". */
typedef struct {
  char *name;
  double weight;
} TemperTerm;

/* An array of TemperTerm. NULL on failure, with the cause and mend in problem as a new string. */
GArray *temper_terms_parse (const char *text, char **problem);

/* The sum of the weights that a list gives a name, in any case. */
double temper_terms_weight_of (const char *text, const char *name);

/* The list with another weight for the name, as a new string. A weight of 0 leaves it out. */
char *temper_terms_with_weight (const char *text, const char *name, double weight);
