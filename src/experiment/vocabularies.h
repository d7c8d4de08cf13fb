#pragma once

#include "model/blueprint.h"

/* The vocabularies of W3C's "Vocabularies for EmotionML" that Temper uses, and its own. */
typedef enum {
  TEMPER_VOCABULARY_BIG6,
  TEMPER_VOCABULARY_OCC,
  TEMPER_VOCABULARY_EVERYDAY,
  TEMPER_VOCABULARY_OWN, /* declared in the document */
  TEMPER_VOCABULARY_PAD, /* of dimensions; the others are of categories */
  TEMPER_N_VOCABULARIES
} TemperVocabulary;

typedef struct {
  const char *id;
  const char *document;     /* empty for the one in hand */
  const char *const *items; /* ends in NULL */
} TemperVocabularyInfo;

const TemperVocabularyInfo *temper_vocabulary_info (TemperVocabulary vocabulary);

/* The item that is this name, in any case and with "_" for "-". NULL if there is none. */
const char *temper_vocabulary_find (TemperVocabulary vocabulary, const char *name);

/* Of the standard vocabularies that have the emotion's name, the one that has the most of the
 * blueprint's: fear is big6's beside anger, and OCC's beside hope and relief. */
TemperVocabulary temper_vocabulary_choose (const TemperBlueprint *blueprint, int gauge);
