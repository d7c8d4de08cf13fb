#pragma once

#include "app/experiments/checker.h"

/* An expectation or a measure, with what came of it.
 *
 * Signal: "edit", when the user asks for its form. */
#define TEMPER_TYPE_PROBE_ROW (temper_probe_row_get_type ())
G_DECLARE_FINAL_TYPE (TemperProbeRow, temper_probe_row, TEMPER, PROBE_ROW, GtkBox)

GtkWidget *temper_probe_row_new (TemperSession *session, TemperChecker *checker);

/* Makes it stand for a node of the text, the nth of its element. */
void temper_probe_row_set_node (TemperProbeRow *self, const TemperNode *node, int nth);
TemperAddress temper_probe_row_get_address (TemperProbeRow *self);

typedef enum {
  TEMPER_STANDING_UNKNOWN, /* not yet computed, or in a future that is hidden */
  TEMPER_STANDING_MET,
  TEMPER_STANDING_UNMET,
  TEMPER_STANDING_NONE, /* a measure, or switched off */
  TEMPER_N_STANDINGS
} TemperStanding;

/* Shows what the checker has found. */
TemperStanding temper_probe_row_update (TemperProbeRow *self);
