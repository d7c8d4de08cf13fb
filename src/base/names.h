#pragma once

#include <glib.h>
#include <stdbool.h>

/* The form in which names are compared: without regard to case or Unicode normal form. */
char *temper_name_fold (const char *name);

/* A quick test for a name that folding would leave as it is. It may miss some. */
bool temper_name_is_plain (const char *name);

/* The bytes of letters, digits and underscores at the start of text. */
gsize temper_name_length (const char *text);

/* Operator words, and the few others that no file may declare. */
bool temper_name_is_reserved (const char *folded);

/* A copy without the white space, of any script, at its ends. */
char *temper_text_strip (const char *text);

/* A copy short enough to quote in a message, on one line. */
char *temper_text_excerpt (const char *text);

/* Finds the known word nearest to a mistyped one: set typed, offer each, then read best. */
typedef struct {
  const char *typed;
  const char *best;
  int distance;
  int n_offered;
} TemperNearest;

void temper_nearest_offer (TemperNearest *self, const char *known);

/* Further offers are ignored, so that many mistakes in a crowd are still reported at once. */
static inline bool
temper_nearest_has_enough (const TemperNearest *self)
{
  return self->n_offered >= 4000;
}

/* "Did you mean …?" if a word was near enough to be a slip, or else a copy of otherwise. */
char *temper_nearest_mend (const TemperNearest *self, const char *otherwise);
