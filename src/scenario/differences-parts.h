#pragma once

/* What the files that list differences share. */

#include "scenario/differences.h"
#include "scenario/node.h"

typedef struct {
  const TemperModel *const *models;
  const char *const *names;
  TemperTimeFunc word_time;
  GPtrArray *found;
  guint most;
} TemperDiffer;

/* NULL stands for a value that is not given. The sentence is taken over. */
void temper_differ_add_setting (TemperDiffer *self, const char *path, const char *first,
                                const char *second);
void temper_differ_add_sentence (TemperDiffer *self, char *sentence);

/* As written, or else the default as it would be written. NULL if there is neither. */
char *temper_differ_value_of (const TemperNode *node, TemperSetting setting);

/* Two declarations of one thing, or without a blueprint the two roots. */
void temper_differ_compare_nodes (TemperDiffer *self, const char *name,
                                  const TemperBlueprint *blueprint, const TemperNode *first,
                                  const TemperNode *second);
