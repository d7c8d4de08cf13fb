#pragma once

#include "base/names.h"
#include "model/model.h"

/* What a path names within one blueprint. */
typedef struct {
  TemperReading reading;
  int index; /* the slot, gauge, belief, goal or trigger */
} TemperRef;

/* The part of a path that follows its owner, folded, and split so that it can be looked up in a
 * blueprint that is only known during the run. */
typedef struct {
  const char *whole; /* "fear.decay" */
  const char *head;  /* "fear" */
  const char *last;  /* "decay" */
} TemperTail;

/* A new string. The path may be empty. */
char *temper_path_join (const char *path, const char *word);

const TemperTail *temper_tail_new (TemperArena *arena, const char *path);

bool temper_blueprint_resolve (const TemperBlueprint *self, const TemperTail *tail, TemperRef *ref);

/* Takes a path in any case. NULL if there is no such part. */
const TemperPart *temper_blueprint_find_part (const TemperBlueprint *self, const char *path);

/* TEMPER_NONE if the part has no such tunable setting. */
TemperSlot temper_blueprint_slot (const TemperBlueprint *self, const TemperPart *part,
                                  TemperSetting setting);

/* Offers every word that can follow the folded path, which is empty for the thing itself. */
void temper_blueprint_offer_words (const TemperBlueprint *self, const char *path,
                                   TemperNearest *nearest);

/* Offers the names of all things and kinds. */
void temper_model_offer_names (const TemperModel *self, TemperNearest *nearest);
