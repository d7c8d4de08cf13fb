#include "experiment/vocabularies.h"

#include "base/names.h"

#define W3C "http://www.w3.org/TR/emotion-voc/xml"
#define ITEMS(...) ((const char *const[]){ __VA_ARGS__, NULL })

static const TemperVocabularyInfo vocabularies[] = {
  { "big6", W3C, ITEMS ("anger", "disgust", "fear", "happiness", "sadness", "surprise") },
  { "occ-categories", W3C,
    ITEMS ("admiration", "anger", "disappointment", "distress", "fear", "fears-confirmed",
           "gloating", "gratification", "gratitude", "happy-for", "hate", "hope", "joy", "love",
           "pity", "pride", "relief", "remorse", "reproach", "resentment", "satisfaction",
           "shame") },
  { "everyday-categories", W3C,
    ITEMS ("affectionate", "afraid", "amused", "angry", "bored", "confident", "content",
           "disappointed", "excited", "happy", "interested", "loving", "pleased", "relaxed", "sad",
           "satisfied", "worried") },
  { "temper-categories", "", ITEMS (NULL) },
  { "pad-dimensions", W3C, ITEMS ("pleasure", "arousal", "dominance") },
};

G_STATIC_ASSERT (G_N_ELEMENTS (vocabularies) == TEMPER_N_VOCABULARIES);

const TemperVocabularyInfo *
temper_vocabulary_info (TemperVocabulary vocabulary)
{
  return &vocabularies[vocabulary];
}

const char *
temper_vocabulary_find (TemperVocabulary vocabulary, const char *name)
{
  g_autofree char *key = g_strdelimit (temper_name_fold (name), "_", '-');
  const char *const *item = vocabularies[vocabulary].items;

  while (*item && !g_str_equal (*item, key))
    item++;
  return *item;
}

static int
count_fits (TemperVocabulary vocabulary, const TemperBlueprint *blueprint)
{
  int count = 0;

  for (int i = 0; i < blueprint->n_gauges; i++) {
    const TemperGauge *gauge = &blueprint->gauges[i];
    count += gauge->is_enabled && !gauge->is_need &&
             temper_vocabulary_find (vocabulary, gauge->part->name);
  }
  return count;
}

TemperVocabulary
temper_vocabulary_choose (const TemperBlueprint *blueprint, int gauge)
{
  TemperVocabulary best = TEMPER_VOCABULARY_OWN;
  int most = 0;

  for (TemperVocabulary vocabulary = 0; vocabulary < TEMPER_VOCABULARY_OWN; vocabulary++) {
    const int count = temper_vocabulary_find (vocabulary, blueprint->gauges[gauge].part->name)
                          ? count_fits (vocabulary, blueprint)
                          : 0;
    best = count > most ? vocabulary : best;
    most = MAX (most, count);
  }
  return best;
}
