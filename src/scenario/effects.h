#pragma once

#include "model/model.h"
#include "scenario/edit.h"

/* What an override did to a load. Its names last as long as the model. */
typedef struct TemperEffect {
  TemperAddress address; /* where a file would say the same */
  double replaced;       /* NAN for a formula, or if there was no value */
  bool is_idle;          /* it reached no agent, object or place */
} TemperEffect;

void temper_report_idle_path (TemperDiagnostics *diagnostics, TemperSeverity severity,
                              const char *path);

/* Writes an override's value into the text of the model, so that it acts the same. */
void temper_edit_take_effect (TemperEdit *self, const TemperModel *model,
                              const TemperEffect *effect, const char *value);
