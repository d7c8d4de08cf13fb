#pragma once

#include "model/model.h"
#include "scenario/node.h"

/* A goal, a plan or a step in plain words. */
typedef struct {
  char *title;  /* "move to bowl" */
  char *detail; /* "for 3s, until fear is off"; may be empty */
} TemperWording;

TemperWording temper_wording_of (const TemperModel *model, const TemperNode *node);
void temper_wording_clear (TemperWording *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TemperWording, temper_wording_clear)
