#pragma once

#include "model/model.h"
#include "scenario/caret.h"

/* What an editor can offer and explain at a cursor. The model gives the names. It is that of the
 * last text that loaded, or NULL. */

typedef struct {
  char *word;
  const char *sort; /* what it is, in a word or two; may be empty */
  const char *help; /* may be empty */
  /* To go before and after the cursor, unless the text has them already. */
  const char *opening, *closing;
} TemperSuggestion;

/* A new array of the suggestions that start with what is typed, in any case. */
GPtrArray *temper_complete (const TemperCaret *caret, const TemperModel *model);

/* Help on the element, attribute or word, as a new string; or NULL. */
char *temper_explain (const TemperCaret *caret, const TemperModel *model);
